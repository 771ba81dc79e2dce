// What a cell draws of its own: the ground that was added, and the rims of cuts.
import { shapeBand } from '../../base/band/band-shaper';
import { createBandSpec, EdgeJoin, TerrainRenderMode } from '../../base/band/band-spec';
import { BOTTOM_DEPTH, BOTTOM_X, RIB, Ribs, SEGMENT, TOP_DEPTH, TOP_X, TURN } from '../../base/band/ribs';
import { STRIDE, X, Y } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import { lengthOf } from '../../base/geometry/polygons';
import { hash } from '../random/random';
import { MITRE_LIMIT } from '../../base/geometry/tolerances';
import { mapGrid } from '../../base/mesh/look';
import type { EdgeStrip, TerrainLook } from '../../base/mesh/look';
import { MeshData, multiplyColors, WHITE } from '../../base/mesh/mesh-data';
import { PLAIN_TILE } from '../../base/mesh/tile';
import { CORNER, CORNER_U, CORNER_V, CORNER_X, CORNER_Y, TileWriter } from '../../base/mesh/tile-writer';
import { outlineOfCell } from './cell-outline';
import { regionsOf } from './combine';
import type { Cuts } from './cuts';
import { boxOf } from './grid';
import { facetsOf } from './mesh-clipper';
import type { Shape } from './shape';

/** Pixels. */
export const MAX_RIM_THICKNESS = 128;
/** Pixels. How far to each side of an edge to look for the cut that made it. */
const PROBE = 0.2;
/** Pixels. Neighbouring cells share an origin, and so round their shared vertices alike. */
const ORIGIN_GRID = 4096;

const ribs = new Ribs();

/** The art of added ground: a style's fill, else the terrain's fill, else its band's picture as a grid. */
export function addedMesh(shape: Shape, key: number, look: Readonly<TerrainLook>, tint: number): MeshData {
  const art = look.style?.cutArt;
  const isBand = !art && (!look.fillTile || (look.fillTile === PLAIN_TILE && !shape.ground.isLoop));
  const tile = (art ? art.fill : isBand ? look.tile : look.fillTile) ?? PLAIN_TILE;
  const writer = Object.assign(new TileWriter(), { tile, mesh: meshFor(key, tile.texture) });
  const { mesh, corners } = writer;
  const map = { scaleU: 0, skewU: 0, offsetU: 0, scaleV: 0, skewV: 0, offsetV: 0 };
  mesh.repeatU = mesh.repeatV = tile.repeats;
  mapGrid(map, look, tile, mesh, isBand);
  for (const { ring } of shape.attempt(() => facetsOf(regionsOf(shape.cuts.cells.get(key)?.added ?? [])))) {
    for (let at = 0, corner = 0; at < ring.length; at += 2, corner += CORNER) {
      const [x, y] = [ring[at] - look.offsetX, ring[at + 1] - look.offsetY];
      corners[corner + CORNER_X] = ring[at] - mesh.originX;
      corners[corner + CORNER_Y] = ring[at + 1] - mesh.originY;
      corners[corner + CORNER_U] = x * map.scaleU + y * map.skewU + map.offsetU;
      corners[corner + CORNER_V] = y * map.scaleV + x * map.skewV + map.offsetV;
    }
    writer.write(ring.length / 2);
  }
  mesh.paint(isBand ? tint : [look.fillColor, art ? art.fillColor : WHITE].reduce(multiplyColors, tint));
  return mesh;
}

/** How far outside a cell the solid can change its rims. */
export function rimReach(strips: readonly EdgeStrip[]): number {
  return strips.reduce((reach, strip) => Math.max(reach, 2 * MITRE_LIMIT * depthOf(strip) + 16), 0);
}

