import type { Curve, CurveListener } from '../../base/curve/curve';
import { direction } from '../../base/curve/queries';
import { EDGE, MATERIAL, Section, SPAN, STRIDE, WIDTH, X, Y } from '../../base/curve/section';
import { directionAtPoint } from '../../base/curve/spline';
import type { Surface, SurfaceModifier } from '../../base/curve/surface';
import type { Point } from '../../base/geometry/box';
import { removeFrom } from '../../base/geometry/buffers';
import { lengthOf } from '../../base/geometry/polygons';
import type { LevelPart, PartFormat } from '../../base/terrain/level-part';
import { MAX_COORDINATE } from '../../base/geometry/limits';
import { MERGE_DISTANCE } from '../../base/geometry/tolerances';
import { brightnessAt, readImage, sameImage, saveImage } from './height-image';
import type { HeightImage } from './height-image';
import { completeOptions, readOptions, rule } from '../../base/terrain/schema';
import type { OptionRules } from '../../base/terrain/schema';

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

export const HEIGHTMAP_RULES: OptionRules<HeightmapOptions> = {
  worldScale: rule(8, 0.01, 100000),
  strength: rule(64, -100000, 100000),
  midLevel: rule(0.5, 0, 1),
  offsetX: rule(0, -MAX_COORDINATE, MAX_COORDINATE),
  offsetY: rule(0, -MAX_COORDINATE, MAX_COORDINATE),
  repeat: true,
  alongNormal: false,
};

export interface HeightmapData {
  options: HeightmapOptions;
  image: HeightImage | null;
}

/** The heights travel with the level, so that a server and the workbench have the same ground as the game. */
export const HEIGHTMAP_FORMAT: PartFormat<HeightmapData> = {
  name: 'heightmap',
  read: (json) => ({ options: readOptions(HEIGHTMAP_RULES, json.object()), image: readImage(json.get('image')) }),
};

/** Bounds the memory that one very long straight can take. */
const MAX_CUTS_PER_SEGMENT = 4096;

const source = new Section();
const from: Point = { x: 0.5, y: 0.5 };
const to: Point = { x: 0.5, y: 0.5 };
const other: Point = { x: 0.5, y: 0.5 };

/** Displaces a surface by an image that lies in the terrain's plane. It acts before every other modifier. */
export class Heightmap implements SurfaceModifier, CurveListener, LevelPart<HeightmapData> {
  options: Readonly<HeightmapOptions> = completeOptions(HEIGHTMAP_RULES);
  image: HeightImage | null = null;
  /** -1 on a counter-clockwise loop, whose outside is to the right. */
  private side = 1;
  private readonly watchers: (() => void)[] = [];

  constructor(readonly surface: Surface) {}

  /** Without an image it leaves the surface alone, and holds on to nothing of it. */
  configure(image: HeightImage | null, given: Partial<HeightmapOptions> = {}): void {
    const options = completeOptions(HEIGHTMAP_RULES, given);
    const { surface } = this;
    const isSame = sameImage(image, this.image) && (!image || JSON.stringify(options) === JSON.stringify(this.options));
    this.image = image;
    this.options = options;
    if (isSame) return;
    removeFrom<SurfaceModifier>(surface.modifiers, this);
    removeFrom<CurveListener>(surface.curve.listeners, this);
    if (image) {
      surface.modifiers.unshift(this);
      surface.curve.listeners.push(this);
      this.pointsChanged();
    }
    surface.invalidate();
    for (const emit of this.watchers) emit();
  }

  write(): unknown {
    return this.image ? { ...this.options, image: saveImage(this.image) } : undefined;
  }

  load(data: HeightmapData | null): void {
    this.configure(data && data.image, data?.options);
  }

  watch(emit: () => void): () => void {
    this.watchers.push(emit);
    return () => removeFrom(this.watchers, emit);
  }

  pointsChanged(): void {
    const { curve } = this.surface;
    const side = this.options.alongNormal && curve.isLoop && windsLeft(curve) ? -1 : 1;
    if (side !== this.side) this.surface.invalidate();
    this.side = side;
  }

  settingsChanged(): void {
    this.pointsChanged();
  }

  apply(section: Section, curve: Curve): void {
    const { samples } = section;
    const last = (section.count - 1) * STRIDE;
    section.samples = source.samples;
    source.samples = samples;
    source.count = section.count;
    section.count = 0;
    directionAtPoint(curve, section.firstSpan, to);
    for (let at = 0; at < last; at += STRIDE) {
      from.x = to.x;
      from.y = to.y;
      if (at + STRIDE < last) directionBetween(at, to);
      else directionAtPoint(curve, (section.firstSpan + section.spanCount) % curve.count, to);
      this.displaceSegment(section, at);
    }
    // From the shared direction alone, so that the next section starts on the very same place.
    from.x = to.x;
    from.y = to.y;
    this.displace(section, last, 0, true);
  }

  /** The image bends only at texel centres, so that is where the segment is cut. */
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

function windsLeft({ xy, count }: Curve): boolean {
  let area = 0;
  for (let i = 0, j = count - 1; i < count; j = i++) area += (xy[2 * j] - xy[2 * i]) * (xy[2 * j + 1] + xy[2 * i + 1]);
  return area > 0;
}
