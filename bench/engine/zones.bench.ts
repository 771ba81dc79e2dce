// Idle frames of a terrain with zones, whose fields are compared on each.
import { Color, director } from 'cc';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets/base/engine/CurveTexture2D';
import { TerrainZones } from '../../extensions/curve-texture-2d/assets/features/zones/engine/TerrainZones';
import type { Row } from '../support/measure';
import { allocationsOf } from '../support/probes';
import { addNode, tick, whiteFrame } from '../support/scene';

const FRAMES = 1000;
/** Until V8 optimises a function, it boxes every fractional number. */
const WARM_UP_FRAMES = 20000;

export async function run(): Promise<Row[]> {
  const terrain = Object.assign(addNode('Ground').addComponent(CurveTexture2D), { physicsOnOff: true });
  const zones = terrain.node.addComponent(TerrainZones);
  zones.addZone({ from: 0.5, to: 90.5, period: 200.5, blend: 20.5, friction: 0.05, frame: whiteFrame(16, 16) });
  zones.addZone({ from: 150, tint: new Color(120, 200, 90, 255) });
  const root = director.root as { frameMove?: unknown };
  const idle = (frames: number): void => Array.from({ length: frames }).forEach(tick);
  root.frameMove = () => {};
  idle(WARM_UP_FRAMES);
  const { ours, sites } = await allocationsOf(() => idle(FRAMES));
  delete root.frameMove;
  terrain.node.destroy();
  const value = Math.round(ours / FRAMES);
  return [{ name: 'Garbage in an idle frame', value, unit: 'B', atMost: 0, detail: sites.join('; ') }];
}