/** For each strip, its meshes along the cut edges of a cell. A rim stays inside the solid, so holes keep their size. */
export function rimMeshes(shape: Shape, key: number, strips: readonly EdgeStrip[], tint: number): MeshData[][] {
  const reach = rimReach(strips);
  const { chain, own } = outlineOfCell(shape.outlineIn(boxOf(key).grow(reach, reach)), key);
  // Shaping a band asks about each edge several times.
  const areCut = chain.sections
    .toArray()
    .map((section) =>
      Array.from({ length: section.count - 1 }, (_, edge) => isCut(shape.cuts, section, edge * STRIDE)),
    );
  const sections = own.filter(({ index }) => areCut[index].includes(true));
  return strips.map((strip) => {
    const { tiles, thickness, covers } = strip;
    const spec = createBandSpec(TerrainRenderMode.TANGENT_MODE, depthOf(strip));
    const writers = Array.from(new Set(tiles.map(({ texture }) => texture)), (texture) =>
      writerFor(key, strip, texture),
    );
    spec.joinBelow = EdgeJoin.ROUND;
    spec.covers = (section, at) => areCut[section.index][at / STRIDE] && (!covers || covers(section, at));
    for (const section of tiles.length > 0 && thickness > 0 && spec.below > 0 ? sections : []) {
      shapeBand(chain, section, spec, ribs);
      for (const writer of writers) writeRim(writer, section, strip);
    }
    for (const { mesh } of writers) {
      mesh.paint(multiplyColors(strip.color, tint));
      mesh.bounds.grow(reach, reach);
    }
    return writers.map(({ mesh }) => mesh);
  });
}

function depthOf({ thickness, offset }: EdgeStrip): number {
  return Math.min(MAX_RIM_THICKNESS, Math.max(0, thickness - offset));
}

function meshFor(key: number, texture: unknown): MeshData {
  const mesh = new MeshData();
  const { minX, minY } = mesh.bounds.copy(boxOf(key));
  mesh.clear(texture);
  mesh.originX = Math.round(minX / ORIGIN_GRID) * ORIGIN_GRID;
  mesh.originY = Math.round(minY / ORIGIN_GRID) * ORIGIN_GRID;
  return mesh;
}

function writerFor(key: number, { tiles }: EdgeStrip, texture: unknown): TileWriter {
  const writer = Object.assign(new TileWriter(), { mesh: meshFor(key, texture), tile: tiles[0], minV: 0, maxV: 1 });
  writer.pick = (column) => {
    const tile = tiles[Math.floor(hash(0, column) * tiles.length)];
    return tile.texture === texture ? tile : null;
  };
  return writer;
}

function isCut(cuts: Cuts, { samples }: Section, at: number): boolean {
  const [dx, dy] = [samples[at + STRIDE + X] - samples[at + X], samples[at + STRIDE + Y] - samples[at + Y]];
  const [x, y] = [samples[at + X] + dx / 2, samples[at + Y] + dy / 2];
  const scale = PROBE / lengthOf(dx, dy);
  return cuts.isCleared(x + dy * scale, y - dx * scale) || cuts.isCleared(x - dy * scale, y + dx * scale);
}

/**
 * The art repeats by x along floors and ceilings, and by y along walls. Unlike the distance along the outline, that
 * needs nothing from other cells, and no cut elsewhere moves it.
 */
function writeRim(writer: TileWriter, { samples }: Section, { tiles, thickness, offset }: EdgeStrip): void {
  const { mesh, corners } = writer;
  const { data, count } = ribs;
  const period = (thickness * tiles[0].width) / tiles[0].height;
  for (let rib = RIB; rib < count * RIB; rib += RIB) {
    if (data[rib + TURN] === 0) continue;
    const at = data[rib + SEGMENT];
    const step = [samples[at + STRIDE + X] - samples[at + X], samples[at + STRIDE + Y] - samples[at + Y]];
    const axis = Math.abs(step[0]) >= Math.abs(step[1]) ? 0 : 1;
    const [left, right] = data[rib + TURN] > 0 ? [rib - RIB, rib] : [rib, rib - RIB];
    [left, left, right, right].forEach((from, i) => {
      const isTop = i === 0 || i === 3;
      const place = from + (isTop ? TOP_X : BOTTOM_X);
      corners[i * CORNER + CORNER_X] = data[place] - mesh.originX;
      corners[i * CORNER + CORNER_Y] = data[place + 1] - mesh.originY;
      corners[i * CORNER + CORNER_U] = (-Math.sign(step[axis]) * data[place + axis]) / period;
      corners[i * CORNER + CORNER_V] = (data[from + (isTop ? TOP_DEPTH : BOTTOM_DEPTH)] + offset) / thickness;
    });
    writer.write(4);
  }
}
