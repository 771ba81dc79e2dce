export { brushTool } from './brush-tool';
export type { Brush } from './brush-tool';
export { CurveEditor, DEFAULT_EDIT_SETTINGS, editorUnder } from './curve-editor';
export { freehandTool } from './freehand-tool';
export {
  applyOperation,
  centreOf,
  centrePivot,
  flip,
  reverse,
  simplify,
  smooth,
  spaceEvenly,
  symmetric,
} from './operations';
export type { Operation } from './operations';
export { drawOverlay } from './overlay';
export type { OverlayOptions } from './overlay';
export { insertAfter, reorderPoints } from './table-edits';
export { pointAt, readPoints, setPointMode, writePoints } from './point-list';
export type { ShapedPoint } from './point-list';
export { deletePoints, penTool, pointTool } from './point-tool';
export type { EditSession, Gesture, Memento, Tool } from './session';
export { SurfaceCurve } from './surface-curve';
export { Triangles } from './triangles';
export type { Rgba } from './triangles';
export type { EditableCurve, EditHost, EditSettings, EditView, Hover, HoverKind, Pointer, XY } from './types';
