import type { Point } from '../../base/geometry/box';
import {
  checkCoordinate,
  checkInteger,
  checkNumber,
  describe,
  easeInto,
  MAX_COORDINATE,
} from '../../base/geometry/limits';
import { DabKind, ERASE_PAINT, ERASE_SHAPE, MAX_NAME_LENGTH, MAX_RADIUS, MIN_RADIUS } from './dab';
import { DabList } from './dab-list';
import type { DabSite } from './dab-site';

/** A layer as scenes and level files store it. */
export interface LayerData {
  /** Identifies the layer in its stack. It stays the same through undo and patches. */
  id: number;
  name: string;
  visible: boolean;
  locked: boolean;
  strength: number;
  dabs: string;
}

/** Options for every brush. */
export interface BrushOptions {
  /** The share of the radius over which the dab fades, from 0 for a hard edge to 1, the default. */
  falloff?: number;
}

/** The line to flatten to. */
export interface FlattenOptions extends BrushOptions {
  /** A point on the line. The default is the brush's centre. */
  through?: Readonly<Point>;
  /** At right angles to the line. The default is up on a sorted curve, else the curve's normal. */
  normal?: Readonly<Point>;
}

/** The pattern of a noise dab. */
export interface NoiseOptions extends BrushOptions {
  /** Pixels from one bump to the next hollow, 1 or more. The default is 16. */
  size?: number;
  /** A whole number. The default is 0. */
  seed?: number;
}

/** Options for erasing. */
export interface EraseOptions extends BrushOptions {
  /** Erases only the shape or only the paint. By default it erases both. */
  only?: 'shape' | 'paint';
}

/** What a layer needs of its stack. */
export interface LayerOwner {
  readonly materialCount: number;
  /** How far from x = 0 there can be ground. */
  readonly maxX: number;
  /** 1 if a dab's direction leads out of the solid, else -1. */
  outward(site: DabSite): number;
  siteAt(x: number, y: number, radius: number): DabSite;
  /** As much of a new dab as keeps the shape from turning inside out, or null for none. */
  limit(layer: EditLayer, site: DabSite, token: string): string | null;
  addDab(layer: EditLayer, token: string): void;
  /** The layer's data has been written to. */
  layerChanged(layer: EditLayer, settingsOnly: boolean): void;
}

export function checkName(name: unknown): string {
  if (typeof name === 'string' && name.length <= MAX_NAME_LENGTH) return name;
  throw new RangeError(`name must be text of up to ${MAX_NAME_LENGTH} characters, but is ${describe(name)}.`);
}

function checkPoint(name: string, point: Readonly<Point>, maxX = MAX_COORDINATE): Point {
  return { x: checkNumber(`${name}.x`, point.x, -maxX, maxX), y: checkCoordinate(`${name}.y`, point.y) };
}

function checkStrength(strength: number): number {
  return checkNumber('strength', strength, 0, 1);
}

function falloffOf(options: BrushOptions): number {
  return checkNumber('falloff', options.falloff ?? 1, 0, 1);
}

/**
 * One edit layer. Brushes take a circle in the terrain's own space, with a radius from 1 to 100,000.
 * Each returns false, and stores nothing, if the circle misses the curve. A dab stops short of the shape's other side.
 */
export class EditLayer {
  /** @internal */
  readonly list = new DabList();

  /** @internal */
  constructor(
    /** @internal Null once the layer is removed. */
    public owner: LayerOwner | null,
    /** @internal */
    public data: LayerData,
  ) {}

  /** Any text of up to 200 characters. */
  get name(): string {
    return this.data.name;
  }
  set name(value: string) {
    this.change({ name: checkName(value) });
  }

  /** A hidden layer has no effect at all. */
  get visible(): boolean {
    return this.data.visible;
  }
  set visible(value: boolean) {
    this.change({ visible: !!value });
  }

  /** Using a brush on a locked layer throws an error. So does clearing, merging or removing it. */
  get locked(): boolean {
    return this.data.locked;
  }
  set locked(value: boolean) {
    this.change({ locked: !!value });
  }

  /** Scales the layer's effect, from 0 to 1. */
  get strength(): number {
    return this.data.strength;
  }
  set strength(value: number) {
    this.change({ strength: checkStrength(easeInto('strength', value, 0, 1)) });
  }

  /** How many dabs it stores. */
  get dabCount(): number {
    return this.list.dabs.length;
  }

