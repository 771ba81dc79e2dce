import { PhysicsSystem2D } from 'cc';
import type { Collider2D, EventTarget, IPhysics2DContact } from 'cc';
import { removeFrom } from '../../geometry/buffers';
import { holdsLock, whenUnlocked, withLock } from './physics-lock';

// The values of Contact2DType, which is missing when physics is cropped.
const BEGIN = 'begin-contact';
const END = 'end-contact';
const PRE_SOLVE = 'pre-solve';
const POST_SOLVE = 'post-solve';

export function isContactEvent(type: string): boolean {
  return type === BEGIN || type === END || type === PRE_SOLVE || type === POST_SOLVE;
}

/** Makes many pieces look like one collider: a contact begins with the first piece and ends with the last. */
export class ContactRelay {
  /** The pieces that each collider touches, once for each contact. */
  private readonly touching = new Map<Collider2D, Collider2D[]>();

  private readonly held: Collider2D[] = [];
  private holds = 0;

  constructor(private readonly events: EventTarget) {}

  /** Delays end-contact events until `release`, so that listeners never see a half-finished edit. */
  hold(): void {
    this.holds++;
  }

  release(): void {
    if (--this.holds > 0) return;
    while (this.held.length > 0) this.events.emit(END, this.held.shift(), this.held.shift(), null);
  }

  attach(collider: Collider2D): void {
    collider.on(BEGIN, this.begin, this);
    collider.on(END, this.end, this);
    collider.on(PRE_SOLVE, this.preSolve, this);
    collider.on(POST_SOLVE, this.postSolve, this);
  }

  /** Call it when a piece has lost its fixtures. Wasm Box2D ends a contact then only if the other fixture listens. */
  endContactsOf(own: Collider2D): void {
    this.touching.forEach((pieces, other) => {
      for (const piece of pieces.filter((each) => each === own)) {
        piece.emit(END, piece, other, null);
        if (other.body?.enabledContactListener) other.emit(END, other, piece, null);
        PhysicsSystem2D.instance.emit(END, piece, other, null);
      }
    });
  }

  private begin(own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    const pieces = this.touching.get(other) ?? [];
    this.touching.set(other, pieces);
    if (pieces.push(own) === 1) this.events.emit(BEGIN, own, other, contact);
  }

  private end(own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    const pieces = this.touching.get(other);
    if (!pieces) return;
    removeFrom(pieces, own);
    if (pieces.length > 0) return;
    this.touching.delete(other);
    if (this.holds > 0) this.held.push(own, other);
    // We are removing the fixture. Once Box2D has finished, a listener can destroy the other body too.
    else if (holdsLock()) whenUnlocked(() => this.events.emit(END, own, other, null));
    else withLock(() => this.events.emit(END, own, other, contact));
  }

  private preSolve(own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    this.events.emit(PRE_SOLVE, own, other, contact);
  }

  private postSolve(own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    this.events.emit(POST_SOLVE, own, other, contact);
  }
}
