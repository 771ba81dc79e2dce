import type { Collider2D, EventTarget, IPhysics2DContact } from 'cc';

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
  private readonly touching = new Map<Collider2D, number>();

  private readonly held: Collider2D[] = [];
  private holds = 0;

  constructor(private readonly events: EventTarget) {}

  /** Removing a fixture ends its contacts from inside Box2D, where a listener that destroys something would crash it. */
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

  private begin(own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    const count = this.touching.get(other) ?? 0;
    this.touching.set(other, count + 1);
    if (count === 0) this.events.emit(BEGIN, own, other, contact);
  }

  private end(own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    const count = this.touching.get(other) ?? 0;
    if (count > 1) this.touching.set(other, count - 1);
    else if (!this.touching.delete(other)) return;
    else if (this.holds > 0) this.held.push(own, other);
    else this.events.emit(END, own, other, contact);
  }

  private preSolve(own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    this.events.emit(PRE_SOLVE, own, other, contact);
  }

  private postSolve(own: Collider2D, other: Collider2D, contact?: IPhysics2DContact): void {
    this.events.emit(POST_SOLVE, own, other, contact);
  }
}
