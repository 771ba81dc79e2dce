import { Box } from '../../extensions/curve-texture-2d/assets/base/geometry/box';
import { MAX_NAME_LENGTH } from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-json';
import { shiftToFreePlace } from '../app/free-place';
import { say, type Words } from '../app/language';
import type { Stage } from '../app/stage';
import type { Feature } from '../app/workbench';
import { removeTerrain } from '../terrain/following';
import { addGrass, BAND, GROUND, ISLAND, pointsOf } from '../terrain/recipes';
import type { Terrain, TerrainRecipe } from '../terrain/terrain';
import type { Control } from '../ui/dom';
import { buttonRow, textField } from '../ui/fields';

const KINDS: (TerrainRecipe & { name: Words })[] = [
  {
    name: { en: 'Ground', zh: '地面' },
    ...GROUND,
    thickness: 200,
    points: pointsOf([-240, 120, -80, 180, 80, 130, 240, 190]),
  },
  {
    name: { en: 'Island', zh: '浮岛' },
    ...ISLAND,
    fillFrame: 'rock',
    points: pointsOf([-150, 200, 0, 230, 150, 200, 80, 110, -60, 100]),
  },
  { name: { en: 'Rope', zh: '绳索' }, ...BAND, points: pointsOf([-200, 200, -70, 150, 70, 150, 200, 200]) },
];

/** A game finds a terrain by its name, so no two may be given the same. */
function rename(stage: Stage, terrain: Terrain, typed: string): void {
  const name = typed.trim();
  if (name === say(terrain.name)) return;
  if (!name) throw new Error(say({ en: 'A terrain needs a name.', zh: '地形名称不能为空。' }));
  if (name.length > MAX_NAME_LENGTH) {
    const en = `A name can have up to ${MAX_NAME_LENGTH} characters.`;
    throw new Error(say({ en, zh: `名称最多 ${MAX_NAME_LENGTH} 个字符。` }));
  }
  if (stage.namesInUse(terrain).has(name)) {
    throw new Error(say({ en: `Another terrain is called “${name}”.`, zh: `已有名为“${name}”的地形。` }));
  }
  terrain.name = name;
}

function nameField(stage: Stage, terrain: Terrain): Control {
  return textField({
    name: { en: 'Name', zh: '名称' },
    get: () => say(terrain.name),
    set: (typed) => rename(stage, terrain, typed),
    history: stage.history,
    snapshot() {
      const { name } = terrain;
      return () => {
        terrain.name = name;
        stage.selected = terrain;
      };
    },
  });
}

/** The list of the scene's terrains: select, rename, add and remove. */
const terrains: Feature = (bench) => {
  // A press can end the typing of a name. Its button must neither move nor be built again before the click.
  let isPressed = false;
  for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
    window.addEventListener(type, () => (isPressed = type === 'pointerdown'), { capture: true });
  }
  const nameOf = (terrain: Terrain) => {
    let shown = terrain.name;
    return () => (isPressed ? shown : (shown = terrain.name));
  };

  bench.addSection({ en: 'Terrains', zh: '地形' }, 10, (stage) => {
    const change = (edit: () => void) => () => stage.history.change(stage.snapshot, edit);
    const add = (kind: (typeof KINDS)[number]) => {
      const box = new Box();
      for (const { x, y } of kind.points ?? []) box.addPoint(x, y);
      box.minY -= kind.thickness ?? 0;
      const { x, y } = shiftToFreePlace(stage, box);
      const points = kind.points?.map((point) => ({ x: x + point.x, y: y + point.y }));
      stage.selected = stage.addTerrain({ ...kind, name: stage.freeName(kind.name), points });
    };
    const grass = { en: 'Grass', zh: '草皮' };
    const plus = ({ en, zh }: Words) => ({ en: `+ ${en}`, zh: `+ ${zh}` });
    const hasSelection = () => stage.selected !== undefined;
    const list = buttonRow(
      stage.terrains.map((terrain) => ({
        name: nameOf(terrain),
        press: () => (stage.selected = terrain),
        pressed: () => stage.selected === terrain,
      })),
    );
    list.element.classList.add('list');
    return [
      list,
      buttonRow([
        ...KINDS.map((kind) => ({ name: plus(kind.name), press: change(() => add(kind)) })),
        {
          name: plus(grass),
          press: change(
            () => (stage.selected = addGrass(stage, stage.selected!.source, { name: stage.freeName(grass) })),
          ),
          enabled: hasSelection,
        },
        {
          name: { en: 'Remove', zh: '移除' },
          once: true,
          press() {
            const names = removeTerrain(stage, stage.selected!).map(({ name }) => say(name));
            if (names.length === 0) return;
            bench.tell({
              en: `What belonged to it was removed too: ${names.join(', ')}.`,
              zh: `附属于它的地形也已移除：${names.join('、')}。`,
            });
          },
          enabled: hasSelection,
        },
        {
          name: { en: 'Reset scene', zh: '重置场景' },
          press() {
            const question = { en: 'Discard your edits to this scene?', zh: '要放弃对此场景的修改吗？' };
            if (!stage.isEdited || confirm(say(question))) bench.show(stage.id, true);
          },
        },
      ]),
      ...(stage.selected ? [nameField(stage, stage.selected)] : []),
    ];
  });
};

export default terrains;
