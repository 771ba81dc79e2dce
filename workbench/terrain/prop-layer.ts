import { Container, type Sprite } from 'pixi.js';
import { completeSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import {
  Scatter,
  SCATTER_SCHEMA,
  type ScatterOptions,
} from '../../extensions/curve-texture-2d/assets/features/props/scatter';
import { RemovedProps } from '../../extensions/curve-texture-2d/assets/features/props/removed-props';
import { Box } from '../../extensions/curve-texture-2d/assets/base/geometry/box';
import { texture, worldSprite } from '../app/art';
import type { Stage } from '../app/stage';
import type { Terrain } from './terrain';

/** Pixels round the view. The tallest picture fits in it. */
const MARGIN = 400;

/** The workbench's counterpart of `TerrainProps`: pictures along a terrain, from a pool of sprites. */
export class PropLayer extends Container {
  readonly taken = new RemovedProps();
  scatter: Scatter;

  constructor(
    readonly terrain: Terrain,
    readonly pictures: string[],
    options: Partial<ScatterOptions>,
    /** The share of a picture's height that is above its place. */
    private readonly anchorY = 1,
  ) {
    super();
    this.scatter = new Scatter(completeSettings(SCATTER_SCHEMA, options));
  }

  configure(change: Partial<ScatterOptions>): void {
    const { options, gate, filter } = this.scatter;
    const scatter = new Scatter(completeSettings(SCATTER_SCHEMA, { ...options, ...change }));
    this.scatter = Object.assign(scatter, { gate, filter });
  }

  /** Call it before each draw. */
  layOut({ camera, terrains }: Stage): void {
    const { minX, minY, maxX, maxY } = camera.box;
    this.visible = terrains.includes(this.terrain);
    this.scatter.layOut(this.terrain.queries, new Box().set(minX, minY, maxX, maxY).grow(MARGIN, MARGIN), this.taken);
    const shown = this.scatter.placements.toArray().filter(({ id }) => !this.taken.has(id));
    while (this.children.length < shown.length) this.addChild(worldSprite(this.pictures[0])).anchor.y = this.anchorY;
    (this.children as Sprite[]).forEach((sprite, i) => {
      sprite.visible = i < shown.length;
      if (!sprite.visible) return;
      const { x, y, angle, scale, pick } = shown[i];
      sprite.texture = texture(this.pictures[Math.floor(pick * this.pictures.length)]);
      sprite.position.set(x, y);
      sprite.scale.set(scale, -scale);
      sprite.angle = angle;
    });
  }
}
