import type { Ground } from '../../base/curve/inside';
import type { LookStyle, TerrainLook } from '../../base/mesh/look';
import { PLAIN_TILE } from '../../base/mesh/tile';
import type { SolidOptions } from '../../base/solid/terrain-solid';
import { budgetOf } from '../common/budget';
import type { LevelPart } from '../common/level-part';
import { restyle } from '../common/restyle';
import { registerFeature, SavedFeature } from '../common/saved-feature';
import type { FeatureStore } from '../common/saved-feature';
import { completeSettings } from '../../base/terrain/schema';
import { readSettings, writeSettings } from '../common/settings-json';
import type { Terrain } from '../../base/terrain/terrain';
import type { Demand } from '../common/work';
import { STYLE_ATLAS } from './atlas-layout';
import { coverageOf } from './edge-breaks';
import { styleFromSheet } from './sheet';
import { groundOf, STYLE_SCHEMA, TerrainFill } from './style';
import type { Style, StyleSettings } from './style';
import { StyleMesh } from './style-mesh';

export interface StyledStore extends FeatureStore, StyleSettings {
  /** The same object until it changes. Without any, the terrain keeps its own textures. */
  art: Style | null;
}

interface OwnLookStyle extends LookStyle {
  readonly settings: Readonly<StyleSettings>;
}

export function lookStyle(art: Style, settings: Readonly<StyleSettings>): OwnLookStyle {
  const edges = art.edges.map((edge, index) => ({ ...edge, covers: coverageOf(edge, index, -1) }));
  return {
    settings,
    ground: groundOf(settings),
    cutArt: { ...art, edges },
    createLayer: (surface, look) => new StyleMesh(surface, look, art, settings),
  };
}

restyle.code = (art, own) =>
  lookStyle(
    art as Style,
    (own as OwnLookStyle | null)?.settings ?? completeSettings(STYLE_SCHEMA, { fill: TerrainFill.NONE }),
  );

/** A level holds no art, so a host without any assumes the layout that the shipped sheets share. */
function plainStore(): StyledStore {
  const art = styleFromSheet(null, STYLE_ATLAS.size, STYLE_ATLAS.size);
  return { ...completeSettings(STYLE_SCHEMA), enabled: false, art };
}

/** Edges are drawn a tile at a time. A level holds no art, so the estimate goes by length. */
const DEMAND: Demand = { bandDepth: PLAIN_TILE.height, addSpan: (span, work) => work.add('styledLength', span.length) };

/** Draws a terrain in a style, and makes what the style fills solid. */
export class Styled extends SavedFeature<StyleSettings, StyledStore> {
  readonly part: LevelPart<StyleSettings> = {
    write: () => (this.isActive ? writeSettings(STYLE_SCHEMA, this.settings) : undefined),
    load: (settings) => this.load(settings),
  };
  private art: Style | null = null;

  constructor(terrain: Terrain, store = plainStore()) {
    super(terrain, store, STYLE_SCHEMA);
  }

  refresh(): void {
    this.art = this.isActive ? this.store.art : null;
    budgetOf(this.terrain).setDemand('style', this.isActive ? DEMAND : null);
    this.terrain.invalidateLook();
  }

  allowSettings(): void {
    if (!this.isActive) budgetOf(this.terrain).allow({ demands: { style: DEMAND } });
  }

  beforeRebuild(): void {
    if (this.store.art !== this.art) this.refresh();
  }

  adjustLook(look: TerrainLook): void {
    look.style = this.art && lookStyle(this.art, this.settings);
  }

  /** With no fill, the collider stays the terrain's own band. */
  adjustSolid(shape: Partial<SolidOptions>): void {
    const { settings } = this;
    if (settings.fill !== TerrainFill.NONE) Object.assign(shape, groundOf(settings), { filled: true });
  }

  ground(): Ground | null {
    const { settings } = this;
    return this.art || settings.fill !== TerrainFill.NONE ? groundOf(settings) : null;
  }
}

registerFeature(
  { name: 'style', read: (json) => readSettings(STYLE_SCHEMA, json.object()), demandOf: () => DEMAND },
  Styled,
);
