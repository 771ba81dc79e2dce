import { lengthOf } from '../geometry/polygons';
import { packColor } from '../mesh/mesh-data';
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

/** By the low 7 bits of a mask. */
const OPACITIES = new Uint8Array(128).map((_, mask) => ((mask & 126) * 255) / 126);

const texels = new Int32Array(SIDE * SIDE);
const bytes = new Uint8Array(texels.buffer);
/** For each texel of a tile: how a wake tilts it in x and y, and how much it whitens it. */
const stirred = new Float32Array(3 * SIDE * SIDE);

/** `amount` of `to`, out of 256, over `from`. Alpha comes out 0. */
function mix(from: number, to: number, amount: number): number {
  const redBlue = (Math.imul(from & 0xff00ff, 256 - amount) + Math.imul(to & 0xff00ff, amount)) >>> 8;
  return (redBlue & 0xff00ff) | ((((from & 0xff00) * (256 - amount) + (to & 0xff00) * amount) >>> 8) & 0xff00);
}

/** A neighbour's height for lighting `cell`. Another team's ink runs on under it, so there is no step. */
function heightBeside(cell: number, neighbour: number): number {
  return (neighbour !== 0 && (cell ^ neighbour) & 192 ? cell : neighbour) & 63;
}

/** Turns ink into colours. No copy of the atlas is kept: each changed rectangle is lit afresh and handed on. */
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

  /** Has everything baked again, as for a new texture. */
  invalidate(): void {
    for (const sheet of this.world.sheets) sheet.takeStock(true);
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
    const isStirred = this.stir(sheet, tile);
    // Light and waves are fixed to the world as it stood, so that they carry on from one surface to the next.
    const xByX = (pose.a * density) / grid.perX;
    const yByX = (pose.b * density) / grid.perX;
    const xByY = (pose.c * density) / grid.perY;
    const yByY = (pose.d * density) / grid.perY;
    const originX = (((tile.x + 0.5) * xByX + (tile.y + 0.5) * xByY + pose.tx * density) % SWELL) + SWELL + 1e-3;
    const originY = (((tile.x + 0.5) * yByX + (tile.y + 0.5) * yByY + pose.ty * density) % SWELL) + SWELL + 1e-3;

    // The place in the swell runs in 16.16 fixed point, where overflow is a whole number of repeats.
    const stepX = Math.round(xByX * 0x10000) | 0;
    const stepY = Math.round(yByX * 0x10000) | 0;

    for (let row = bottom, out = 0; row < bottom + height; row++) {
      let waveX = ((originX + row * xByY) * 0x10000 + (left - 1) * stepX) | 0;
      let waveY = ((originY + row * yByY) * 0x10000 + (left - 1) * stepY) | 0;
      for (let at = row * stride + left, end = at + width; at < end; at++, out++) {
        waveX = (waveX + stepX) | 0;
        waveY = (waveY + stepY) | 0;
        const cell = cells[at];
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
          texels[out] = gloss[((near & 192) << 8) + LEVEL * GLOSS];
          continue;
        }
        const table = (cell & 192) << 8;
        const wave = 2 * (((waveY >> 16) & (SWELL - 1)) * SWELL + ((waveX >> 16) & (SWELL - 1)));
        const opacity = OPACITIES[mask[at] & 127];
        if ((cell & 63) === MAX_HEIGHT && !isStirred) {
          texels[out] = gloss[table + (LEVEL + swell[wave + 1]) * GLOSS + LEVEL + swell[wave]] | (opacity << 24);
          continue;
        }
        const top = cell & 63;
        const depth = top / MAX_HEIGHT;
        // The edge is rounded like a bead: upright at the outline, and level at full height.
        const lean = (1 - depth) * (LEVEL / (2 * RISE));
        const fallX = (heightBeside(cell, west) - heightBeside(cell, east)) * lean;
        const fallY = (heightBeside(cell, south) - heightBeside(cell, north)) * lean;
        let x = LEVEL + fallX * xByX + fallY * xByY + swell[wave] * depth;
        let y = LEVEL + fallX * yByX + fallY * yByY + swell[wave + 1] * depth;
        if (isStirred) {
          x += stirred[3 * at] * xByX + stirred[3 * at + 1] * xByY;
          y += stirred[3 * at] * yByX + stirred[3 * at + 1] * yByY;
        }
        const facing =
          (y < 0 ? 0 : y < GLOSS ? y | 0 : GLOSS - 1) * GLOSS + (x < 0 ? 0 : x < GLOSS ? x | 0 : GLOSS - 1);
        let color = gloss[table + facing];
        let cover = RISE;
        if (top < RISE) {
          const under = Math.min(RISE - top, (cell >> 8) & 63);
          cover = top + under;
          color = mix(color, gloss[(cell & 0xc000) + LEVEL * GLOSS + LEVEL], ((256 * under) / cover) | 0);
        }
        if (isStirred) color = mix(color, 0xffffff, stirred[3 * at + 2] | 0);
        texels[out] = color | (((cover * opacity) / RISE) << 24);
      }
    }
  }

  /** Fills `stirred`. False if no ripple touches the tile. */
  private stir(sheet: InkSheet, { x: left, y: bottom, width, height, cells }: InkTile): boolean {
    const { ripples } = this.world.wakes;
    let isStirred = false;
    for (let i = 0; i < ripples.length; i++) {
      const { team, life } = ripples[i];
      const x = ripples[i].x - left - 0.5;
      const y = ripples[i].y - bottom - 0.5;
      const radius = ripples[i].radius * (1 - 0.55 * life * life);
      if (ripples[i].sheet !== sheet || x < -radius || y < -radius || x > width + radius || y > height + radius)
        continue;
      if (!isStirred) stirred.fill(0);
      isStirred = true;
      for (let row = Math.max(0, Math.ceil(y - radius)); row < height && row < y + radius; row++) {
        for (let column = Math.max(0, Math.ceil(x - radius)); column < width && column < x + radius; column++) {
          const at = row * width + column;
          // Runs from -1 to 1 across the ring's crest.
          const across = (3 * lengthOf(column - x, row - y)) / radius - 2;
          if (across * across >= 1 || (((cells as Uint16Array)[at] >> 6) & 3) !== team) continue;
          const crest = (1 - across * across) * life;
          const tilt = (1.3 * LEVEL * across * crest) / radius;
          stirred[3 * at] += tilt * (column - x);
          stirred[3 * at + 1] += tilt * (row - y);
          stirred[3 * at + 2] = Math.max(stirred[3 * at + 2], 70 * crest);
        }
      }
    }
    return isStirred;
  }
}
