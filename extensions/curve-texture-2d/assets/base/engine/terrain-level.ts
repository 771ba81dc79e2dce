import { Color } from 'cc';
import { Curve } from '../curve/curve';
import type { Point } from '../geometry/box';
import type { LevelHost } from '../../features/levels/level';
import type { PartSlot } from '../terrain/level-part';
import type { LevelPoints } from '../../features/levels/level-points';
import { sameSetting, SETTING_NAMES, usableSettings } from '../../features/levels/level-settings';
import type { LevelSettings, SettingName } from '../../features/levels/level-settings';
import { partSlotsOn } from './level-parts';
import type { Problems } from '../terrain/problems';
import { SavedPoints } from '../terrain/saved-points';
import type { PointFields } from '../terrain/saved-points';
import type { TerrainProperties } from './terrain-properties';

interface LevelComponent extends TerrainProperties {
  readonly runtime: { readonly curve: Curve; readonly problems: Problems };
  setPoints(points: Point[], shapes: LevelPoints['shapes']): void;
}

/** The serialized fields. */
export interface LevelFields extends PointFields {
  /** The parts of an imported level that no component knows. */
  _carriedParts: string;
}

/** A CurveTexture2D as levels see it. */
export class ComponentLevelHost implements LevelHost {
  constructor(
    private readonly terrain: LevelComponent,
    private readonly fields: LevelFields,
  ) {}

  get curve(): Curve {
    return this.terrain.runtime.curve;
  }

  get slots(): PartSlot[] {
    return partSlotsOn(this.terrain.node);
  }

  get carried(): string {
    return this.fields._carriedParts;
  }
  set carried(text: string) {
    this.fields._carriedParts = text;
  }

  getSavedCurve(): Curve {
    if (!this.curve.isStreamed) return this.curve;
    const curve = new Curve();
    new SavedPoints(this.fields, curve, this.terrain.runtime.problems).load(this.getSettings());
    return curve;
  }

  getSettings(): LevelSettings {
    return usableSettings((name) => this.saved(name));
  }

  load(settings: LevelSettings, points?: LevelPoints): void {
    const { terrain } = this;
    for (const name of SETTING_NAMES) {
      // Each setter has something rebuilt.
      if (sameSetting(settings[name], this.saved(name))) continue;
      Object.assign(terrain, { [name]: name === 'color' ? colorOf(settings.color) : settings[name] });
    }
    if (points) terrain.setPoints(points.points, points.shapes);
  }

  private saved(name: SettingName): unknown {
    return name === 'color' ? hexOf(this.terrain.color) : this.terrain[name];
  }
}

function hexOf({ r, g, b, a }: Readonly<Color>): string {
  return `#${[r, g, b, a].map((channel) => (256 + channel).toString(16).slice(1)).join('')}`;
}

function colorOf(hex: string): Color {
  const bits = parseInt(hex.slice(1), 16);
  return new Color(bits >>> 24, (bits >> 16) & 255, (bits >> 8) & 255, bits & 255);
}
