import { BufferImageSource, Container, Graphics } from 'pixi.js';
import { Box } from '../../extensions/curve-texture-2d/assets/base/geometry/box';
import { DEFAULT_TEAM_COLORS, InkBaker } from '../../extensions/curve-texture-2d/assets/features/ink/ink-baker';
import { InkMesh } from '../../extensions/curve-texture-2d/assets/features/ink/ink-mesh';
import { InkSheet } from '../../extensions/curve-texture-2d/assets/features/ink/ink-sheet';
import { InkWorld } from '../../extensions/curve-texture-2d/assets/features/ink/ink-world';
import { alphaOf } from '../app/art-alpha';
import type { Terrain } from './terrain';
import { TerrainView } from './terrain-view';

/** PixiJS uploads a texture whole, so a small one keeps that cheap. */
const ATLAS_SIZE = 1024;
const UNTINTED = { color: { r: 255, g: 255, b: 255, a: 255 }, alphaThreshold: 0 };
const EVERYWHERE = new Box().set(-Infinity, -Infinity, Infinity, Infinity);

export const TEAM_COLORS = DEFAULT_TEAM_COLORS.map(([r, g, b]) => (r << 16) | (g << 8) | b);

interface Coat {
  sheet: InkSheet;
  mesh: InkMesh;
  view: TerrainView;
}

/** The workbench's counterpart of InkField. Every terrain is paintable, and the container draws the shots. */
export class InkLayer extends Container {
  readonly world = Object.assign(new InkWorld({ atlasSize: ATLAS_SIZE }), { alphaOf });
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
  /** Also of terrains that were removed, so that undo brings their ink back. */
  private readonly coats = new Map<Terrain, Coat>();

  follow(terrains: Terrain[]): void {
    for (const [terrain, { sheet, view }] of this.coats) {
      if (terrains.includes(terrain)) continue;
      this.world.remove(sheet);
      view.removeFromParent();
    }
    for (const terrain of terrains) {
      const coat = this.coats.get(terrain) ?? this.createCoat(terrain);
      coat.sheet.setShape(terrain.surface, terrain.core.look);
      if (!this.world.sheets.includes(coat.sheet)) this.world.add(coat.sheet);
    }
  }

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
      const { view, mesh } = this.coats.get(terrain)!;
      view.show(mesh.update(EVERYWHERE, this.atlas, ATLAS_SIZE).toArray(), UNTINTED);
      terrain.view.addChild(view);
    }
    this.shots.clear();
    for (const { position, radius, team } of this.world.shots) {
      this.shots.circle(position.x, position.y, radius / 4).fill(TEAM_COLORS[team]);
    }
  }

  private createCoat(terrain: Terrain): Coat {
    const sheet = new InkSheet(terrain.surface);
    const coat = { sheet, mesh: new InkMesh(sheet), view: new TerrainView() };
    this.coats.set(terrain, coat);
    return coat;
  }
}
