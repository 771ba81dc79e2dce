// Ground that hangs straight down would close a loop. So from the crossing round to the crossing it is a band.
import { groundShapers, shapeBand } from '../../base/band/band-shaper';
import type { GroundShaper } from '../../base/band/band-shaper';
import { createBandSpec, TerrainRenderMode } from '../../base/band/band-spec';
import type { BandSpec } from '../../base/band/band-spec';
import { RIB, Ribs } from '../../base/band/ribs';
import { groundSide, PLAIN_GROUND } from '../../base/curve/inside';
import { ALONG, STRIDE } from '../../base/curve/section';
import type { Section } from '../../base/curve/section';
import type { SectionSource } from '../../base/curve/simplifier';
import type { Surface } from '../../base/curve/surface';
import { beforeShaping } from '../../base/terrain/terrain';
import { firstLoopAfter, LOOP_DEPTH, loopsOf } from './find-loops';
import type { Loop } from './find-loops';

/** Pixels. A distance is a long sum, so its last bits change when ground streams in and out. */
const SLACK = 1e-3;

const UNDER = { ...PLAIN_GROUND, baseLine: 0 };
const part = new Ribs();

class HangingLoops implements GroundShaper {
  readonly reach = LOOP_DEPTH;
  /** For each section that holds some of a loop, which parts of it do, as the surface's listeners last heard. */
  private announced = new Map<Section, string>();
  private version = -1;
  private isShaping = false;

  constructor(private readonly surface: Surface) {}

  shape(section: Section, spec: BandSpec, ribs: Ribs, source: SectionSource): boolean {
    const ranges = this.isShaping ? null : this.rangesIn(section);
    if (!ranges) return false;
    const { chain } = this.surface;
    const own = source.of(section);
    // Only its neighbours join on to the section's cells, so no other counts as covered.
    const startOf = (other: Section): number =>
      other === own ? 0 : other === own.previous ? -other.length : other === own.next ? own.length : NaN;
    const band = {
      ...createBandSpec(TerrainRenderMode.TANGENT_MODE, Math.min(spec.below, LOOP_DEPTH)),
      // The side that is below the road, whichever way that was drawn.
      side: groundSide(this.surface, UNDER),
      fixedBelow: true,
      overlaps: true,
      shearsCorners: spec.shearsCorners,
    };
    // Hanging and looped stretches take turns. They go in the curve's order, in which colliders look for neighbours.
    const ends = [-Infinity].concat(ranges, Infinity);
    this.isShaping = true;
    try {
      for (let i = 1; i < ends.length; i++) {
        if (ends[i] < 0 || ends[i - 1] > section.length) continue;
        const isLoop = i % 2 === 0;
        const covers = (other: Section, at: number): boolean => {
          const start = startOf(other);
          const [from, to] = [start + other.samples[at + ALONG], start + other.samples[at + STRIDE + ALONG]];
          // The segment with the crossing is both, so that neither the ground nor the band has a hole.
          return to > ends[i - 1] + SLACK && from < ends[i] - SLACK && (!spec.covers || spec.covers(other, at));
        };
        shapeBand(chain, section, { ...(isLoop ? band : spec), covers }, part, source);
        const at = ribs.extend(part.count);
        ribs.data.set(part.data.subarray(0, part.count * RIB), at);
      }
    } finally {
      this.isShaping = false;
    }
    return true;
  }

  /** An edit can make or break a loop far from the sections that it replaces. Those that it reaches are built again. */
  announce(): void {
    const { surface, announced } = this;
    const { chain } = surface;
    if (this.version === surface.version) return;
    this.version = surface.version;
    const now = (this.announced = new Map<Section, string>());
    if (loopsOf(surface).length > 0) {
      for (const section of chain.sections.toArray()) {
        const ranges = this.rangesIn(section);
        if (ranges) now.set(section, ranges.map((along) => along.toFixed(2)).join());
      }
    }
    now.forEach((ranges, section) => ranges === announced.get(section) || this.rebuild(section));
    announced.forEach((_, section) => now.has(section) || this.rebuild(section));
  }

  dispose(): void {
    groundShapers.delete(this.surface.chain);
    this.announced.forEach((_, section) => this.rebuild(section));
  }

  private rebuild(section: Section): void {
    if (section.index < 0) return;
    for (const listener of this.surface.listeners) listener.sectionChanged?.(section);
    this.surface.announceEdit();
  }

  /** Where each loop that a section has a part of starts and ends, in pixels from the section's start. */
  private rangesIn(section: Section): number[] | null {
    const loops: readonly Loop[] = loopsOf(this.surface);
    const start = this.surface.chain.distanceTo(section.index);
    let ranges: number[] | null = null;
    for (let i = Math.max(0, firstLoopAfter(loops, start) - 1); i < loops.length; i++) {
      const from = loops[i].top - loops[i].length / 2 - start;
      if (from > section.length) break;
      if (from + loops[i].length >= 0) (ranges = ranges ?? []).push(from, from + loops[i].length);
    }
    return ranges;
  }
}

const bySurface = new WeakMap<Surface, HangingLoops>();

beforeShaping.push((terrain) => {
  const surface = terrain.ownSurface;
  const { drivableLoops } = terrain.host.store;
  let loops = bySurface.get(surface);
  // Cuts work out the ground's area in their own way.
  if (drivableLoops === true && !surface.cutter && !surface.chain.closed) {
    if (!loops) bySurface.set(surface, (loops = new HangingLoops(surface)));
    groundShapers.set(surface.chain, loops);
    loops.announce();
  } else if (bySurface.delete(surface)) loops?.dispose();
});
