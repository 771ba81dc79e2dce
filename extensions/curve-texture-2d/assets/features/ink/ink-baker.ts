import { lengthOf } from '../../base/geometry/polygons';
import { packColor } from '../../base/mesh/mesh-data';
import { MAX_HEIGHT, RISE } from './cells';
import type { InkSheet } from './ink-sheet';
import { APRON, TILE } from './ink-tile';
import type { InkTile } from './ink-tile';
import type { InkWorld } from './ink-world';
import { createGloss, GLOSS, SWELL, swellTable } from './wet-look';

/** Takes a rectangle of the atlas. `bytes` starts with its straight-alpha RGBA rows, and is reused. */
export type InkUpload = (x: number, y: number, width: number, height: number, bytes: Uint8Array) => void;

/** Red, green and blue of each team. */
export const DEFAULT_TEAM_COLORS = [
  [255, 106, 19],
  [47, 91, 255],
  [240, 45, 160],
  [20, 205, 150],
];

const SIDE = TILE + 2 * APRON;
const LEVEL = GLOSS / 2;

const texels = new Int32Array(SIDE * SIDE);
const bytes = new Uint8Array(texels.buffer);
/** For each texel of a tile: how a wake tilts it in x and y, and how much it whitens it. */
const rippleEffects = new Float32Array(3 * SIDE * SIDE);

/** `amount` of `to`, out of 256, over `from`. Alpha comes out 0. */
function mix(from: number, to: number, amount: number): number {
  const redBlue = (Math.imul(from & 0xff00ff, 256 - amount) + Math.imul(to & 0xff00ff, amount)) >>> 8;
  const green = (Math.imul(from & 0xff00, 256 - amount) + Math.imul(to & 0xff00, amount)) >>> 8;
  return (redBlue & 0xff00ff) | (green & 0xff00);
}

/** Converts a mask's 6-bit opacity to 8 bits. */
function opacityOf(mask: number): number {
  return ((mask & 126) * 2073) >> 10;
}

/** A neighbour's height, for lighting `cell`. Another team's ink counts as the same height, so no edge is drawn. */
function heightBeside(cell: number, neighbour: number): number {
  return (neighbour !== 0 && (cell ^ neighbour) & 192 ? cell : neighbour) & 63;
}

/** The column or row in a gloss table, from the ink's slope along both axes, its height and the swell. */
function facing(fallX: number, byX: number, fallY: number, byY: number, swell: number, height: number): number {
  // Plain products, cut to 32 bits: `Math.imul` would be a call where there is no JIT.
  const lean = ((((fallX * byX) | 0) + ((fallY * byY) | 0)) * (63 - height)) | 0;
  return 64 + ((lean + ((swell * (height * 1040 + 16)) | 0)) >> 16);
}

function glossIndex(cell: number, x: number, y: number): number {
  if (((x | y) & -128) === 0) return ((cell & 192) << 8) | (y << 7) | x;
  return ((cell & 192) << 8) | ((y < 0 ? 0 : y > 127 ? 127 : y) << 7) | (x < 0 ? 0 : x > 127 ? 127 : x);
}

/** Turns ink into colours. No copy of the atlas is kept: each changed rectangle is lit again and uploaded. */
export class InkBaker {
  private colors = DEFAULT_TEAM_COLORS.map(([r, g, b]) => packColor(r, g, b, 0));
  private gloss: Int32Array | null = null;

  constructor(private readonly world: InkWorld) {}

  /** See `packColor`. Alpha is ignored. */
  setColor(team: number, color: number): void {
    if ((color & 0xffffff) === this.colors[team]) return;
    this.colors[team] = color & 0xffffff;
    this.gloss = null;
    this.invalidate();
  }

  /** Marks everything to be baked again, as a new texture needs. */
  invalidate(): void {
    for (const sheet of this.world.sheets) sheet.recount(true);
  }

