import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';

type EditorGlobals = { cce?: { Engine?: { repaintInEditMode?: () => void } } };

let requested = false;

/** The scene view draws only when asked, and drops a request made during a frame: hence the timer. */
export function requestRepaint(): void {
  if (!EDITOR_NOT_IN_PREVIEW || requested) return;
  requested = true;
  setTimeout(() => {
    requested = false;
    (globalThis as EditorGlobals).cce?.Engine?.repaintInEditMode?.();
  });
}
