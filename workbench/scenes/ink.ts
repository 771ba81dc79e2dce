import { INK_SCHEMA, type InkSettings } from '../../extensions/curve-texture-2d/assets/features/ink/settings';
import type { Point } from '../app/camera';
import { say, type Words } from '../app/language';
import type { Scene, Workbench } from '../app/workbench';
import type { Pointer } from '../app/tool';
import { InkHistory } from '../terrain/ink-history';
import { InkView, TEAM_COLORS } from '../terrain/ink-view';
import { addGrass, GROUND, ISLAND, pointsOf } from '../terrain/recipes';
import { element, type Control } from '../ui/dom';
import { buttonRow, choiceField, numberField } from '../ui/fields';
import { settingFields, type FieldStyles } from '../ui/setting-fields';

const VALLEY = [-640, 200, -540, 170, -470, -20, -380, -120, -180, -140, 40, -110, 260, -140, 480, -100, 640, -60];
const ROCK = [60, 150, 230, 190, 400, 160, 380, 50, 240, -10, 100, 40];
const TEAM_NAMES: Words[] = [
  { en: 'Orange', zh: '橙队' },
  { en: 'Blue', zh: '蓝队' },
  { en: 'Pink', zh: '粉队' },
  { en: 'Green', zh: '绿队' },
];
const INK_FIELDS: FieldStyles<InkSettings> = {
  seed: { name: { en: 'Ink Seed', zh: '墨水种子' } },
  // The view's texture has a fixed size.
  atlasSize: false,
  flowSteps: { sliderMax: 300 },
  wakeTime: { sliderMax: 5 },
  gravityX: { name: { en: 'Gravity X', zh: '重力 X' } },
  gravityY: { name: { en: 'Gravity Y', zh: '重力 Y' } },
};
const SHOT_SPEED = 900;
const SECONDS_BETWEEN_SHOTS = 0.15;

interface Gun {
  team: number;
  radius: number;
}

function addTools(bench: Workbench, { world }: InkView, gun: Gun, history: InkHistory): void {
  let muzzle: Point | undefined;
  let last: Point | undefined;
  let reload = 0;
  let hasPainted = false;
  const release = (end: 'record' | 'revert') => () => {
    if (hasPainted) history[end]();
    muzzle = last = undefined;
    hasPainted = false;
  };
  const splat = (pointer: Pointer) => {
    const velocity = last ? { x: pointer.x - last.x, y: pointer.y - last.y } : { x: 0, y: 0 };
    if (last && Math.hypot(velocity.x, velocity.y) < 1.2 * gun.radius) return;
    world.splat(gun.team, (last = pointer), velocity, gun.radius);
    hasPainted = true;
    bench.invalidate();
  };
  bench.addTool({
    id: 'ink-splat',
    name: { en: 'Splat', zh: '泼墨' },
    hint: {
      en: 'Click the terrain to splat, or drag along it. Hover over your own ink for a wake.',
      zh: '点击地形泼墨，或沿地形拖动。在本队墨水上移动指针可看到尾迹。',
    },
    touchHint: { en: 'Tap the terrain to splat, or drag along it', zh: '轻点地形泼墨，或沿地形拖动' },
    icon: 'M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11',
    order: 60,
    down: (pointer) => (splat(pointer), true),
    move(pointer) {
      if (last) return splat(pointer);
      if (world.ownerAt(pointer) !== gun.team) return;
      world.wake(gun.team, pointer, 22);
      bench.invalidate();
    },
    up: release('record'),
    cancel: release('revert'),
  });
  bench.addTool({
    id: 'ink-shoot',
    name: { en: 'Shoot', zh: '射击' },
    hint: { en: 'Press where the gun is, and drag to aim and fire.', zh: '在枪口位置按下，拖动即可瞄准并射击。' },
    icon: 'M3 8h10c4 0 6 4 7 11M7 12v2m5 0v2',
    order: 61,
    down: (pointer) => !!(muzzle = last = pointer),
    move(pointer) {
      if (!muzzle) return;
      last = pointer;
      bench.invalidate();
    },
    up: release('record'),
    cancel: release('revert'),
  });
  bench.on('frame', (seconds) => {
    reload -= seconds;
    if (!muzzle || !last) return;
    bench.invalidate();
    const distance = Math.hypot(last.x - muzzle.x, last.y - muzzle.y);
    if (reload > 0 || distance < 8) return;
    reload = SECONDS_BETWEEN_SHOTS;
    const velocity = {
      x: ((last.x - muzzle.x) * SHOT_SPEED) / distance,
      y: ((last.y - muzzle.y) * SHOT_SPEED) / distance,
    };
    world.shoot(gun.team, muzzle, velocity, { radius: gun.radius });
    hasPainted = true;
  });
}

