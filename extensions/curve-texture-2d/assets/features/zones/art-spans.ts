// Where each art is drawn, and how opaque it is there.
import type { Stretch, ZoneMap } from './zone-map';

/** Past this many in one view, the last one is drawn to the view's end. */
export const MAX_STRETCHES = 4096;

/** A range of x over which one art's opacity changes evenly. */
export interface ArtSpan {
  /** Later art is drawn over earlier art. */
  art: number;
  from: number;
  to: number;
  fromAlpha: number;
  toAlpha: number;
}

/**
 * The spans of all the stretches that can show between two values of x. Those of one art come from left to right.
 *
 * In a blend only the upper art fades, as fading both would let the background through. The lower art fades after
 * the blend, where it is hidden, so that what the upper does not cover, such as blades of grass, has no hard end.
 */
export function spansBetween(map: ZoneMap, artOf: (zone: number) => number, minX: number, maxX: number): ArtSpan[] {
  const spans: ArtSpan[] = [];
  const add = (art: number, from: number, to: number, fromAlpha = 1, toAlpha = 1): void => {
    const last = spans[spans.length - 1];
    if (last?.art === art && last.to === from && fromAlpha + toAlpha + last.fromAlpha + last.toAlpha === 4)
      last.to = to;
    else if (from < to) spans.push({ art, from, to, fromAlpha, toAlpha });
  };
  const first = map.stretchAt(minX);
  let left = map.before(first) ?? first;
  // The outer halves of the first and the last stretch depend on borders that are not looked at.
  let start = left.from > -Infinity ? (left.from + left.to) / 2 : -Infinity;
  for (let count = 0; ; count++) {
    const art = artOf(left.zone);
    const right: Stretch | null = left.from > maxX || count === MAX_STRETCHES ? null : map.after(left);
    if (!right) {
      add(art, start, left.to < Infinity ? Math.max((left.from + left.to) / 2, maxX) : Infinity);
      return spans;
    }
    const next = artOf(right.zone);
    const x = left.to;
    const reach = art === next ? 0 : map.reachBetween(left, right);
    const upper = art < next ? right : left;
    const fade = Math.min(2 * reach, (upper.to - upper.from) / 2);
    if (art < next) {
      add(art, start, x + reach);
      add(art, x + reach, x + fade, 1, 0);
      add(next, x - reach, x + reach, 0, 1);
      start = x + reach;
    } else {
      add(art, start, x - reach);
      add(art, x - reach, x + reach, 1, 0);
      add(next, x - fade, x - reach, 0, 1);
      start = x - reach;
    }
    left = right;
  }
}
