import { js } from 'cc';
import type { TerrainZones } from '../../../assets/features/zones/engine/TerrainZones';
import type { SceneFeature } from '../../scene/scene-feature';

export const feature: SceneFeature = {
  /** Keeps the zones on a curve whose points have all moved. */
  pointsShifted(target, dx) {
    const component =
      js.getClassByName('TerrainZones') && (target.node.getComponent('TerrainZones') as TerrainZones | null);
    if (!component?.zones?.length) return;
    for (const zone of component.zones.filter(Boolean)) {
      // An open end is null after a save.
      zone.from = (zone.from ?? -Infinity) + dx;
      zone.to = (zone.to ?? Infinity) + dx;
    }
    target.markChanged(component, 'zones');
  },
};
