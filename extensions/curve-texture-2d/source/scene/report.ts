import { pointAt } from '../editing';
import type { TerrainReport } from '../protocol';
import { reportLayers } from './layers';
import type { Target } from './target';
import { warningsFor } from './warnings';

export function reportOn(target: Target, firstRow: number, rowCount: number): TerrainReport {
  const { editing, editor } = target;
  const { curve } = editing;
  const { selection } = editor.session;
  const rows: TerrainReport['rows'] = [];
  for (let i = firstRow; i < Math.min(firstRow + rowCount, curve.pointCount); i++) {
    rows.push({ ...pointAt(curve, i), ...curve.getPointShape(i), selected: selection.has(i) });
  }
  return {
    pointCount: curve.pointCount,
    vertexCount: editing.vertexCount,
    pieceCount: editing.pieceCount,
    length: target.terrain.length,
    sorted: curve.sorted,
    source: target.source,
    warnings: warningsFor(target),
    selectedCount: selection.size,
    firstSelected: editor.selection[0] ?? -1,
    rows,
    firstRow,
    layers: reportLayers(target),
  };
}
