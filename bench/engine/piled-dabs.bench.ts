// Ten times the dabs on one spot. Each dab is followed by its rebuild.
import { CurveTexture2D, TerrainRenderMode } from '../../extensions/curve-texture-2d/assets';
import { hills } from '../support/hills';
import { median, ratio, time, type Row } from '../support/measure';
import { profile } from '../support/probes';
import { look, settle } from '../support/scene';
import { BRUSH_RADIUS, pile, sculpted, SPOT, type Brush } from '../support/sculpted';

const TARGET = { atMost: 12 };
/** On such ground each dab is first tried out, so that it stops short of the other side. */
const FREE_BAND = { sortInXDirection: false, renderMode: TerrainRenderMode.TANGENT_MODE, thickness: 32 };

const sculpt: Brush = ({ layer }, x, y, turn) => layer.sculpt(x, y, BRUSH_RADIUS, turn % 2 ? 2 : -2);
const paint: Brush = ({ layer }, x, y, turn) => layer.paint(turn % 2 ? 0 : -1, x, y, BRUSH_RADIUS, 0.5);

function timePile(brush: Brush, count: number, settings: Partial<CurveTexture2D>): number {
  const ground = sculpted(hills(20), settings);
  const milliseconds = time(() => pile(ground, brush, count));
  ground.terrain.node.destroy();
  settle();
  return milliseconds;
}

/** @param smallPiles how many are averaged in a round. Ten meet as many garbage collections as one large pile. */
async function piling(
  name: string,
  brush: Brush,
  rounds: number,
  smallPiles: number,
  settings: Partial<CurveTexture2D> = {},
): Promise<Row> {
  const timeSmall = (): number => {
    let total = 0;
    for (let i = 0; i < smallPiles; i++) total += timePile(brush, 300, settings);
    return total / smallPiles;
  };
  timeSmall();
  const times = Array.from({ length: rounds }, () => [timePile(brush, 3000, settings), timeSmall()]);
  const [many, few] = [0, 1].map((size) => median(times.map((round) => round[size])));
  await profile(name, () => timePile(brush, 3000, settings));
  return ratio(`${name}, 3,000 against 300`, many, few, 'ms', TARGET);
}

export async function run(): Promise<Row[]> {
  look(SPOT, 200, 1280);
  return [
    await piling('Sculpt dabs on one spot', sculpt, 3, 10),
    await piling('Paint dabs on one spot', paint, 3, 10),
    await piling('Sculpt dabs on one spot of an unsorted band', sculpt, 1, 2, FREE_BAND),
  ];
}
