import { Mitres } from '../band/band-shaper';
import type { BandSpec } from '../band/band-spec';
import {
  BOTTOM_ALONG,
  BOTTOM_DEPTH,
  BOTTOM_X,
  BOTTOM_Y,
  RIB,
  RIB_ALONG,
  RIB_WIDTH,
  SEGMENT,
  TOP_DEPTH,
  TOP_X,
  TOP_Y,
  TURN,
} from '../band/ribs';
import type { Ribs } from '../band/ribs';
import { ALONG, STRIDE, WIDTH, X, Y } from '../curve/section';
import type { Section } from '../curve/section';
import { BEND_TEXTURE_ERROR, WIDTH_TEXTURE_ERROR } from '../geometry/tolerances';
import type { UVMap } from './look';
import { CORNER, CORNER_U, CORNER_V, CORNER_X, CORNER_Y, TileWriter } from './tile-writer';

const MAX_SLICES = 64;
/** A shade from top to bottom shows streaks where the depth of one slice changes by more than this share. */
const SHADE_STEP = 0.02;
const PLAIN_SKEW = 16 * BEND_TEXTURE_ERROR * BEND_TEXTURE_ERROR;

/** Turns ribs into textured triangles. Set the mapping, then call `writeRibs` for each section. */
export class BandWriter extends TileWriter implements UVMap {
  /** With a grid, u and v come from x and y in the terrain's space. Else from distance along, and depth. */
  grid = false;
  scaleU = 0.5;
  offsetU = 0.5;
  scaleV = 0.5;
  offsetV = 0.5;
  skewU = 0;
  skewV = 0;
  /** Completes the two corners of each rib, from `at` on in `rails`, with their colours. Null leaves colours alone. */
  shader: { shade(rib: Float64Array, rails: Float64Array, at: number): void } | null = null;
  /** Whether the colour goes by the share of each rib's own length. */
  isGraded = false;
  /** The place that is written as the mesh's origin. */
  anchorX = 0.5;
  anchorY = 0.5;
  /** Whether columns need cutting. Without it they share vertices. */
  cuts = false;
  /** Screen-space detail: a texture may stray this far, if that is more than usual. */
  tolerance = 0;

  /** Top and bottom corner of the previous rib, then of the current one. */
  private readonly rails = new Float64Array(4 * CORNER);
  private readonly rib = new Float64Array(RIB);

  writeRibs({ data, count }: Ribs): void {
    const cuts = this.cuts || this.shader !== null;
    for (let at = 0, end = count * RIB; at < end;) {
      if (!cuts) at = this.writeStrip(data, at, end);
      if (at === end) return;
      const turn = data[at + TURN] | 0;
      for (
        let slices = turn === 0 ? 1 : Math.max(this.slicesOf(data, at), this.shadeSlicesOf(data, at)),
          slice = slices - 1;
        slice >= 0;
        slice--
      ) {
        this.placeRail(data, at, slice, slices);
        if (cuts) this.cutColumn(turn);
        else this.extendStrip(turn);
      }
      at += RIB;
    }
  }

  // The hot paths, for the default art of each mode. Each writes a section that cannot overlap straight from its
  // samples, as `writeRibs` would from its ribs.

  /** For a grid. */
  writeHanging({ samples, count, heading }: Section, { below }: BandSpec): void {
    const { mesh, anchorX, anchorY, scaleU, offsetU, scaleV, offsetV, skewU, skewV } = this;
    mesh.reserve(2 * count, 6 * count);
    const { positions, uvs, vertexCount: first } = mesh;
    for (let at = 0, end = count * STRIDE, p = 3 * first, uv = 2 * first; at < end; at += STRIDE, p += 6, uv += 4) {
      const x = samples[at + X];
      const top = samples[at + Y];
      const bottom = top - below * samples[at + WIDTH];
      positions[p] = positions[p + 3] = x - anchorX;
      positions[p + 1] = top - anchorY;
      positions[p + 4] = bottom - anchorY;
      uvs[uv] = x * scaleU + top * skewU + offsetU;
      uvs[uv + 1] = top * scaleV + x * skewV + offsetV;
      uvs[uv + 2] = x * scaleU + bottom * skewU + offsetU;
      uvs[uv + 3] = bottom * scaleV + x * skewV + offsetV;
    }
    mesh.addColumns(first + 2, (mesh.vertexCount += 2 * count), heading);
  }

