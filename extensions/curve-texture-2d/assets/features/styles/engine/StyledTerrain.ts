import { _decorator, Component, Enum, isValid, Prefab } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { removeFrom } from '../../../base/geometry/buffers';
import type { LevelPart } from '../../../base/terrain/level-part';
import { checkInteger, checkNumber } from '../../../base/geometry/limits';
import {
  DEFAULT_STYLE_SETTINGS,
  groundOf,
  solidOf,
  STYLE_LIMITS,
  STYLE_PART,
  TerrainFill,
  writeStylePart,
} from '../style';
import type { Style, StyleSettings } from '../style';
import { registerLevelPart } from '../../../base/engine/level-parts';
import { Problems } from '../../../base/terrain/problems';
import { readStyle } from './style-reader';
import type { TerrainCompanion, TerrainRuntime } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { TerrainStyle } from './TerrainStyle';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

function check(name: keyof StyleSettings, value: number): number {
  const checker = name === 'fill' || name === 'seed' ? checkInteger : checkNumber;
  return checker(name, value, STYLE_LIMITS[name][0], STYLE_LIMITS[name][1]);
}

/** Draws the terrain on its node in a `TerrainStyle`, in place of its own textures, and fills it to match. */
@ccclass('StyledTerrain')
@menu('CurveTexture2D/StyledTerrain')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
@executionOrder(-11)
export class StyledTerrain extends Component {
  /** A style on any node of the scene. It wins over `stylePrefab`. */
  @property({ type: TerrainStyle }) style: TerrainStyle | null = null;
  /** A prefab with a style on its root, such as the shipped ones. Terrains in other scenes and prefabs can share it. */
  @property({ type: Prefab }) stylePrefab: Prefab | null = null;
  @property private _fill = DEFAULT_STYLE_SETTINGS.fill;
  @property private _margin = DEFAULT_STYLE_SETTINGS.margin;
  @property private _baseLine = DEFAULT_STYLE_SETTINGS.baseLine;
  @property private _seed = DEFAULT_STYLE_SETTINGS.seed;

  /** @internal */
  readonly problems = new Problems(this, 'StyledTerrain');
  /** @internal */
  readonly levelPart: LevelPart<StyleSettings> = {
    write: () => (this.enabled ? writeStylePart(this.settings) : undefined),
    load: (settings) => {
      Object.assign(this, settings).enabled = settings !== null;
    },
  };
  private runtime: TerrainRuntime | null = null;
  private shown: Style | null = null;
  private readonly companion: TerrainCompanion = {
    beforeRebuild: () => this.refresh(),
    adjustLook: (look) => (look.dressing = this.shown && { ...this.settings, style: this.shown }),
    adjustSolid: (options) => Object.assign(options, solidOf(this.settings)),
    ground: () => (this.shown || this.settings.fill !== TerrainFill.NONE ? groundOf(this.settings) : null),
  };

  /** What is filled, and so solid. With `NONE` the collider is the terrain's own band. */
  @property({ type: Enum(TerrainFill) })
  get fill(): TerrainFill {
    return this._fill;
  }
  set fill(value: TerrainFill) {
    this._fill = this.accept('fill', value);
  }

  /** How far a cave's rock reaches beyond its bounds, in pixels. */
  @property({ min: 1 })
  get margin(): number {
    return this._margin;
  }
  set margin(value: number) {
    this._margin = this.accept('margin', value);
  }

  /** The y that the fill under an open curve reaches down to. */
  @property
  get baseLine(): number {
    return this._baseLine;
  }
  set baseLine(value: number) {
    this._baseLine = this.accept('baseLine', value);
  }

  /** Picks the frame variants. A whole number. */
  @property({ step: 1 })
  get seed(): number {
    return this._seed;
  }
  set seed(value: number) {
    this._seed = this.accept('seed', value);
  }

  private get settings(): StyleSettings {
    const usable = (name: keyof StyleSettings): number =>
      this.problems.attempt(`bad-value:${name}`, () => check(name, this[name]), DEFAULT_STYLE_SETTINGS[name]);
    return { fill: usable('fill'), margin: usable('margin'), baseLine: usable('baseLine'), seed: usable('seed') };
  }

  /** @internal The editor calls it after undo. */
  onRestore(): void {
    this.runtime?.restyle();
  }

  protected onEnable(): void {
    this.runtime = this.getComponent(CurveTexture2D)?.runtime ?? null;
    this.runtime?.companions.push(this.companion);
    this.runtime?.restyle();
    this.refresh();
  }

  protected onDisable(): void {
    if (this.runtime) removeFrom(this.runtime.companions, this.companion);
    this.runtime?.restyle();
    this.runtime = null;
  }

  private accept(name: keyof StyleSettings, value: number): number {
    if (!EDITOR_NOT_IN_PREVIEW) check(name, value);
    this.runtime?.restyle();
    return value;
  }

  private refresh(): void {
    const prefab = this.stylePrefab && isValid(this.stylePrefab) ? this.stylePrefab : null;
    const own = this.style && isValid(this.style) ? this.style : null;
    const source: TerrainStyle | null = own ?? prefab?.data?.getComponent(TerrainStyle) ?? null;
    this.problems.report('no-style', prefab && !source ? 'stylePrefab has no TerrainStyle on its root node.' : null);
    const style = source && readStyle(source);
    if (style === this.shown) return;
    this.shown = style;
    this.runtime?.restyle();
  }
}

registerLevelPart(STYLE_PART, StyledTerrain);
