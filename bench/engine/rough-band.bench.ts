// Moving one point of a deep band, on hills with a heightmap at its default settings against the same hills without.
import { SpriteFrame, Texture2D } from 'cc';
import { TerrainHeightmap, TerrainRenderMode } from '../../extensions/curve-texture-2d/assets';
import { hash } from '../../extensions/curve-texture-2d/assets/features/random/random';
import { hills, SPACING } from '../support/hills';
import { formatNumber, race, ratio, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { profile } from '../support/probes';
import { look, settle, whiteFrame } from '../support/scene';
import { dragging } from '../support/work';

const DEPTH = 256;
const POINTS = 80;
const DRAGGED = 40;
const TEXELS = 64;

/** The brightness of each texel. The first has bumps four texels wide, with a little grain. */
const IMAGES: Record<string, (texel: number) => number> = {
  bumps(texel) {
    const [left, right] = [0, 1].map((step) => hash(1, ((texel >> 2) + step) % (TEXELS / 4)));
    return 64 + 112 * (left + (right - left) * ((texel % 4) / 4)) + 16 * hash(2, texel);
  },
  'white noise': (texel) => 255 * hash(3, texel),
};

function heightFrame(brightness: (texel: number) => number): SpriteFrame {
  const pixels = new Uint8Array(4 * TEXELS * TEXELS).fill(255);
  for (let i = 0; i < TEXELS * TEXELS; i++) pixels.fill(brightness(i), 4 * i, 4 * i + 3);
  const texture = new Texture2D();
  texture.reset({ width: TEXELS, height: TEXELS, format: Texture2D.PixelFormat.RGBA8888 });
  texture.uploadData(pixels);
  return Object.assign(new SpriteFrame(), { texture, packable: false });
}

async function measure(image: string, colliders: boolean): Promise<Row> {
  const terrains = [0, 1].map(() => ours(hills(POINTS), { mode: 'centred', colliders }));
  const band = { renderMode: TerrainRenderMode.TANGENT_MODE, spFrame: whiteFrame(512, DEPTH), thickness: DEPTH };
  for (const { component } of terrains) Object.assign(component, band);
  terrains[0].node.addComponent(TerrainHeightmap).image = heightFrame(IMAGES[image]);
  settle();
  const [rough, smooth] = terrains.map((terrain) => dragging(terrain, DRAGGED));
  const times = await race({ rough, smooth }, { settle, rounds: 17 });
  const name = `Move one point, ${image} against smooth, ${colliders ? 'with colliders' : 'mesh only'}`;
  await profile(name, rough);
  const row = ratio(name, times.rough, times.smooth, 'ms', { atMost: 3 });
  const [more, fewer] = terrains.map(({ component }) => component.runtime.terrain.mesh!.meshes.items[0].vertexCount);
  for (const terrain of terrains) terrain.destroy();
  settle();
  return { ...row, detail: `${row.detail}, for ${formatNumber(more / fewer)}× the vertices` };
}

export async function run(): Promise<Row[]> {
  look(DRAGGED * SPACING, 200, 1280);
  const rows: Row[] = [];
  for (const image of Object.keys(IMAGES)) rows.push(await measure(image, false), await measure(image, true));
  return rows;
}
