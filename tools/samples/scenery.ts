// Pieces that samples share. World coordinates are pixels, with the origin in the middle of the first view.
import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
import { Curve } from '../../extensions/curve-texture-2d/assets/base/curve/curve';
import { SurfaceQueries } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import { Surface } from '../../extensions/curve-texture-2d/assets/base/curve/surface';
import { boxCollider, circleCollider, joint, label, polygonCollider, prefab, rigidBody, script } from './components';
import { sprite, terrain, transform, widget } from './components';
import type { Edges, LabelOptions, TerrainOptions, XY } from './components';
import { color, Entry, Layer, node, vec2, type Fields, type Part, type SceneNode } from './scene-file';

export const DESIGN = { width: 1280, height: 720 };

/** English, or English and Chinese. */
export type Text = string | readonly [english: string, chinese: string];

/** A label that follows the player's language. The second entry is the Label. */
export function text(words: Text, options?: LabelOptions): Entry[] {
  if (typeof words === 'string') return label(words, options);
  return [...label(words[0], options), script('SampleText', { chinese: words[1] })];
}

/** A line of text held at a corner of the screen. Give `node` to `stage`'s `hud`, and `label` to a script. */
export function hudLabel(name: string, words: Text, edges: Edges, fontSize = 22): { node: SceneNode; label: Entry } {
  const anchor: XY = [edges.left !== undefined ? 0 : edges.right !== undefined ? 1 : 0.5, 0.5];
  const parts = text(words, { fontSize, anchor });
  const x = edges.left !== undefined ? edges.left - DESIGN.width / 2 : DESIGN.width / 2 - (edges.right ?? 640);
  const y = edges.top !== undefined ? DESIGN.height / 2 - edges.top : (edges.bottom ?? 360) - DESIGN.height / 2;
  return { node: node(name, { x, y }, parts, widget(edges)), label: parts[1] };
}

/** A round button held at a bottom corner of the screen. Scripts listen for touches on its node. */
export function hudButton(name: string, words: Text, edges: Edges): SceneNode {
  const disc = node('Disc', {}, sprite('ball', 112, 112, { tint: 0, alpha: 90 }));
  const x = edges.left !== undefined ? edges.left + 56 - DESIGN.width / 2 : DESIGN.width / 2 - 56 - (edges.right ?? 0);
  const y = (edges.bottom ?? 0) + 56 - DESIGN.height / 2;
  return node(
    name,
    { x, y },
    transform(112, 112),
    widget(edges),
    disc,
    node('Text', {}, text(words, { fontSize: 20 })),
  );
}

function camera(visibility: number, priority: number, background?: number): Entry {
  const clear = { _color: color(background ?? 0), _clearFlags: background === undefined ? 6 : 7 };
  const lens = { _projection: 0, _orthoHeight: DESIGN.height / 2, _near: 0, _far: 2000 };
  return new Entry('cc.Camera', { ...lens, _priority: priority, ...clear, _visibility: visibility });
}

/** Each strip repeats after this many pixels, and is three times as long, so that it can slide. */
const PERIOD = 3072;
// prettier-ignore
const CLOUDS = [[-170, 195, 0.55], [190, 275, 0.5], [520, 235, 0.75], [1050, 170, 1], [1600, 240, 0.6], [2200, 190, 0.85]];

/** The Sprite of a strip of distant hills, after its UITransform. */
export function ridge(art: string, alpha = 255): Entry[] {
  return sprite(art, 2 * PERIOD, 256, { tiled: true, anchor: [0.5, 0], alpha });
}

function backdrop(view: Entry, overHills: Part = []): SceneNode {
  const clouds = [-PERIOD, 0, PERIOD].map((shift) =>
    CLOUDS.map(([x, y, scale]) => node('Cloud', { x: x + shift, y, scale }, sprite('cloud', 256, 128, { alpha: 235 }))),
  );
  const strips = [
    node('Clouds', {}, clouds),
    node('Far hills', { y: -362, scale: 1.5 }, ridge('far-hills'), overHills),
  ];
  const sky = node('Sky', {}, sprite('sky', 3 * PERIOD, DESIGN.height + 4));
  return node('Backdrop', {}, script('SampleBackdrop', { camera: view, strips, period: PERIOD }), sky, strips);
}

export interface StageOptions {
  title: Text;
  /** What to try. */
  hint?: Text;
  /** What is drawn, back to front. */
  world: Part[];
  /** Nodes on the screen, such as those of `hudLabel`. */
  hud?: Part[];
  /** The camera: where it starts, what it follows and at what distance, and how much larger it shows the world. */
  view?: { x?: number; y?: number; follow?: SceneNode; offset?: XY; zoom?: number };
  /** A plain colour in place of the sky. */
  background?: number;
  /** A child of the far hills, which slides with them. */
  overHills?: SceneNode;
}

