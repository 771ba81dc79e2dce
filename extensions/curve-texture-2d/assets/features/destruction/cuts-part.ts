import { removeFrom } from '../../base/geometry/buffers';
import type { Terrain } from '../../base/terrain/terrain';
import { DESTRUCTION } from '../common/level-extras';
import type { LevelPart } from '../common/level-part';
import { registerFeature } from '../common/saved-feature';
import { carvingOf } from './carving';
import type { Carving } from './carving';
import { weighAreas, weighCuts } from './cut-work';
import { checkCellRoom } from './cuts';
import { readChange, readCuts, writeCuts } from './cuts-format';
import type { CutsChange, CutsData } from './cuts-format';
import { Destructible, DESTRUCTIBLE_SCHEMA } from './destructible';

/** A terrain's cuts in level files and patches. One with only cut-outs has this part too, without the feature. */
class CutsPart implements LevelPart<CutsData, CutsChange> {
  private readonly carving: Carving;

  constructor(private readonly terrain: Terrain) {
    this.carving = carvingOf(terrain);
  }

  write(): unknown {
    const feature = this.terrain.findFeature(Destructible);
    const cells = feature?.cells ?? new Map();
    this.carving.updateCutouts();
    return writeCuts({
      enabled: cells.size === 0 || !!feature?.isActive,
      cells,
      cutouts: this.carving.cutouts.applied,
    });
  }

  load(data: CutsData | null): void {
    const { terrain } = this;
    const cells = data?.cells ?? new Map();
    const feature = cells.size > 0 ? terrain.useFeature(Destructible) : terrain.findFeature(Destructible);
    feature?.replace(cells);
    if (cells.size > 0) feature?.load(data?.enabled ? {} : null);
    this.loadCutouts(data?.cutouts ?? []);
  }

  watch(emit: (change?: unknown) => void): () => void {
    this.carving.watchers.push(emit);
    return () => removeFrom(this.carving.watchers, emit);
  }

  poll(): void {
    this.terrain.beforeRead();
    this.carving.reportCutouts();
  }

  applyChange(change: CutsChange): () => void {
    const { terrain } = this;
    if (!change.resets && change.cuts?.length) checkCellRoom(this.carving.cuts, 0);
    if (change.resets) terrain.findFeature(Destructible)?.reset();
    if (change.cutouts) this.loadCutouts(change.cutouts);
    return change.cuts?.length ? terrain.useFeature(Destructible).repeat(change) : () => undefined;
  }

  private loadCutouts(cuts: CutsData['cutouts']): void {
    const { cutouts } = this.carving;
    cutouts.load(cuts);
    // The component is what saves them with a scene.
    if (cutouts.loaded.length > 0) this.terrain.useFeature(Destructible);
    this.carving.connect();
  }
}

const parts = new WeakMap<Terrain, CutsPart>();

function partOf(terrain: Terrain): CutsPart {
  if (!parts.has(terrain)) parts.set(terrain, new CutsPart(terrain));
  return parts.get(terrain) as CutsPart;
}

registerFeature({ name: 'cuts', read: readCuts, weigh: weighCuts, readChange, partOf }, Destructible);
DESTRUCTION.code = { schema: DESTRUCTIBLE_SCHEMA, type: Destructible, weighAreas };
