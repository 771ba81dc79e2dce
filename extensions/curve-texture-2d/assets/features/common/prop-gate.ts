/** Lets another feature thin out props by place, without knowing them. */
export interface PropGate {
  /** Changes whenever `chanceAt` would answer differently. */
  readonly version: number;
  /** From 0 to 1: the share of the props at this x, in the terrain's space, that are shown. */
  chanceAt(x: number): number;
}
