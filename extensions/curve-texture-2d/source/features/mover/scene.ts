import type { SceneFeature } from '../../scene/scene-feature';

export const feature: SceneFeature = {
  terrainUser: {
    component: 'TerrainMover',
    isDecoration: false,
    note: [
      "Movers keep their distance from this terrain's start, so check where they are.",
      '沿曲线移动的节点与本地形起点的距离保持不变，请检查它们的位置。',
    ],
  },
};
