import { shapeBand } from '../../base/band/band-shaper';
import { chainFor, createBandSpec, createBaseSpec, reachX, reachY, TerrainRenderMode } from '../../base/band/band-spec';
import type { BandSpec } from '../../base/band/band-spec';
import {
  BOTTOM_DEPTH,
  BOTTOM_X,
  BOTTOM_Y,
  RIB,
  RIB_ALONG,
  RIB_WIDTH,
  Ribs,
  SEGMENT,
  TOP_DEPTH,
  TOP_X,
  TOP_Y,
  TURN,
} from '../../base/band/ribs';
import type { Chain } from '../../base/curve/chain';
import { ChainSearch } from '../../base/curve/chain';
import { groundSide } from '../../base/curve/inside';
import type { Ground } from '../../base/curve/inside';
import { ALONG, STRIDE } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { Surface } from '../../base/curve/surface';
import { cross } from '../../base/geometry/polygons';
import { ChunkedMesh } from '../../base/mesh/chunked-mesh';
import type { ChunkPainter } from '../../base/mesh/chunked-mesh';
import { bandDepth, trims } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';
import { packColor } from '../../base/mesh/mesh-data';
import type { MeshData, MeshLayer } from '../../base/mesh/mesh-data';
import type { Tile } from '../../base/mesh/tile';
import { CORNER, CORNER_U, CORNER_V, CORNER_X, CORNER_Y, TileWriter } from '../../base/mesh/tile-writer';
import { FIRST_WEIGHT, materialsIn, readExtra } from './section-paint';

/** How one material is drawn. */
export interface MaterialLook {
  /** Null draws nothing: the material has only its friction. */
  tile: Tile | null;
  depth: number;
}

/** The share of its depth down to which a material is at full weight. */
const SOLID_SHARE = 0.5;
/** Less alpha than this rounds to none. */
const UNSEEN = 0.5 / 255;

const ribs = new Ribs();
const search = new ChainSearch();
const writer = new TileWriter();
const alphas = new Float64Array(4);

/** Draws one material over the terrain, with its weight in the vertices' alpha. */
class MaterialPainter implements ChunkPainter {
  readonly reachX: number;
  readonly reachY: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** For an open curve, and for a loop. */
  private readonly specs: BandSpec[];
  private spec: BandSpec;
  private readonly ground: Ground;
  /** The band whose round caps are painted too. */
  private readonly capSpec: BandSpec | null;

  constructor(
    private readonly surface: Surface,
    private readonly look: Readonly<TerrainLook>,
    private readonly materials: readonly MaterialLook[],
    private readonly index: number,
  ) {
    const depth = materials[index].depth;
    const band = bandDepth(look);
    const isCentred = look.renderMode === TerrainRenderMode.TANGENT_MODE_CENTER;
    const inward = createBandSpec(TerrainRenderMode.TANGENT_MODE, depth || band);
    const plain = look.style
      ? inward
      : createBandSpec(look.renderMode, isCentred ? band : Math.min(band, depth || band));
    const open = look.style || look.baseLine === null ? plain : createBaseSpec(look.baseLine, 0, 1);
    this.specs = [open, look.fillTile && !(isCentred && look.tile) ? inward : plain];
    this.spec = plain;
    this.ground = look.style ? look.style.ground : { caveMargin: null, baseLine: look.baseLine };
    // A cap's picture has an outline of its own, which a material cannot follow.
    const hasCaps = trims.code?.capLength(look) === 0 && look.baseLine === null;
    this.capSpec = hasCaps ? createBandSpec(look.renderMode, band) : null;
    const capReach = hasCaps ? band : 0;
    this.reachX = Math.max(reachX(open), reachX(this.specs[1])) + capReach;
    this.reachY = Math.max(reachY(open), reachY(this.specs[1])) + capReach;
    this.offsetX = look.offsetX;
    this.offsetY = look.offsetY;
  }

  chainOf(surface: Surface): Chain {
    this.spec = this.specs[surface.chain.closed ? 1 : 0];
    this.spec.side = groundSide(surface, this.ground);
    return chainFor(surface, this.spec);
  }

  stamp(): number {
    return this.spec.side;
  }

  paint(chain: Chain, from: number, to: number, _tolerance: number, mesh: MeshData): void {
    const tile = (writer.tile = this.materials[this.index].tile as Tile);
    writer.mesh = mesh;
    mesh.clear(tile.texture);
    mesh.repeatU = mesh.repeatV = tile.repeats;
    const isUntangled = chain !== this.surface.chain;
    for (let i = from; i < to; i++) {
      const section = chain.sections.items[i];
      if (!isUntangled && !this.isIn(section)) continue;
      shapeBand(chain, section, this.spec, ribs);
      if (this.capSpec) trims.code?.addCaps(section, this.capSpec, 0, ribs);
      for (let at = RIB; at < ribs.count * RIB; at += RIB) {
        if (ribs.data[at + TURN] !== 0) this.writeColumn(isUntangled ? null : section, at);
      }
    }
  }

  private isIn(section: Section): boolean {
    const { extras } = section;
    const count = materialsIn(section);
    if (!extras || this.index >= count) return false;
    for (let at = FIRST_WEIGHT + this.index; at < extras.length; at += FIRST_WEIGHT + count) {
      if (extras[at] > 0) return true;
    }
    return false;
  }

