// Which contacts of a loop-the-loop are solid. A loop has two strands, which meet at its top and cross at its foot. A
// body is on the strand that last held it, and passes through the lower part of the other.
//
// A place on a loop is a number of laps from its top: the strands cross at -0.5 and 0.5. Unlike a distance along the
// curve, it stays the same when the curve changes elsewhere.
import { groundShapers } from '../../base/band/band-shaper';
import { TerrainRenderMode } from '../../base/band/band-spec';
import { createSample } from '../../base/curve/queries';
import type { Section } from '../../base/curve/section';
import { Box } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import { List } from '../../base/geometry/buffers';
import { lengthOf, projectOnSegment, ringArea } from '../../base/geometry/polygons';
import { containsPoint } from '../../base/solid/convex';
import type { Piece } from '../../base/solid/piece';
import type { TerrainSolid } from '../../base/solid/terrain-solid';
import type { Terrain } from '../../base/terrain/terrain';
import { firstLoopAfter, LOOP_DEPTH, loopsOf } from './find-loops';
import type { Loop } from './find-loops';

/** Laps. This near to the top a loop is solid for everything. */
const ROOF = 1 / 6;
/** Laps. A strand ends this far from the top, which is half a lap past the crossing. */
const STRAND = 1;
/** Laps. A body that was last held this near to a piece has come to it along the track, or in a short fall. */
const REACH = 0.5;
/** Laps. A crossing that an edit has moved by less is still the same loop's. */
const DRIFT = 0.1;
/** Pixels by which a corner of a piece's part may stray from the piece. */
const CORNER_SLACK = 0.1;
/** Segments in the outline of a strand, which then strays from a round one by a 3,000th of its radius. */
const STRAND_SEGMENTS = 128;

/** What the rule asks of a host's bodies. */
export interface Riders<Body> {
  /** Counts up with each physics step. */
  readonly steps: number;
  /** The centre of mass, in the terrain's space. */
  centreOf(body: Body): Point;
  /** The moving bodies that it is jointed to. */
  jointedTo(body: Body): readonly Body[];
}

/** Where a body last was on a loop. */
interface Visit {
  loop: Loop;
  place: number;
  step: number;
}

interface Site {
  section: Section;
  /** The section's id at that time. Sections are used again for other stretches. */
  id: number;
  /** Pixels into the section. */
  along: number;
}

const CLOSED =
  'Nothing can drive round its loop, because its ground fills the loop. Use a tangent render mode and no fill. ' +
  'The vertical mode works too, on an open curve that cannot be cut.';

const sample = createSample();
const box = new Box();
const near = new List<Section>();

/** The pieces of such ground reach across the loop, or leave its top out. */
function fillsLoops({ solid, surface: { chain } }: Terrain): boolean {
  const { renderMode, filled, baseLine = null } = solid.shape;
  const hangs = renderMode === TerrainRenderMode.VERTICAL_MODE || (chain.closed ? !!filled : baseLine !== null);
  return hangs && !groundShapers.has(chain);
}

/** Make it before the solid builds its pieces. */
export class Strands<Body extends object> {
  private readonly sites = new WeakMap<Piece, Site>();
  private readonly visits = new WeakMap<Body, Visit>();
  private readonly outlines = new WeakMap<Loop, { points: number[]; turn: number }>();

  constructor(
    private readonly terrain: Terrain,
    private readonly solid: TerrainSolid,
    private readonly riders: Riders<Body>,
  ) {
    solid.watcher = this;
  }

  built(piece: Piece, section: Section, along: number): void {
    this.sites.set(piece, { section, id: section.id, along });
  }

  /** Whether a piece holds a body that touches it. Call it for each contact in each step. */
  isSolid(piece: Piece, body: Body): boolean {
    const loops = loopsOf(this.terrain.surface);
    const isClosed = loops.length > 0 && fillsLoops(this.terrain);
    this.terrain.problems.report('closed-loop', isClosed ? CLOSED : null);
    if (loops.length === 0 || isClosed) return true;
    const distance = this.distanceOf(piece);
    const loop = this.loopAt(loops, distance);
    const place = this.placeOn(loop, distance);
    if (Math.abs(place) > STRAND) {
      this.visits.delete(body);
      return true;
    }
    if (Math.abs(place) > ROOF && this.passes(body, loop, place)) return false;
    this.remember(body, loop, place);
    return true;
  }

  private passes(body: Body, loop: Loop, place: number): boolean {
    const last = this.lastVisit(body, loop);
    const isNear = !!last && (last.place * place > 0 || Math.abs(last.place - place) < REACH);
    if (isNear && this.isFresh(last)) return false;
    const centre = this.riders.centreOf(body);
    // Whatever is remembered, a body passes only where the other strand is there to catch it.
    if (!this.isInside(loop, -place, centre)) return false;
    const isAcross = !!last && !isNear;
    if (!isAcross && this.isInside(loop, place, centre)) return false;
    // One that comes at a strand's back, in a jump or from a new start, is over the other strand.
    this.remember(body, loop, isAcross ? last.place : -Math.sign(place) / 2);
    return true;
  }

