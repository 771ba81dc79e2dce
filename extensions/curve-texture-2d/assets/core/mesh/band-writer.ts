import {
  BOTTOM_DEPTH,
  BOTTOM_X,
  BOTTOM_Y,
  RIB,
  RIB_ALONG,
  RIB_WIDTH,
  TOP_DEPTH,
  TOP_X,
  TOP_Y,
  TURN,
} from '../band/ribs';
import type { Ribs } from '../band/ribs';
import { BEND_TEXTURE_ERROR, WIDTH_TEXTURE_ERROR } from '../tolerances';
import { CORNER, CORNER_U, CORNER_V, CORNER_X, CORNER_Y, TileWriter } from './tile-writer';

const MAX_SLICES = 64;

/** Turns ribs into textured triangles. Set the mapping, then call `writeRibs` for each section. */
export class BandWriter extends TileWriter {
  /** With a grid, u and v come from x and y in the terrain's space. Else from distance along, and depth. */
  grid = false;
  scaleU = 0.5;
  offsetU = 0.5;
  scaleV = 0.5;
  offsetV = 0.5;
  /** The place that is written as the mesh's origin. */
  anchorX = 0.5;
  anchorY = 0.5;
  /** Whether columns need cutting. Without it they share vertices. */
  cuts = false;
  /** Screen-space detail: a texture may stray this far, if that is more than usual. */
  tolerance = 0;

  /** Top and bottom corner of the previous rib, then of the current one. */
  private readonly rails = new Float64Array(4 * CORNER);

  writeRibs({ data, count }: Ribs): void {
    if (this.grid && !this.cuts) {
      this.writeGridStrip(data, count);
      return;
    }
    const { rails, anchorX, anchorY, scaleU, offsetU, scaleV, offsetV } = this;
    for (let at = 0, end = count * RIB; at < end; at += RIB) {
      const turn = data[at + TURN];
      if (turn === 0 && (at + RIB === end || data[at + RIB + TURN] === 0)) continue;
      const slices = turn === 0 || this.grid ? 1 : this.slicesOf(data, at);
      const from = turn === 0 ? at : at - RIB;
      for (let slice = slices - 1; slice >= 0; slice--) {
        const t = slice / slices;
        const topX = data[at + TOP_X] + (data[from + TOP_X] - data[at + TOP_X]) * t;
        const topY = data[at + TOP_Y] + (data[from + TOP_Y] - data[at + TOP_Y]) * t;
        const bottomX = data[at + BOTTOM_X] + (data[from + BOTTOM_X] - data[at + BOTTOM_X]) * t;
        const bottomY = data[at + BOTTOM_Y] + (data[from + BOTTOM_Y] - data[at + BOTTOM_Y]) * t;
        let topU = topX;
        let topV = topY;
        let bottomU = bottomX;
        let bottomV = bottomY;
        if (!this.grid) {
          const width = data[at + RIB_WIDTH] + (data[from + RIB_WIDTH] - data[at + RIB_WIDTH]) * t;
          // At width 0 the rib is a point, which takes the texture of the rib beside it.
          const model = width > 0 ? at : turn === 0 ? at + RIB : from;
          const blend = width > 0 ? t : 0;
          const shrink = 1 / (width || data[model + RIB_WIDTH] || 1);
          topU = bottomU = data[at + RIB_ALONG] + (data[from + RIB_ALONG] - data[at + RIB_ALONG]) * t;
          topV = (data[model + TOP_DEPTH] * (1 - blend) + data[from + TOP_DEPTH] * blend) * shrink;
          bottomV = (data[model + BOTTOM_DEPTH] * (1 - blend) + data[from + BOTTOM_DEPTH] * blend) * shrink;
        }
        rails[2 * CORNER + CORNER_X] = topX - anchorX;
        rails[2 * CORNER + CORNER_Y] = topY - anchorY;
        rails[2 * CORNER + CORNER_U] = topU * scaleU + offsetU;
        rails[2 * CORNER + CORNER_V] = topV * scaleV + offsetV;
        rails[3 * CORNER + CORNER_X] = bottomX - anchorX;
        rails[3 * CORNER + CORNER_Y] = bottomY - anchorY;
        rails[3 * CORNER + CORNER_U] = bottomU * scaleU + offsetU;
        rails[3 * CORNER + CORNER_V] = bottomV * scaleV + offsetV;
        if (this.cuts) this.cutColumn(turn | 0);
        else this.extendStrip(turn | 0);
      }
    }
  }

  /** The hot path of plain ground: two vertices a rib, with nothing to slice or cut. */
  private writeGridStrip(data: Float64Array, count: number): void {
    const { mesh, anchorX, anchorY, scaleU, offsetU, scaleV, offsetV } = this;
    mesh.reserve(2 * count, 6 * count);
    const { positions, uvs } = mesh;
    let vertex = mesh.vertexCount;
    for (let at = 0, end = count * RIB; at < end; at += RIB, vertex += 2) {
      positions[3 * vertex] = data[at + TOP_X] - anchorX;
      positions[3 * vertex + 1] = data[at + TOP_Y] - anchorY;
      positions[3 * vertex + 3] = data[at + BOTTOM_X] - anchorX;
      positions[3 * vertex + 4] = data[at + BOTTOM_Y] - anchorY;
      uvs[2 * vertex] = data[at + TOP_X] * scaleU + offsetU;
      uvs[2 * vertex + 1] = data[at + TOP_Y] * scaleV + offsetV;
      uvs[2 * vertex + 2] = data[at + BOTTOM_X] * scaleU + offsetU;
      uvs[2 * vertex + 3] = data[at + BOTTOM_Y] * scaleV + offsetV;
      this.joinRibs(vertex, data[at + TURN] | 0);
    }
    mesh.vertexCount = vertex;
  }

  /** Two triangles skew a texture by a quarter of the column's departure from a parallelogram. Slices share that out. */
  private slicesOf(data: Float64Array, at: number): number {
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
    this.joinRibs(vertex, turn);
  }

  /** Joins the rib whose top vertex is `top` to the rib before it. */
  private joinRibs(top: number, turn: number): void {
    if (turn === 0) return;
    const left = turn > 0 ? top - 2 : top;
    const right = turn > 0 ? top : top - 2;
    this.mesh.addTriangle(left, left + 1, right);
    this.mesh.addTriangle(left + 1, right + 1, right);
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
    if (turn !== 0) this.write(4);
    for (let i = 0; i < 2 * CORNER; i++) rails[i] = rails[2 * CORNER + i];
  }
}
