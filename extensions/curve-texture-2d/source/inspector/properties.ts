// The terrain's own properties. A setting needs no entry here: its schema gives it a row and a label.
import { DRAW_SCHEMA } from '../../assets/base/engine/draw/draw-path';
import { HANDLES_SCHEMA, LOOK_SCHEMA, PHYSICS_SCHEMA, SHAPE_SCHEMA } from '../../assets/base/terrain/settings';
import type { Section, Values } from './section';

const isSet = (reference: unknown): boolean => !!(reference as { uuid?: string } | null)?.uuid;
const hasOwnCurve = (values: Values): boolean => !(values.syncOnOff && isSet(values.syncTarget));
/** A follower is a loop when its target is, which its own values cannot tell. */
const mayBeLoop = (values: Values): boolean => !!values.closed || !hasOwnCurve(values);
const mayBeOpen = (values: Values): boolean => !values.closed || !hasOwnCurve(values);
const mayBeFlat = (values: Values): boolean => mayBeOpen(values) && !values.renderMode;
const mayHaveCaps = (values: Values): boolean => mayBeOpen(values) && !(mayBeFlat(values) && values.flatBottom);

export const shapeSection: Section = {
  title: ['Shape', '形状'],
  schema: SHAPE_SCHEMA,
  applies: hasOwnCurve,
  properties: {
    curveType: {
      tooltip: [
        'Centripetal never loops between uneven points. Uniform is classic Catmull-Rom.',
        '向心曲线在点距不均时也不会打结；均匀曲线即经典 Catmull-Rom。',
      ],
    },
    smoothness: {
      tooltip: [
        'Pieces between two points, up to 64. Short spans use fewer.',
        '相邻两点之间的段数，最多 64。较短的区间会自动减少。',
      ],
    },
    closed: {
      tooltip: ['Joins the last point to the first.', '把最后一个点连回第一个点。'],
    },
    sortInXDirection: {
      tooltip: [
        'Keeps the points in left-to-right order. Turn it off for overhangs.',
        '让控制点保持从左到右的顺序。制作悬垂地形时请关闭。',
      ],
      applies: (values) => hasOwnCurve(values) && !values.closed,
    },
  },
};

export const lookSection: Section = {
  title: ['Look', '外观'],
  schema: { ...LOOK_SCHEMA, ...DRAW_SCHEMA },
  properties: {
    renderMode: {
      tooltip: [
        'Ground hangs straight down from the curve. A band follows its bends.',
        '地面从曲线竖直向下延伸；条带则随曲线弯曲。',
      ],
    },
    spFrame: {
      label: ['Texture', '纹理'],
      tooltip: [
        'Any SpriteFrame, in an atlas or not. None draws the plain colour.',
        '任意 SpriteFrame，可来自图集。留空则绘制纯色。',
      ],
    },
    fillFrame: {
      label: ['Fill Texture', '填充纹理'],
      tooltip: ['Tiles the inside of a loop.', '平铺在闭合曲线的内部。'],
      applies: mayBeLoop,
    },
    filled: {
      tooltip: [
        'Fills a loop and makes it solid, even without a fill texture.',
        '即使没有填充纹理，也填充闭合曲线并使其成为实心。',
      ],
      applies: mayBeLoop,
    },
    fillColor: {
      tooltip: ["Tints a loop's inside, or a style's fill.", '给闭合曲线的内部或形状风格的填充染色。'],
    },
    thickness: {
      tooltip: ["Depth of the mesh in pixels. 0 is the texture's height.", '网格的厚度（像素）。0 表示使用纹理高度。'],
    },
    fitThickness: {
      tooltip: ['Scales the texture to the thickness, and keeps its proportions.', '按厚度等比缩放纹理。'],
      applies: (values) => isSet(values.spFrame),
    },
    flatBottom: {
      tooltip: ['The mesh and the collider reach down to the base line.', '网格和碰撞体向下延伸到基线。'],
      applies: mayBeFlat,
    },
    baseLine: {
      tooltip: ["The y of the flat bottom, in the node's space.", '平底的 y 坐标（节点空间）。'],
      applies: (values) => mayBeFlat(values) && !!values.flatBottom,
    },
    uvMode: {
      tooltip: [
        'How the texture is laid. Automatic is a grid for ground, and along the length for a band. A world grid is shared with neighbours.',
        '纹理的铺设方式。自动：地面按网格，条带沿长度。世界网格可与相邻地形共用图案。',
      ],
    },
    textureScale: {
      tooltip: ['2 draws the art twice as large.', '2 表示把图案放大一倍。'],
    },
    textureOffset: {
      tooltip: [
        'Moves the art right and up, or forwards along a band, in pixels.',
        '向右、向上或沿条带向前移动图案（像素）。',
      ],
    },
    textureAngle: {
      tooltip: ['Turns a grid or a fill counter-clockwise, in degrees.', '逆时针旋转网格或填充的图案（度）。'],
    },
    updownFix: {
      tooltip: ['Turns the texture upside down.', '把纹理上下颠倒。'],
      applies: (values) => isSet(values.spFrame),
    },
    offset: {
      tooltip: ['Moves the mesh, and not the collider.', '只移动网格，不影响碰撞体。'],
    },
    color: { tooltip: ['Tints the texture.', '给纹理染色。'] },
    bottomColor: {
      tooltip: ['Tints the full depth, and blends to white at the top.', '最深处的染色，向顶部渐变为白色。'],
    },
    feather: {
      tooltip: [
        'Pixels over which the outline fades. About 1 smooths jagged edges.',
        '轮廓淡出的像素数。1 左右可消除锯齿。',
      ],
    },
    caps: {
      tooltip: ['How the two ends of an open band are shaped.', '开放条带两端的形状。'],
      applies: mayHaveCaps,
    },
    capFrame: {
      label: ['Cap Texture', '端头纹理'],
      tooltip: ['A picture before the start. The end gets its mirror image.', '起点之前的图片，终点使用其镜像。'],
      applies: mayHaveCaps,
    },
    alphaThreshold: {
      tooltip: ['Discards texels fainter than this. 0 only blends.', '丢弃透明度低于此值的像素。0 表示只做混合。'],
    },
    detailError: {
      tooltip: [
        'Lets the mesh thin out as the camera zooms out, by at most this many screen pixels. 0 keeps full detail.',
        '相机拉远时允许网格简化，误差不超过这么多屏幕像素。0 表示保持全部细节。',
      ],
    },
    material: {
      label: ['Material', '材质'],
      tooltip: ['Optional. Leave it empty to look like a Sprite.', '可选。留空时效果与 Sprite 一致。'],
    },
    drawPath: {
      tooltip: [
        'Batched shares draw calls with Sprites. Mesh suits large terrain, and needs the 3D module. Automatic chooses.',
        '合批：与 Sprite 共用 Draw Call。网格：适合大型地形，需要 3D 模块。自动：按情况选择。',
      ],
    },
  },
};

