import { Camera, CCObject, director } from 'cc';
import type { Node, RigidBody2D } from 'cc';
import { leftOutMessage } from '../../assets/base/terrain/installed';
import { inBoth } from '../chinese/both';
import { canUseHandles } from '../creator/scene-api';
import type { Warning } from '../protocol';
import { leftOutText } from '../text';
import type { Text } from '../text';
import { terrainOn } from './target';
import type { Target } from './target';

/** `ERigidBody2DType.Dynamic`, which is gone when physics is cropped. */
const DYNAMIC = 2;
const MANY_PIECES = 5000;

interface Check extends Warning {
  holds(target: Target): boolean;
}

/** False in a scene that has no camera of its own, such as a prefab's. */
function isHiddenFromCameras(node: Node): boolean {
  const belongsToEditor = (owner: Node | null): boolean =>
    !!owner && (!!(owner.hideFlags & CCObject.Flags.DontSave) || belongsToEditor(owner.parent));
  const cameras = (director.getScene()?.getComponentsInChildren(Camera) ?? []).filter(
    (camera) => !belongsToEditor(camera.node),
  );
  return cameras.length > 0 && cameras.every((camera) => (camera.visibility & node.layer) !== node.layer);
}

const CHECKS: Check[] = [
  {
    holds: ({ source, curve }) => source !== 'synced' && curve.pointCount < 2,
    problem: ['There are fewer than two points, so nothing draws.', '控制点少于两个，不会绘制任何内容。'],
    remedy: ['Press Insert, or click in the scene view with the Pen.', '请点击“插入”，或用“钢笔”在场景视图中点击。'],
  },
  {
    holds: ({ source, terrain, curve }) => source !== 'synced' && terrain.closed && curve.pointCount === 2,
    problem: ['Two points cannot make a loop.', '两个点无法构成闭合曲线。'],
    remedy: ['Add a third.', '请再添加一个点。'],
  },
  {
    holds: ({ terrain }) => terrain.syncOnOff && !terrainOn(terrain.syncTarget),
    problem: ['There is no terrain to follow.', '没有可跟随的地形。'],
    remedy: ['Drag a node that has a CurveTexture2D onto Target.', '请把带有 CurveTexture2D 的节点拖到“目标”上。'],
  },
  {
    holds: ({ terrain, source }) => terrain.syncOnOff && !!terrainOn(terrain.syncTarget) && source !== 'synced',
    problem: ['The target leads back to this terrain, so it is ignored.', '目标最终又跟随了本地形，因此被忽略。'],
    remedy: ['Turn off Follow a Terrain on one terrain of the ring.', '请在其中一个地形上关闭“跟随其他地形”。'],
  },
  {
    holds: ({ node }) => isHiddenFromCameras(node),
    problem: [
      "No camera sees this node's layer, so it will not show in the game.",
      '没有相机能看到此节点的层级，游戏中将不会显示。',
    ],
    remedy: [
      "Set the node's Layer to its Canvas's, usually UI_2D.",
      '请把节点的 Layer 设为与 Canvas 相同（通常是 UI_2D）。',
    ],
  },
  {
    holds: ({ node }) => node.worldScale.x === 0 || node.worldScale.y === 0,
    problem: ['The scale is 0, so the terrain has no size.', '缩放为 0，地形没有大小。'],
    remedy: ['Check Scale on this node and its parents.', '请检查此节点及其父节点的 Scale。'],
  },
  {
    holds: ({ node, terrain }) =>
      terrain.physicsOnOff && (node.getComponent('cc.RigidBody2D') as RigidBody2D | null)?.type === DYNAMIC,
    problem: [
      "This node's RigidBody2D is Dynamic, so the terrain will fall.",
      '此节点的 RigidBody2D 是 Dynamic，地形会掉落。',
    ],
    remedy: [
      'For ground, remove the body or make it Static. For a moving platform, make it Kinematic.',
      '地面请移除刚体或设为 Static；移动平台请设为 Kinematic。',
    ],
  },
  {
    holds: ({ colliders }) => colliders.pieceCount > MANY_PIECES,
    problem: ['There are over 5,000 collider pieces, which is slow to load.', '碰撞块超过 5000 个，加载会很慢。'],
    remedy: ['Raise Tolerance, or press Simplify.', '请增大“容差”，或点击“简化”。'],
  },
  {
    holds: ({ source }) => source === 'own' && !canUseHandles(),
    problem: [
      'Scene-view handles are not available in this Creator version.',
      '当前 Creator 版本无法使用场景视图控制柄。',
    ],
    remedy: [
      'Use the table or Convert to Point Nodes. Extension > CurveTexture2D > Check Set-up tells why.',
      '请使用表格或“转换为控制点节点”。原因见“扩展 > CurveTexture2D > 检查环境”。',
    ],
  },
];

/** Codes of the component's problems that a check above or the inspector's module check already shows. */
const ALREADY_SHOWN = /^(sync-|no-physics)/;
/** Headings for the others. The component's message follows, because it names the value. */
const HEADINGS: Record<string, Text | undefined> = {
  'bad-value': ['A value cannot be used, so its default is. Correct it:', '有一个值无效，已改用默认值。请修正：'],
  'bad-point': ['Correct or delete this point:', '请修正或删除这个控制点：'],
  'bad-shape': ['Correct this point in the table:', '请在表格中修正这个控制点：'],
  'too-many-points': ['Split the terrain in two:', '控制点过多，请拆分地形：'],
  'no-3d': ['Choose another Draw Path, or:', '请改用其他绘制方式，或者：'],
  'tile-too-small': ['The texture is too small:', '纹理太小：'],
  'no-fills': ['The inside of the loop is neither drawn nor solid.', '闭合曲线的内部不会绘制，也没有碰撞。'],
  'no-handles': ['Edit in Game has no effect.', '“运行时编辑”不会生效。'],
};

const NEEDS_FEATURE: Text = ['Part of this terrain has no effect.', '此地形的部分设置不会生效。'];

/** A problem whose code is `no-<feature>` may say that the feature is left out. */
function warningOf(code: string, message: string): Warning {
  const feature = code.replace(/^no-/, '');
  const heading = HEADINGS[code.split(':')[0]];
  if (message.includes(leftOutMessage(feature)))
    return { problem: heading ?? NEEDS_FEATURE, remedy: leftOutText(feature) };
  return { problem: heading ?? ['', ''], remedy: inBoth(message) };
}

export function warningsFor(target: Target): Warning[] {
  const warnings = CHECKS.filter((check) => check.holds(target)).map(({ problem, remedy }) => ({ problem, remedy }));
  target.terrain.runtime.problems.current.forEach((message, code) => {
    if (!ALREADY_SHOWN.test(code)) warnings.push(warningOf(code, message));
  });
  return warnings;
}
