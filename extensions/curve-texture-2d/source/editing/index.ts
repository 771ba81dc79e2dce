// Curve editing for the scene view and the workbench: the handles feature's code, and the tools that no game needs.
export { brushTool } from './brush-tool';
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
export { penTool } from './pen-tool';
export { insertAfter, reorderPoints } from './table-edits';
export { pointAt, readPoints, setPointMode, writePoints } from '../../assets/features/handles/point-list';
export type { ShapedPoint } from '../../assets/features/handles/point-list';
export { deletePoints, pointTool } from '../../assets/features/handles/point-tool';
export type { EditSession, OverlayPainter, Tool } from '../../assets/features/handles/session';
export { SurfaceCurve } from '../../assets/features/handles/surface-curve';
export { Triangles } from '../../assets/features/handles/triangles';
export type { Rgba } from '../../assets/features/handles/triangles';
export type { EditHost, EditSettings, HoverKind, Pointer } from '../../assets/features/handles/types';
