import {
  backed,
  circleCollider,
  color,
  Entry,
  frame,
  grassOn,
  heightOf,
  hudButton,
  hudLabel,
  label,
  node,
} from '../kit';
import { polygonCollider, prefab, rigidBody, script, sprite, stage, terrain, TerrainRenderMode } from '../kit';
import { transform, vec2, widget } from '../kit';
import type { SceneNode, Text, XY } from '../kit';

// prettier-ignore
const GROUND: XY[] = [
  [-1000, -330], [-820, -30], [-660, 62], [-530, 78], [-400, 50], [-260, 52], [-140, 76], [-20, 86], [110, 72], [240, 42],
  [380, 70], [520, 104], [660, 88], [820, -40], [1000, -330],
];
/** Cut out of the ground, it leaves a bridge. */
// prettier-ignore
const ARCH: XY[] = [
  [-262, -70], [-232, 0], [-160, 32], [-20, 28], [110, 30], [190, -6], [222, -90], [196, -180], [180, -270], [90, -312],
  [-120, -312], [-205, -262], [-226, -170],
];
// prettier-ignore
const CAVE: XY[] = [
  [-610, -130], [-560, -78], [-490, -92], [-420, -76], [-360, -124], [-400, -176], [-480, -170], [-560, -180],
];
/** What shows through holes. It dips under the bridge. */
// prettier-ignore
const BACK_WALL: XY[] = [
  [-960, -360], [-790, -80], [-650, 6], [-530, 20], [-400, -16], [-290, -30], [-225, -110], [-170, -230], [-100, -330], [60, -330],
  [135, -230], [185, -110], [260, -36], [380, 4], [520, 40], [660, 24], [790, -80], [960, -360],
];
/** `LooseParts.FALL`. */
const FALL = 1;
const GRAVITY = { gravityScale: 2.5 };
/** In the order of `Weapon`. */
const WEAPONS = [
  { name: 'Shell', words: ['SHELL', '炮弹'], art: 'shell', size: [36, 18], radius: 56 },
  { name: 'Drill', words: ['DRILL', '钻头'], art: 'drill', size: [52, 26], radius: 25 },
  { name: 'Dirt', words: ['DIRT', '泥土'], art: 'clod', size: [28, 28], radius: 46 },
] as const;

export function prefabs(): SceneNode[] {
  const shells = WEAPONS.map(({ name, art, size: [width, height], radius }, weapon) =>
    node(
      name,
      {},
      rigidBody('dynamic', { ...GRAVITY, fixedRotation: true, enabledContactListener: true, bullet: true }),
      circleCollider(6, { density: 0.1 }),
      script('SampleShell', { weapon, radius }),
      node('Picture', {}, sprite(art, width, height)),
    ),
  );
  return [...shells, node('Blast', { scale: 0.3 }, sprite('blast', 140, 140))];
}

function cutout(name: string, points: readonly XY[]): SceneNode {
  return node(name, {}, terrain({ points, closed: true }), script('TerrainCutout'));
}

function tank(name: string, art: string, x: number, tint: number): { nodes: SceneNode[]; driver: Entry } {
  const facing = -Math.sign(x);
  const y = heightOf(GROUND)(x) + 28;
  const barrel = node('Barrel', { y: 11, angle: 90 - 55 * facing }, sprite('barrel', 46, 14, { anchor: [0, 0.5] }));
  const health = label('100', { fontSize: 20, tint });
  const driver = script('SampleTank', { barrel, healthLabel: health[1] });
  // prettier-ignore
  const hull: XY[] = [[-26, -25], [26, -25], [35, -14], [14, 16], [-14, 16], [-35, -14]];
  const body = [rigidBody('dynamic', { ...GRAVITY, angularDamping: 4 }), polygonCollider(hull, { friction: 1.5 })];
  const picture = node('Hull', { scale: [facing, 1] }, sprite(art, 77, 58));
  return {
    nodes: [node(name, { x, y }, body, driver, barrel, picture), node(`${name} health`, { x, y: y + 62 }, health)],
    driver,
  };
}

function banner(name: string, words: Text): SceneNode {
  const { node: line } = hudLabel(name, words, { right: 28, top: 22 }, 28);
  line.options.active = false;
  return line;
}