export const physicsSection: Section = {
  title: ['Physics', '物理'],
  schema: PHYSICS_SCHEMA,
  applies: (values) => !!values.physicsOnOff,
  properties: {
    physicsOnOff: { tooltip: ['Makes the terrain solid.', '让地形可以碰撞。'], applies: () => true },
    physicsThickness: {
      tooltip: [
        "Depth of the collider in pixels. 0 is the texture's height.",
        '碰撞体的厚度（像素）。0 表示使用纹理高度。',
      ],
    },
    offsetCollider: {
      tooltip: ['Moves the collider, and not the mesh.', '只移动碰撞体，不影响网格。'],
    },
    friction: {
      tooltip: ['0 is ice; about 1 grips tyres.', '0 像冰面；1 左右可让轮胎抓地。'],
    },
    restitution: {
      tooltip: ['0 does not bounce; 1 bounces fully.', '0 不反弹；1 完全反弹。'],
    },
    group: {
      tooltip: ["The colliders' group in the collision matrix.", '碰撞体在碰撞矩阵中的分组。'],
    },
    tag: {
      tooltip: ['A number that contact callbacks can read.', '可在碰撞回调中读取的数字。'],
    },
    sensor: {
      tooltip: ['Reports contacts, but lets bodies through.', '只报告接触，不阻挡物体。'],
    },
    oneWay: {
      tooltip: [
        'Bodies land on its surface, and pass through from below and from the sides. Needs Box2D.',
        '物体可以落在其表面上，也可以从下方和侧面穿过。需要 Box2D。',
      ],
    },
    oneWayAngle: {
      tooltip: [
        'The steepest surface that is still solid, in degrees from level.',
        '仍可站立的最陡表面（与水平面的夹角，单位为度）。',
      ],
      applies: (values) => !!values.physicsOnOff && !!values.oneWay,
    },
    drivableLoops: {
      tooltip: [
        'Where a band crosses itself in a loop-the-loop, bodies pass through the strand that crosses theirs. Needs Box2D.',
        '条带自相交形成回环时，物体会穿过与自己所在路段交叉的那一段。需要 Box2D。',
      ],
    },
    density: {
      tooltip: [
        'The mass of a square metre, which is 32 by 32 pixels. It matters only with a dynamic RigidBody2D on this node.',
        '每平方米（32 × 32 像素）的质量。仅当此节点带有动态 RigidBody2D 时才起作用。',
      ],
    },
    colliderTolerance: {
      tooltip: [
        'How far the collider may stray from the curve, in pixels. More gives fewer pieces.',
        '碰撞体可偏离曲线的距离（像素）。越大碰撞块越少。',
      ],
    },
    colliderRange: {
      tooltip: [
        'For long levels. Above 0, colliders exist only this many pixels round bodies that can move. Needs Box2D.',
        '用于长关卡。大于 0 时，只在可移动刚体周围这么多像素内生成碰撞体。需要 Box2D。',
      ],
    },
  },
};

export const syncSection: Section = {
  title: ['Sync', '同步'],
  properties: {
    syncOnOff: {
      label: ['Follow a Terrain', '跟随其他地形'],
      tooltip: [
        "Uses another terrain's curve, with this one's own look and physics.",
        '使用另一个地形的曲线，外观和物理仍用自己的。',
      ],
    },
    syncTarget: {
      label: ['Target', '目标'],
      tooltip: ['The node with the terrain to follow.', '要跟随的地形所在的节点。'],
      applies: (values) => !!values.syncOnOff,
    },
  },
};

export const handlesSection: Section = {
  title: ['Handles', '控制柄'],
  schema: HANDLES_SCHEMA,
  properties: {
    gizmoVisibleOnOff: {
      tooltip: [
        'Off leaves the scene view to the stock tools, and hides the handles in the game.',
        '关闭后场景视图只响应自带工具，游戏中也不显示控制柄。',
      ],
    },
    gizmoColor: {
      tooltip: ['Of the curve and its handles.', '曲线和控制柄的颜色。'],
      applies: (values) => !!values.gizmoVisibleOnOff,
    },
    gizmoTag: {
      label: ['Picture', '图片'],
      tooltip: ['Optional: drawn in place of each dot.', '可选：用图片代替圆点。'],
      applies: (values) => !!values.gizmoVisibleOnOff,
    },
    editWhenRun: {
      tooltip: ['Players can drag the handles by mouse or touch.', '玩家可以用鼠标或触摸拖动控制柄。'],
      applies: hasOwnCurve,
    },
  },
};
