// Art that is scrolled by `textureOffset` on every frame: its garbage on both draw paths, and its time.
import { Rect, Vec2 } from 'cc';
import { TerrainDrawPath, type CurveTexture2D } from '../../extensions/curve-texture-2d/assets';
import { garbageRows } from '../support/garbage';
import { hills } from '../support/hills';
import { race, ratio, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { look, settle, whiteFrame } from '../support/scene';

const OFFSETS = Array.from({ length: 997 }, (_, i) => new Vec2(1.37 * i, 0));
const RING = Array.from({ length: 9 }, (_, i) => new Vec2(600 + 400 * Math.cos(0.7 * i), 250 * Math.sin(0.7 * i)));

export async function run(): Promise<Row[]> {
  const [whole, inAtlas] = [whiteFrame(256, 32), whiteFrame(512, 512)];
  inAtlas.rect = new Rect(8, 8, 256, 32);
  const cases: Record<string, Partial<CurveTexture2D>> = {
    'A band': { spFrame: whole },
    'An atlas band': { spFrame: inAtlas },
    'An island': { closed: true, controlPoints: RING, spFrame: whole, fillFrame: whole },
  };
  look(600, 200, 1280);
  const rows: Row[] = [];
  for (const [name, properties] of Object.entries(cases)) {
    const { component, destroy } = ours(hills(200), { mode: 'centred', colliders: false });
    Object.assign(component, properties);
    const scrollTo = (frame: number): void => void (component.textureOffset = OFFSETS[frame % OFFSETS.length]);
    for (const path of ['BATCHED', 'MESH'] as const) {
      component.drawPath = TerrainDrawPath[path];
      rows.push(...(await garbageRows(`${name}, ${path.toLowerCase()}`, scrollTo)));
    }
    let frame = 0;
    const scroll = (): void => {
      scrollTo(frame++);
      component.flush();
    };
    const remake = (): void => {
      component.thickness = 32 + (frame++ % 2);
      component.flush();
    };
    const times = await race({ scroll, remake }, { settle });
    rows.push(ratio(`${name}: a scroll over a new look`, times.scroll, times.remake, 'ms'));
    destroy();
  }
  return rows;
}