  /** Of the bodies jointed together, the nearest that is on the loop now. Failing that, the last that was. */
  private lastVisit(first: Body, loop: Loop): Visit | undefined {
    const own = this.visitOf(first, loop);
    if (own && this.isFresh(own)) return own;
    let last: Visit | undefined;
    const group = [first];
    for (let i = 0; i < group.length; i++) {
      const visit = this.visitOf(group[i], loop);
      if (visit && this.isFresh(visit)) return visit;
      if (visit && (!last || visit.step > last.step)) last = visit;
      for (const next of this.riders.jointedTo(group[i])) if (!group.includes(next)) group.push(next);
    }
    return last;
  }

  private visitOf(body: Body, { x, y, length }: Loop): Visit | undefined {
    const visit = this.visits.get(body);
    return visit && lengthOf(visit.loop.x - x, visit.loop.y - y) < DRIFT * length ? visit : undefined;
  }

  private isFresh({ step }: Visit): boolean {
    return this.riders.steps - step <= 1;
  }

  private remember(body: Body, loop: Loop, place: number): void {
    const step = this.riders.steps;
    const visit = this.visits.get(body);
    if (!visit) return void this.visits.set(body, { loop, place, step });
    visit.loop = loop;
    visit.place = place;
    visit.step = step;
  }

  private distanceOf(piece: Piece): number {
    let site = this.sites.get(piece);
    if (!site || site.section.index < 0 || site.section.id !== site.id) site = this.findSite(piece);
    const { surface, queries, solid } = this.terrain;
    if (site) {
      this.sites.set(piece, site);
      return surface.chain.distanceTo(site.section.index) + site.along;
    }
    // Added ground goes by the nearest place on the curve.
    const { offsetX = 0, offsetY = 0 } = solid.shape;
    return queries.nearest(piece.points[0] - offsetX, piece.points[1] - offsetY, sample)?.distance ?? 0;
  }

  /** For what a zone or a cut has made of a piece: the site of the whole piece that holds most of it. */
  private findSite({ points }: Piece): Site | undefined {
    const { surface, solid } = this.terrain;
    const { offsetX = 0, offsetY = 0, thickness = 0, baseLine = null } = solid.shape;
    const { chain } = surface;
    const count = points.length / 2;
    let [x, y] = [0, 0];
    for (let at = 0; at < points.length; at += 2) [x, y] = [x + points[at] / count, y + points[at + 1] / count];
    const reach = thickness * chain.maxWidth + LOOP_DEPTH;
    chain.find(
      box
        .set(x, y, x, y)
        .shift(-offsetX, -offsetY)
        .grow(reach, baseLine === null ? reach : Infinity),
      near,
    );
    let best: Site | undefined;
    let most = 0;
    for (const section of near.toArray()) {
      for (const whole of this.solid.bySection.get(section) ?? []) {
        if (!containsPoint(whole.points, x, y, 0)) continue;
        let held = 1;
        for (let at = 0; at < points.length; at += 2) {
          if (containsPoint(whole.points, points[at], points[at + 1], CORNER_SLACK)) held++;
        }
        if (held > most) [best, most] = [this.sites.get(whole), held];
      }
    }
    return best;
  }

  /** The loop whose top is the fewest laps away, of the two on either side of a distance. */
  private loopAt(loops: readonly Loop[], distance: number): Loop {
    const low = firstLoopAfter(loops, distance);
    const before = loops[(low + loops.length - 1) % loops.length];
    const after = loops[low % loops.length];
    return Math.abs(this.placeOn(before, distance)) < Math.abs(this.placeOn(after, distance)) ? before : after;
  }

  private placeOn({ top, length }: Loop, distance: number): number {
    const { chain } = this.terrain.surface;
    const wraps = chain.closed ? Math.round((distance - top) / chain.length) : 0;
    return (distance - top - wraps * chain.length) / length;
  }

  /** Whether a point is on that side of the strand of `place` which faces into the loop. */
  private isInside(loop: Loop, place: number, point: Point): boolean {
    const { points, turn } = this.outlineOf(loop);
    const { offsetX = 0, offsetY = 0 } = this.terrain.solid.shape;
    const first = place < 0 ? 0 : 2 * STRAND_SEGMENTS;
    let least = Infinity;
    let side = 0;
    for (let at = first; at < first + 2 * STRAND_SEGMENTS; at += 2) {
      const dx = points[at + 2] - points[at];
      const dy = points[at + 3] - points[at + 1];
      if (dx === 0 && dy === 0) continue;
      const x = point.x - offsetX - points[at];
      const y = point.y - offsetY - points[at + 1];
      const share = projectOnSegment(x, y, dx, dy);
      const gap = lengthOf(x - dx * share, y - dy * share);
      if (gap >= least) continue;
      least = gap;
      side = dx * y - dy * x;
    }
    return side * turn > 0;
  }

  /** Both strands as x, y pairs. `turn` is positive if the loop runs counter-clockwise. */
  private outlineOf(loop: Loop): { points: number[]; turn: number } {
    let outline = this.outlines.get(loop);
    if (outline) return outline;
    const points: number[] = [];
    for (let i = -STRAND_SEGMENTS; i <= STRAND_SEGMENTS; i++) {
      this.terrain.queries.sampleAt(loop.top + (loop.length * STRAND * i) / STRAND_SEGMENTS, sample);
      points.push(sample.position.x, sample.position.y);
    }
    outline = { points, turn: ringArea(points.slice(STRAND_SEGMENTS, 3 * STRAND_SEGMENTS)) };
    this.outlines.set(loop, outline);
    return outline;
  }
}
