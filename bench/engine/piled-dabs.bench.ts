// Ten times the dabs on one spot, from a hand that is not quite still. Each dab is followed by its rebuild.
import { CurveTexture2D, TerrainRenderMode } from '../../extensions/curve-texture-2d/assets';
import { hash } from '../../extensions/curve-texture-2d/assets/base/geometry/random';
import { hills } from '../support/hills';
import { median, race, ratio, time, type Row } from '../support/measure';
import { profile } from '../support/probes';
import { look, settle } from '../support/scene';
import { BRUSH_RADIUS, sculpted, type Sculpted } from '../support/sculpted';

const SPOT = 1000;
const TREMBLE = 10;
const ROUNDS = 3;
const TARGET = { atMost: 12 };
/** On such ground each dab is first tried out, so that it stops short of the other side. */
const FREE_BAND = { sortInXDirection: false, renderMode: TerrainRenderMode.TANGENT_MODE, thickness: 32 };

type Brush = (ground: Sculpted, x: number, y: number, turn: number) => boolean;

const sculpt: Brush = ({ layer }, x, y, turn) => layer.sculpt(x, y, BRUSH_RADIUS, turn % 2 ? 2 : -2);
const paint: Brush = ({ layer }, x, y, turn) => layer.paint(turn % 2 ? 0 : -1, x, y, BRUSH_RADIUS, 0.5);
const smooth: Brush = ({ layer }, x, y) => layer.smooth(x, y, BRUSH_RADIUS, 0.1);

function pile(ground: Sculpted, brush: Brush, count: number): void {
  for (let turn = 0; turn < count; turn++) {
    const x = SPOT + TREMBLE * (2 * hash(1, turn) - 1);
    ground.dab(x, (y) => brush(ground, x, y, turn));
  }
}

function timePile(brush: Brush, count: number, settings: Partial<CurveTexture2D>): number {
  const ground = sculpted(hills(20), settings);
  const milliseconds = time(() => pile(ground, brush, count));
  ground.terrain.node.destroy();
  settle();
  return milliseconds;
}

async function piling(
  name: string,
  brush: Brush,
  settings: Partial<CurveTexture2D> = {},
  rounds = ROUNDS,
): Promise<Row> {
  for (let i = 0; i < 2; i++) timePile(brush, 300, settings);
  const few = [timePile(brush, 300, settings)];
  const many: number[] = [];
  for (let round = 0; round < rounds; round++) {
    many.push(timePile(brush, 3000, settings));
    few.push(timePile(brush, 300, settings), timePile(brush, 300, settings));
  }
  await profile(name, () => timePile(brush, 3000, settings));
  return ratio(`${name}, 3,000 against 300`, median(many), median(few), 'ms', TARGET);
}

/** A layer of noise lies under a layer of smoothing dabs. `index` picks the one that is hidden and shown. */
async function toggling(name: string, index: number, rounds: number): Promise<Row> {
  const grounds = [1000, 100].map((count) => {
    const ground = sculpted(hills(20));
    ground.dab(SPOT, (y) => ground.layer.noise(SPOT, y, 3 * BRUSH_RADIUS, 20));
    ground.layer = ground.layers.addLayer();
    pile(ground, smooth, count);
    return ground;
  });
  const [many, few] = grounds.map(({ layers, terrain }) => () => {
    for (const visible of [false, true]) {
      layers.layers[index].visible = visible;
      terrain.flush();
    }
  });
  const times = await race({ many, few }, { settle, rounds });
  await profile(name, many);
  for (const { terrain } of grounds) terrain.node.destroy();
  settle();
  return ratio(`${name}, 1,000 against 100`, times.many, times.few, 'ms', TARGET);
}

export async function run(): Promise<Row[]> {
  look(SPOT, 200, 1280);
  return [
    await piling('Sculpt dabs on one spot', sculpt),
    await piling('Paint dabs on one spot', paint),
    await piling('Sculpt dabs on one spot of an unsorted band', sculpt, FREE_BAND, 1),
    await toggling('Toggling a layer of smoothing dabs', 1, 11),
    await toggling('Toggling the layer under them', 0, 3),
  ];
}
