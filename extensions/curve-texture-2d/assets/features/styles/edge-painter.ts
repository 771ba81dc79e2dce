import { shapeBand } from '../../base/band/band-shaper';
import { createBandSpec, EdgeJoin, reachY, TerrainRenderMode } from '../../base/band/band-spec';
import type { BandSpec } from '../../base/band/band-spec';
import { BOTTOM_ALONG, RIB, RIB_ALONG, Ribs, TURN } from '../../base/band/ribs';
import type { Chain } from '../../base/curve/chain';
import type { Surface } from '../../base/curve/surface';
import { hash } from '../random/random';
import { BandWriter } from '../../base/mesh/band-writer';
import type { ChunkPainter } from '../../base/mesh/chunked-mesh';
import type { TerrainLook } from '../../base/mesh/look';
import type { MeshData } from '../../base/mesh/mesh-data';
import { coverageOf } from './edge-breaks';
import { EdgeLayout, shiftRuns, within } from './edge-layout';
import type { ArtRun } from './edge-layout';
import { EdgeRuns } from './edge-runs';
import type { EdgeArt, Style } from './style';
import type { StyleDetail } from './style-detail';

/** Pixels. Keeps the two halves of a join, which lie at one distance, on their own sides of it. */
const NUDGE = 1e-4;
/** Squeezes a join's art to a line, and still tells its two halves apart. */
const BEND_SQUEEZE = 1e-8;

const ribs = new Ribs();
const chosen = new Ribs();
const writer = new BandWriter();

/** Paints the part of one edge rule that lies in one texture. */
export class EdgePainter implements ChunkPainter {
  readonly reachX: number;
  readonly reachY: number;
  readonly offsetX: number;
  readonly offsetY: number;
  private readonly art: EdgeArt;
  private readonly spec: BandSpec;
  private readonly thinnedSpec: BandSpec;
  private readonly runs: EdgeRuns;

  /** @param side 1 if the solid is to the right of travel. */
  constructor(
    surface: Surface,
    look: Readonly<TerrainLook>,
    { style, seed, index }: { style: Style; seed: number; index: number },
    private readonly texture: unknown,
    private readonly side: number,
    private readonly detail: StyleDetail,
  ) {
    const art = (this.art = style.edges[index]);
    const covers = coverageOf(art, index, side);
    this.spec = {
      ...createBandSpec(TerrainRenderMode.TANGENT_MODE, Math.max(0, art.thickness - art.offset)),
      above: Math.max(0, art.offset),
      side: side * surface.boundary.side,
      // Corner art is square, and shapes its own outline.
      joinAbove: art.outerCorner ? EdgeJoin.MITRE : art.join,
      joinBelow: art.innerCorner ? EdgeJoin.MITRE : art.join,
      covers,
    };
    this.thinnedSpec = { ...this.spec, covers: detail.thinnedCoverageOf(index) };
    this.runs = new EdgeRuns(surface, new EdgeLayout(art, covers, side, (seed + index) | 0), side);
    this.reachX = this.reachY = reachY(this.spec);
    this.offsetX = look.offsetX;
    this.offsetY = look.offsetY;
  }

  chainOf(surface: Surface): Chain {
    return surface.boundary;
  }

  stamp(chain: Chain, from: number, to: number): number {
    return this.runs.of(chain, from, to).stamp;
  }

  paint(chain: Chain, from: number, to: number, tolerance: number, mesh: MeshData): void {
    const { art, side } = this;
    const { runs } = this.runs.of(chain, from, to);
    mesh.clear(this.texture);
    Object.assign(writer, { mesh, tolerance, cuts: true, minV: 0, maxV: 1 });
    writer.anchorX = mesh.originX - this.offsetX;
    writer.anchorY = mesh.originY - this.offsetY;
    writer.scaleV = 1 / art.thickness;
    writer.offsetV = art.offset / art.thickness;
    const source = this.detail.sourceOf(chain, tolerance);
    const spec = tolerance > 0 ? this.thinnedSpec : this.spec;
    for (let i = from, start = 0; i < to; start += chain.sections.items[i++].length) {
      const section = chain.sections.items[i];
      const near = within(shiftRuns(runs, -side * start), side * section.length);
      if (near.length > 0) shapeBand(chain, section, spec, ribs, source);
      for (const run of near) this.paintRun(run);
    }
    mesh.paint(art.color);
  }

  private paintRun(run: ArtRun): void {
    const { tiles } = this.art;
    const scale = (run.toU - run.fromU) / (run.to - run.from);
    writer.scaleU = this.side * scale;
    writer.offsetU = run.fromU - run.from * scale;
    writer.minU = run.turnsAtStart ? -Infinity : run.fromU;
    writer.maxU = run.turnsAtEnd ? Infinity : run.toU;
    writer.tile = run.tile ?? tiles[0];
    writer.pick = (column) => {
      const tile = run.tile ?? tiles[Math.floor(hash(run.key, column) * tiles.length)];
      return tile.texture === this.texture && (!run.tile || column === 0) ? tile : null;
    };
    this.chooseColumns(run);
    writer.writeRibs(chosen);
  }

  /** Copies the ribs, keeping only the columns in the run. */
  private chooseColumns({ from, to, squeeze, turnsAtStart, turnsAtEnd }: ArtRun): void {
    chosen.count = 0;
    chosen.extend(ribs.count);
    const { data } = chosen;
    data.set(ribs.data.subarray(0, ribs.count * RIB));
    for (let at = RIB; at < chosen.count * RIB; at += RIB) {
      const shift =
        data[at + BOTTOM_ALONG] - data[at + RIB_ALONG] + data[at - RIB + BOTTOM_ALONG] - data[at - RIB + RIB_ALONG];
      const a = this.side * (data[at - RIB + RIB_ALONG] - Math.sign(shift) * NUDGE);
      const b = this.side * (data[at + RIB_ALONG] - Math.sign(shift) * NUDGE);
      if (Math.max(a, b) <= from + NUDGE / 2 || Math.min(a, b) >= to - NUDGE / 2) data[at + TURN] = 0;
    }
    for (let at = 0; at < chosen.count * RIB; at += RIB) {
      const along = this.side * data[at + RIB_ALONG];
      // Thinning can sharpen a bend until it has a join. No art is laid out for that, so it must take none.
      const isCorner = (turnsAtStart && along < from + NUDGE) || (turnsAtEnd && along > to - NUDGE);
      const scale = isCorner || writer.tolerance === 0 ? squeeze : BEND_SQUEEZE;
      data[at + BOTTOM_ALONG] += (data[at + BOTTOM_ALONG] - data[at + RIB_ALONG]) * (scale - 1);
    }
  }
}
