import type { SceneFeature } from '../../scene/scene-feature';

export const feature: SceneFeature = {
  terrainUser: {
    component: 'TerrainProps',
    isDecoration: true,
    note: ['Props near the changed ends are scattered anew.', '端点附近的摆件已重新分布。'],
  },
};
