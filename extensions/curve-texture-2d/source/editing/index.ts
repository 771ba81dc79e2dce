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
export { pointAt, readPoints, samePoints, setPointMode, writePoints } from '../../assets/features/handles/point-list';
export type { ShapedPoint } from '../../assets/features/handles/point-list';
export { deletePoints, pointTool } from '../../assets/features/handles/point-tool';
export type { EditSession, OverlayPainter, Tool } from '../../assets/features/handles/session';
export { SurfaceCurve } from '../../assets/features/handles/surface-curve';
export { Triangles } from '../../assets/features/handles/triangles';
export type { Rgba } from '../../assets/features/handles/triangles';
export type { EditHost, EditSettings, HoverKind, Pointer } from '../../assets/features/handles/types';
export { between, IDENTITY, mapPoint, mapVector } from './affine';
export type { Affine } from './affine';
export { cutCurve } from './cut';
export type { CutPlace } from './cut';
export { cutTool } from './cut-tool';
export { closeCurve, joinCurves, mendsCut, nearestSeam, swapsSides } from './join';
export type { Seam } from './join';
export { joinTool } from './join-tool';
export type { Outline } from './knots';
export type { Neighbour } from './neighbours';
export { joinNotes, notesOrRefusal, Refusal, replacedNotes } from './notes';
export {
  artNotes,
  bandChange,
  closingNotes,
  differingSettings,
  fillNotes,
  groundNotes,
  groundOf,
  pairUp,
  sideNotes,
  takeOutline,
} from './terrain-changes';
export type { EndChange } from './terrain-changes';
export { artRange, keepsTextures, offsetAfter, repeatsAlong } from './texture-offsets';
export { snapToNeighbours } from './snap';