  /** Raises the ground by `amount` pixels at the centre, or lowers it for a negative one. */
  sculpt(x: number, y: number, radius: number, amount: number, options: BrushOptions = {}): boolean {
    checkCoordinate('amount', amount);
    const falloff = falloffOf(options);
    return this.dab(x, y, radius, (site, owner) => site.format(DabKind.SCULPT, amount * owner.outward(site), falloff));
  }

  /** Smooths the ground, including the effect of lower layers. `strength` is from 0 to 1. */
  smooth(x: number, y: number, radius: number, strength = 1, options: BrushOptions = {}): boolean {
    checkStrength(strength);
    const falloff = falloffOf(options);
    return this.dab(x, y, radius, (site) => site.formatSmooth(strength, falloff));
  }

  /**
   * Pulls the ground towards a line, including the effect of lower layers. Also returns false if the ground cannot move
   * towards that line.
   */
  flatten(x: number, y: number, radius: number, strength = 1, options: FlattenOptions = {}): boolean {
    checkStrength(strength);
    const falloff = falloffOf(options);
    const through = options.through ? checkPoint('through', options.through, this.owner?.maxX) : { x, y };
    const normal = options.normal && checkPoint('normal', options.normal);
    if (normal?.x === 0 && normal.y === 0) throw new RangeError('normal must have a direction, but is (0, 0).');
    return this.dab(x, y, radius, (site) => site.formatFlatten(strength, falloff, through, normal));
  }

  /** Adds random bumps, up to `amount` pixels up or down. */
  noise(x: number, y: number, radius: number, amount: number, options: NoiseOptions = {}): boolean {
    checkCoordinate('amount', amount);
    const falloff = falloffOf(options);
    const size = checkNumber('size', options.size ?? 16, MIN_RADIUS, MAX_RADIUS);
    const seed = checkInteger('seed', options.seed ?? 0, -MAX_COORDINATE, MAX_COORDINATE);
    return this.dab(x, y, radius, (site) => site.format(DabKind.NOISE, amount, falloff, size, seed));
  }

  /** Paints a material over the others. -1 paints the base texture. `strength` is from 0 to 1. */
  paint(
    materialIndex: number,
    x: number,
    y: number,
    radius: number,
    strength = 1,
    options: BrushOptions = {},
  ): boolean {
    checkInteger('materialIndex', materialIndex, -1, this.checkUnlocked().materialCount - 1);
    checkStrength(strength);
    const falloff = falloffOf(options);
    return this.dab(x, y, radius, (site) => site.narrow().format(DabKind.PAINT, strength, falloff, materialIndex));
  }

  /** Erases the effect of this layer. Other layers do not change. `strength` is from 0 to 1. */
  erase(x: number, y: number, radius: number, strength = 1, options: EraseOptions = {}): boolean {
    checkStrength(strength);
    const falloff = falloffOf(options);
    const { only } = options;
    if (only !== undefined && only !== 'shape' && only !== 'paint') {
      throw new RangeError(`only must be "shape" or "paint", but is ${describe(only)}.`);
    }
    const what = (only === 'paint' ? 0 : ERASE_SHAPE) + (only === 'shape' ? 0 : ERASE_PAINT);
    return this.dab(x, y, radius, (site) =>
      (only === 'paint' ? site.narrow() : site).format(DabKind.ERASE, strength, falloff, what),
    );
  }

  /** Removes every dab. */
  clear(): void {
    this.checkUnlocked();
    this.change({ dabs: '' });
  }

  /** @internal */
  checkUnlocked(): LayerOwner {
    if (this.locked) throw new Error(`The layer "${this.name}" is locked.`);
    return this.checkOwner();
  }

  /** @internal */
  change(fields: Partial<LayerData>): void {
    const owner = this.checkOwner();
    if ((Object.keys(fields) as (keyof LayerData)[]).every((key) => fields[key] === this.data[key])) return;
    Object.assign(this.data, fields);
    owner.layerChanged(this, fields.dabs === undefined);
  }

  private checkOwner(): LayerOwner {
    if (this.owner) return this.owner;
    throw new Error(`The layer "${this.name}" has been removed.`);
  }

  private dab(
    x: number,
    y: number,
    radius: number,
    format: (site: DabSite, owner: LayerOwner) => string | null,
  ): boolean {
    const owner = this.checkUnlocked();
    checkNumber('radius', radius, MIN_RADIUS, MAX_RADIUS);
    const site = owner.siteAt(checkNumber('x', x, -owner.maxX, owner.maxX), checkCoordinate('y', y), radius);
    const token = site.gap < radius ? format(site, owner) : null;
    const limited = token && owner.limit(this, site, token);
    if (limited) owner.addDab(this, limited);
    return token !== null;
  }
}
