import { js } from 'cc';
import type { Color, Component, Material, Node, SpriteFrame, Vec2 } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import type { CurveSettings } from '../curve/curve';
import { PLAIN_GROUND } from '../curve/inside';
import { describe } from '../geometry/limits';
import { colliderDepth } from '../mesh/look';
import type { TerrainLook } from '../mesh/look';
import type { Tile } from '../mesh/tile';
import { checkSetting, NUMBER_RULES } from '../terrain/settings';
import type { NumberSetting } from '../terrain/settings';
import type { SolidOptions } from '../solid/terrain-solid';
import type { TerrainDrawPath } from './draw/draw-path';
import type { ColliderSettings } from './physics/collider-set';
import type { Problems } from '../terrain/problems';

type PlainNumber = Exclude<NumberSetting, `${string}.${string}`>;

/** What the engine side reads from the component. */
export interface TerrainProperties extends Component, Readonly<Record<PlainNumber, number>> {
  readonly closed: boolean;
  readonly sortInXDirection: boolean;
  readonly spFrame: SpriteFrame | null;
  readonly fillFrame: SpriteFrame | null;
  readonly offset: Readonly<Vec2>;
  readonly updownFix: boolean;
  readonly color: Readonly<Color>;
  readonly material: Material | null;
  readonly drawPath: TerrainDrawPath;
  readonly physicsOnOff: boolean;
  readonly offsetCollider: Readonly<Vec2>;
  readonly sensor: boolean;
  readonly syncOnOff: boolean;
  readonly syncTarget: Node | null;
}

/** `resources.load` readily gives a Texture2D or an ImageAsset for a SpriteFrame, which would draw nothing. */
export function checkInstance<T>(name: string, value: T | null, type: new () => T): T | null {
  if (EDITOR_NOT_IN_PREVIEW || value === null || value === undefined || value instanceof type) return value ?? null;
  const found = typeof value === 'object' ? `a ${js.getClassName(value)}` : describe(value);
  throw new TypeError(`${name} must be a ${js.getClassName(type)} or null, but is ${found}.`);
}

/** Any object will do, since a tween passes a plain one. */
export function checkColor(name: string, value: Readonly<Color>): Readonly<Color> {
  if (typeof value === 'object' && value !== null) return value;
  throw new TypeError(`${name} must be a Color, but is ${describe(value)}.`);
}

/** Turns properties into the core's options. A saved value that cannot be used is reported, and gives the default. */
export class PropertyReader {
  constructor(
    private readonly from: TerrainProperties,
    private readonly problems: Problems,
  ) {}

  curve(): CurveSettings {
    const { closed, sortInXDirection } = this.from;
    return { curveType: this.number('curveType'), smoothness: this.number('smoothness'), closed, sortInXDirection };
  }

  look(tile: Tile | null, fillTile: Tile | null): TerrainLook {
    const { offset, updownFix } = this.from;
    return {
      renderMode: this.number('renderMode'),
      uvMode: this.number('uvMode'),
      tile,
      fillTile,
      thickness: this.number('thickness'),
      offsetX: this.usable('offset.x', offset?.x),
      offsetY: this.usable('offset.y', offset?.y),
      updownFix,
      detailError: this.number('detailError'),
      dressing: null,
    };
  }

  solid(tile: Tile | null): Partial<SolidOptions> {
    const { offsetCollider, fillFrame } = this.from;
    return {
      renderMode: this.number('renderMode'),
      thickness: colliderDepth(this.number('physicsThickness'), tile, this.number('thickness')),
      filled: !!fillFrame,
      ...PLAIN_GROUND,
      offsetX: this.usable('offsetCollider.x', offsetCollider?.x),
      offsetY: this.usable('offsetCollider.y', offsetCollider?.y),
      tolerance: this.number('colliderTolerance'),
    };
  }

  colliders(materialFrictions: readonly number[]): ColliderSettings {
    return {
      friction: this.number('friction'),
      materialFrictions,
      restitution: this.number('restitution'),
      group: this.number('group'),
      tag: this.number('tag'),
      sensor: this.from.sensor,
    };
  }

  number(name: PlainNumber): number {
    return this.usable(name, this.from[name]);
  }

  private usable(name: NumberSetting, value: unknown): number {
    return this.problems.attempt(`bad-value:${name}`, () => checkSetting(name, value), NUMBER_RULES[name].fallback);
  }
}
