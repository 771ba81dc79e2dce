import { assignSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import {
  DESTRUCTIBLE_SCHEMA,
  LooseParts,
  type DestructibleSettings,
} from '../../extensions/curve-texture-2d/assets/features/destruction/destructible';
import { brushTool, type Tool } from '../../extensions/curve-texture-2d/source/editing';
import type { Point } from '../app/camera';
import type { Feature } from '../app/workbench';
import { cutsOf, destructibleOf, hasCuts, setCuts, snapshotCuts, type AllCuts } from '../terrain/cuts';
import type { Terrain } from '../terrain/terrain';
import { buttonRow, choiceField, numberField } from '../ui/fields';
import { settingFields } from '../ui/setting-fields';

/** Pixels. */
const RADIUS = { min: 2, max: 1000, step: 1, sliderMax: 200 };

const TOOLS = [
  {
    id: 'dig',
    adds: false,
    name: { en: 'Dig', zh: '挖掘' },
    hint: {
      en: 'Drag to dig holes and tunnels in the selected terrain. Shift builds.',
      zh: '拖动以在选中的地形上挖洞或隧道，按住 Shift 则填补。',
    },
    touchHint: { en: 'Drag to dig holes and tunnels in the selected terrain', zh: '拖动以在选中的地形上挖洞或隧道' },
    icon: 'm17 3 4 4m-2-2-8.5 8.5M8 11l5 5-3 3c-2 2-4 2-7 2 0-3 0-5 2-7z',
  },
  {
    id: 'build',
    adds: true,
    name: { en: 'Build', zh: '填补' },
    hint: {
      en: 'Drag to add ground to the selected terrain. Shift digs.',
      zh: '拖动以给选中的地形添加地面，按住 Shift 则挖掘。',
    },
    touchHint: { en: 'Drag to add ground to the selected terrain', zh: '拖动以给选中的地形添加地面' },
    icon: 'M3 20c3 0 4-7 9-7s6 7 9 7zM12 3v6M9 6h6',
  },
];

/** Joins the dabs of a stroke by lines, so that its walls are smooth. */
function cutBrush(selected: () => Terrain, size: { radius: number }, adds: boolean): Tool {
  let last: Point | undefined;
  return brushTool({
    label: adds ? 'Build' : 'Dig',
    joinsDabs: true,
    get radius() {
      return size.radius;
    },
    remember() {
      const ground = destructibleOf(selected());
      const before = cutsOf(selected());
      const isSame = ({ cells, isActive }: AllCuts) =>
        cells.size === ground.cells.size &&
        // Switching on the cuts of a level that had them off is a change too.
        Array.from(cells).every(([key, cell]) => isActive && ground.cells.get(key) === cell);
      last = undefined;
      ground.load({});
      return { unchanged: () => isSame(before), restore: snapshotCuts(selected(), before) };
    },
    dab(x, y, { shift }) {
      const to = { x, y };
      destructibleOf(selected())[adds === !shift ? 'addLine' : 'carveLine'](last ?? to, to, size.radius);
      last = to;
    },
  });
}

/** The Dig and Build tools, and their part of the panel. */
const digging: Feature = (bench) => {
  const size = { radius: 48 };
  const selected = () => bench.stage.selected!.source;
  const snapshot = () => snapshotCuts(selected());
  TOOLS.forEach(({ adds, ...tool }, i) =>
    bench.editing.addTool({ ...tool, order: 41 + i, gestures: cutBrush(selected, size, adds), snapshot }),
  );

  bench.addSection({ en: 'Dig and build', zh: '挖掘与填补' }, 16, ({ selected: shown, history }) => {
    if (!shown) return [];
    const terrain = shown.source;
    const ground = destructibleOf(terrain);
    const isShown = () => hasCuts(terrain) || TOOLS.some(({ id }) => bench.tool?.id === id);
    const set = (change: Partial<DestructibleSettings>) => {
      assignSettings<DestructibleSettings>(ground.store, change);
      ground.settingChanged();
    };
    const clear = () => setCuts(terrain, { cells: new Map(), isActive: false, cutouts: [] });
    return [
      buttonRow([
        ...TOOLS.map(({ id, name }) => ({
          name,
          press: () => bench.chooseTool(id),
          pressed: () => bench.tool?.id === id,
        })),
        {
          name: { en: 'Clear cuts', zh: '清除挖填' },
          press: () => history.change(snapshot, clear),
          enabled: () => hasCuts(terrain),
        },
      ]),
      numberField(
        {
          name: { en: 'Cut radius', zh: '挖填半径' },
          get: () => size.radius,
          set: (radius) => (size.radius = radius),
          when: isShown,
        },
        RADIUS,
      ),
      // A part that falls needs the engine.
      choiceField(
        {
          name: { en: 'Loose Parts', zh: '脱落部分' },
          tooltip: 'looseParts',
          get: () => ground.settings.looseParts,
          set: (looseParts) => set({ looseParts }),
          when: isShown,
          history,
        },
        [
          [LooseParts.STAY, { en: 'Stay', zh: '保留' }],
          [LooseParts.VANISH, { en: 'Vanish', zh: '消失' }],
        ],
      ),
      ...settingFields(
        DESTRUCTIBLE_SCHEMA,
        { get: () => (isShown() ? ground.settings : null), set, history },
        { looseParts: false, rimThickness: { sliderMax: 32 } },
      ),
    ];
  });
};

export default digging;
