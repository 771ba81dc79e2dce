import { _decorator, Color, Component, Enum, SpriteFrame, Texture2D } from 'cc';
import { EdgeJoin } from '../../../base/band/band-spec';
import type { Style } from '../style';
import { readStyle } from './style-reader';

const { ccclass, disallowMultiple, menu, property } = _decorator;

/** One layer of art along a terrain's outline, for a range of slopes. */
@ccclass('CurveTexture2DEdgeRule')
export class EdgeRule {
  /** Degrees: 0 is a floor, 90 a wall that faces left, -90 one that faces right, ±180 a ceiling. */
  @property({ range: [-180, 180, 1] }) minSlope = -180;
  /** Degrees. If it is less than `minSlope`, the range wraps through the ceiling. */
  @property({ range: [-180, 180, 1] }) maxSlope = 180;
  /** Strip pictures with the air side at the top. They must join in any order. The seed picks one for each tile. */
  @property({ type: [SpriteFrame] }) frames: SpriteFrame[] = [];
  /** Pixels. The art is scaled to it and keeps its proportions. 0 is the first frame's height. */
  @property({ min: 0 }) thickness = 0;
  /** How much of the thickness is outside the outline, in pixels. */
  @property offset = 0;
  /** Multiplies the art's colours. */
  @property tint = new Color(255, 255, 255, 255);
  /** How the art goes around corners that have no art of their own. */
  @property({ type: Enum(EdgeJoin) }) join = EdgeJoin.MITRE;
  /** The left end of each run, seen with the air on top. */
  @property({ type: SpriteFrame }) startCap: SpriteFrame | null = null;
  /** The right end. */
  @property({ type: SpriteFrame }) endCap: SpriteFrame | null = null;
  /** Without an `endCap`, mirrors the `startCap` for it. */
  @property mirrorCap = true;
  /** A square, drawn as the top-left corner of a block. */
  @property({ type: SpriteFrame }) outerCorner: SpriteFrame | null = null;
  /** A square, drawn as the foot of a wall that faces left. */
  @property({ type: SpriteFrame }) innerCorner: SpriteFrame | null = null;
}

/** A fill and edge rules that many `StyledTerrain`s can share. When a field changes, they are all updated. */
@ccclass('TerrainStyle')
@menu('CurveTexture2D/TerrainStyle')
@disallowMultiple
export class TerrainStyle extends Component {
  /** A picture laid out like the shipped styles. It gives the fill and three rules, before those in `edges`. */
  @property({ type: Texture2D }) sheet: Texture2D | null = null;
  /** The fill's texture. It replaces the sheet's. Without either, the fill is plain `fillTint`. */
  @property({ type: SpriteFrame }) fillFrame: SpriteFrame | null = null;
  /** Multiplies the fill's colours. */
  @property fillTint = new Color(255, 255, 255, 255);
  /** In drawing order. Their ranges may overlap. */
  @property({ type: [EdgeRule] }) edges: EdgeRule[] = [];

  /** @internal For features that do not import this one. */
  get art(): Style {
    return readStyle(this);
  }
}
