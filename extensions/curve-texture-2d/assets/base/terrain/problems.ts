import { warn } from 'cc';
import type { Component } from 'cc';

/** What keeps a component from doing as its saved data says. Each is logged once while it lasts. */
export class Problems {
  /** Messages by code. The inspector shows them. */
  readonly current = new Map<string, string>();

  constructor(
    private readonly owner: Component,
    private readonly componentName: string,
  ) {}

  /** A null message says that the problem is gone. */
  report(code: string, message: string | null): void {
    if (message === null) this.current.delete(code);
    else if (this.current.get(code) !== message) {
      this.current.set(code, message);
      this.log(message);
    }
  }

  /** The result of `read`, or `fallback` and a report if it throws. */
  attempt<T>(code: string, read: () => T, fallback: T): T {
    try {
      const value = read();
      this.report(code, null);
      return value;
    } catch (error) {
      this.report(code, (error as Error).message);
      return fallback;
    }
  }

  log(message: string): void {
    warn(`${this.componentName} on "${this.owner.node?.name}": ${message}`);
  }
}
