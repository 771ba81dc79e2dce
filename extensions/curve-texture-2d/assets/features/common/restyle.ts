import type { LookStyle } from '../../base/mesh/look';
import type { Tile } from '../../base/mesh/tile';
import { FeatureSlot } from '../../base/terrain/installed';

/** The art of a shape style, as far as other features know it. */
export interface StyleArt {
  readonly fill: Tile | null;
  readonly fillColor: number;
  readonly edges: readonly unknown[];
}

/** A style that is drawn, or the feature that would draw one. */
export type OwnStyle = LookStyle | { readonly settings: unknown };

/** Lays art out as a terrain's `own` style is laid out. Where it has none, only the edges are drawn. */
export const restyle = new FeatureSlot<(art: StyleArt, own: OwnStyle | null) => LookStyle>('styles');