export function scene(): SceneNode[] {
  const dirt = { spFrame: 'dirt', flatBottom: true, baseLine: -700 };
  const surface = terrain({ points: GROUND, ...dirt, physicsOnOff: true, friction: 0.9 });
  const destructible = script(
    'DestructibleTerrain',
    backed({ looseParts: FALL, rimFrame: frame('scorch'), rimThickness: 24 }),
  );
  const ground = node('Ground', {}, surface, destructible, cutout('Arch', ARCH), cutout('Cave', CAVE));
  ground.add(grassOn(ground, { thickness: 48, fitThickness: true, offset: vec2(0, 12) }));

  const scatter = (pictures: string[], settings: Record<string, number>) =>
    script('TerrainProps', { terrain: surface, spriteFrames: pictures.map(frame), ...backed(settings) });
  const props = node(
    'Props',
    {},
    scatter(['tree'], { seed: 5, spacing: 330, minScale: 0.45, maxScale: 0.6, alignment: 0, lift: -6, maxSlope: 25 }),
    scatter(['bush', 'bush', 'boulder'], { seed: 2, spacing: 190, jitter: 1, minScale: 0.4, maxScale: 0.6, lift: -2 }),
  );
  const sea = {
    points: [
      [-2000, -296],
      [2000, -296],
    ] as XY[],
    renderMode: TerrainRenderMode.TANGENT_MODE,
  };
  const tanks = [tank('Red', 'red-tank', -530, 0xffb3a3), tank('Blue', 'blue-tank', 520, 0xb5dcff)];
  const dots = Array.from({ length: 9 }, (_, i) => node('Dot', { scale: 1 - i * 0.06 }, sprite('dot', 13, 13)));
  const sight = node('Sight', { active: false }, dots);
  const blasts = node('Blasts', {});
  const game = script('SampleArtillery', {
    ground: destructible,
    tanks: tanks.map(({ driver }) => driver),
    shells: WEAPONS.map(({ name }) => prefab(name.toLowerCase())),
    blast: prefab('blast'),
    blasts,
    sight,
  });

  const touchArea = node('Touch area', {}, transform(1280, 720), widget({ top: 0, bottom: 0, left: 0, right: 0 }));
  const weaponButtons = WEAPONS.map(({ name, words }, i) =>
    hudButton(`${name} button`, words, { left: 24 + 120 * i, bottom: 12 }).add(new Entry('cc.UIOpacity')),
  );
  const againButton = hudButton('Again button', ['AGAIN', '重来'], { right: 24, bottom: 12 });
  const turnBanners = [
    banner('Red turn', ["Red's turn", '轮到红方']),
    banner('Blue turn', ["Blue's turn", '轮到蓝方']),
  ];
  const winBanners = [
    banner('Red wins', ['Red wins!', '红方获胜！']),
    banner('Blue wins', ['Blue wins!', '蓝方获胜！']),
  ];
  const controls = node('Controls', {});
  const roots = stage({
    title: ['Artillery', '炮战'],
    hint: ['Hold to aim, and let go to fire. Cut both ends of the bridge.', '按住瞄准，松开发射。试试炸断桥的两端。'],
    world: [
      node('Back wall', {}, terrain({ points: BACK_WALL, ...dirt, color: color(0x8f8296) })),
      props,
      node(
        'Coins',
        {},
        [-524, -484, -444].map((x) => node('Coin', { x, y: -140 }, sprite('coin', 30, 30))),
      ),
      // Fallen parts appear next to the ground, so this keeps them behind the tanks and the water.
      node('Land', {}, ground),
      tanks.map(({ nodes }) => nodes),
      node('Game', {}, game),
      node('Water', {}, terrain({ ...sea, spFrame: 'water' })),
      blasts,
      sight,
      controls,
    ],
    hud: [touchArea, weaponButtons, againButton, turnBanners, winBanners],
  });
  const [camera] = roots[0].children[0].components;
  const hud = { touchArea, weaponButtons, againButton, turnBanners, winBanners };
  controls.add(script('SampleArtilleryControls', { game, camera, ...hud }));
  return roots;
}
