/** Reasons why a terrain or a feature cannot use its saved data. Each is logged once, until it is fixed. */
export class Problems {
  /** Messages by code. The inspector shows them. */
  readonly current = new Map<string, string>();

  constructor(readonly log: (message: string) => void) {}

  /** A null message says that the problem is gone. */
  report(code: string, message: string | null): void {
    // Most calls find nothing to forget, and a look-up has to hash the code.
    if (message === null && this.current.size > 0) this.current.delete(code);
    if (message !== null && this.current.get(code) !== message) {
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
}
