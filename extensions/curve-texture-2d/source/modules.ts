import type { Warning } from './protocol';

const needs = (english: string, chinese: string): Warning['remedy'] => [
  `Tick ${english} in Project > Project Settings > Feature Cropping.`,
  `请在“项目 > 项目设置 > 功能裁剪”中勾选“${chinese}”。`,
];

/** The engine modules that this project leaves out and terrain needs. */
export function croppingWarnings(modules: string[] | null, usesPhysics: boolean): Warning[] {
  if (!modules) return [];
  const warnings: Warning[] = [];
  if (!modules.includes('2d')) {
    warnings.push({
      problem: [
        'The 2D module is cropped, so terrain does not draw in the game.',
        '2D 模块已被裁剪，地形在游戏中不会显示。',
      ],
      remedy: needs('Basic 2D Features', '基础 2D 功能'),
    });
  }
  if (usesPhysics && !modules.some((name) => name.startsWith('physics-2d-box2d'))) {
    warnings.push({
      problem: modules.includes('physics-2d-builtin')
        ? [
            'The built-in 2D physics only reports overlaps: nothing can stand on terrain.',
            '内置 2D 物理只检测重叠，物体无法停在地形上。',
          ]
        : ['2D physics is cropped, so terrain has no colliders.', '2D 物理已被裁剪，地形没有碰撞体。'],
      remedy: needs('2D Physics System (Box2D)', '2D 物理系统（Box2D）'),
    });
  }
  return warnings;
}
