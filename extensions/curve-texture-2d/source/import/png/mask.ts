// Reads which texels of a PNG are opaque.
import { decode, hasPngSignature } from 'fast-png';
import type { DecodedPng } from 'fast-png';
import { Unzlib } from 'fflate';
import type { Job } from '../job';
import { checkLimit, MAX_PICTURE_SIDE, MAX_TEXELS } from '../limits';

export { hasPngSignature };

export interface Mask {
  width: number;
  height: number;
  /** 1 for a texel that is at least half opaque. Top row first, with a border of 0 one texel wide. */
  solid: Uint8Array;
}

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** The rest can be large, and has no bearing on opacity. */
const NEEDED_CHUNKS = new Set(['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND']);
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** So many bytes inflate to at most 16 MB. */
const SLICE_BYTES = 16384;

const broken = (why: string): Error => new SyntaxError(`The PNG is damaged: ${why}.`);

export async function readMask(bytes: Uint8Array, job: Job): Promise<Mask> {
  const checked = await checkedPng(bytes, job);
  let png: DecodedPng;
  try {
    png = decode(checked, { checkCrc: true });
  } catch (error) {
    throw broken((error as Error).message);
  }
  const { width, height } = png;
  const isOpaque = opacityTest(png);
  const solid = new Uint8Array((width + 2) * (height + 2));
  for (let y = 0; y < height; y++) {
    if (y % 64 === 0) await job.reading(0.4 + (0.2 * y) / height);
    for (let x = 0, at = (y + 1) * (width + 2) + 1; x < width; x++) solid[at + x] = isOpaque(x, y) ? 1 : 0;
  }
  return { width, height, solid };
}

/** The file with only the chunks that are needed. The decoder would inflate any amount, and pad what is short. */
async function checkedPng(bytes: Uint8Array, job: Job): Promise<Uint8Array> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const kept = new Uint8Array(bytes.length);
  kept.set(bytes.subarray(0, SIGNATURE_BYTES));
  let [size, expected, inflated] = [SIGNATURE_BYTES, 0, 0];
  const counter = new Unzlib((chunk) => (inflated += chunk.length));
  for (let at = SIGNATURE_BYTES, type = ''; type !== 'IEND';) {
    const end = at + FRAME_BYTES + (at + FRAME_BYTES <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw broken('it is cut short');
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if ((type === 'IHDR' && end - at === FRAME_BYTES + 13) !== (at === SIGNATURE_BYTES))
      throw broken('its header is out of place');
    if (type === 'IHDR') expected = dataBytes(view, at + 8);
    for (let from = at + 8; type === 'IDAT' && from < end - 4; from += SLICE_BYTES) {
      try {
        counter.push(bytes.subarray(from, Math.min(end - 4, from + SLICE_BYTES)));
      } catch (error) {
        throw broken(`its data cannot be unpacked (${(error as Error).message})`);
      }
      if (inflated > expected + SLICE_BYTES) throw broken('it holds more data than its size needs');
      await job.reading(0.2 * Math.min(1, inflated / expected));
    }
    if (NEEDED_CHUNKS.has(type)) {
      kept.set(bytes.subarray(at, end), size);
      size += end - at;
    }
    at = end;
  }
  if (inflated < expected) throw broken('it holds less data than its size needs');
  return kept.subarray(0, size);
}

/** Checks the header, and gives the size of the picture's data once it is inflated. */
function dataBytes(view: DataView, at: number): number {
  const [width, height] = [view.getUint32(at), view.getUint32(at + 4)];
  const [depth, channels, isInterlaced] = [
    view.getUint8(at + 8),
    CHANNELS[view.getUint8(at + 9)],
    view.getUint8(at + 12),
  ];
  if (!width || !height || !channels || ![1, 2, 4, 8, 16].includes(depth)) throw broken('its header is not valid');
  const subject = `The picture is ${width} × ${height}, and so has`;
  checkLimit(Math.max(width, height), MAX_PICTURE_SIDE, subject, 'texels on a side');
  checkLimit(width * height, MAX_TEXELS, subject, 'texels');
  // The decoder misreads these.
  if (isInterlaced && depth < 8)
    throw new Error('The PNG is interlaced and has 16 colours or fewer. Save it without interlacing.');
  // Each of Adam7's passes is a picture of its own: its first column and row, and the steps between them.
  const passes = isInterlaced ? ['0088', '4088', '0448', '2044', '0224', '1022', '0112'] : ['0011'];
  return passes.reduce((sum, pass) => {
    const [x, y, stepX, stepY] = Array.from(pass, Number);
    const [columns, rows] = [Math.ceil((width - x) / stepX), Math.ceil((height - y) / stepY)];
    return columns > 0 ? sum + rows * (1 + Math.ceil((columns * channels * depth) / 8)) : sum;
  }, 0);
}

function opacityTest({
  width,
  data,
  depth,
  channels,
  palette,
  transparency,
}: DecodedPng): (x: number, y: number) => boolean {
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (x: number, y: number, channel: number): number =>
    depth < 8
      ? (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1)
      : data[(y * width + x) * channels + channel];
  const half = 1 << (depth - 1);
  if (channels % 2 === 0) return (x, y) => sample(x, y, channels - 1) >= half;
  if (transparency) return (x, y) => transparency.some((value, channel) => sample(x, y, channel) !== value);
  return palette && channels === 1 ? (x, y) => (palette[sample(x, y, 0)]?.[3] ?? 255) >= 128 : () => true;
}
