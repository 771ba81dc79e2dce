import { BufferImageSource, Container, Graphics } from 'pixi.js';
import { Box } from '../../extensions/curve-texture-2d/assets/base/geometry/box';
import { DEFAULT_TEAM_COLORS, InkBaker } from '../../extensions/curve-texture-2d/assets/features/ink/ink-baker';
import { InkMesh } from '../../extensions/curve-texture-2d/assets/features/ink/ink-mesh';
import { alphaOf } from '../app/art-alpha';
import type { Terrain } from './terrain';
import { TerrainInk } from './terrain-ink';
import { TerrainView } from './terrain-view';

/** PixiJS uploads a texture whole, so a small one keeps that cheap. */
const ATLAS_SIZE = 1024;
const UNTINTED = { color: { r: 255, g: 255, b: 255, a: 255 }, alphaThreshold: 0 };
const EVERYWHERE = new Box().set(-Infinity, -Infinity, Infinity, Infinity);

export const TEAM_COLORS = DEFAULT_TEAM_COLORS.map(([r, g, b]) => (r << 16) | (g << 8) | b);

/** Draws a stage's ink over its terrains. The container itself holds only the shots. */
export class InkView extends Container {
  readonly world = Object.assign(new TerrainInk({ atlasSize: ATLAS_SIZE }), { alphaOf });
  private readonly baker = new InkBaker(this.world);
  private readonly texels = new Uint8Array(4 * ATLAS_SIZE * ATLAS_SIZE);
  private readonly atlas = new BufferImageSource({
    resource: this.texels,
    width: ATLAS_SIZE,
    height: ATLAS_SIZE,
    format: 'rgba8unorm',
    alphaMode: 'premultiplied-alpha',
  });
  private readonly shots = this.addChild(new Graphics());
  private readonly drawn = new Map<Terrain, { mesh: InkMesh; view: TerrainView }>();

  draw(terrains: Terrain[]): void {
    let isChanged = false;
    this.baker.bake((x, y, width, height, bytes) => {
      isChanged = true;
      for (let from = 0; from < width * height; from++) {
        const to = 4 * ((y + Math.floor(from / width)) * ATLAS_SIZE + x + (from % width));
        const alpha = (this.texels[to + 3] = bytes[4 * from + 3]);
        for (let channel = 0; channel < 3; channel++)
          this.texels[to + channel] = (bytes[4 * from + channel] * alpha) / 255;
      }
    });
    if (isChanged) this.atlas.update();
    for (const terrain of terrains) {
      const sheet = this.world.sheetsByTerrain.get(terrain)!;
      if (!this.drawn.has(terrain)) this.drawn.set(terrain, { mesh: new InkMesh(sheet), view: new TerrainView() });
      const { view, mesh } = this.drawn.get(terrain)!;
      view.show(mesh.update(EVERYWHERE, this.atlas, ATLAS_SIZE).toArray(), UNTINTED);
      terrain.view.addChild(view);
    }
    this.shots.clear();
    for (const { position, radius, team } of this.world.shots) {
      this.shots.circle(position.x, position.y, radius / 4).fill(TEAM_COLORS[team]);
    }
  }
}
