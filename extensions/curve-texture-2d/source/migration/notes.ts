// What the report says of a converted terrain that needs a look.
import type { Text } from '../text';

export const NOTES = {
  follower: (target: string): Text => [
    `It follows the curve of ${target}, but no longer that node's position and scale. Move the two together.`,
    `它跟随 ${target} 的曲线，但不再跟随该节点的位置和缩放。请一起移动这两个节点。`,
  ],
  opened: [
    'Its band lies outside a loop, so it is now an open curve of straight pieces, which follows no terrain or handle.',
    '它的条带位于闭合曲线外侧，因此改为由直线段组成的开放曲线，不再跟随其他地形或控制点节点。',
  ] as Text,
  cutOff: [
    'It has its own copy of the points, because the terrain that it followed is no longer a loop.',
    '它原先跟随的地形不再闭合，因此它拥有了自己的一份控制点。',
  ] as Text,
  noPoints: [
    "It has no saved points, and gets the plugin's four default ones.",
    '它没有已保存的控制点，因此使用插件默认的四个点。',
  ] as Text,
  noTexture: [
    'It or its fill has no texture. The plugin drew nothing for that, and ours draws plain colour.',
    '它或它的填充没有纹理。插件在这种情况下不绘制，本扩展会绘制纯色。',
  ] as Text,
  trimmed: (image: string): Text => [
    `The plugin drew the whole of ${image}, and ours draws its trimmed frame. Set the frame's Trim Type to None.`,
    `插件绘制整张 ${image}，本扩展绘制裁剪后的帧。请将该帧的 Trim Type 设为 None。`,
  ],
  ownEffect: (effect: string): Text => [
    `Its effect is not the plugin's usual one, and is not carried over. To keep ${effect}, assign a material that uses it.`,
    `它的 effect 不是插件自带的，未被迁移。如需保留 ${effect}，请指定使用它的材质。`,
  ],
  drawOrder: [
    'It had no UIMeshRenderer, so it was ordered by z. It now draws in sibling order, as a Sprite does.',
    '它没有 UIMeshRenderer，原先按 z 值排序。现在它像 Sprite 一样按节点顺序绘制。',
  ] as Text,
  rendererOff: [
    'Its renderer was switched off, and is now removed, so it is drawn. To hide it, set the alpha of its colours to 0.',
    '它的渲染组件原先处于关闭状态，现已被移除，因此它会被绘制。如需隐藏，请将其颜色的透明度设为 0。',
  ] as Text,
  olderOffset: [
    'This older version shifted the collider at right angles to the curve. It is now shifted straight, by as much.',
    '旧版插件沿曲线的法线方向偏移碰撞体，现在改为等量平移。',
  ] as Text,
  colliderApart: [
    'Its physics settings are on an invisible follower on physicContainerNode, so that the body and its shape stay the same. Scripts must set friction and listen for contacts on that follower: the terrain itself has no colliders.',
    '它的物理设置位于 physicContainerNode 上一个不可见的跟随地形中，以保持刚体及其形状不变。脚本必须在该跟随地形上设置摩擦力和监听碰撞：地形本身没有碰撞体。',
  ] as Text,
  colliderKept: [
    'physicContainerNode has a script, or something uses its collider, so it stays as it is and follows no edit. To replace it, delete it and turn on Colliders.',
    'physicContainerNode 带有脚本，或其碰撞体被引用，因此保持原样，不再随编辑更新。如需替换，请删除它并勾选“生成碰撞体”。',
  ] as Text,
  handlesOff: [
    'Handles that hold something of yours stay, inactive. They no longer shape the curve.',
    '带有你添加的内容的控制点节点被保留并设为未激活，它们不再影响曲线。',
  ] as Text,
  handlesDrawn: [
    'Its handles stay as point nodes, and the game still draws them. gizmoVisibleOnOff no longer hides them: turn off their Sprites.',
    '它的控制点节点被保留，游戏中仍会绘制它们。gizmoVisibleOnOff 不再能隐藏它们：请禁用它们的 Sprite。',
  ] as Text,
  handlesKept: [
    'Its handles have bodies or are referred to, so they stay and shape the curve. With editWhenRun off, the plugin removed them from the game.',
    '它的控制点节点带有刚体或被引用，因此被保留并继续驱动曲线。editWhenRun 关闭时，插件会在游戏中移除它们。',
  ] as Text,
};
