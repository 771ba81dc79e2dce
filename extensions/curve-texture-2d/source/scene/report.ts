import { pointAt } from '../editing';
import type { TerrainReport } from '../protocol';
import type { SceneFeatures } from './scene-feature';
import type { Target } from './target';
import { warningsFor } from './warnings';

/** As of the last frame. */
function countVertices({ terrain }: Target): number {
  const meshes = terrain.core.mesh?.meshes;
  return meshes ? meshes.items.slice(0, meshes.count).reduce((sum, mesh) => sum + mesh.vertexCount, 0) : 0;
}

export function reportOn(target: Target, features: SceneFeatures, firstRow: number, rowCount: number): TerrainReport {
  const { curve, editor } = target;
  const { selection } = editor.session;
  const rows: TerrainReport['rows'] = [];
  for (let i = firstRow; i < Math.min(firstRow + rowCount, curve.pointCount); i++) {
    rows.push({ ...pointAt(curve, i), ...curve.getPointShape(i), selected: selection.has(i) });
  }
  return {
    pointCount: curve.pointCount,
    vertexCount: countVertices(target),
    pieceCount: target.colliders.pieceCount,
    length: target.terrain.length,
    sorted: curve.sorted,
    source: target.source,
    warnings: warningsFor(target),
    notice: target.notice,
    selectedCount: selection.size,
    firstSelected: editor.selection[0] ?? -1,
    rows,
    firstRow,
    features: Object.fromEntries(Object.entries(features).map(([name, feature]) => [name, feature.report?.(target)])),
  };
}
