// Ink worlds for core specs, and a small renderer that draws them as a GPU would.
import { Curve, CurveType } from '../../extensions/curve-texture-2d/assets/base/curve/curve.ts';
import { Surface } from '../../extensions/curve-texture-2d/assets/base/curve/surface.ts';
import { InkBaker } from '../../extensions/curve-texture-2d/assets/features/ink/ink-baker.ts';
import { InkMesh } from '../../extensions/curve-texture-2d/assets/features/ink/ink-mesh.ts';
import { InkSheet } from '../../extensions/curve-texture-2d/assets/features/ink/ink-sheet.ts';
import { InkWorld } from '../../extensions/curve-texture-2d/assets/features/ink/ink-world.ts';
import { View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data.ts';

export const DOWN = { x: 0, y: -1 };
export const at = (x, y) => ({ x, y });

/** A sheet of straight spans through `[x, y]` points, with its `curve`. */
export function sheetThrough(points, look = { thickness: 200 }, settings = {}) {
  const curve = new Curve();
  curve.configure({ curveType: CurveType.LINEAR, ...settings });
  curve.setPoints(points.map(([x, y]) => at(x, y)));
  return Object.assign(new InkSheet(new Surface(curve), look), { curve });
}

/** Flat ground at y = 0. */
export function ground(from = 0, to = 400, thickness = 200) {
  return sheetThrough(
    [from, to].map((x) => [x, 0]),
    { thickness },
  );
}

export function worldOf(sheets, settings) {
  const world = new InkWorld(settings);
  for (const sheet of sheets) world.add(sheet);
  return world;
}

/** The middles of the pixels in a box that a team owns, and their bounds. */
export function ownedBy(world, team, [left, bottom, right, top]) {
  const points = [];
  for (let y = bottom + 0.5; y < top; y++) {
    for (let x = left + 0.5; x < right; x++) if (world.ownerAt(at(x, y), 0) === team) points.push(at(x, y));
  }
  const most = (read) => points.reduce((value, point) => Math.max(value, read(point)), -Infinity);
  const bounds = { minX: -most((p) => -p.x), maxX: most((p) => p.x), minY: -most((p) => -p.y), maxY: most((p) => p.y) };
  return { points, area: points.length, ...bounds };
}

/** Keeps an atlas from the baker's uploads. It starts as opaque green, so that a texel never written shows. */
export class Screen {
  uploads = [];

  constructor(world) {
    this.world = world;
    this.baker = new InkBaker(world);
    this.size = world.settings.atlasSize;
    this.atlas = new Uint8Array(new Uint32Array(this.size ** 2).fill(0xff00ff00).buffer);
  }

  /** Returns the rectangles that were uploaded. */
  bake() {
    this.uploads = [];
    this.baker.bake((x, y, width, height, bytes) => {
      if (x < 0 || y < 0 || x + width > this.size || y + height > this.size) throw new Error('Outside the atlas.');
      this.uploads.push({ x, y, width, height });
      for (let row = 0; row < height; row++) {
        this.atlas.set(bytes.subarray(4 * row * width, 4 * (row + 1) * width), 4 * ((y + row) * this.size + x));
      }
    });
    return this.uploads;
  }

  /** Straight-alpha `[r, g, b, a]` at the middle of each pixel of a box, in rows from the bottom. */
  draw([left, bottom, right, top], zoom = 1) {
    this.bake();
    const width = (right - left) * zoom;
    const height = (top - bottom) * zoom;
    const pixels = Array.from({ length: width * height }, () => [0, 0, 0, 0]);
    for (const sheet of this.world.sheets) {
      for (const mesh of new InkMesh(sheet).update(new View().box, this, this.size).toArray()) {
        for (let i = 0; i < mesh.indexCount; i += 3) {
          const corners = Array.from(mesh.indices.subarray(i, i + 3), (index) => {
            const point = at(mesh.positions[3 * index] + mesh.originX, mesh.positions[3 * index + 1] + mesh.originY);
            sheet.placement.toWorld(point, point);
            const [u, v] = mesh.uvs.subarray(2 * index, 2 * index + 2);
            return { x: (point.x - left) * zoom, y: (point.y - bottom) * zoom, u, v };
          });
          fill(corners, width, height, (x, y, u, v) => (pixels[y * width + x] = this.sample(u, v)));
        }
      }
    }
    const pixelAt = (x, y) => pixels[Math.floor((y - bottom) * zoom) * width + Math.floor((x - left) * zoom)];
    return { width, height, pixels, at: pixelAt };
  }

  sample(u, v) {
    const [x, y] = [u * this.size - 0.5, v * this.size - 0.5];
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const read = (dx, dy, channel) => this.atlas[4 * ((row + dy) * this.size + column + dx) + channel];
    const across = (dy, channel) => read(0, dy, channel) * (1 - x + column) + read(1, dy, channel) * (x - column);
    return [0, 1, 2, 3].map((channel) =>
      Math.round(across(0, channel) * (1 - y + row) + across(1, channel) * (y - row)),
    );
  }
}

function fill([a, b, c], width, height, plot) {
  const cross = (p, q, x, y) => (q.x - p.x) * (y - p.y) - (q.y - p.y) * (x - p.x);
  const area = cross(a, b, c.x, c.y);
  const lastX = Math.min(width - 1, Math.max(a.x, b.x, c.x));
  for (let y = Math.max(0, Math.floor(Math.min(a.y, b.y, c.y))); y < Math.min(height, Math.max(a.y, b.y, c.y)); y++) {
    for (let x = Math.max(0, Math.floor(Math.min(a.x, b.x, c.x))); x <= lastX; x++) {
      const [p, q] = [cross(b, c, x + 0.5, y + 0.5) / area, cross(c, a, x + 0.5, y + 0.5) / area];
      const r = 1 - p - q;
      if (Math.min(p, q, r) > -1e-9) plot(x, y, p * a.u + q * b.u + r * c.u, p * a.v + q * b.v + r * c.v);
    }
  }
}
