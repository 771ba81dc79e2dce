// Moving one point of a deep band, on hills with a heightmap at its default settings against the same hills without.
import { SpriteFrame, Texture2D } from 'cc';
import { TerrainHeightmap, TerrainRenderMode } from '../../extensions/curve-texture-2d/assets';
import { hash } from '../../extensions/curve-texture-2d/assets/base/geometry/random';
import { hills, SPACING } from '../support/hills';
import { race, ratio, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { profile } from '../support/probes';
import { look, settle, whiteFrame } from '../support/scene';
import { dragging } from '../support/work';

const DEPTH = 256;
const DRAGGED = 80;
const TEXELS = 64;

/** Bumps four texels wide, with a little grain. */
function heightFrame(): SpriteFrame {
  const bump = (column: number): number => hash(1, column % (TEXELS / 4));
  const pixels = new Uint8Array(4 * TEXELS * TEXELS).fill(255);
  for (let i = 0; i < TEXELS * TEXELS; i++) {
    const column = (i % TEXELS) >> 2;
    const height = bump(column) + (bump(column + 1) - bump(column)) * ((i % 4) / 4);
    pixels.fill(64 + 112 * height + 16 * hash(2, i), 4 * i, 4 * i + 3);
  }
  const texture = new Texture2D();
  texture.reset({ width: TEXELS, height: TEXELS, format: Texture2D.PixelFormat.RGBA8888 });
  texture.uploadData(pixels);
  return Object.assign(new SpriteFrame(), { texture, packable: false });
}

export async function run(): Promise<Row[]> {
  look(DRAGGED * SPACING, 200, 1280);
  const rows: Row[] = [];
  for (const colliders of [false, true]) {
    const terrains = [heightFrame(), null].map((image) => {
      const terrain = ours(hills(200), { mode: 'centred', colliders });
      const band = { renderMode: TerrainRenderMode.TANGENT_MODE, spFrame: whiteFrame(512, DEPTH), thickness: DEPTH };
      Object.assign(terrain.component, band);
      if (image) terrain.node.addComponent(TerrainHeightmap).image = image;
      return terrain;
    });
    settle();
    const [rough, smooth] = terrains.map((terrain) => dragging(terrain, DRAGGED));
    const times = await race({ rough, smooth }, { settle, rounds: 25 });
    const name = `Move one point, heightmap against smooth, ${colliders ? 'with colliders' : 'mesh only'}`;
    await profile(name, rough);
    const [more, fewer] = terrains.map(
      ({ component }) => component.runtime.terrain.surface.chain.toRings()[0].length / 2,
    );
    rows.push(ratio(name, times.rough, times.smooth, 'ms', { atMost: 3 }));
    if (colliders) rows.push(ratio('Samples on the two curves', more, fewer, 'samples'));
    for (const terrain of terrains) terrain.destroy();
    settle();
  }
  return rows;
}
