import type { Terrain } from '../../assets/base/terrain/terrain';
import { OUTLINE } from '../../assets/features/handles/overlay';
import type { OverlayPainter } from '../../assets/features/handles/session';
import type { Rgba } from '../../assets/features/handles/triangles';
import type { XY } from '../../assets/features/handles/types';
import type { Affine } from './affine';

/** Another terrain in the view. */
export interface Neighbour {
  readonly core: Terrain;
  /** From its space to that of the terrain being edited. */
  readonly toOwn: Affine;
}

/** Marks what belongs to another terrain. */
export const NEIGHBOUR: Rgba = [255, 64, 200, 255];

/** A line with a dark rim, so that it shows on any art. */
export function drawLine(painter: OverlayPainter, line: readonly XY[], color: Rgba): void {
  const read = (i: number, at: XY): void => void Object.assign(at, { x: line[i].x, y: line[i].y });
  painter.path(line.length, false, read, 5, OUTLINE);
  painter.path(line.length, false, read, 2.5, color);
}
