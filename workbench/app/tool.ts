import type { Point } from './camera';
import type { Words } from './language';

/** A pointer over the view. `x` and `y` are in the world. */
export interface Pointer extends Point {
  /** The same place in the view. */
  view: Point;
  /** Milliseconds, on the clock of `performance.now`. */
  time: number;
  shift: boolean;
  alt: boolean;
  /** Ctrl, or Cmd on a Mac. */
  ctrl: boolean;
  touch: boolean;
}

/** What the primary button and a single finger do. */
export interface Tool {
  id: string;
  name: Words;
  /** Shown in the status bar while the tool is chosen. */
  hint: Words;
  /** Takes its place for a finger, if it speaks of keys or a mouse. */
  touchHint?: Words;
  /** SVG path data on a 24 px square, stroked. */
  icon: string;
  order: number;
  /** Returns whether the tool takes the gesture. If not, the drag also pans the view. */
  down(pointer: Pointer): boolean;
  /** Also called while no button is down. */
  move?(pointer: Pointer): void;
  up?(pointer: Pointer): void;
  /** The gesture must be taken back: Esc, a second finger, an undo, or another tool or scene. */
  cancel?(): void;
  /** The pointer has left the view, or another tool was chosen. */
  leave?(): void;
  /** Returns whether the tool used the key. */
  key?(event: KeyboardEvent): boolean;
}
