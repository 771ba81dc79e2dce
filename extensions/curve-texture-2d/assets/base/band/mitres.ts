import { direction } from '../curve/queries';
import { STRIDE, X, Y } from '../curve/section';
import type { Section } from '../curve/section';
import { Vector } from '../geometry/box';
import { reserve } from '../geometry/buffers';
import { CORNER_COSINE } from '../geometry/tolerances';

const ALL_HEADINGS = 0xff;
const neighbour = new Vector();

/** A section's mitre directions, and the measures that show whether its band can overlap itself. */
export class Mitres {
  /** x, y for each sample: to the right of travel, and scaled to be 1 away from both its segments. */
  xy = new Float64Array(16);
  /** One over the depth at which two neighbouring ribs first meet, on each side. */
  rightTightness = 0;
  leftTightness = 0;
  /** A bit for each of eight compass directions in which every segment advances. 0 at a corner. */
  headings = 0;
  private ownId = 0;
  private previousId = 0;
  private nextId = 0;

  static of(section: Section): Mitres {
    const mitres = (section.mitres ?? (section.mitres = new Mitres())) as Mitres;
    const previousId = section.previous ? section.previous.id : 0;
    const nextId = section.next ? section.next.id : 0;
    if (mitres.ownId !== section.id || mitres.previousId !== previousId || mitres.nextId !== nextId) {
      mitres.ownId = section.id;
      mitres.previousId = previousId;
      mitres.nextId = nextId;
      mitres.measure(section);
    }
    return mitres;
  }

  private measure(section: Section): void {
    const { samples, count } = section;
    const xy = (this.xy = reserve(this.xy, 2 * count));
    let right = 0;
    let left = 0;
    let headings = ALL_HEADINGS;
    if (!direction(section, -STRIDE, neighbour)) direction(section, 0, neighbour);
    let inX = neighbour.x;
    let inY = neighbour.y;
    if (!direction(section, (count - 1) * STRIDE, neighbour)) direction(section, (count - 2) * STRIDE, neighbour);
    let lastLean = 0;
    let inverseLength = 0;
    for (let i = 0, at = 0; i < count; i++, at += STRIDE) {
      let outX = neighbour.x;
      let outY = neighbour.y;
      const lastInverseLength = inverseLength;
      if (i < count - 1) {
        outX = samples[at + STRIDE + X] - samples[at + X];
        outY = samples[at + STRIDE + Y] - samples[at + Y];
        inverseLength = 1 / Math.sqrt(outX * outX + outY * outY);
        outX *= inverseLength;
        outY *= inverseLength;
        const straight = (outX > 0 ? 1 : outX < 0 ? 2 : 0) | (outY > 0 ? 4 : outY < 0 ? 8 : 0);
        headings &= straight | (outX > outY ? 16 : outX < outY ? 32 : 0) | (outX > -outY ? 64 : outX < -outY ? 128 : 0);
      }
      const cosine = inX * outX + inY * outY;
      if (!(cosine > CORNER_COSINE)) headings = 0;
      const scale = 1 / (1 + cosine);
      xy[2 * i] = (inY + outY) * scale;
      xy[2 * i + 1] = -(inX + outX) * scale;
      // The tangent of half the turn: how far the right-hand rib leans into each segment for each pixel of depth.
      const lean = (inY * outX - inX * outY) * scale;
      const tightness = (lean + lastLean) * lastInverseLength;
      if (tightness > right) right = tightness;
      else if (-tightness > left) left = -tightness;
      lastLean = lean;
      inX = outX;
      inY = outY;
    }
    this.rightTightness = right;
    this.leftTightness = left;
    this.headings = headings;
  }
}
