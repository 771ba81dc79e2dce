import type { JsonReader } from '../common/json-reader';

/** The largest width or height, in texels. As text, an image of this size still fits in a level file. */
export const MAX_IMAGE_SIZE = 4096;

/** Brightness from 0 to 255, in rows from the top. */
export interface HeightImage {
  readonly width: number;
  readonly height: number;
  readonly greys: Uint8Array;
}

/** An image that may not have been read yet. */
export type ImageSize = Pick<HeightImage, 'width' | 'height'> & Partial<HeightImage>;

/** A `HeightImage` as level files and scenes hold it. */
export interface SavedHeightImage {
  width: number;
  height: number;
  /** Base64. */
  greys: string;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** @param texelAt where in `rgba` the image's texel is, counted in texels. By default the image is all of it. */
export function toHeightImage(
  width: number,
  height: number,
  rgba: ArrayLike<number>,
  texelAt = (x: number, y: number): number => y * width + x,
): HeightImage {
  if (width > MAX_IMAGE_SIZE || height > MAX_IMAGE_SIZE) {
    throw new RangeError(`A heightmap has up to ${MAX_IMAGE_SIZE} texels a side, not ${width} by ${height}.`);
  }
  const greys = new Uint8Array(width * height);
  for (let i = 0; i < greys.length; i++) {
    const at = 4 * texelAt(i % width, Math.floor(i / width));
    greys[i] = Math.round((rgba[at] + rgba[at + 1] + rgba[at + 2]) / 3);
  }
  return { width, height, greys };
}

/** Bilinear brightness from 0 to 1. Whole `u` and `v` are texel centres, counted from the bottom left. */
export function brightnessAt({ width, height, greys }: HeightImage, u: number, v: number, repeat: boolean): number {
  const column = Math.floor(u);
  const row = Math.floor(v);
  const left = confine(column, width, repeat);
  const right = confine(column + 1, width, repeat);
  const lower = (height - 1 - confine(row, height, repeat)) * width;
  const upper = (height - 1 - confine(row + 1, height, repeat)) * width;
  const below = greys[lower + left] + (greys[lower + right] - greys[lower + left]) * (u - column);
  const above = greys[upper + left] + (greys[upper + right] - greys[upper + left]) * (u - column);
  return (below + (above - below) * (v - row)) / 255;
}

const roughnesses = new WeakMap<Uint8Array, number>();

/** The mean change of brightness from one texel to the next, from 0 to 1, along the roughest row or column. */
export function roughnessOf({ width, height, greys }: ImageSize): number {
  if (!greys) return 0;
  if (!roughnesses.has(greys)) {
    const [rows, columns] = [new Float64Array(height), new Float64Array(width)];
    for (let i = 0, y = 0; y < height; y++) {
      for (let x = 0; x < width; x++, i++) {
        rows[y] += Math.abs(greys[i] - greys[x > 0 ? i - 1 : i + width - 1]) / width;
        columns[x] += Math.abs(greys[i] - greys[y > 0 ? i - width : greys.length - width + x]) / height;
      }
    }
    const most = (means: Float64Array): number => means.reduce((a, b) => Math.max(a, b));
    roughnesses.set(greys, Math.max(most(rows), most(columns)) / 255);
  }
  return roughnesses.get(greys) as number;
}

export function sameImage(a: HeightImage | null, b: HeightImage | null): boolean {
  if (!a || !b || a === b) return a === b;
  return a.width === b.width && a.height === b.height && a.greys.every((grey, i) => grey === b.greys[i]);
}

/** Encodes the base64 itself, because native and mini-game hosts have no `btoa`. */
export function saveImage({ width, height, greys }: HeightImage): SavedHeightImage {
  let text = '';
  for (let i = 0; i < greys.length; i += 3) {
    const bits = (greys[i] << 16) | (greys[i + 1] << 8) | greys[i + 2];
    const third = i + 1 < greys.length ? DIGITS[(bits >> 6) & 63] : '=';
    text += DIGITS[bits >> 18] + DIGITS[(bits >> 12) & 63] + third + (i + 2 < greys.length ? DIGITS[bits & 63] : '=');
  }
  return { width, height, greys: text };
}

export function readImage(json: JsonReader): HeightImage {
  const width = json.get('width').integer(1, MAX_IMAGE_SIZE);
  const height = json.get('height').integer(1, MAX_IMAGE_SIZE);
  const length = 4 * Math.ceil((width * height) / 3);
  const refuse = (): never => json.get('greys').refuse(`${width * height} bytes as base64`);
  const text = json.get('greys').text(length);
  if (text.length < length) refuse();
  const greys = new Uint8Array(width * height);
  for (let i = 0, at = 0, bits = 0, held = 0; i < greys.length; i++, held -= 8) {
    for (; held < 8; held += 6) {
      const digit = DIGITS.indexOf(text[at++]);
      bits = (bits << 6) | (digit < 0 ? refuse() : digit);
    }
    greys[i] = bits >> (held - 8);
  }
  return { width, height, greys };
}

function confine(index: number, size: number, repeat: boolean): number {
  return repeat ? index - Math.floor(index / size) * size : Math.max(0, Math.min(size - 1, index));
}
