import type { Schema } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import {
  LOOK_SCHEMA,
  PHYSICS_SCHEMA,
  SHAPE_SCHEMA,
} from '../../extensions/curve-texture-2d/assets/base/terrain/settings';
import type { History } from '../app/history';
import type { Words } from '../app/language';
import type { Feature } from '../app/plugins';
import type { Stage } from '../app/stage';
import { HANDLE_FIELDS } from '../terrain/properties';
import type { Properties, Terrain } from '../terrain/terrain';
import type { Control } from '../ui/dom';
import { choiceField, type Binding } from '../ui/fields';
import { settingFields, type FieldStyles } from '../ui/setting-fields';

const THICKNESS = { sliderMax: 1200 };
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
  return <Key extends keyof Properties>(
    key: Key,
    en: string,
    zh: string,
    when?: () => boolean,
  ): Binding<Properties[Key]> => ({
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

function fieldsOf<Values extends Partial<Properties>>(
  terrain: Terrain,
  history: History,
  schema: Schema<Values>,
  styles: FieldStyles<Values>,
): Control[] {
  const get = () => terrain.properties as Values;
  return settingFields(
    schema,
    { get, set: (change) => terrain.set(change), history, snapshot: terrain.snapshot },
    styles,
  );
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
    ...fieldsOf(terrain, history, SHAPE_SCHEMA, {
      curveType: { when: own },
      smoothness: { when: own },
      closed: { when: own },
      sortInXDirection: { when: () => own() && !terrain.properties.closed },
    }),
  ];
}

function lookFields(terrain: Terrain, { history }: Stage): Control[] {
  const bind = binder(terrain, history);
  return [
    choiceField(bind('spFrame', 'Texture', '纹理'), PICTURES),
    choiceField(
      bind('fillFrame', 'Fill Texture', '填充纹理', () => terrain.source.properties.closed),
      PICTURES,
    ),
    ...fieldsOf(terrain, history, LOOK_SCHEMA, { thickness: THICKNESS, detailError: { sliderMax: 4 } }),
  ];
}

function physicsFields(terrain: Terrain, { history }: Stage): Control[] {
  const when = () => terrain.properties.physicsOnOff;
  return fieldsOf(terrain, history, PHYSICS_SCHEMA, {
    physicsThickness: { ...THICKNESS, when },
    offsetCollider: { when },
    friction: { sliderMax: 1, when },
    restitution: { sliderMax: 1, when },
    // The workbench has no collision matrix and no contact scripts.
    group: false,
    tag: false,
    sensor: { when },
    colliderTolerance: { sliderMax: 10, when },
  });
}

function handleFields({ source }: Terrain, { history }: Stage): Control[] {
  return fieldsOf(source, history, HANDLE_FIELDS, { gizmoColor: { when: () => source.properties.gizmoVisibleOnOff } });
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
