// Keeps a new dab from pushing a shape through its own other side, which would turn it inside out. The dab is made
// weaker before it is stored, so whatever loads or receives it gets the same ground without a check of its own.
import { STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import { Box } from '../../base/geometry/box';
import { lengthOf } from '../../base/geometry/polygons';
import { DabKind, ERASE_PAINT, formatDab, MIN_RADIUS, parseDab } from './dab';
import type { Dab } from './dab';
import type { DabList } from './dab-list';
import { turnsInsideOut } from './inversion';
import type { Edges } from './inversion';
import type { LayerModifier } from './layer-modifier';

/** Shares of the radius to try. Next to a place that is thin already, only a narrower dab can still dig. */
const NARROWINGS = [1, 0.7, 0.5, 0.35];
/** Pixels. A dab that would leave less than `MIN_GAP` under its deepest point is stopped where it leaves `STOP_GAP`. */
const MIN_GAP = 1;
const STOP_GAP = 2;
/** Pixels. How closely that place is found. A dab with less room than this is dropped. */
const PRECISION = 0.5;

/** The edges around a dab. Their y is along its direction, and their x across it. */
interface Trial {
  present: Edges;
  /** With the samples that the dab adds, and with none and all of its amount. Samples move in step with the amount. */
  none: Edges;
  all: Edges;
  /** The farthest that a sample moves. */
  reach: number;
  /** Holds every move. */
  box: Box;
}

/**
 * The dab, a smaller one, or null if there is no room for any.
 * @param side 1 if the shape's inside is to the right of travel, -1 if it is to the left.
 */
export function limitDab(modifier: LayerModifier, list: DabList, token: string, side: number): string | null {
  const { kind, upright, a } = parseDab(token);
  const movesNothing =
    kind === DabKind.PAINT || kind === DabKind.UNREADABLE || (kind === DabKind.ERASE && a === ERASE_PAINT);
  // An upright dab is on a curve that has one height for each x, and so no other side.
  if (movesNothing || upright) return token;
  let best: string | null = null;
  let most = 0;
  for (const narrowing of NARROWINGS) {
    if (narrowing <= most) break;
    const share = freeShare(trialOf(modifier, list, resized(token, narrowing, 1)), side);
    if (share * narrowing <= most) continue;
    most = share * narrowing;
    best = resized(token, narrowing, share);
  }
  return best;
}

function resized(token: string, narrowing: number, share: number): string {
  if (narrowing * share === 1) return token;
  const numbers = token.slice(1).split(' ').map(Number);
  const [, , radius, amount = 0] = numbers;
  numbers.splice(2, 2, Math.max(MIN_RADIUS, radius * narrowing), amount * share);
  return formatDab(token[0] as DabKind, numbers);
}

/** How much of its amount a dab can have, from 0 to 1. */
function freeShare({ present, none, all, reach, box }: Trial, side: number): number {
  const fits = (depth: number): boolean => {
    const edges = none.map((start, i) => start + ((all[i] - start) * depth) / reach);
    return !turnsInsideOut(present, edges, box, side);
  };
  if (reach === 0 || (fits(reach) && fits(reach + Math.min(MIN_GAP, reach)))) return 1;
  let low = STOP_GAP + PRECISION;
  if (reach < low || !fits(low)) return 0;
  for (let high = reach + MIN_GAP; high - low > PRECISION;) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return fits(low - STOP_GAP) ? (low - STOP_GAP) / reach : 0;
}

function trialOf(modifier: LayerModifier, list: DabList, token: string): Trial {
  const isShown = modifier.active && list.root.strength > 0;
  return modifier.tryDab(list, token, (dab, setAmount) => {
    const preview = (section: Section): Section => modifier.preview(section);
    const touched = modifier.sectionsNear(setAmount(dab.amount));
    const all = edgesOf(touched.map(preview), dab);
    setAmount(0);
    const none = edgesOf(touched.map(preview), dab);
    const present = isShown ? edgesOf(touched, dab) : none;
    const { reach, box } = movesOf(none, all);
    const others = reach > 0 ? modifier.sectionsNear([boundsOf(box, dab)], touched) : [];
    const still = edgesOf(isShown ? others : others.map(preview), dab);
    return { present: present.concat(still), none: none.concat(still), all: all.concat(still), reach, box };
  });
}

function edgesOf(sections: Section[], { upX, upY }: Dab): Edges {
  const edges: Edges = [];
  for (const { samples, count } of sections) {
    for (let start = 0; start < (count - 1) * STRIDE; start += STRIDE) {
      for (let at = start; at <= start + STRIDE; at += STRIDE) {
        edges.push(samples[at + X] * upY - samples[at + Y] * upX, samples[at + X] * upX + samples[at + Y] * upY);
      }
    }
  }
  return edges;
}

function movesOf(none: Edges, all: Edges): Pick<Trial, 'reach' | 'box'> {
  const box = new Box();
  const moveAt = (at: number): number => lengthOf(all[at] - none[at], all[at + 1] - none[at + 1]);
  let reach = 0;
  for (let start = 0; start < none.length; start += 4) {
    const move = Math.max(moveAt(start), moveAt(start + 2));
    reach = Math.max(reach, move);
    for (let at = start; move > 0 && at < start + 4; at += 2) {
      box.addPoint(none[at], none[at + 1]).addPoint(all[at], all[at + 1]);
    }
  }
  return { reach, box: box.grow(STOP_GAP, STOP_GAP) };
}

/** The bounds, in the terrain's space, of a box that is turned as a dab is. */
function boundsOf({ minX, minY, maxX, maxY }: Box, { upX, upY }: Dab): Box {
  const bounds = new Box();
  for (const x of [minX, maxX]) for (const y of [minY, maxY]) bounds.addPoint(x * upY + y * upX, y * upY - x * upX);
  return bounds;
}
