import { _decorator, isValid, Prefab } from 'cc';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { FeatureComponent, registerFeatureComponent } from '../../common/engine/feature-component';
import { savedSettings } from '../../../base/engine/saved-settings';
import type { Terrain } from '../../../base/terrain/terrain';
import { STYLE_SCHEMA } from '../style';
import type { Style, TerrainFill } from '../style';
import { Styled } from '../styled';
import { readStyle } from './style-reader';
import { TerrainStyle } from './TerrainStyle';

const { ccclass, disallowMultiple, executeInEditMode, executionOrder, menu, property, requireComponent } = _decorator;

// `savedSettings` defines these.
export interface StyledTerrain {
  /** What is filled, and so solid. With `NONE` the collider is the terrain's own band. */
  fill: TerrainFill;
  /** How far a cave's rock reaches beyond its bounds, in pixels. */
  margin: number;
  /** The y that the fill under an open curve reaches down to. */
  baseLine: number;
  /** Picks the frame variants. A whole number. */
  seed: number;
}

/** Draws and fills the terrain on this node with a `TerrainStyle`, instead of its own textures. */
@ccclass('StyledTerrain')
@menu('CurveTexture2D/StyledTerrain')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
@executionOrder(-11)
@savedSettings(STYLE_SCHEMA)
export class StyledTerrain extends FeatureComponent<Styled> {
  /** A style on any node of the scene. If set, `stylePrefab` is ignored. */
  @property({ type: TerrainStyle }) style: TerrainStyle | null = null;
  /** A prefab with a style on its root, such as the shipped ones. Terrains in other scenes and prefabs can share it. */
  @property({ type: Prefab }) stylePrefab: Prefab | null = null;

  /** @internal */
  readonly problems = problemsOf(this, 'StyledTerrain');

  /** @internal */
  get art(): Style | null {
    const prefab = this.stylePrefab && isValid(this.stylePrefab) ? this.stylePrefab : null;
    const own = this.style && isValid(this.style) ? this.style : null;
    const source: TerrainStyle | null = own ?? prefab?.data?.getComponent(TerrainStyle) ?? null;
    this.problems.report('no-style', prefab && !source ? 'stylePrefab has no TerrainStyle on its root node.' : null);
    return source && readStyle(source);
  }

  protected createFeature(terrain: Terrain): Styled {
    return new Styled(terrain, this);
  }
}

registerFeatureComponent(Styled, StyledTerrain);
