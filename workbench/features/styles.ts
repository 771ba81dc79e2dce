import { STYLE_SCHEMA, TerrainFill } from '../../extensions/curve-texture-2d/assets/features/styles/style';
import { withOwnArt } from '../app/pictures';
import type { Feature } from '../app/workbench';
import { GROUND } from '../terrain/recipes';
import { setSheet, sheetOf, styleOf } from '../terrain/styles';
import type { Terrain } from '../terrain/terrain';
import { choiceField } from '../ui/fields';
import { featureBinding, settingFields } from '../ui/setting-fields';

/** The plain texture that is most like each shipped style. */
const PLAIN = new Map(Object.entries({ meadow: 'dirt', cavern: 'rock', frost: 'ice' }));

/** A terrain that has only ever had a style has no texture, and would be white without it. */
function givePlainLook(terrain: Terrain): void {
  const { spFrame, fillFrame } = terrain.properties;
  const picture = PLAIN.get(sheetOf(terrain) ?? '') ?? GROUND.spFrame;
  if (terrain.surface.chain.closed) terrain.set({ fillFrame: fillFrame ?? (spFrame ? null : picture) });
  else if (!spFrame) terrain.set({ spFrame: picture, thickness: terrain.properties.thickness || GROUND.thickness });
}

/** Draws the selected terrain in one of the shipped styles. */
const styles: Feature = (bench) => {
  bench.on('frame', () => bench.stage.terrains.forEach(styleOf));
  bench.addSection({ en: 'Style', zh: '风格' }, 25, ({ selected: terrain, history, pictures }) => {
    if (!terrain) return [];
    const style = styleOf(terrain);
    const isLoop = () => terrain.surface.chain.closed;
    const choose = (sheet: string | null) => {
      if (sheet) setSheet(terrain, sheet);
      else givePlainLook(terrain);
      style.load(sheet ? {} : null);
    };
    const snapshot = () => {
      const [sheet, restore] = [sheetOf(terrain), terrain.snapshot()];
      return () => {
        choose(sheet);
        restore();
      };
    };
    return [
      choiceField(
        { name: { en: 'Style', zh: '风格' }, history, snapshot, get: () => sheetOf(terrain), set: choose },
        withOwnArt(
          [
            [null, { en: 'None', zh: '无' }],
            ['meadow', { en: 'Meadow', zh: '草地' }],
            ['cavern', { en: 'Cavern', zh: '岩洞' }],
            ['frost', { en: 'Frost', zh: '冰霜' }],
          ],
          pictures,
          [sheetOf(terrain)],
        ),
      ),
      ...settingFields(STYLE_SCHEMA, featureBinding(style, history), {
        margin: { when: () => isLoop() && style.settings.fill === TerrainFill.CAVE },
        baseLine: { when: () => !isLoop() && style.settings.fill !== TerrainFill.NONE },
        seed: { name: { en: 'Variant Seed', zh: '变体种子' } },
      }),
    ];
  });
};

export default styles;
