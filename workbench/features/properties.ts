import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
import type { Schema } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import {
  LOOK_SCHEMA,
  PHYSICS_SCHEMA,
  SHAPE_SCHEMA,
} from '../../extensions/curve-texture-2d/assets/base/terrain/settings';
import type { History } from '../app/history';
import type { Words } from '../app/language';
import { withOwnArt } from '../app/pictures';
import type { Feature, Workbench } from '../app/workbench';
import type { Stage } from '../app/stage';
import { follow, snapshotShape } from '../terrain/following';
import { HANDLE_FIELDS } from '../terrain/properties';
import type { Properties, Terrain } from '../terrain/terrain';
import type { Control } from '../ui/dom';
import { choiceField, type Binding } from '../ui/fields';
import { settingFields, type FieldStyles } from '../ui/setting-fields';

const THICKNESS = { sliderMax: 1200 };
const PHYSICS_FIELDS = {
  physicsThickness: THICKNESS,
  friction: { sliderMax: 1 },
  restitution: { sliderMax: 1 },
  // The workbench has no collision matrix and no contact scripts.
  group: false,
  tag: false,
  colliderTolerance: { sliderMax: 10 },
} as const;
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

/** For the properties that are no row of a schema. */
function bindProperty<Key extends keyof Properties>(
  terrain: Terrain,
  history: History,
  key: Key,
  name: Words,
): Binding<Properties[Key]> {
  const set = (value: Properties[Key]) => terrain.set({ [key]: value });
  return { name, tooltip: key, history, get: () => terrain.properties[key], set };
}

/** @param isShown hides all the fields while it is false. */
function fieldsOf<Values extends Partial<Properties>>(
  terrain: Terrain,
  history: History,
  schema: Schema<Values>,
  styles: FieldStyles<Values>,
  isShown = () => true,
): Control[] {
  const get = () => (isShown() ? (terrain.properties as Values) : null);
  // Sorting reorders the points, so undo has to restore more than the one value.
  const { snapshot } = terrain;
  return settingFields(schema, { get, set: (change) => terrain.set(change), history, snapshot }, styles);
}

function shapeFields(terrain: Terrain, { history, terrains }: Stage, bench: Workbench): Control[] {
  const followed: Binding<Terrain | null> = {
    ...bindProperty(terrain, history, 'syncTarget', { en: 'Follows', zh: '同步目标' }),
    set(target) {
      follow(terrain, target);
      // The sections that edit points are those of the terrain that it follows.
      bench.rebuildControls();
    },
    snapshot() {
      const restore = snapshotShape(terrain);
      return () => {
        restore();
        bench.rebuildControls();
      };
    },
  };
  const styles = { sortInXDirection: { when: () => !terrain.properties.closed } };
  const targets = new Set([...terrains, terrain.properties.syncTarget ?? terrain].filter((other) => other !== terrain));
  return [
    choiceField(followed, [
      [null, NONE],
      ...[...targets].map((other): [Terrain, Words | string] => [other, other.name]),
    ]),
    ...fieldsOf(terrain, history, SHAPE_SCHEMA, styles, () => terrain.source === terrain),
  ];
}

function textureFields(terrain: Terrain, { history, pictures }: Stage): Control[] {
  const fill = bindProperty(terrain, history, 'fillFrame', { en: 'Fill Texture', zh: '填充纹理' });
  const cap = bindProperty(terrain, history, 'capFrame', { en: 'Cap Texture', zh: '端头纹理' });
  const { spFrame, fillFrame, capFrame } = terrain.properties;
  const choices = withOwnArt(PICTURES, pictures, [spFrame, fillFrame, capFrame]);
  const isOpen = () => !terrain.source.properties.closed;
  return [
    choiceField(bindProperty(terrain, history, 'spFrame', { en: 'Texture', zh: '纹理' }), choices),
    choiceField({ ...fill, when: () => terrain.source.properties.closed }, choices),
    choiceField({ ...cap, when: isOpen }, choices),
  ];
}

function lookFields(terrain: Terrain, { history }: Stage): Control[] {
  const isOpen = () => !terrain.source.properties.closed;
  const mayBeFlat = () => isOpen() && terrain.properties.renderMode === TerrainRenderMode.VERTICAL_MODE;
  return fieldsOf(terrain, history, LOOK_SCHEMA, {
    thickness: THICKNESS,
    detailError: { sliderMax: 4 },
    feather: { sliderMax: 32 },
    flatBottom: { when: mayBeFlat },
    baseLine: { when: () => mayBeFlat() && terrain.properties.flatBottom },
    filled: { when: () => !isOpen() },
    caps: { when: isOpen },
  });
}

function physicsFields(terrain: Terrain, { history }: Stage): Control[] {
  const { physicsOnOff, ...others } = PHYSICS_SCHEMA;
  return [
    ...fieldsOf(terrain, history, { physicsOnOff }, {}),
    ...fieldsOf(terrain, history, others, PHYSICS_FIELDS, () => terrain.properties.physicsOnOff),
  ];
}

function handleFields({ source }: Terrain, { history }: Stage): Control[] {
  return fieldsOf(source, history, HANDLE_FIELDS, { gizmoColor: { when: () => source.properties.gizmoVisibleOnOff } });
}

/** The component's properties, for the selected terrain. */
const properties: Feature = (bench) => {
  const section = (
    title: Words,
    order: number,
    fields: (terrain: Terrain, stage: Stage, bench: Workbench) => Control[],
  ) => bench.addSection(title, order, (stage) => (stage.selected ? fields(stage.selected, stage, bench) : []));
  section({ en: 'Textures', zh: '贴图' }, 11, textureFields);
  section({ en: 'Shape', zh: '形状' }, 20, shapeFields);
  section({ en: 'Look', zh: '外观' }, 30, lookFields);
  section({ en: 'Physics', zh: '物理' }, 40, physicsFields);
  section({ en: 'Handles', zh: '控制柄' }, 90, handleFields);
};

export default properties;
