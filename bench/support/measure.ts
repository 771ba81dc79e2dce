// Timing, for Node and for the page.

export interface Target {
  atLeast?: number;
  atMost?: number;
}

export interface Row extends Target {
  name: string;
  value: number;
  unit: string;
  /** The figures behind the value. */
  detail?: string;
}

/** What a `*.bench.ts` file exports. */
export interface Group {
  /** `files` asks for a row for each file, where a group measures files. */
  run(options: { files?: boolean }): Promise<Row[]>;
}

export interface TimingOptions {
  rounds?: number;
  /** Runs, untimed, after each sample. */
  settle?(): unknown;
}

const WARM_UP_MS = 400;
/** Quick work is repeated to fill about this long, far above the clock's resolution. */
const SAMPLE_MS = 4;

export function percentile(values: number[], fraction: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(Math.floor(sorted.length * fraction), sorted.length - 1)];
}

export const median = (values: number[]): number => percentile(values, 0.5);

/** Milliseconds for one call. */
export function time(work: () => void, repeats = 1): number {
  const start = performance.now();
  for (let i = 0; i < repeats; i++) work();
  return (performance.now() - start) / repeats;
}

/**
 * The median milliseconds of each contender. They are warmed up and then take turns, sample by sample, so that other
 * load on the machine affects them all equally.
 */
export async function race<Name extends string>(
  contenders: Record<Name, () => void>,
  { rounds = 31, settle }: TimingOptions = {},
): Promise<Record<Name, number>> {
  const runners = Object.entries<() => void>(contenders).map(([name, work]) => ({
    name,
    work,
    repeats: 1,
    samples: [] as number[],
  }));
  for (const runner of runners) {
    for (let spent = 0; spent < WARM_UP_MS;) {
      const each = time(runner.work, runner.repeats);
      spent += Math.max(each * runner.repeats, 1);
      runner.repeats = Math.min(Math.ceil(SAMPLE_MS / each), runner.repeats * 2);
      await settle?.();
    }
  }
  for (let round = 0; round < rounds; round++) {
    for (const { work, repeats, samples } of runners) {
      samples.push(time(work, repeats));
      await settle?.();
    }
  }
  return Object.fromEntries(runners.map(({ name, samples }) => [name, median(samples)])) as Record<Name, number>;
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

/** A row for `numerator / denominator` that shows both. */
export function ratio(name: string, numerator: number, denominator: number, unit: string, target: Target = {}): Row {
  const detail = `${formatNumber(numerator)} / ${formatNumber(denominator)} ${unit}`;
  if (!(numerator > 0 && denominator > 0)) throw new Error(`${name}: ${detail} is not a valid measurement.`);
  return { name, value: numerator / denominator, unit: '×', detail, ...target };
}
