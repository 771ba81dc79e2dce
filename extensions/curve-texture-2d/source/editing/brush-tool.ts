import { OUTLINE, WHITE } from '../../assets/features/handles/overlay';
import { distanceBetween } from '../../assets/features/handles/point-list';
import type { EditSession, Gesture, Snapshot, Tool } from '../../assets/features/handles/session';
import { NO_HOVER } from '../../assets/features/handles/types';
import type { Hover, Pointer, XY } from '../../assets/features/handles/types';

/** Dabs fall this share of the radius apart, however fast the pointer moves. */
const DAB_SPACING = 0.25;
const MAX_DABS_PER_MOVE = 256;
/** In the terrain's units. A shorter line would add corners and show nothing. */
const SHORTEST_LINE = 2;
const CURSOR_SIDES = 64;

export interface Brush {
  /** The name of the undo step. */
  readonly label: string;
  /** In the terrain's units. */
  readonly radius: number;
  /** Whether it draws a line from its last dab. It then needs only one for each move. */
  readonly joinsDabs?: boolean;
  /** The state of whatever the brush changes, taken before a stroke. */
  remember(): Snapshot;
  dab(x: number, y: number, pointer: Pointer): void;
}

class Brushing implements Gesture {
  hover: Hover;

  constructor(
    private readonly session: EditSession,
    private readonly brush: Brush,
    private last: XY,
  ) {
    this.hover = cursor(last);
  }

  move(pointer: Pointer): void {
    const at = this.session.localOf(pointer);
    if (!at) return;
    this.hover = cursor(at);
    const from = this.last;
    const distance = distanceBetween(from, at);
    const spacing = this.brush.joinsDabs
      ? Math.max(distance, SHORTEST_LINE)
      : Math.max(this.brush.radius * DAB_SPACING, distance / MAX_DABS_PER_MOVE, 1e-3);
    for (let along = spacing; along <= distance; along += spacing) {
      const t = along / distance;
      this.last = { x: from.x + (at.x - from.x) * t, y: from.y + (at.y - from.y) * t };
      this.brush.dab(this.last.x, this.last.y, pointer);
    }
  }
}

function cursor(at: XY): Hover {
  return { kind: 'brush', index: -1, x: at.x, y: at.y };
}

/** A tool with a radius cursor that dabs evenly along a stroke. A stroke is one undo step, and Esc takes it back. */
export function brushTool(brush: Brush): Tool {
  return {
    showsPoints: false,
    hover(session, pointer) {
      const at = session.localOf(pointer);
      return at ? cursor(at) : NO_HOVER;
    },
    press(session, pointer) {
      const at = session.localOf(pointer);
      if (!at) return null;
      session.change(brush.label, () => brush.remember());
      brush.dab(at.x, at.y, pointer);
      return new Brushing(session, brush, at);
    },
    draw(painter, { kind, x, y }) {
      if (kind !== 'brush') return;
      const read = (i: number, at: XY): void => {
        at.x = x + brush.radius * Math.cos((2 * Math.PI * i) / CURSOR_SIDES);
        at.y = y + brush.radius * Math.sin((2 * Math.PI * i) / CURSOR_SIDES);
      };
      painter.path(CURSOR_SIDES, true, read, 3.5, OUTLINE);
      painter.path(CURSOR_SIDES, true, read, 1.5, WHITE);
    },
  };
}
