import { say, type Words } from '../app/language';
import type { Feature } from '../app/workbench';
import { addGrass, BAND, GROUND, ISLAND, pointsOf } from '../terrain/recipes';
import type { TerrainRecipe } from '../terrain/terrain';
import { buttonRow } from '../ui/fields';

/** Points are from the middle of the view. */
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

/** The list of the scene's terrains: select, add and remove. */
const terrains: Feature = (bench) => {
  bench.addSection({ en: 'Terrains', zh: '地形' }, 10, (stage) => {
    const change = (edit: () => void) => () => stage.history.change(stage.snapshot, edit);
    const add = (kind: (typeof KINDS)[number]) => {
      const { x, y } = stage.camera;
      const points = kind.points?.map((point) => ({ x: Math.round(x + point.x), y: Math.round(y + point.y) }));
      stage.selected = stage.addTerrain({ ...kind, name: stage.freeName(kind.name), points });
    };
    const grass = { en: 'Grass', zh: '草皮' };
    const plus = ({ en, zh }: Words) => ({ en: `+ ${en}`, zh: `+ ${zh}` });
    const hasSelection = () => stage.selected !== undefined;
    const list = buttonRow(
      stage.terrains.map((terrain) => ({
        name: terrain.name,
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
          press: change(() => stage.setTerrains(stage.terrains.filter((terrain) => terrain !== stage.selected))),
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
    ];
  });
};

export default terrains;
