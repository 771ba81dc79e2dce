import { editCount } from './point-marks';

/** The ids of the props that have been taken away. */
export class RemovedProps {
  private readonly removedAt = new Map<number, number>();

  get size(): number {
    return this.removedAt.size;
  }

  add(id: number): void {
    if (!this.has(id)) this.removedAt.set(id, editCount());
  }

  has(id: number): boolean {
    return this.removedAt.has(id);
  }

  /** @param edit an `editCount`. */
  wasRemovedBefore(id: number, edit: number): boolean {
    return (this.removedAt.get(id) ?? Infinity) < edit;
  }

  clear(): void {
    this.removedAt.clear();
  }
}
