export { CurvePointNodes } from './engine/CurvePointNodes';
