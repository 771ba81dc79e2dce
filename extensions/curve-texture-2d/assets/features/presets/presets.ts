import { TerrainRenderMode } from '../../base/band/band-spec';
import { PointMode } from '../../base/curve/point-shape';
import type { PointShape } from '../../base/curve/point-shape';
import type { Point } from '../../base/geometry/box';
import { describe } from '../../base/geometry/limits';
import { completeSettings, real } from '../../base/terrain/schema';
import { createRandom, SEED } from '../random/random';
import type { Schema } from '../../base/terrain/schema';

/** The name of a preset shape. */
export type PresetName = 'hills' | 'dunes' | 'mountains' | 'steps' | 'ramp' | 'loop' | 'loopTheLoop';

/**
 * The shape fills a box of this size around the node's origin. A loop is at most twice as wide as high, and a
 * loop-the-loop at least that.
 */
export interface PresetOptions {
  /** A whole number. The same seed gives the same shape. */
  seed: number;
  /** Pixels, from 100 to 1,000,000. */
  width: number;
  /** Pixels, up to 1,000,000. Hills, dunes and mountains grow longer with it. */
  height: number;
}

/** Control points, with a shape for each. */
export interface Preset {
  points: Point[];
  shapes: Partial<PointShape>[];
  closed: boolean;
  /** What else a terrain needs for this shape. Set these before the points. Only `loopTheLoop` has any. */
  settings?: {
    sortInXDirection: boolean;
    renderMode: TerrainRenderMode;
    thickness: number;
    physicsThickness: number;
    drivableLoops: boolean;
  };
}

/** What a preset is applied to, such as a `CurveTexture2D`. */
export interface PresetTarget {
  closed: boolean;
  setPoints(points: Point[], shapes: Partial<PointShape>[]): void;
}

export const PRESET_SCHEMA: Schema<PresetOptions> = {
  seed: SEED,
  width: real(['Width', '宽度'], 1600, 100, 1000000, 10),
  height: real(['Height', '高度'], 240, 0, 1000000, 10),
};

interface PresetBuilder {
  /** Adds a point at any scale: the drawing is fitted to the box afterwards. */
  add(x: number, y: number, mode?: PointMode): void;
  between(min: number, max: number): number;
  /** How many features fit, at least `least`, when each is `length` times as long as the box is high. */
  count(length: number, least: number): number;
}

/** Pixels. Features keep this scale however low the box is, which bounds the number of points. */
const MIN_FEATURE_HEIGHT = 120;

/** A loop that filled a long, low box would be a sliver. */
const MAX_LOOP_ASPECT = 2;

/** The handle that makes a Bézier span a quarter of an ellipse, as a share of its radius. */
const QUARTER_HANDLE = 0.5523;

const { CORNER, SMOOTH } = PointMode;

const DRAWINGS: Record<Exclude<PresetName, 'loopTheLoop'>, (builder: PresetBuilder) => void> = {
  hills({ add, between, count }) {
    for (let i = 0, last = count(1.4, 3); i <= last; i++) {
      add(i + between(-0.15, 0.15), i % 2 ? between(0.55, 1) : between(0, 0.3));
    }
  },
  /** A long slope on the windward side, a sharp crest, and a short steep slip face. */
  dunes({ add, between, count }) {
    add(0, 0);
    for (let x = 0, left = count(3, 1); left > 0; left--) {
      const size = between(0.6, 1);
      add(x + 0.25 * size, 0.35 * size);
      add(x + 0.5 * size, 0.9 * size);
      add(x + 0.64 * size, size, CORNER);
      add(x + 0.77 * size, 0.3 * size);
      add((x += size), between(0, 0.1));
    }
  },
  /** Sharp peaks and passes, with a broken shoulder on each face. */
  mountains({ add, between, count }) {
    let y = 0;
    add(0, y, CORNER);
    for (let i = 1, last = 2 * count(2, 2); i <= last; i++) {
      const next = i % 2 ? between(0.6, 1) : between(0, 0.35);
      const shoulder = y + (next - y) * between(0.35, 0.65);
      add(i - between(0.55, 0.7), shoulder + between(-0.05, 0.05), CORNER);
      add(i - between(0.35, 0.45), shoulder, CORNER);
      add(i + between(-0.15, 0.15), (y = next), CORNER);
    }
  },
  steps({ add, between, count }) {
    for (let i = 0, x = 0, treads = count(1, 3); i < treads; i++) {
      add(x, i, CORNER);
      add((x += between(0.7, 1.3)), i, CORNER);
    }
  },
  /** A level run-up, a rise that steepens to a lip, and a landing slope. */
  ramp({ add, between }) {
    const foot = between(0.15, 0.3);
    const lip = foot + between(0.3, 0.4);
    add(0, 0, CORNER);
    for (let i = 0; i <= 4; i++) add(foot + ((lip - foot) * i) / 4, (i * i) / 16, i % 4 ? undefined : CORNER);
    add(lip + 0.03, between(0.5, 0.65), CORNER);
    add(lip + 0.13, 0.2);
    add(lip + 0.25, 0, CORNER);
    add(1.05, 0, CORNER);
  },
  /** A closed, rounded island. */
  loop({ add, between }) {
    for (let i = 0; i < 10; i++) {
      const radius = between(0.8, 1);
      add(-radius * Math.cos((i * Math.PI) / 5), radius * Math.sin((i * Math.PI) / 5));
    }
  },
};

