import { freehandTool, penTool, pointTool } from '../editing';
import type { ToolFactory } from './scene-feature';

export const DEFAULT_TOOL = 'points';

export const POINT_TOOLS: Record<string, ToolFactory> = {
  points: (target) => (target.source === 'own' ? pointTool : null),
  pen: (target) => (target.source === 'own' ? penTool : null),
  freehand: (target) => (target.source === 'own' ? freehandTool : null),
};
