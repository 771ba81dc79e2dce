import {
  backed,
  circleCollider,
  hudButton,
  node,
  rigidBody,
  script,
  sprite,
  stage,
  stylePrefab,
  terrain,
} from '../kit';
import type { SceneNode } from '../kit';
import { CAVE, PLATFORMS, PLAYER_START, type Platform } from '../platformer-level';

function platform({ name, style, closed, points, shapes, oneWay, ...settings }: Platform): SceneNode {
  const shape = terrain({ points, shapes, closed, sortInXDirection: false, physicsOnOff: true, oneWay });
  return node(name[0], {}, shape, script('StyledTerrain', { stylePrefab: stylePrefab(style), ...backed(settings) }));
}

export function scene(): SceneNode[] {
  const leftButton = hudButton('Left', ['LEFT', '左'], { left: 32, bottom: 20 });
  const rightButton = hudButton('Right', ['RIGHT', '右'], { left: 160, bottom: 20 });
  const jumpButton = hudButton('Jump', ['JUMP', '跳'], { right: 32, bottom: 20 });
  const dropButton = hudButton('Drop', ['DROP', '下'], { right: 160, bottom: 20 });
  const player = node(
    'Player',
    PLAYER_START,
    sprite('player', 52, 52, { tint: 0xff8a4d }),
    rigidBody('dynamic', { gravityScale: 3.5, fixedRotation: true, allowSleep: false }),
    circleCollider(23, { friction: 0 }),
    script('SampleJumper', { leftButton, rightButton, jumpButton, dropButton }),
  );
  return stage({
    title: ['Shape styles', '形状风格'],
    hint: [
      'Arrows run, Space jumps, Down drops off the low ice ledge.',
      '方向键移动，空格跳跃，按下键穿过低处的单向冰台。',
    ],
    world: [[...PLATFORMS, CAVE].map(platform), player],
    hud: [leftButton, rightButton, jumpButton, dropButton],
    view: { follow: player, offset: [300, 160] },
  });
}