/** The roots of a scene: `World`, with `Camera` and `Backdrop`, and `HUD`, which has a camera of its own. */
export function stage(options: StageOptions): SceneNode[] {
  const { title, hint, world, hud = [], view = {}, background } = options;
  const { x = 0, y = 0, follow = null, offset = [0, 0], zoom = 1 } = view;
  const worldCamera = camera(Layer.UI_2D, 0, background ?? 0x9fd8f5);
  const hudCamera = camera(Layer.UI_3D, 1);
  const canvas = (_cameraComponent: Entry, _alignCanvasWithScreen: boolean): Entry[] => [
    transform(DESIGN.width, DESIGN.height),
    new Entry('cc.Canvas', { _cameraComponent, _alignCanvasWithScreen }),
  ];
  const rig = script('SampleCamera', { target: follow, offset: vec2(...offset), zoom });
  return [
    node(
      'World',
      {},
      canvas(worldCamera, false),
      node('Camera', { x, y, z: 1000 }, worldCamera, rig),
      background === undefined ? backdrop(worldCamera, options.overHills) : [],
      world,
    ),
    node(
      'HUD',
      { x: DESIGN.width / 2, y: DESIGN.height / 2, layer: Layer.UI_3D },
      canvas(hudCamera, true),
      widget({ top: 0, bottom: 0, left: 0, right: 0 }),
      node('HUD camera', { z: 1000 }, hudCamera),
      hudLabel('Title', title, { left: 28, top: 18 }, 32).node,
      hint ? hudLabel('Hint', hint, { left: 30, top: 64 }, 18).node : [],
      hud,
    ),
  ];
}

/** A band of grass on another terrain's curve. Add it as that terrain's child. */
export function grassOn(ground: SceneNode, options: TerrainOptions = {}): SceneNode {
  const band = { spFrame: 'grass', renderMode: TerrainRenderMode.TANGENT_MODE, offset: vec2(0, 16) };
  return node('Grass', {}, terrain({ syncTarget: ground, ...band, gizmoVisibleOnOff: false, ...options }));
}

/** Solid dirt under a curve, with a child `Grass`. */
export function hills(name: string, points: readonly XY[], options: TerrainOptions = {}): SceneNode {
  const solid = { physicsOnOff: true, physicsThickness: 200, friction: 0.9 };
  const ground = node(name, {}, terrain({ points, spFrame: 'dirt', thickness: 900, ...solid, ...options }));
  return ground.add(grassOn(ground));
}

/** A dark line along another terrain's edge. Add it as that terrain's child. */
export function outline(of: SceneNode): SceneNode {
  const line = { renderMode: TerrainRenderMode.TANGENT_MODE, thickness: 5, color: color(0x24182a, 190) };
  return node('Outline', {}, terrain({ syncTarget: of, ...line, gizmoVisibleOnOff: false }));
}

/** A filled, solid loop with an outline. */
export function loop(name: string, points: readonly XY[], fillFrame: string, options: TerrainOptions = {}): SceneNode {
  const solid = { closed: true, renderMode: TerrainRenderMode.TANGENT_MODE, physicsOnOff: true, friction: 0.7 };
  const shape = node(name, {}, terrain({ points, fillFrame, ...solid, ...options }));
  return shape.add(outline(shape));
}

/** Grass over some of a loop's points, from left to right. It thins out and droops past both ends. */
export function turf(over: readonly XY[], width = 1): SceneNode {
  const [first, last] = [over[0], over[over.length - 1]];
  const lifted = over.map(([x, y], i): XY => [x, y + (i === 0 || i === over.length - 1 ? 12 : 16) * width]);
  const points: XY[] = [
    [first[0] - 14 * width, first[1] - 12 * width],
    ...lifted,
    [last[0] + 14 * width, last[1] - 12 * width],
  ];
  const shapes = {
    0: { width: 0.3 },
    1: { width: 0.8 },
    [over.length]: { width: 0.8 },
    [over.length + 1]: { width: 0.3 },
  };
  const band = { spFrame: 'grass', renderMode: TerrainRenderMode.TANGENT_MODE, thickness: 64 * width };
  return node('Turf', {}, terrain({ points, shapes, ...band }));
}

// prettier-ignore
const ISLAND_TOP: XY[] = [[-186, 12], [-120, 34], [-20, 18], [90, 38], [182, 14]];
// prettier-ignore
const ISLAND_KEEL: XY[] = [[172, -42], [112, -78], [72, -140], [10, -186], [-42, -118], [-108, -104], [-172, -46]];