  /** Hands over what has changed since the last call. */
  bake(upload: InkUpload): void {
    const { sheets } = this.world;
    this.world.layOut();
    for (let i = 0; i < sheets.length; i++) {
      for (let tile = sheets[i].dirtyTiles.pop(); tile; tile = sheets[i].dirtyTiles.pop()) {
        const { dirty } = tile;
        const left = Math.max(1, dirty.minX);
        const bottom = Math.max(1, dirty.minY);
        const width = Math.min(tile.width - 2, dirty.maxX) - left + 1;
        const height = Math.min(tile.height - 2, dirty.maxY) - bottom + 1;
        dirty.clear();
        if (width < 1 || height < 1) continue;
        this.light(sheets[i], tile, left | 0, bottom | 0, width | 0, height | 0);
        upload(tile.atlasX + left - 1, tile.atlasY + bottom - 1, width, height, bytes);
      }
    }
  }

  private light(sheet: InkSheet, tile: InkTile, left: number, bottom: number, width: number, height: number): void {
    const gloss = this.gloss ?? (this.gloss = createGloss(this.colors));
    const { mask, width: stride } = tile;
    const { pose, grid } = sheet;
    const { density } = this.world;
    const cells = tile.cells as Uint16Array;
    const swell = swellTable();
    const hasRipples = this.applyRipples(sheet, tile);
    // Light and waves use world space as it was at the first ink, so that they continue from one surface to the next.
    const xByX = (pose.a * density) / grid.perX;
    const yByX = (pose.b * density) / grid.perX;
    const xByY = (pose.c * density) / grid.perY;
    const yByY = (pose.d * density) / grid.perY;
    const originX = (((tile.x + 0.5) * xByX + (tile.y + 0.5) * xByY + pose.tx * density) % SWELL) + SWELL + 1e-3;
    const originY = (((tile.x + 0.5) * yByX + (tile.y + 0.5) * yByY + pose.ty * density) % SWELL) + SWELL + 1e-3;

    // The place in the swell runs in 16.16 fixed point, where overflow is a whole number of repeats.
    const stepX = Math.round(xByX * 0x10000) | 0;
    const stepY = Math.round(yByX * 0x10000) | 0;

    // The edge is rounded like a bead: upright at the outline, and level at full height.
    const lean = (0x10000 * LEVEL) / (2 * RISE * MAX_HEIGHT);
    const leanXByX = Math.round(xByX * lean) | 0;
    const leanYByX = Math.round(yByX * lean) | 0;
    const leanXByY = Math.round(xByY * lean) | 0;
    const leanYByY = Math.round(yByY * lean) | 0;
    const colors = texels;

    // Compiled to `var`, constants would be loaded at each use. So the loop spells them out: 63 is MAX_HEIGHT, 8 is
    // RISE, 255 wraps the swell, 128 is GLOSS, and 0x2040 is the middle of a gloss table.
    for (let row = bottom, out = 0; row < bottom + height; row++) {
      let waveX = ((originX + row * xByY) * 0x10000 + (left - 1) * stepX) | 0;
      let waveY = ((originY + row * yByY) * 0x10000 + (left - 1) * stepY) | 0;
      for (let at = row * stride + left, end = at + width; at < end;) {
        const from = at;
        const bits = mask[at];
        const opacity = opacityOf(bits);
        let cell = cells[at];
        // Nearly all texels lie in stretches of opaque ink of one team, level or sloping, which have short loops.
        if ((cell & 63) === 63 && !hasRipples) {
          const middle = ((cell & 192) << 8) | 0x2040;
          for (; at < end && cells[at] === cell && mask[at] === bits; at = (at + 1) | 0) {
            waveX = (waveX + stepX) | 0;
            waveY = (waveY + stepY) | 0;
            colors[out] =
              gloss[(middle + swell[((waveY >> 8) & 0xff00) | ((waveX >> 16) & 255)]) | 0] | (opacity << 24);
            out = (out + 1) | 0;
          }
        } else if (!hasRipples) {
          const least = (cell & 192) | 8;
          for (let west = cells[at - 1]; at < end && (cell - least) >>> 0 < 55; at = (at + 1) | 0) {
            const east = cells[(at + 1) | 0];
            const south = cells[(at - stride) | 0];
            const north = cells[(at + stride) | 0];
            if (((cell ^ west) | (cell ^ east) | (cell ^ south) | (cell ^ north)) & 192 || mask[at] !== bits) break;
            waveX = (waveX + stepX) | 0;
            waveY = (waveY + stepY) | 0;
            const wave = swell[((waveY >> 8) & 0xff00) | ((waveX >> 16) & 255)];
            const fallX = (west & 63) - (east & 63);
            const fallY = (south & 63) - (north & 63);
            const x = facing(fallX, leanXByX, fallY, leanXByY, (wave << 25) >> 25, cell & 63);
            const y = facing(fallX, leanYByX, fallY, leanYByY, (wave + 64) >> 7, cell & 63);
            colors[out] = gloss[glossIndex(cell, x, y)] | (opacity << 24);
            out = (out + 1) | 0;
            west = cell;
            cell = east;
          }
        }
        if (at > from) continue;

        waveX = (waveX + stepX) | 0;
        waveY = (waveY + stepY) | 0;
        const west = cells[at - 1];
        const east = cells[at + 1];
        const south = cells[at - stride];
        const north = cells[at + stride];
        if (cell === 0) {
          // Filtering mixes this colour in, so black here would be a dark fringe.
          const near =
            west ||
            east ||
            south ||
            north ||
            cells[at - stride - 1] ||
            cells[at - stride + 1] ||
            cells[at + stride - 1] ||
            cells[at + stride + 1];
          colors[out++] = gloss[((near & 192) << 8) | 0x2000];
          at++;
          continue;
        }
        const top = cell & 63;
        const wave = swell[((waveY >> 8) & 0xff00) | ((waveX >> 16) & 255)];
        const fallX = heightBeside(cell, west) - heightBeside(cell, east);
        const fallY = heightBeside(cell, south) - heightBeside(cell, north);
        let x = facing(fallX, leanXByX, fallY, leanXByY, (wave << 25) >> 25, top);
        let y = facing(fallX, leanYByX, fallY, leanYByY, (wave + 64) >> 7, top);
        if (hasRipples) {
          x = (x + rippleEffects[3 * at] * xByX + rippleEffects[3 * at + 1] * xByY) | 0;
          y = (y + rippleEffects[3 * at] * yByX + rippleEffects[3 * at + 1] * yByY) | 0;
        }
        let color = gloss[glossIndex(cell, x, y)];
        let cover = 8;
        if (top < 8) {
          cover = Math.min(8, top + ((cell >> 8) & 63));
          color = mix(color, gloss[(cell & 0xc000) | 0x2040], (((cover - top) << 8) / cover) | 0);
        }
        if (hasRipples) color = mix(color, 0xffffff, rippleEffects[3 * at + 2] | 0);
        colors[out++] = color | (((cover * opacity) >> 3) << 24);
        at++;
      }
    }
  }

