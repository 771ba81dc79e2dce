import { freehandTool, penTool, pointTool } from '../editing';
import type { Tool } from '../editing';
import { LAYER_TOOLS } from './layers';
import type { Target } from './target';

export const DEFAULT_TOOL = 'points';

/**
 * The scene view's tools. An entry gives the tool for one terrain (the same object each time), or null if none applies.
 * A brush is `brushTool({ ... })` from core/editing, and calls `target.touch` for the property that it changes.
 */
export const TOOLS: Record<string, ((target: Target) => Tool | null) | undefined> = {
  points: (target) => (target.source === 'own' ? pointTool : null),
  pen: (target) => (target.source === 'own' ? penTool : null),
  freehand: (target) => (target.source === 'own' ? freehandTool : null),
  ...LAYER_TOOLS,
};
