// A terrain's own settings. The table that a setting is in decides what is rebuilt when it changes.
import { TerrainRenderMode } from '../band/band-spec';
import { CurveType } from '../curve/curve';
import { MAX_COORDINATE, MAX_REACH, MAX_SMOOTHNESS } from '../geometry/limits';
import { TerrainCap, TerrainUVMode } from '../mesh/look';
import { choice, color, flag, integer, optional, point, real } from './schema';
import type { Label, Setting, ValuesOf } from './schema';

/** 0 stands for the texture's height, so a tween that overshoots stops just short of it. */
const depth = (label: Label): Setting<number> => ({ ...real(label, 0, 0, MAX_COORDINATE, 1), easedMin: 0.01 });

export const SHAPE_SCHEMA = {
  curveType: choice<CurveType>(['Curve Type', '曲线类型'], CurveType, [
    ['centripetal', ['Centripetal', '向心']],
    ['uniform', ['Uniform', '均匀']],
    ['linear', ['Straight lines', '折线']],
  ]),
  smoothness: real(['Smoothness', '细分数'], 16, 0, MAX_SMOOTHNESS, 1),
  closed: flag(['Closed', '闭合']),
  sortInXDirection: flag(['Sort by X', '按 X 排序'], true),
};

export const LOOK_SCHEMA = {
  renderMode: choice<TerrainRenderMode>(['Render Mode', '渲染模式'], TerrainRenderMode, [
    ['vertical', ['Ground (vertical)', '地面（竖直）']],
    ['tangent', ['Band', '条带']],
    ['tangent-center', ['Band, centred', '条带（居中）']],
  ]),
  thickness: depth(['Thickness', '厚度']),
  uvMode: choice<TerrainUVMode>(['UV Mode', 'UV 模式'], TerrainUVMode, [
    ['automatic', ['Automatic', '自动']],
    ['grid', ['Grid', '网格']],
    ['length', ['Along the length', '沿长度']],
    ['stretch', ['Stretched once', '整体拉伸']],
    ['world', ['World grid', '世界网格']],
  ]),
  textureScale: optional({ ...point(['Texture Scale', '纹理缩放'], 1, 1, 1000), min: 0.01 }),
  textureOffset: optional({ ...point(['Texture Offset', '纹理偏移'], 0, 0, MAX_REACH), isAnimated: true }),
  textureAngle: optional(real(['Texture Angle', '纹理角度'], 0, -MAX_COORDINATE, MAX_COORDINATE, 1)),
  fitThickness: optional(flag(['Fit Thickness', '适应厚度'])),
  flatBottom: optional(flag(['Flat Bottom', '平底'])),
  baseLine: optional(real(['Base Line', '基线'], -300, -MAX_COORDINATE, MAX_COORDINATE, 1)),
  filled: optional(flag(['Filled', '填充'])),
  fillColor: optional(color(['Fill Colour', '填充颜色'], 255, 255, 255)),
  bottomColor: optional(color(['Bottom Colour', '底部颜色'], 255, 255, 255)),
  feather: optional(real(['Feather', '羽化'], 0, 0, 256, 0.5)),
  caps: optional(
    choice<TerrainCap>(['Caps', '端头'], TerrainCap, [
      ['none', ['None', '无']],
      ['round', ['Round', '圆头']],
    ]),
  ),
  updownFix: flag(['Flip Texture', '上下翻转纹理']),
  offset: point(['Offset', '偏移']),
  color: color(['Colour', '颜色'], 255, 255, 255),
  alphaThreshold: real(['Alpha Threshold', '透明度阈值'], 0, 0, 1),
  detailError: real(['Detail Error', '细节误差'], 0, 0, 100, 0.1),
};

export const PHYSICS_SCHEMA = {
  physicsOnOff: flag(['Colliders', '生成碰撞体']),
  physicsThickness: depth(['Collider Depth', '碰撞体厚度']),
  offsetCollider: point(['Collider Offset', '碰撞体偏移']),
  friction: real(['Friction', '摩擦系数'], 0.2, 0, 1000000),
  restitution: real(['Restitution', '弹性系数'], 0, 0, 1000000),
  group: integer(['Group', '分组'], 1, -0x80000000, 0xffffffff),
  tag: real(['Tag', '标签'], 0, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, 1),
  sensor: flag(['Sensor', '传感器']),
  oneWay: optional(flag(['One-way', '单向'])),
  oneWayAngle: optional(real(['One-way Angle', '单向角度'], 80, 0, 180, 1)),
  drivableLoops: optional(flag(['Drivable Loops', '可通行回环'])),
  density: optional(real(['Density', '密度'], 1, 0, 1000000)),
  colliderTolerance: real(['Tolerance', '容差'], 0.5, 0, 1000, 0.1),
  colliderRange: optional(real(['Collider Range', '碰撞体范围'], 0, 0, MAX_COORDINATE, 1)),
};

/** The settings that a level file holds. */
export const TERRAIN_SCHEMA = { ...SHAPE_SCHEMA, ...LOOK_SCHEMA, ...PHYSICS_SCHEMA };
export type TerrainSettings = ValuesOf<typeof TERRAIN_SCHEMA>;

/** Settings of the host that shows the handles. Level files leave them out. */
export const HANDLES_SCHEMA = {
  gizmoVisibleOnOff: flag(['Show Handles', '显示控制柄'], true),
  gizmoColor: color(['Handle Colour', '控制柄颜色'], 64, 200, 255),
  editWhenRun: flag(['Edit in Game', '运行时编辑']),
};