function scoreBoard({ world }: InkView): Control {
  const rows = TEAM_NAMES.map(() => element('div', { className: 'ink-score' }));
  const density = element('div');
  const refresh = () => {
    rows.forEach((row, team) => {
      const percent = `${(100 * world.coverage(team)).toFixed(1)}%`;
      const color = `#${TEAM_COLORS[team].toString(16).padStart(6, '0')}`;
      row.textContent = `${say(TEAM_NAMES[team])} ${percent}`;
      row.style.cssText = `padding: 2px 8px; border-left: 6px solid ${color}; background: linear-gradient(90deg, ${color} ${percent}, transparent 0)`;
    });
    const used = world.density.toPrecision(2);
    density.hidden = world.density === world.settings.density;
    density.textContent = say({ en: `The atlas is full: density ${used}.`, zh: `图集已满：密度降为 ${used}。` });
  };
  return { element: element('div', {}, ...rows, density), refresh };
}

function addPanel(bench: Workbench, view: InkView, gun: Gun, history: InkHistory): void {
  const { world } = view;
  let saved: string | undefined;
  const step = (change: () => void) => () => {
    change();
    history.record();
  };
  bench.addSection({ en: 'Ink', zh: '墨水' }, 5, () => [
    scoreBoard(view),
    choiceField(
      { name: { en: 'Team', zh: '队伍' }, get: () => gun.team, set: (team) => (gun.team = team) },
      TEAM_NAMES.map((name, team) => [team, name]),
    ),
    numberField(
      { name: { en: 'Splat radius', zh: '墨迹半径' }, get: () => gun.radius, set: (radius) => (gun.radius = radius) },
      { min: 4, max: 150, step: 1 },
    ),
    ...settingFields(INK_SCHEMA, { get: () => world.settings, set: (change) => world.configure(change) }, INK_FIELDS),
    buttonRow([
      { name: { en: 'Clear ink', zh: '清除墨水' }, press: step(() => world.clear()) },
      { name: { en: 'Save ink', zh: '保存墨水' }, press: () => (saved = world.save()) },
      { name: { en: 'Restore ink', zh: '恢复墨水' }, press: step(() => world.restore(saved!)), enabled: () => !!saved },
    ]),
  ]);
}

const ink: Scene = {
  name: { en: 'Ink', zh: '涂地' },
  order: 60,
  build(stage, bench) {
    const valley = { name: { en: 'Ground', zh: '地面' }, ...GROUND, thickness: 260, points: pointsOf(VALLEY) };
    addGrass(stage, stage.addTerrain(valley));
    stage.addTerrain({ name: { en: 'Rock', zh: '岩石' }, ...ISLAND, fillFrame: 'rock', points: pointsOf(ROCK) });
    stage.frameAll();
    const view = stage.above.addChild(new InkView());
    const gun = { team: 0, radius: 36 };
    view.world.setTerrains(stage.terrains);
    for (let i = 0; i < 3; i++) {
      view.world.shoot(0, { x: -200, y: 120 }, { x: -800, y: 200 - 300 * i }, { radius: 40 });
      view.world.shoot(1, { x: 600, y: 120 - 70 * i }, { x: -800, y: -60 * i }, { radius: 40 });
    }
    const history = new InkHistory(stage, view.world);
    for (const type of ['pointerdown', 'keydown', 'input']) {
      window.addEventListener(type, () => bench.stage === stage && !bench.gestures.active && history.note(), true);
    }
    bench.on('frame', (seconds) => {
      view.world.setTerrains(stage.terrains);
      view.world.advance(seconds);
      history.update(bench.gestures.active);
      if (!view.world.isIdle) bench.invalidate();
    });
    bench.on('draw', () => view.draw(stage.terrains));
    addTools(bench, view, gun, history);
    addPanel(bench, view, gun, history);
    bench.chooseTool('ink-splat');
  },
};

export default ink;