/** Every preset, in the order of menus. */
export const PRESET_NAMES = Object.keys(DRAWINGS).concat('loopTheLoop') as readonly PresetName[];

/** The control points of a preset. It throws for an unknown name, or an option out of range. */
export function createPreset(name: PresetName, options: Partial<PresetOptions> = {}): Preset {
  if (!PRESET_NAMES.includes(name)) {
    throw new RangeError(`The preset must be one of ${PRESET_NAMES.join(', ')}, but is ${describe(name)}.`);
  }
  const { seed, width, height } = completeSettings(PRESET_SCHEMA, options);
  const featureHeight = Math.max(height, MIN_FEATURE_HEIGHT);
  const random = createRandom(seed);
  const between = (min: number, max: number): number => min + (max - min) * random();
  if (name === 'loopTheLoop') return loopTheLoop(width, Math.min(height, width / 2), between);
  const preset: Preset = { points: [], shapes: [], closed: name === 'loop' };
  DRAWINGS[name]({
    add(x, y, mode = PointMode.AUTO) {
      preset.points.push({ x, y });
      preset.shapes.push({ mode });
    },
    between,
    count: (length, least) => Math.max(least, Math.round(width / (length * featureHeight))),
  });
  fit(preset.points, 'x', preset.closed ? Math.min(width, MAX_LOOP_ASPECT * featureHeight) : width);
  fit(preset.points, 'y', height);
  return preset;
}

/** Replaces a terrain's points with a preset, opens or closes its curve to suit, and applies its `settings`. */
export function applyPreset(terrain: PresetTarget, name: PresetName, options: Partial<PresetOptions> = {}): void {
  const { points, shapes, closed, settings } = createPreset(name, options);
  Object.assign(terrain, { closed }, settings);
  terrain.setPoints(points, shapes);
}

/** A level road with one loop in the middle. The loop keeps its proportions, so it is not fitted to the box. */
function loopTheLoop(width: number, height: number, between: PresetBuilder['between']): Preset {
  const radius = between(0.42, 0.46) * height;
  // The road leaves the level this far before the middle, so that it bends gently where bodies are fastest.
  const foot = between(0.3, 0.42) * height;
  const [floor, side, top] = [-height / 2, height / 2 - radius, height / 2];
  const [round, sweep] = [QUARTER_HANDLE * radius, QUARTER_HANDLE * (foot + radius)];
  const rise = QUARTER_HANDLE * (side - floor);
  const lead = (width / 2 - foot) / 3;
  // Ground of the usual depth would bury the loop and its road.
  const thickness = Math.ceil(height / 6);
  // x, y, the direction of travel, and the lengths of the handles before and after.
  const knots = [
    [-width / 2, floor, 1, 0, lead, lead],
    [-foot, floor, 1, 0, lead, sweep],
    [radius, side, 0, 1, rise, round],
    [0, top, -1, 0, round, round],
    [-radius, side, 0, -1, round, rise],
    [foot, floor, 1, 0, sweep, lead],
    [width / 2, floor, 1, 0, lead, lead],
  ];
  return {
    points: knots.map(([x, y]) => ({ x: toTenths(x), y: toTenths(y) })),
    shapes: knots.map(([, , dx, dy, before, after]) => ({
      mode: before === after ? SMOOTH : PointMode.BROKEN,
      inX: toTenths(-dx * before),
      inY: toTenths(-dy * before),
      outX: toTenths(dx * after),
      outY: toTenths(dy * after),
    })),
    closed: false,
    settings: {
      sortInXDirection: false,
      renderMode: TerrainRenderMode.TANGENT_MODE,
      thickness,
      physicsThickness: thickness,
      drivableLoops: true,
    },
  };
}

/** Rounding to tenths reads well in the inspector, and hides the last bits in which hosts' sines differ. */
function toTenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

function fit(points: Point[], axis: keyof Point, size: number): void {
  const min = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  const max = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
  for (const point of points) point[axis] = toTenths(((point[axis] - min) / (max - min) - 0.5) * size);
}