/** Floating dirt with grass on top, 370 px wide at size 1. `behind` is drawn before it, in its space. */
export function island(name: string, x: number, y: number, size: number, ...behind: SceneNode[]): SceneNode {
  const points = [...ISLAND_TOP, ...ISLAND_KEEL].map(([px, py]): XY => [Math.round(px * size), Math.round(py * size)]);
  const grass = turf(points.slice(0, ISLAND_TOP.length), size < 1 ? 0.75 : 1);
  return node(`${name} group`, { x, y }, behind, loop(name, points, 'dirt').add(grass));
}

/** The height of the topmost surface through `points`, for standing things on it. */
export function heightOf(points: readonly XY[], closed = false): (x: number) => number {
  const curve = new Curve();
  curve.configure({ closed });
  curve.setPoints(points.map(([x, y]) => ({ x, y })));
  const queries = new SurfaceQueries(new Surface(curve));
  // Whole pixels, so that the last digit of a square root cannot change a scene file.
  return (x) => Math.round(queries.heightAt(x) ?? NaN);
}

const PLANT_SIZES = { tree: [192, 256], bush: [128, 64], boulder: [96, 64] };

/** Scenery that stands at a point. Draw it before the ground, which hides its foot. */
export function plant(art: keyof typeof PLANT_SIZES, x: number, y: number, scale = 1): SceneNode {
  const [width, height] = PLANT_SIZES[art];
  const name = art[0].toUpperCase() + art.slice(1);
  return node(name, { x, y: y - 10 * scale, scale }, sprite(art, width, height, { anchor: [0.5, 0] }));
}

export function ball(x = 0, y = 0, radius = 22): SceneNode {
  const shape = circleCollider(radius, { friction: 0.6, restitution: 0.3 });
  const body = rigidBody('dynamic', { gravityScale: 2.5, angularDamping: 0.6 });
  return node('Ball', { x, y }, sprite('ball', 2 * radius, 2 * radius), body, shape);
}

export function crate(x = 0, y = 0, side = 48): SceneNode {
  const shape = boxCollider(side - 2, side - 2, { friction: 0.6, density: 0.5 });
  return node('Crate', { x, y }, sprite('crate', side, side), rigidBody('dynamic', { gravityScale: 2.5 }), shape);
}

/** What `dropper` drops. A sample that has one exports this as its `prefabs`. */
export const droppedPrefabs = (): SceneNode[] => [ball(), crate()];

/** Drops balls and crates where the player taps. `fields` are those of SampleDropper. */
export function dropper(x = 0, y = 0, fields: Fields = {}): SceneNode {
  return node('Dropper', { x, y }, script('SampleDropper', { prefabs: [prefab('ball'), prefab('crate')], ...fields }));
}

/** Words in the world. */
export function caption(words: Text, x: number, y: number): SceneNode {
  return node('Caption', { x, y }, text(words, { fontSize: 19 }));
}

export interface Car {
  /** `Car`, for the world. It stays at the origin and holds the parts. */
  node: SceneNode;
  /** `Chassis`, which moves. */
  chassis: SceneNode;
  /** The SampleCar component. */
  driver: Entry;
  /** For the HUD. */
  pedals: SceneNode[];
}

/** A car on wheel joints, driven by keys and pedals. Its wheels reach 60 px below `y`. `fields` are SampleCar's. */
export function car(x: number, y: number, fields: Fields = {}): Car {
  const body = rigidBody('dynamic', { gravityScale: 2.5, angularDamping: 1.5, allowSleep: false });
  // prettier-ignore
  const hull: XY[] = [[-70, -28], [70, -28], [72, -6], [0, 30], [-36, 30], [-72, 4]];
  const chassis = node('Chassis', { x, y }, sprite('car-body', 154, 77), body, polygonCollider(hull, { density: 0.7 }));
  // A flat slab of ballast under the seat keeps the car from looping on a climb.
  chassis.add(boxCollider(60, 10, { offset: vec2(8, -24), density: 14 }));
  const wheels = [-42, 42].map((side) => {
    const wheelBody = rigidBody('dynamic', { gravityScale: 2.5, angularDamping: 0.3 });
    chassis.add(joint('Wheel', wheelBody, [side, -41], [0, 0], { frequency: 6, dampingRatio: 0.8 }));
    const tyre = circleCollider(23, { density: 1.6, friction: 2.5 });
    const name = side < 0 ? 'Rear wheel' : 'Front wheel';
    return node(name, { x: x + side, y: y - 37 }, sprite('wheel', 47, 47), wheelBody, tyre);
  });
  const brake = hudButton('Brake', ['BRAKE', '刹车'], { left: 32, bottom: 28 });
  const gas = hudButton('Gas', ['GAS', '油门'], { right: 32, bottom: 28 });
  const driver = script('SampleCar', { chassis: body, gas, brake, ...fields });
  return { node: node('Car', {}, driver, chassis, wheels), chassis, driver, pedals: [brake, gas] };
}