  /**
   * For art along the length. It adds nothing and gives false if a column may need slices.
   * @param side 1 if the solid is to the right of travel, else -1.
   */
  writeMitred(section: Section, { above, below }: BandSpec, side: number): boolean {
    const { mesh, anchorX, anchorY, scaleU, offsetU } = this;
    const { xy, maxSkew } = Mitres.of(section);
    const { samples, count } = section;
    if (maxSkew * (above + below) > 4 * BEND_TEXTURE_ERROR) return false;
    mesh.reserve(2 * count, 6 * count);
    const { positions, uvs, vertexCount: first } = mesh;
    const up = side * above;
    const down = side * below;
    const topV = this.offsetV - above * this.scaleV;
    const bottomV = this.offsetV + below * this.scaleV;
    for (let i = 0, at = 0, p = 3 * first, uv = 2 * first; i < 2 * count; i += 2, at += STRIDE, p += 6, uv += 4) {
      if (samples[at + WIDTH] !== 1) return false;
      const x = samples[at + X];
      const y = samples[at + Y];
      const mitreX = xy[i];
      const mitreY = xy[i + 1];
      positions[p] = x - mitreX * up - anchorX;
      positions[p + 1] = y - mitreY * up - anchorY;
      positions[p + 3] = x + mitreX * down - anchorX;
      positions[p + 4] = y + mitreY * down - anchorY;
      uvs[uv] = uvs[uv + 2] = samples[at + ALONG] * scaleU + offsetU;
      uvs[uv + 1] = topV;
      uvs[uv + 3] = bottomV;
    }
    mesh.addColumns(first + 2, (mesh.vertexCount += 2 * count), side);
    return true;
  }

  /** Two vertices for each rib from `at` on. Returns the first rib that needs more care, or `end`. */
  private writeStrip(data: Float64Array, start: number, end: number): number {
    const { mesh, grid, anchorX, anchorY, scaleU, offsetU, scaleV, offsetV, skewU, skewV } = this;
    mesh.reserve((2 * (end - start)) / RIB, (6 * (end - start)) / RIB);
    const { positions, uvs } = mesh;
    let vertex = mesh.vertexCount;
    let at = start;
    let lastX = 0.5;
    let lastY = 0.5;
    for (; at < end; at += RIB, vertex += 2) {
      const turn = data[at + TURN] | 0;
      if (!grid) {
        // Most columns are so near a parallelogram that `slicesOf` need not be asked.
        const ribX = data[at + BOTTOM_X] - data[at + TOP_X];
        const ribY = data[at + BOTTOM_Y] - data[at + TOP_Y];
        const isPlain = at > start && (ribX - lastX) * (ribX - lastX) + (ribY - lastY) * (ribY - lastY) <= PLAIN_SKEW;
        if (data[at + RIB_WIDTH] !== 1 || (turn !== 0 && !isPlain && this.slicesOf(data, at) > 1)) break;
        lastX = ribX;
        lastY = ribY;
      }
      positions[3 * vertex] = data[at + TOP_X] - anchorX;
      positions[3 * vertex + 1] = data[at + TOP_Y] - anchorY;
      positions[3 * vertex + 3] = data[at + BOTTOM_X] - anchorX;
      positions[3 * vertex + 4] = data[at + BOTTOM_Y] - anchorY;
      uvs[2 * vertex] = data[at + (grid ? TOP_X : RIB_ALONG)] * scaleU + data[at + TOP_Y] * skewU + offsetU;
      uvs[2 * vertex + 1] = data[at + (grid ? TOP_Y : TOP_DEPTH)] * scaleV + data[at + TOP_X] * skewV + offsetV;
      uvs[2 * vertex + 2] =
        data[at + (grid ? BOTTOM_X : BOTTOM_ALONG)] * scaleU + data[at + BOTTOM_Y] * skewU + offsetU;
      uvs[2 * vertex + 3] =
        data[at + (grid ? BOTTOM_Y : BOTTOM_DEPTH)] * scaleV + data[at + BOTTOM_X] * skewV + offsetV;
      if (turn !== 0) mesh.addColumns(vertex, vertex + 2, turn);
    }
    mesh.vertexCount = vertex;
    return at;
  }

