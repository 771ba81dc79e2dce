import type { Curve } from '../../base/curve/curve';
import { direction } from '../../base/curve/queries';
import { EDGE, MATERIAL, Section, SPAN, STRIDE, WIDTH, X, Y } from '../../base/curve/section';
import { directionAtPoint, lastPointOf, windsLeft } from '../common/curve-direction';
import type { Surface, SurfaceModifier } from '../../base/curve/surface';
import type { Point } from '../../base/geometry/box';
import { removeFrom } from '../../base/geometry/buffers';
import { lengthOf } from '../../base/geometry/polygons';
import { MAX_COORDINATE } from '../../base/geometry/limits';
import { MERGE_DISTANCE } from '../../base/geometry/tolerances';
import { completeSettings, flag, real } from '../../base/terrain/schema';
import type { Schema } from '../../base/terrain/schema';
import type { Demand } from '../common/work';
import { brightnessAt, roughnessOf, sameImage } from './height-image';
import type { HeightImage, ImageSize } from './height-image';
import { RoughTrimmer } from './rough-trimmer';

/** The fields are those of the `TerrainHeightmap` component. */
export interface HeightmapOptions {
  worldScale: number;
  strength: number;
  midLevel: number;
  offsetX: number;
  offsetY: number;
  repeat: boolean;
  alongNormal: boolean;
}

export const HEIGHTMAP_SCHEMA: Schema<HeightmapOptions> = {
  worldScale: real(['World Scale', '世界缩放'], 8, 0.01, 100000),
  strength: real(['Strength', '强度'], 64, -100000, 100000, 1),
  midLevel: real(['Mid Level', '基准亮度'], 0.5, 0, 1),
  offsetX: real(['Offset X', '偏移 X'], 0, -MAX_COORDINATE, MAX_COORDINATE, 1),
  offsetY: real(['Offset Y', '偏移 Y'], 0, -MAX_COORDINATE, MAX_COORDINATE, 1),
  repeat: flag(['Repeat', '平铺'], true),
  alongNormal: flag(['Along Normal', '沿法线']),
};

/** Bounds the memory that one very long straight can take. */
const MAX_CUTS_PER_SEGMENT = 4096;

/** The image adds a sample at each texel that the curve passes. */
export function heightDemand(image: ImageSize, options: Readonly<HeightmapOptions>): Demand {
  const { worldScale, strength, midLevel, alongNormal } = options;
  const { width, height } = image;
  const rise = Math.abs(strength) * roughnessOf(image);
  const lift = Math.abs(strength) * Math.max(midLevel, 1 - midLevel);
  return {
    modifierRank: 0,
    addSpan(span) {
      const texels = ((width > 1 ? span.travelX : 0) + (height > 1 ? span.travelY : 0)) / worldScale;
      const cuts = Math.min(texels, span.length / MERGE_DISTANCE, span.segments * MAX_CUTS_PER_SEGMENT);
      span.samples += cuts;
      span.pieces += cuts;
      span.stretch += Math.min(texels * rise, cuts * Math.abs(strength)) / Math.max(1, span.length);
      span.shift(alongNormal ? lift : 0, lift);
    },
  };
}

const trimmer = new RoughTrimmer();
const source = new Section();
const from: Point = { x: 0.5, y: 0.5 };
const to: Point = { x: 0.5, y: 0.5 };
const other: Point = { x: 0.5, y: 0.5 };

/** Displaces a surface by an image that lies in the terrain's plane. It acts before every other modifier. */
export class HeightModifier implements SurfaceModifier {
  options: Readonly<HeightmapOptions> = completeSettings(HEIGHTMAP_SCHEMA);
  image: HeightImage | null = null;
  /** -1 on a counter-clockwise loop, whose outside is to the right. */
  private side = 1;
  private readonly watchers: (() => void)[] = [];

  constructor(readonly surface: Surface) {}

  /** With a null image, it removes itself from the surface's modifiers. */
  configure(image: HeightImage | null, given: Partial<HeightmapOptions> = {}): void {
    const options = completeSettings(HEIGHTMAP_SCHEMA, given);
    const { surface } = this;
    const isSame = sameImage(image, this.image) && (!image || JSON.stringify(options) === JSON.stringify(this.options));
    this.image = image;
    this.options = options;
    if (isSame) return;
    removeFrom<SurfaceModifier>(surface.modifiers, this);
    if (image) {
      surface.modifiers.unshift(this);
      this.curveChanged();
    }
    surface.invalidate();
    for (const emit of this.watchers) emit();
  }

