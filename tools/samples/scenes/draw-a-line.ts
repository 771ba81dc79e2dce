import { hills, hudButton, hudLabel, node, plant, prefab, script, stage, transform, widget } from '../kit';
import type { SceneNode, XY } from '../kit';

export { droppedPrefabs as prefabs } from '../kit';

// prettier-ignore
const START: XY[] = [[-1000, 260], [-560, 130], [-420, 70], [-280, 40]];
// prettier-ignore
const FINISH: XY[] = [[240, -170], [420, -200], [600, -150], [1000, 60]];

export function scene(): SceneNode[] {
  const goal = plant('tree', 430, -196, 0.7);
  const ballStart = node('Balls', { x: -540, y: 160 });
  const lines = node('Lines', {});
  const touchArea = node('Touch area', {}, transform(1280, 720), widget({ top: 0, bottom: 0, left: 0, right: 0 }));
  const againButton = hudButton('Again button', ['AGAIN', '重来'], { right: 32, bottom: 28 });
  const cheer = hudLabel('Cheer', ['Well drawn!', '画得好！'], { right: 28, top: 26 }, 32);
  const roots = stage({
    title: ['Draw a line', '画线'],
    hint: [
      'Draw a way for the ball to the tree. It rolls when you let go.',
      '画一条路，让球滚到树下。松手后球开始滚动。',
    ],
    world: [goal, lines, ballStart, hills('Start', START), hills('Finish', FINISH)],
    hud: [touchArea, againButton, cheer.node],
  });
  const [camera] = roots[0].children[0].components;
  lines.add(
    script('SampleDrawing', {
      camera,
      ball: prefab('ball'),
      ballStart,
      goal,
      cheer: cheer.label,
      touchArea,
      againButton,
    }),
  );
  return roots;
}