  /** Sets the current rail to a rib that lies `slice` of `slices` back from the rib at `at`. */
  private placeRail(data: Float64Array, at: number, slice: number, slices: number): void {
    const { rails, rib, grid } = this;
    rib[SEGMENT] = data[at + SEGMENT];
    for (let i = 0; i < TURN; i++) {
      rib[i] = slice === 0 ? data[at + i] : data[at + i] + ((data[at - RIB + i] - data[at + i]) * slice) / slices;
    }
    // At width 0 the rib is a point, which takes the texture of the rib beside it.
    for (let i = TOP_DEPTH; i <= BOTTOM_DEPTH; i++) {
      const model = data[at + TURN] === 0 ? at + RIB : at - RIB;
      rib[i] = rib[RIB_WIDTH] > 0 ? rib[i] / rib[RIB_WIDTH] : data[model + i] / data[model + RIB_WIDTH] || 0;
    }
    for (let end = 0, corner = 2 * CORNER; end < 2; end++, corner += CORNER) {
      const x = rib[end ? BOTTOM_X : TOP_X];
      const y = rib[end ? BOTTOM_Y : TOP_Y];
      rails[corner + CORNER_X] = x - this.anchorX;
      rails[corner + CORNER_Y] = y - this.anchorY;
      rails[corner + CORNER_U] = (grid ? x : rib[RIB_ALONG + end]) * this.scaleU + y * this.skewU + this.offsetU;
      rails[corner + CORNER_V] = (grid ? y : rib[TOP_DEPTH + end]) * this.scaleV + x * this.skewV + this.offsetV;
    }
    this.shader?.shade(rib, rails, 2 * CORNER);
  }

  /**
   * How many slices a column needs. Two triangles skew its texture by a quarter of the column's difference from a
   * parallelogram, and each slice gets only a share of that error.
   */
  private slicesOf(data: Float64Array, at: number): number {
    if (this.grid) return 1;
    const from = at - RIB;
    const x = data[at + BOTTOM_X] - data[at + TOP_X] - data[from + BOTTOM_X] + data[from + TOP_X];
    const y = data[at + BOTTOM_Y] - data[at + TOP_Y] - data[from + BOTTOM_Y] + data[from + TOP_Y];
    const widens = data[at + RIB_WIDTH] !== data[from + RIB_WIDTH];
    const allowed = 4 * Math.max(this.tolerance, widens ? WIDTH_TEXTURE_ERROR : BEND_TEXTURE_ERROR);
    if (x * x + y * y <= allowed * allowed) return 1;
    // At one width, a change of depth moves no texel: only the skew along the top edge counts.
    const alongX = data[at + TOP_X] - data[from + TOP_X];
    const alongY = data[at + TOP_Y] - data[from + TOP_Y];
    const length = Math.sqrt(alongX * alongX + alongY * alongY);
    const isParallel = data[at + BOTTOM_X] === data[at + TOP_X] && data[from + BOTTOM_X] === data[from + TOP_X];
    if (length === 0 || (isParallel && !widens)) return 1;
    const skew = widens ? Math.sqrt(x * x + y * y) : Math.abs(x * alongX + y * alongY) / length;
    return Math.max(1, Math.min(MAX_SLICES, Math.ceil(skew / allowed)));
  }

  private shadeSlicesOf(data: Float64Array, at: number): number {
    if (!this.isGraded) return 1;
    const before = data[at - RIB + BOTTOM_DEPTH] - data[at - RIB + TOP_DEPTH];
    const after = data[at + BOTTOM_DEPTH] - data[at + TOP_DEPTH];
    return Math.min(MAX_SLICES, Math.ceil(Math.abs(after - before) / Math.min(after, before) / SHADE_STEP) || 1);
  }

  private extendStrip(turn: number): void {
    const { mesh, rails } = this;
    mesh.reserve(2, 6);
    const { positions, uvs, vertexCount: vertex } = mesh;
    positions[3 * vertex] = rails[2 * CORNER + CORNER_X];
    positions[3 * vertex + 1] = rails[2 * CORNER + CORNER_Y];
    positions[3 * vertex + 3] = rails[3 * CORNER + CORNER_X];
    positions[3 * vertex + 4] = rails[3 * CORNER + CORNER_Y];
    uvs[2 * vertex] = rails[2 * CORNER + CORNER_U];
    uvs[2 * vertex + 1] = rails[2 * CORNER + CORNER_V];
    uvs[2 * vertex + 2] = rails[3 * CORNER + CORNER_U];
    uvs[2 * vertex + 3] = rails[3 * CORNER + CORNER_V];
    mesh.vertexCount += 2;
    if (turn !== 0) mesh.addColumns(vertex, vertex + 2, turn);
  }

  private cutColumn(turn: number): void {
    const { rails, corners } = this;
    const left = turn > 0 ? 0 : 2 * CORNER;
    const right = 2 * CORNER - left;
    for (let i = 0; i < CORNER; i++) {
      corners[i] = rails[left + i];
      corners[CORNER + i] = rails[left + CORNER + i];
      corners[2 * CORNER + i] = rails[right + CORNER + i];
      corners[3 * CORNER + i] = rails[right + i];
    }
    if (turn !== 0) this.write(4, this.shader !== null);
    for (let i = 0; i < 2 * CORNER; i++) rails[i] = rails[2 * CORNER + i];
  }
}