  watch(emit: () => void): () => void {
    this.watchers.push(emit);
    return () => removeFrom(this.watchers, emit);
  }

  curveChanged(): void {
    const side = this.options.alongNormal && windsLeft(this.surface.curve) ? -1 : 1;
    if (side !== this.side) this.surface.invalidate();
    this.side = side;
  }

  apply(section: Section, curve: Curve): void {
    const { samples } = section;
    const last = (section.count - 1) * STRIDE;
    section.samples = source.samples;
    source.samples = samples;
    source.count = section.count;
    section.count = 0;
    section.trimmer = trimmer;
    directionAtPoint(curve, section.firstSpan, to);
    for (let at = 0; at < last; at += STRIDE) {
      from.x = to.x;
      from.y = to.y;
      if (at + STRIDE < last) directionBetween(at, to);
      else directionAtPoint(curve, lastPointOf(curve, section), to);
      this.displaceSegment(section, at);
    }
    // Use only the direction that both sections share, so that the next one starts at exactly the same place.
    from.x = to.x;
    from.y = to.y;
    this.displace(section, last, 0, true);
  }

  /** Cuts the segment at texel centres, the only places where the image's slope changes. */
  private displaceSegment(section: Section, at: number): void {
    const { worldScale, offsetX, offsetY } = this.options;
    const { width, height } = this.image as HeightImage;
    const { samples } = source;
    const dx = samples[at + STRIDE + X] - samples[at + X];
    const dy = samples[at + STRIDE + Y] - samples[at + Y];
    const u = (samples[at + X] - offsetX) / worldScale - 0.5;
    const v = (samples[at + Y] - offsetY) / worldScale - 0.5;
    const gap = Math.max(MERGE_DISTANCE / lengthOf(dx, dy), 1 / MAX_CUTS_PER_SEGMENT);
    let t = 0;
    do {
      this.displace(section, at, t, false);
      t += gap;
      t = Math.min(nextCentre(u, dx / worldScale, t, width), nextCentre(v, dy / worldScale, t, height));
    } while (t <= 1 - gap);
  }

  /** Adds the place `t` of the way along the source's segment at `at`. */
  private displace(section: Section, at: number, t: number, isEnd: boolean): void {
    const { worldScale, strength, midLevel, offsetX, offsetY, repeat, alongNormal } = this.options;
    const { samples } = source;
    const next = isEnd ? at : at + STRIDE;
    let x = samples[at + X] + (samples[next + X] - samples[at + X]) * t;
    let y = samples[at + Y] + (samples[next + Y] - samples[at + Y]) * t;
    const u = (x - offsetX) / worldScale - 0.5;
    const v = (y - offsetY) / worldScale - 0.5;
    const lift = strength * (brightnessAt(this.image as HeightImage, u, v, repeat) - midLevel);
    if (alongNormal) {
      const alongX = from.x + (to.x - from.x) * t;
      const alongY = from.y + (to.y - from.y) * t;
      const scale = (this.side * lift) / (lengthOf(alongX, alongY) || 1);
      x -= alongY * scale;
      y += alongX * scale;
    } else y += lift;

    // Inside a bend, samples are pushed together.
    const previous = (section.count - 1) * STRIDE;
    const gap =
      previous < 0 ? Infinity : lengthOf(x - section.samples[previous + X], y - section.samples[previous + Y]);
    if (gap < MERGE_DISTANCE / 2) {
      if (!isEnd) return;
      if (section.count > 1) section.count--;
    }
    const width = samples[at + WIDTH] + (samples[next + WIDTH] - samples[at + WIDTH]) * t;
    section.add(x, y, width, samples[at + SPAN], samples[at + EDGE], samples[at + MATERIAL]);
  }
}

/** Halfway between the directions of the source's segment at `at` and the next one. */
function directionBetween(at: number, out: Point): void {
  direction(source, at, out);
  direction(source, at + STRIDE, other);
  const size = lengthOf(out.x + other.x, out.y + other.y) || 1;
  out.x = (out.x + other.x) / size;
  out.y = (out.y + other.y) / size;
}

/** The first `t` from `least` on at which `start + t * change` is whole. An image one texel across never bends. */
function nextCentre(start: number, change: number, least: number, texels: number): number {
  if (change === 0 || texels === 1) return Infinity;
  const place = start + least * change;
  return Math.max(least, ((change > 0 ? Math.ceil(place) : Math.floor(place)) - start) / change);
}
