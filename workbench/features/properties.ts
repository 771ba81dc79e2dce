import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
import { CurveType } from '../../extensions/curve-texture-2d/assets/base/curve/curve';
import { TerrainUVMode } from '../../extensions/curve-texture-2d/assets/base/mesh/look';
import { NUMBER_RULES as LIMITS } from '../../extensions/curve-texture-2d/assets/base/terrain/settings';
import type { History } from '../app/history';
import type { Words } from '../app/language';
import type { Feature } from '../app/plugins';
import type { Stage } from '../app/stage';
import type { TerrainProperties } from '../terrain/properties';
import type { Terrain } from '../terrain/terrain';
import type { Control } from '../ui/dom';
import { choiceField, colorField, numberField, pointField, toggleField, type Binding } from '../ui/fields';

const COORDINATE = LIMITS['offset.x'];
const THICKNESS = { ...LIMITS.thickness, step: 2, sliderMax: 1200 };
const FRACTION = { step: 0.01, sliderMax: 1 };
const NONE = { en: 'None', zh: '无' };
const PICTURES: [string | null, Words][] = [
  [null, NONE],
  ['dirt', { en: 'Dirt', zh: '泥土' }],
  ['grass', { en: 'Grass', zh: '草皮' }],
  ['rock', { en: 'Rock', zh: '岩石' }],
  ['sand', { en: 'Sand', zh: '沙地' }],
  ['snow', { en: 'Snow', zh: '雪地' }],
  ['ice', { en: 'Ice', zh: '冰面' }],
  ['mud', { en: 'Mud', zh: '泥浆' }],
  ['rope', { en: 'Rope', zh: '绳索' }],
];

/** Binds a field to a property. The tooltip gives its name in code. */
function binder(terrain: Terrain, history: History) {
  return <Key extends keyof TerrainProperties>(
    key: Key,
    en: string,
    zh: string,
    when?: () => boolean,
  ): Binding<TerrainProperties[Key]> => ({
    name: { en, zh },
    tooltip: key,
    history,
    // Sorting reorders the points, so undo has to restore more than the one value.
    snapshot: terrain.snapshot,
    when,
    get: () => terrain.properties[key],
    set: (value) => terrain.set({ [key]: value }),
  });
}

function shapeFields(terrain: Terrain, { history, terrains }: Stage): Control[] {
  const bind = binder(terrain, history);
  const own = () => terrain.source === terrain;
  const targets = new Set([...terrains, terrain.properties.syncTarget ?? terrain].filter((other) => other !== terrain));
  return [
    choiceField(bind('syncTarget', 'Follows', '同步目标'), [
      [null, NONE],
      ...[...targets].map((other): [Terrain, Words | string] => [other, other.name]),
    ]),
    choiceField(bind('curveType', 'Curve', '曲线类型', own), [
      [CurveType.CENTRIPETAL, { en: 'Centripetal', zh: '向心' }],
      [CurveType.UNIFORM, { en: 'Uniform', zh: '均匀' }],
      [CurveType.LINEAR, { en: 'Straight lines', zh: '折线' }],
    ]),
    numberField(bind('smoothness', 'Smoothness', '平滑度', own), { ...LIMITS.smoothness, step: 1 }),
    toggleField(bind('closed', 'Closed', '闭合', own)),
    toggleField(bind('sortInXDirection', 'Sort by x', '按 x 排序', () => own() && !terrain.properties.closed)),
  ];
}

function lookFields(terrain: Terrain, { history }: Stage): Control[] {
  const bind = binder(terrain, history);
  return [
    choiceField(bind('renderMode', 'Render mode', '渲染模式'), [
      [TerrainRenderMode.VERTICAL_MODE, { en: 'Vertical', zh: '垂直' }],
      [TerrainRenderMode.TANGENT_MODE, { en: 'Tangent', zh: '切线' }],
      [TerrainRenderMode.TANGENT_MODE_CENTER, { en: 'Tangent, centred', zh: '切线居中' }],
    ]),
    choiceField(bind('spFrame', 'Texture', '纹理'), PICTURES),
    choiceField(
      bind('fillFrame', 'Fill', '填充纹理', () => terrain.source.properties.closed),
      PICTURES,
    ),
    choiceField(bind('uvMode', 'UV mode', 'UV 模式'), [
      [TerrainUVMode.AUTOMATIC, { en: 'Automatic', zh: '自动' }],
      [TerrainUVMode.GRID, { en: 'Grid', zh: '网格' }],
      [TerrainUVMode.LENGTH, { en: 'Along the length', zh: '沿长度' }],
      [TerrainUVMode.STRETCH, { en: 'Stretched once', zh: '拉伸' }],
    ]),
    numberField(bind('thickness', 'Thickness', '厚度'), THICKNESS),
    pointField(bind('offset', 'Offset', '偏移'), COORDINATE),
    colorField(bind('color', 'Colour', '颜色')),
    numberField(bind('alphaThreshold', 'Alpha threshold', '透明度阈值'), { ...LIMITS.alphaThreshold, ...FRACTION }),
    numberField(bind('detailError', 'Detail error', '细节误差'), { ...LIMITS.detailError, step: 0.1, sliderMax: 4 }),
    toggleField(bind('updownFix', 'Upside down', '上下翻转')),
  ];
}

function physicsFields(terrain: Terrain, { history }: Stage): Control[] {
  const bind = binder(terrain, history);
  const solid = () => terrain.properties.physicsOnOff;
  return [
    toggleField(bind('physicsOnOff', 'Solid', '生成碰撞体')),
    numberField(bind('physicsThickness', 'Collider depth', '碰撞体厚度', solid), THICKNESS),
    pointField(bind('offsetCollider', 'Collider offset', '碰撞体偏移', solid), COORDINATE),
    numberField(bind('friction', 'Friction', '摩擦力', solid), { ...LIMITS.friction, ...FRACTION }),
    numberField(bind('restitution', 'Restitution', '弹性', solid), { ...LIMITS.restitution, ...FRACTION }),
    numberField(bind('colliderTolerance', 'Tolerance', '容差', solid), {
      ...LIMITS.colliderTolerance,
      step: 0.1,
      sliderMax: 10,
    }),
    toggleField(bind('sensor', 'Sensor', '传感器', solid)),
  ];
}

function handleFields({ source }: Terrain, { history }: Stage): Control[] {
  const bind = binder(source, history);
  return [
    toggleField(bind('gizmoVisibleOnOff', 'Show handles', '显示控制柄')),
    colorField(bind('gizmoColor', 'Handle colour', '控制柄颜色', () => source.properties.gizmoVisibleOnOff)),
  ];
}

/** The component's properties, for the selected terrain. */
const properties: Feature = (bench) => {
  const section = (title: Words, order: number, fields: (terrain: Terrain, stage: Stage) => Control[]) =>
    bench.addSection(title, order, (stage) => (stage.selected ? fields(stage.selected, stage) : []));
  section({ en: 'Shape', zh: '形状' }, 20, shapeFields);
  section({ en: 'Look', zh: '外观' }, 30, lookFields);
  section({ en: 'Physics', zh: '物理' }, 40, physicsFields);
  section({ en: 'Handles', zh: '控制柄' }, 90, handleFields);
};

export default properties;