  private writeColumn(section: Section | null, at: number): void {
    const left = ribs.data[at + TURN] > 0 ? at - RIB : at;
    const right = 2 * at - RIB - left;
    const leftAlpha = this.alphaAt(section, ribs.data[at + SEGMENT], left);
    const rightAlpha = this.alphaAt(section, ribs.data[at + SEGMENT], right);
    if (Math.max(leftAlpha, rightAlpha) < UNSEEN) return;
    // A centred band has no one surface to fade from.
    const depth = this.spec.above > 0 ? 0 : this.materials[this.index].depth;
    const rows = depth > 0 ? [0, SOLID_SHARE * depth, depth] : [-Infinity, Infinity];
    for (let row = 1; row < rows.length; row++) {
      this.setCorner(0, left, rows[row - 1], leftAlpha, depth);
      this.setCorner(1, left, rows[row], leftAlpha, depth);
      this.setCorner(2, right, rows[row], rightAlpha, depth);
      this.setCorner(3, right, rows[row - 1], rightAlpha, depth);
      writeQuad();
    }
  }

  /** The alpha that leaves this material with its weight once the later ones are drawn over it. */
  private alphaAt(section: Section | null, segment: number, rib: number): number {
    const { data } = ribs;
    if (section) {
      const start = section.samples[segment + ALONG];
      const fraction = (data[rib + RIB_ALONG] - start) / (section.samples[segment + STRIDE + ALONG] - start || 1);
      search.section = section;
      search.at = segment;
      search.fraction = Math.min(1, Math.max(0, fraction));
    } else search.nearest(this.surface.chain, data[rib + TOP_X], data[rib + TOP_Y]);
    let uncovered = 1;
    for (let later = this.index + 1; later < this.materials.length; later++) {
      if (this.materials[later].tile) uncovered -= readExtra(search, FIRST_WEIGHT + later);
    }
    return Math.min(1, readExtra(search, FIRST_WEIGHT + this.index) / Math.max(uncovered, UNSEEN));
  }

  /** The place `level` pixels down a rib at width 1, or the rib's end if it is shorter. */
  private setCorner(corner: number, rib: number, level: number, alpha: number, depth: number): void {
    const { data } = ribs;
    const { corners, mesh, tile } = writer;
    const width = data[rib + RIB_WIDTH] || 1;
    const top = data[rib + TOP_DEPTH];
    const length = data[rib + BOTTOM_DEPTH] - top;
    const t = length > 0 ? Math.min(1, Math.max(0, (level * width - top) / length)) : 0;
    const x = data[rib + TOP_X] + (data[rib + BOTTOM_X] - data[rib + TOP_X]) * t + this.offsetX;
    const y = data[rib + TOP_Y] + (data[rib + BOTTOM_Y] - data[rib + TOP_Y]) * t + this.offsetY;
    const at = corner * CORNER;
    corners[at + CORNER_X] = x - mesh.originX;
    corners[at + CORNER_Y] = y - mesh.originY;
    corners[at + CORNER_U] = x / tile.width - Math.floor(mesh.originX / tile.width);
    corners[at + CORNER_V] =
      (this.look.updownFix ? 1 : -1) * (y / tile.height - Math.floor(mesh.originY / tile.height));
    const left = depth > 0 ? (1 - (top + length * t) / (depth * width)) / (1 - SOLID_SHARE) : 1;
    alphas[corner] = alpha * Math.min(1, Math.max(0, left));
  }
}

const white = (alpha: number): number => packColor(255, 255, 255, Math.round(255 * alpha));

/** Twice the area of the triangle between a point and the quad's edge that starts at `corner`. */
function areaOver(corner: number, x: number, y: number): number {
  const { corners } = writer;
  const from = corner * CORNER;
  const to = ((corner + 1) % 4) * CORNER;
  return Math.max(0, cross(corners[from], corners[from + 1], corners[to], corners[to + 1], x, y));
}

/** Cutting at tile edges makes new vertices, so each takes its alpha from where it lies in the quad. */
function writeQuad(): void {
  const { mesh } = writer;
  const first = mesh.vertexCount;
  writer.write(4);
  const isWhole = mesh.repeatU;
  for (let vertex = first; vertex < mesh.vertexCount; vertex++) {
    if (isWhole) {
      mesh.colors[vertex] = white(alphas[vertex - first]);
      continue;
    }
    const x = mesh.positions[3 * vertex];
    const y = mesh.positions[3 * vertex + 1];
    // The areas over opposite edges are bilinear coordinates on a parallelogram, and near enough on a rib's column.
    const left = areaOver(0, x, y);
    const top = areaOver(3, x, y);
    const right = areaOver(2, x, y);
    const bottom = areaOver(1, x, y);
    const u = left / (left + right || 1);
    const v = top / (top + bottom || 1);
    const alpha = (alphas[0] * (1 - v) + alphas[1] * v) * (1 - u) + (alphas[3] * (1 - v) + alphas[2] * v) * u;
    mesh.colors[vertex] = white(alpha);
  }
}

/** What draws the painted materials over a terrain. */
export function createMaterialOverlays(
  surface: Surface,
  look: Readonly<TerrainLook>,
  materials: readonly MaterialLook[],
): MeshLayer[] {
  const overlays: MeshLayer[] = [];
  materials.forEach(({ tile }, index) => {
    if (tile) overlays.push(new ChunkedMesh(surface, new MaterialPainter(surface, look, materials, index)));
  });
  return overlays;
}
