import { InkSheet } from '../../extensions/curve-texture-2d/assets/features/ink/ink-sheet';
import { InkWorld } from '../../extensions/curve-texture-2d/assets/features/ink/ink-world';
import type { Terrain } from './terrain';

/** The ink of a stage, on which every terrain is paintable. */
export class TerrainInk extends InkWorld {
  /** Removed terrains keep theirs, so that undo brings their ink back. */
  readonly sheetsByTerrain = new Map<Terrain, InkSheet>();

  /** Call it whenever the list, or a terrain's look, may have changed. */
  setTerrains(terrains: Terrain[]): void {
    const { sheetsByTerrain } = this;
    for (const [terrain, sheet] of sheetsByTerrain) if (!terrains.includes(terrain)) this.remove(sheet);
    for (const [index, terrain] of terrains.entries()) {
      const sheet = sheetsByTerrain.get(terrain) ?? new InkSheet(terrain.surface);
      sheetsByTerrain.set(terrain, sheet);
      sheet.id = String(index);
      sheet.setShape(terrain.surface, terrain.core.look);
      sheet.setTransform(...terrain.toWorld);
      if (!this.sheets.includes(sheet)) this.add(sheet);
    }
  }
}
