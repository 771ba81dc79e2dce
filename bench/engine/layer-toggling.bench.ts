// Hiding and showing a layer, with its rebuilds, at ten times the smoothing dabs on one spot.
import { hills } from '../support/hills';
import { race, ratio, type Row } from '../support/measure';
import { profile } from '../support/probes';
import { look, settle } from '../support/scene';
import { BRUSH_RADIUS, pile, sculpted, SPOT, type Brush } from '../support/sculpted';

const smooth: Brush = ({ layer }, x, y) => layer.smooth(x, y, BRUSH_RADIUS, 0.1);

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
  return ratio(`${name}, 1,000 against 100`, times.many, times.few, 'ms', { atMost: 12 });
}

export async function run(): Promise<Row[]> {
  look(SPOT, 200, 1280);
  return [
    await toggling('Toggling a layer of smoothing dabs', 1, 11),
    await toggling('Toggling the layer under them', 0, 3),
  ];
}
