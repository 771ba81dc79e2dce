import type { Label } from '../../assets/base/terrain/schema';
import { grabRadius, isDrag } from '../../assets/features/handles/handles';
import { SELECTED } from '../../assets/features/handles/overlay';
import { distanceBetween } from '../../assets/features/handles/point-list';
import type { EditSession, Gesture, OverlayPainter, Tool } from '../../assets/features/handles/session';
import { NO_HOVER } from '../../assets/features/handles/types';
import type { Hover, Pointer, XY } from '../../assets/features/handles/types';
import { mapPoint } from './affine';
import { endOf, ENDS, hasEnds, nearestSeam } from './join';
import type { End, Seam } from './join';
import { drawLine, NEIGHBOUR } from './neighbours';
import type { Neighbour } from './neighbours';
import { REASONS } from './notes';
import { nearestGround } from './snap';
import { onClick, terrainDrawnAt } from './terrain-clicks';
import type { ClickHost } from './terrain-clicks';

/** `join` and `close` make the change and its undo step. */
export interface JoinHost<Other extends Neighbour> extends ClickHost {
  /** The other terrains that have points of their own. */
  neighbours(): Other[];
  join(other: Other, seam: Seam): void;
  close(): void;
}

/** A join that a release would make. `x` and `y` are the far end. */
interface Link extends Hover {
  from: XY;
  make?(): void;
}

const link = (from: XY, { x, y }: XY, make?: () => void): Link => ({ kind: 'join', index: -1, x, y, from, make });

/** The one whose place is nearest to the pointer on screen, if that is within reach. */
function pick<Item>(session: EditSession, pointer: Pointer, items: readonly Item[], placeOf: (item: Item) => XY) {
  let best: Item | undefined;
  let reach = 1.5 * grabRadius(session, pointer);
  for (const item of items) {
    const screen = session.screenOf(placeOf(item));
    const gap = screen ? distanceBetween(screen, pointer) : Infinity;
    if (gap < reach) [best, reach] = [item, gap];
  }
  return best;
}

/**
 * A click on another terrain joins it to the nearer end, and a click on one's own end closes the curve.
 * A drag from one's own end to any other end chooses both.
 */
class JoinTool<Other extends Neighbour> implements Tool {
  readonly showsPoints = false;

  constructor(private readonly host: JoinHost<Other>) {}

  hover(session: EditSession, pointer: Pointer): Hover {
    return this.linkAt(session, pointer) ?? NO_HOVER;
  }

  press(session: EditSession, press: Pointer): Gesture | null {
    const clicked = this.linkAt(session, press);
    if (!clicked) {
      const reason = this.whyNot(session, press);
      return reason && onClick(session, press, () => this.host.refuse(reason));
    }
    const held = this.ownEndAt(session, press);
    const gesture = {
      hover: clicked,
      move: (pointer: Pointer): void => {
        if (gesture.hover === clicked && !isDrag(session, press, pointer)) return;
        const from = held ? endOf(this.host.core().curve, held) : clicked.from;
        const loose = link(from, (held && session.localOf(pointer)) || from);
        gesture.hover = (held && this.linkAt(session, pointer, held)) || loose;
      },
      release(): void {
        session.select([]);
        gesture.hover.make?.();
      },
    };
    return gesture;
  }

  draw(painter: OverlayPainter, hover: Hover): void {
    const curve = this.host.core().curve;
    if (!hasEnds(curve)) return;
    if (hover.kind === 'join') drawLine(painter, [(hover as Link).from, hover], SELECTED);
    if (hover.kind === 'join' && (hover as Link).make) painter.dot(hover, 2.4, SELECTED);
    for (const { at } of this.otherEnds()) painter.dot(at, 1.5, NEIGHBOUR);
    for (const end of ENDS) painter.dot(endOf(curve, end), 1, SELECTED);
  }

  private openNeighbours(): Other[] {
    return this.host.neighbours().filter(({ core }) => hasEnds(core.curve));
  }

  private otherEnds(others = this.openNeighbours()): { other: Other; end: End; at: XY }[] {
    return others.flatMap((other) =>
      ENDS.map((end) => ({ other, end, at: mapPoint(other.toOwn, endOf(other.core.curve, end)) })),
    );
  }

  private ownEndAt(session: EditSession, pointer: Pointer, ends = ENDS): End | undefined {
    return pick(session, pointer, ends, (end) => endOf(this.host.core().curve, end));
  }

  /** @param held the end that a drag began on. */
  private linkAt(session: EditSession, pointer: Pointer, held?: End): Link | null {
    const { host } = this;
    const curve = host.core().curve;
    if (!hasEnds(curve)) return null;
    const linkTo = (other: Other, ends: readonly End[]): Link => {
      const seam = nearestSeam(curve, other.core.curve, other.toOwn, held ? [held] : ENDS, ends);
      const to = mapPoint(other.toOwn, endOf(other.core.curve, seam.otherEnd));
      return link(endOf(curve, seam.ownEnd), to, () => host.join(other, seam));
    };
    const others = this.openNeighbours();
    const theirs = pick(session, pointer, this.otherEnds(others), ({ at }) => at);
    if (theirs) return linkTo(theirs.other, [theirs.end]);
    const free = ENDS.filter((end) => end !== held);
    const own = this.ownEndAt(session, pointer, free);
    if (own) return link(endOf(curve, own === 'end' ? 'start' : 'end'), endOf(curve, own), () => host.close());
    const surface = this.surfaceAt(session, pointer, others);
    const other = others.find(({ core }) => core.surface === surface);
    return other ? linkTo(other, ENDS) : null;
  }

  /** That of the candidate whose ground is near the pointer, or else of whichever terrain is drawn there. */
  private surfaceAt(session: EditSession, pointer: Pointer, candidates: readonly Neighbour[]) {
    const near = nearestGround(session, candidates, pointer, grabRadius(session, pointer));
    return (near?.neighbour.core ?? terrainDrawnAt(session, this.host, pointer))?.surface;
  }

  /** For a click that joins nothing. Null in empty space. */
  private whyNot(session: EditSession, pointer: Pointer): Label | null {
    const own = this.host.core();
    const surface = this.surfaceAt(session, pointer, this.host.shown());
    if (!surface) return null;
    if (!hasEnds(own.curve) || !hasEnds(surface.curve)) return REASONS.noEnds;
    return surface === own.surface ? REASONS.itself : REASONS.generated;
  }
}

export function joinTool<Other extends Neighbour>(host: JoinHost<Other>): Tool {
  return new JoinTool(host);
}