  /** Fills `rippleEffects`. False if no ripple touches the tile. */
  private applyRipples(sheet: InkSheet, { x: left, y: bottom, width, height, cells }: InkTile): boolean {
    const { ripples } = this.world.wakes;
    let hasRipples = false;
    for (let i = 0; i < ripples.length; i++) {
      const { team, life } = ripples[i];
      const x = ripples[i].x - left - 0.5;
      const y = ripples[i].y - bottom - 0.5;
      const radius = ripples[i].radius * (1 - 0.55 * life * life);
      if (ripples[i].sheet !== sheet || x < -radius || y < -radius || x > width + radius || y > height + radius)
        continue;
      if (!hasRipples) rippleEffects.fill(0);
      hasRipples = true;
      for (let row = Math.max(0, Math.ceil(y - radius)); row < height && row < y + radius; row++) {
        for (let column = Math.max(0, Math.ceil(x - radius)); column < width && column < x + radius; column++) {
          const at = row * width + column;
          // Runs from -1 to 1 across the ring's crest.
          const across = (3 * lengthOf(column - x, row - y)) / radius - 2;
          if (across * across >= 1 || (((cells as Uint16Array)[at] >> 6) & 3) !== team) continue;
          const crest = (1 - across * across) * life;
          const tilt = (1.3 * LEVEL * across * crest) / radius;
          rippleEffects[3 * at] += tilt * (column - x);
          rippleEffects[3 * at + 1] += tilt * (row - y);
          rippleEffects[3 * at + 2] = Math.max(rippleEffects[3 * at + 2], 70 * crest);
        }
      }
    }
    return hasRipples;
  }
}
