import {
  DEFAULT_STYLE_SETTINGS,
  STYLE_LIMITS,
  STYLE_PART,
  TerrainFill,
  writeStylePart,
} from '../../extensions/curve-texture-2d/assets/features/styles/style';
import type { StyleSettings } from '../../extensions/curve-texture-2d/assets/features/styles/style';
import type { LevelPart } from '../../extensions/curve-texture-2d/assets/base/terrain/level-part';
import type { Words } from '../app/language';
import type { Feature } from '../app/plugins';
import { addLevelPart } from '../terrain/levels';
import { dress, outfitOf, type Outfit } from '../terrain/styles';
import type { Terrain } from '../terrain/terrain';
import { choiceField, numberField, type Binding } from '../ui/fields';

const DEFAULT_OUTFIT: Outfit = { ...DEFAULT_STYLE_SETTINGS, sheet: 'meadow' };
const parts = new WeakMap<Terrain, LevelPart<StyleSettings>>();

function partOf(terrain: Terrain): LevelPart<StyleSettings> {
  const part = parts.get(terrain) ?? {
    write: () => (outfitOf(terrain) ? writeStylePart(outfitOf(terrain)!) : undefined),
    load: (settings) => dress(terrain, settings && { ...(outfitOf(terrain) ?? DEFAULT_OUTFIT), ...settings }),
  };
  parts.set(terrain, part);
  return part;
}

/** Dresses the selected terrain in one of the shipped styles. */
const styles: Feature = (bench) => {
  addLevelPart((terrain) => ({ format: STYLE_PART, find: () => partOf(terrain), create: () => partOf(terrain) }));
  bench.addSection({ en: 'Style', zh: '风格' }, 25, ({ selected: terrain, history }) => {
    if (!terrain) return [];
    const snapshot = () => {
      const outfit = outfitOf(terrain);
      return () => dress(terrain, outfit);
    };
    const current = () => outfitOf(terrain) ?? DEFAULT_OUTFIT;
    const setting = (key: keyof StyleSettings, name: Words, applies = () => true): Binding<number> => ({
      name,
      history,
      snapshot,
      get: () => current()[key],
      set: (value) => dress(terrain, { ...current(), [key]: value }),
      when: () => outfitOf(terrain) !== null && applies(),
    });
    const range = (key: keyof StyleSettings) => ({ min: STYLE_LIMITS[key][0], max: STYLE_LIMITS[key][1] });
    const isLoop = () => terrain.surface.chain.closed;
    return [
      choiceField<string | null>(
        {
          name: { en: 'Style', zh: '风格' },
          history,
          snapshot,
          get: () => outfitOf(terrain)?.sheet ?? null,
          set: (sheet) => dress(terrain, sheet === null ? null : { ...current(), sheet }),
        },
        [
          [null, { en: 'None', zh: '无' }],
          ['meadow', { en: 'Meadow', zh: '草地' }],
          ['cavern', { en: 'Cavern', zh: '岩洞' }],
          ['frost', { en: 'Frost', zh: '冰霜' }],
        ],
      ),
      choiceField(setting('fill', { en: 'Filled part', zh: '填充区域' }), [
        [TerrainFill.SOLID, { en: 'Inside or below', zh: '内部或下方' }],
        [TerrainFill.CAVE, { en: 'Outside (cave)', zh: '外部（洞穴）' }],
        [TerrainFill.NONE, { en: 'Edges only', zh: '仅边缘' }],
      ]),
      numberField(
        setting('margin', { en: 'Margin', zh: '外扩距离' }, () => isLoop() && current().fill === TerrainFill.CAVE),
        range('margin'),
      ),
      numberField(
        setting('baseLine', { en: 'Base line', zh: '基线' }, () => !isLoop() && current().fill !== TerrainFill.NONE),
        range('baseLine'),
      ),
      numberField(setting('seed', { en: 'Variant seed', zh: '变体种子' }), { min: 0, max: 99, step: 1 }),
    ];
  });
};

export default styles;
