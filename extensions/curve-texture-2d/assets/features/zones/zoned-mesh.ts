import type { Surface } from '../../base/curve/surface';
import { Box } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { bandDepth } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';
import { MeshData, WHITE } from '../../base/mesh/mesh-data';
import type { MeshLayer } from '../../base/mesh/mesh-data';
import { spansBetween } from './art-spans';
import type { ArtSpan } from './art-spans';
import { firstSpanAfter, sliceMesh } from './mesh-slicer';
import type { Zone } from './zone';
import { hasArt, looksOf } from './zone-looks';
import { NO_ZONE } from './zone-map';
import type { ZoneMap } from './zone-map';

/** Pixels. A wider view, such as the editor's endless one, is narrowed to the ground. */
const WIDE_VIEW = 65536;
/** Pixels. Room for a style's edges and a cap's picture beyond the band. */
const SPARE_REACH = 1024;

/** One art's meshes, cut down to its spans. */
class Track {
  spans: ArtSpan[] = [];
  private readonly box = new Box();
  private readonly slices = new WeakMap<MeshData, { mesh: MeshData; version: number; spans: ArtSpan[] | null }>();

  constructor(private readonly layers: { layer: MeshLayer; tint: number }[]) {}

  update(view: Box, tolerance: number): boolean {
    const { box, spans, layers } = this;
    let changed = false;
    box.copy(view);
    if (spans[0].from > box.minX) box.minX = spans[0].from;
    if (spans[spans.length - 1].to < box.maxX) box.maxX = spans[spans.length - 1].to;
    for (let i = 0; i < layers.length; i++) changed = layers[i].layer.update(box, tolerance) || changed;
    return changed;
  }

  list(out: List<MeshData>): void {
    for (let i = 0; i < this.layers.length; i++) {
      const { layer, tint } = this.layers[i];
      for (let j = 0; j < layer.meshes.count; j++) {
        const mesh = this.slice(layer.meshes.items[j], tint);
        if (mesh.indexCount > 0) out.push(mesh);
      }
    }
  }

  dispose(): void {
    for (const { layer } of this.layers) layer.dispose();
  }

  /** A mesh that lies wholly in one opaque span is drawn as it is. */
  private slice(source: MeshData, tint: number): MeshData {
    const { spans, slices } = this;
    const { minX, maxX } = source.bounds;
    const span: ArtSpan | undefined = spans[firstSpanAfter(spans, minX)];
    const isInside = span && span.from <= minX && span.to >= maxX && span.fromAlpha + span.toAlpha === 2;
    if (isInside && tint === WHITE) return source;
    let slice = slices.get(source);
    if (!slice) slices.set(source, (slice = { mesh: new MeshData(), version: -1, spans: null }));
    if (slice.version !== source.version || slice.spans !== spans) sliceMesh(source, spans, tint, slice.mesh);
    slice.version = source.version;
    slice.spans = spans;
    return slice.mesh;
  }
}

/** Draws each zone in view with its own look. Art that is out of view has no meshes, and costs nothing. */
export class ZonedMesh implements MeshLayer {
  readonly meshes = new List<MeshData>();
  /** By art: a zone's index, or `NO_ZONE` for the terrain's own. */
  private byArt = new Map<number, Track>();
  /** In drawing order. */
  private tracks: Track[] = [];
  private readonly range = new Box();
  /** The same spans are in view while the view's left and right ends stay in these ranges of x. */
  private readonly leftRoom = new Box();
  private readonly rightRoom = new Box();

  constructor(
    private readonly surface: Surface,
    private readonly map: ZoneMap<Zone>,
    private readonly look: TerrainLook,
    private readonly create: (look: TerrainLook) => MeshLayer[],
  ) {}

  update(view: Box, tolerance: number): boolean {
    const { range, leftRoom, rightRoom, meshes } = this;
    this.narrow(view);
    const isSame = range.isEmpty
      ? this.tracks.length === 0
      : range.minX >= leftRoom.minX &&
        range.minX < leftRoom.maxX &&
        range.maxX >= rightRoom.minX &&
        range.maxX < rightRoom.maxX;
    if (!isSame) this.layOut(range.minX !== view.minX, range.maxX !== view.maxX);
    const { tracks } = this;
    let changed = !isSame;
    for (let i = 0; i < tracks.length; i++) changed = tracks[i].update(view, tolerance) || changed;
    if (changed) meshes.clear();
    for (let i = 0; changed && i < tracks.length; i++) tracks[i].list(meshes);
    return changed;
  }

  dispose(): void {
    for (const track of this.tracks.splice(0)) track.dispose();
    this.byArt.clear();
  }

  /** Sets `range` to the part of the view that zones are looked for in. */
  private narrow(view: Box): void {
    const { range, look } = this;
    if (!(view.maxX - view.minX > WIDE_VIEW)) return void range.copy(view);
    const { chain } = this.surface;
    const margin = look.style?.ground.caveMargin ?? 0;
    chain.getBounds(range);
    if (range.isEmpty) range.addPoint(0, 0);
    range.shift(look.offsetX, 0).grow(2 * bandDepth(look) * chain.maxWidth + margin + SPARE_REACH, 0);
    range.minX = Math.min(view.maxX, Math.max(range.minX, view.minX));
    range.maxX = Math.max(view.minX, Math.min(range.maxX, view.maxX));
  }

  /** Where the view goes on beyond `range`, the outermost art does too. */
  private layOut(isOpenLeft: boolean, isOpenRight: boolean): void {
    const { range, map, byArt } = this;
    const { minX, maxX } = range;
    const artOf = (zone: number): number => (zone !== NO_ZONE && hasArt(map.zones[zone]) ? zone : NO_ZONE);
    const all = range.isEmpty ? [] : spansBetween(map, artOf, minX, maxX);
    const shown = new Map<number, ArtSpan[]>();
    findRoom(all, minX, this.leftRoom);
    findRoom(all, maxX, this.rightRoom);
    for (const span of all.filter(({ from, to }) => to > minX && from <= maxX)) {
      const isOpaque = span.fromAlpha + span.toAlpha === 2;
      if (isOpaque && isOpenLeft && span.from <= minX) span.from = -Infinity;
      if (isOpaque && isOpenRight && span.to >= maxX) span.to = Infinity;
      if (!shown.has(span.art)) shown.set(span.art, []);
      shown.get(span.art)?.push(span);
    }
    byArt.forEach((track, art) => shown.has(art) || track.dispose());
    this.byArt = new Map();
    this.tracks = Array.from(shown.keys())
      .sort((a, b) => a - b)
      .map((art) => {
        const track = byArt.get(art) ?? this.createTrack(art);
        track.spans = shown.get(art) as ArtSpan[];
        this.byArt.set(art, track);
        return track;
      });
  }

  private createTrack(art: number): Track {
    const layers: { layer: MeshLayer; tint: number }[] = [];
    for (const { look, tint } of looksOf(this.look, this.surface.chain.closed, this.map.zones[art])) {
      for (const layer of this.create(look)) layers.push({ layer, tint });
    }
    return new Track(layers);
  }
}

/** Sets `room` to the range round `x` in which no span starts or ends. */
function findRoom(spans: readonly ArtSpan[], x: number, room: Box): void {
  room.clear();
  if (spans.length > 0) room.set(-Infinity, 0, Infinity, 0);
  for (const { from, to } of spans) {
    for (const end of [from, to]) {
      if (end <= x) room.minX = Math.max(room.minX, end);
      else room.maxX = Math.min(room.maxX, end);
    }
  }
}
