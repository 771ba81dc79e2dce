// Prints results as they come, and the two lines that end a run.
import type { TestResult } from './hosts';

export type Counts = Record<TestResult['state'], number>;

export const noCounts = (): Counts => ({ passed: 0, failed: 0, skipped: 0 });

export class Tally {
  readonly totals = noCounts();
  private readonly byBuild = new Map<string, Counts>();

  constructor(private readonly isVerbose: boolean) {}

  add({ state, title, milliseconds = 0, error }: TestResult, buildName?: string): void {
    this.totals[state]++;
    if (buildName && state !== 'skipped') {
      const counts = this.byBuild.get(buildName) ?? noCounts();
      counts[state]++;
      this.byBuild.set(buildName, counts);
    }
    if (state === 'failed') console.log(`  FAIL ${title}\n${error?.replace(/^/gm, '       ')}`);
    else if (state === 'skipped') console.log(`  skip ${title}`);
    else if (this.isVerbose) console.log(`  ok   ${title} (${Math.round(milliseconds)} ms)`);
  }

  printEnd(): void {
    const { passed, failed, skipped } = this.totals;
    const builds = Array.from(this.byBuild, ([name, counts]) =>
      counts.failed > 0 ? `${name} (${counts.failed} failed)` : name,
    ).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`);
    console.log(builds.length > 0 ? `Engine builds that ran: ${builds.join(', ')}` : 'No test ran on a real engine.');
  }
}
