import { PhysicsSystem2D } from 'cc';
import type { Collider2D, EventTarget, IPhysics2DContact, Mat4 } from 'cc';
import { removeFrom } from '../../geometry/buffers';
import type { Piece } from '../../solid/piece';
import { countSteps, holdsLock, isRemoving, whenUnlocked, withLock } from './physics-lock';

// The values of Contact2DType, which is missing when physics is cropped.
const BEGIN = 'begin-contact';
const END = 'end-contact';
const PRE_SOLVE = 'pre-solve';
const POST_SOLVE = 'post-solve';
export const CONTACT_EVENTS = [BEGIN, END, PRE_SOLVE, POST_SOLVE];

/** One collider's contact with the whole terrain. */
export interface Touch {
  /** The pieces that it touches, once for each contact. */
  pieces: Collider2D[];
  /** A listener has disabled the contact. */
  isDisabled: boolean;
  /** The terrain had a listener when it began. */
  isHeard: boolean;
}

/** Decides which contacts of a one-way terrain are solid. */
export interface Ledge {
  isSolid(own: Collider2D, other: Collider2D, contact: IPhysics2DContact): boolean;
  left(other: Collider2D): void;
  dropThrough(collider: Collider2D): void;
  isDropping(collider: Collider2D): boolean;
  /** Its node has moved from this pose. */
  moved(from: Readonly<Mat4>): void;
}

/** Decides which contacts of a terrain with drivable loops are solid. */
export interface Track {
  /** The collider now holds this piece. */
  placed(collider: Collider2D, piece: Piece): void;
  isSolid(own: Collider2D, other: Collider2D): boolean;
}

/** Those whose terrain has colliders, so that a piece that is removed may be replaced. */
export const solidRelays = new Set<ContactRelay>();

/** Makes many pieces look like one collider: a contact begins with the first piece and ends with the last. */
export class ContactRelay {
  /** Whether the terrain has had a contact listener. */
  isHeard = false;
  ledge?: Ledge;
  track?: Track;
  readonly touching = new Map<Collider2D, Touch>();

  /** Colliders whose last piece was remade. Only the next step tells whether they still touch. */
  private readonly unsure = new Map<Collider2D, { own: Collider2D; step: number }>();
  private readonly held: Collider2D[] = [];
  private holds = 0;

  constructor(private readonly events: EventTarget) {}

  /** Delays end-contact events until `release`, so that listeners never see a half-finished edit. */
  hold(): void {
    this.holds++;
  }

  release(): void {
    if (this.unsure.size > 0) this.settle();
    if (--this.holds > 0) return;
    while (this.held.length > 0) this.events.emit(END, this.held.shift(), this.held.shift(), null);
  }

  /** Call it when a piece has lost its fixtures. Wasm Box2D ends a contact then only if the other fixture listens. */
  endContactsOf(own: Collider2D): void {
    this.touching.forEach(({ pieces }, other) => {
      for (let left = pieces.filter((each) => each === own).length; left > 0; left--) {
        own.emit(END, own, other, null);
        if (other.body?.enabledContactListener) other.emit(END, other, own, null);
        PhysicsSystem2D.instance.emit(END, own, other, null);
      }
    });
  }

  /** The same for a collider that touches pieces. Its contacts end unreported if the terrain does not listen. */
  forget(other: Collider2D): void {
    const own = this.touching.get(other)?.pieces[0];
    if (own) this.leave(own, other);
  }

  /** Takes an event of one piece. The builtin back end gives no `contact`. */
  hear(type: string, own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    let touch = this.touching.get(other);
    if (type === BEGIN) {
      const isNew = !touch;
      this.touching.set(other, (touch = touch ?? { pieces: [], isDisabled: false, isHeard: this.isHeard }));
      this.unsure.delete(other);
      touch.pieces.push(own);
      if (isNew) this.events.emit(BEGIN, own, other, contact);
    } else if (!touch) return;
    else if (type === END) return this.end(touch, own, other, contact);
    if (contact) {
      if (touch.isDisabled) contact.disabled = true;
      if (
        type === PRE_SOLVE &&
        (this.ledge?.isSolid(own, other, contact) === false || this.track?.isSolid(own, other) === false)
      )
        contact.disabledOnce = true;
    }
    if (type !== BEGIN) this.events.emit(type, own, other, contact);
    touch.isDisabled = !!contact?.disabled;
  }

  private end({ pieces }: Touch, own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    if (!pieces.includes(own)) return;
    removeFrom(pieces, own);
    if (pieces.length > 0) return;
    if (!solidRelays.has(this) || !isRemoving(own)) return this.leave(own, other, contact);
    this.unsure.set(other, { own, step: countSteps() });
    // A step looks only at bodies that are awake.
    own.body?.wakeUp();
    other.body?.wakeUp();
  }

  private settle(): void {
    this.unsure.forEach(({ own, step }, other) => {
      if (!solidRelays.has(this) || countSteps() > step || !other.enabledInHierarchy) this.leave(own, other);
    });
  }

  private leave(own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    const touch = this.touching.get(other);
    this.touching.delete(other);
    this.unsure.delete(other);
    this.ledge?.left(other);
    if (!touch?.isHeard) return;
    if (this.holds > 0) this.held.push(own, other);
    // We are removing the fixture. Once Box2D has finished, a listener can destroy the other body too.
    else if (holdsLock()) whenUnlocked(() => this.events.emit(END, own, other, null));
    else withLock(() => this.events.emit(END, own, other, contact));
  }
}
