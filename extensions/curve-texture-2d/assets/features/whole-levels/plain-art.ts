import { bandDepth } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';
import { WHITE } from '../../base/mesh/mesh-data';
import { PLAIN_TILE } from '../../base/mesh/tile';
import type { SolidOptions } from '../../base/solid/terrain-solid';
import type { Feature } from '../../base/terrain/feature';
import type { Terrain } from '../../base/terrain/terrain';
import type { SettingsFeature } from '../common/level-extras';
import { restyle } from '../common/restyle';
import { featureKinds } from '../common/saved-feature';

export interface PlainArtStore {
  readonly enabled: boolean;
  /** Whether the terrain names art for this, which the host does not have. */
  lacks(key: 'frame' | 'fillFrame' | 'style'): boolean;
}

/** Fills in plain colour what missing art would fill, so that the ground keeps its shape. It changes no setting. */
export class PlainArt implements Feature {
  isActive = false;

  constructor(
    readonly terrain: Terrain,
    readonly store: PlainArtStore,
  ) {}

  refresh(): void {
    this.terrain.invalidateLook();
  }

  settingChanged(): void {
    this.refresh();
  }

  adjustLook(look: TerrainLook): void {
    if (this.store.lacks('fillFrame')) look.fillTile = look.fillTile ?? PLAIN_TILE;
    // Without any tile, a filled loop has no band. This one's height leaves the band and its colliders as deep as they are.
    if (look.fillTile && !look.tile && this.store.lacks('frame')) {
      look.tile = { ...PLAIN_TILE, height: bandDepth(look) / look.textureScale.y };
    }
    const type = featureKinds.get('style')?.type;
    if (look.style || !type || !this.store.lacks('style')) return;
    const styled = this.terrain.findFeature(type) as SettingsFeature | null;
    // A style that fills nothing leaves the terrain's own band.
    if (!styled?.isActive || !styled.ground?.()) return;
    look.style = restyle.require()({ fill: null, fillColor: WHITE, edges: [] }, styled);
  }

  adjustSolid(shape: Partial<SolidOptions>): void {
    if (this.store.lacks('fillFrame')) shape.filled = true;
  }
}
