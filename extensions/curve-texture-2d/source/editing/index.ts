export { brushTool } from './brush-tool';
export type { Brush } from './brush-tool';
export { CurveEditor, DEFAULT_EDIT_SETTINGS, editorUnder } from '../../assets/features/handles/curve-editor';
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
export { drawOverlay } from '../../assets/features/handles/overlay';
export type { OverlayOptions } from '../../assets/features/handles/overlay';
export { insertAfter, reorderPoints } from './table-edits';
export { pointAt, readPoints, setPointMode, writePoints } from '../../assets/features/handles/point-list';
export type { ShapedPoint } from '../../assets/features/handles/point-list';
export { deletePoints, penTool, pointTool } from '../../assets/features/handles/point-tool';
export type { EditSession, Gesture, Memento, Tool } from '../../assets/features/handles/session';
export { SurfaceCurve } from '../../assets/features/handles/surface-curve';
export { Triangles } from '../../assets/features/handles/triangles';
export type { Rgba } from '../../assets/features/handles/triangles';
export type {
  EditableCurve,
  EditHost,
  EditSettings,
  EditView,
  Hover,
  HoverKind,
  Pointer,
  XY,
} from '../../assets/features/handles/types';
