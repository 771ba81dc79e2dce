// Gives a benchmark page what only the DevTools protocol can see: memory, allocations and CPU profiles.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EnginePage } from '../../tools/engine/page';
import { MOUNT, projectPath, TEMP } from '../../tools/paths';

export interface Allocations {
  /** Bytes allocated by the mount's own functions. */
  ours: number;
  /** Bytes allocated by the engine inside calls from the mount. */
  engineForUs: number;
  /** Our functions that allocated most. */
  sites: string[];
}

/** What `devtools` in probes.ts offers a benchmark page. */
export interface Devtools {
  isProfiling(): Promise<boolean>;
  /** The heap and its typed arrays, after a full collection. */
  liveBytes(): Promise<number>;
  startAllocations(): Promise<void>;
  stopAllocations(): Promise<Allocations>;
  startProfile(): Promise<void>;
  /** Prints the hot spots, and saves the profile for Chromium's Performance panel. */
  stopProfile(name: string): Promise<void>;
}

interface CallFrame {
  functionName: string;
  url: string;
  lineNumber: number;
  columnNumber: number;
}

interface AllocationNode {
  callFrame: CallFrame;
  selfSize: number;
  children: AllocationNode[];
}

const MOUNT_PREFIX = `${projectPath(MOUNT)}/`;
const SAMPLING_BYTES = 32;

function largest(totals: Map<string, number>, count: number): [string, number][] {
  return [...totals].sort((a, b) => b[1] - a[1]).slice(0, count);
}

function add(totals: Map<string, number>, key: string, amount: number): void {
  if (amount > 0) totals.set(key, (totals.get(key) ?? 0) + amount);
}

export async function attachDevtools({ page, mapStack }: EnginePage, profilePrefix?: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const sourceOf = ({ url, lineNumber, columnNumber }: CallFrame): string =>
    url.endsWith('bundle.mjs') ? mapStack(`${url}:${lineNumber + 1}:${columnNumber + 1}`) : url && 'engine';
  const describe = (frame: CallFrame): string =>
    `${frame.functionName || '(anonymous)'} ${sourceOf(frame).replace(MOUNT_PREFIX, '')}`;

  function tally(head: AllocationNode): Allocations {
    const sites = new Map<string, number>();
    const totals = { ours: 0, engineForUs: 0 };
    // A built-in function has no source, and counts towards its caller.
    const visit = ({ callFrame, selfSize, children }: AllocationNode, caller: CallFrame, isUnderUs: boolean): void => {
      const owner = callFrame.url ? callFrame : caller;
      const isOurs = sourceOf(owner).startsWith(MOUNT_PREFIX);
      if (isOurs) add(sites, describe(owner), selfSize);
      if (isOurs || isUnderUs) totals[isOurs ? 'ours' : 'engineForUs'] += selfSize;
      for (const child of children) visit(child, owner, isOurs || isUnderUs);
    };
    visit(head, head.callFrame, false);
    return {
      ...totals,
      sites: largest(sites, 5).map(([site, bytes]) => `${site} ${Math.round((100 * bytes) / totals.ours)}%`),
    };
  }

  const devtools: Devtools = {
    isProfiling: async () => profilePrefix !== undefined,

    async liveBytes() {
      // Typed arrays are freed one collection late.
      await session.send('HeapProfiler.collectGarbage');
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage');
      return usedSize + backingStorageSize;
    },

    async startAllocations() {
      await session.send('HeapProfiler.startSampling', {
        samplingInterval: SAMPLING_BYTES,
        includeObjectsCollectedByMajorGC: true,
        includeObjectsCollectedByMinorGC: true,
      });
    },

    stopAllocations: async () => tally((await session.send('HeapProfiler.stopSampling')).profile.head),

    async startProfile() {
      await session.send('Profiler.enable');
      await session.send('Profiler.setSamplingInterval', { interval: 100 });
      await session.send('Profiler.start');
    },

    async stopProfile(name) {
      const { profile } = await session.send('Profiler.stop');
      const file = join(
        TEMP,
        'profiles',
        `${`${profilePrefix} ${name}`.toLowerCase().replace(/\W+/g, '-')}.cpuprofile`,
      );
      mkdirSync(join(TEMP, 'profiles'), { recursive: true });
      writeFileSync(file, JSON.stringify(profile));

      const hits = new Map<string, number>();
      for (const { callFrame, hitCount = 0 } of profile.nodes) {
        if (!/^\((idle|program)\)$/.test(callFrame.functionName)) add(hits, describe(callFrame), hitCount);
      }
      const total = [...hits.values()].reduce((sum, count) => sum + count, 0);
      console.log(`  Self time in ${projectPath(file)}`);
      for (const [site, count] of largest(hits, 14))
        console.log(`  ${((100 * count) / total).toFixed(1).padStart(7)} %  ${site}`);
    },
  };

  await page.exposeFunction('callDevtools', (method: keyof Devtools, argument: string) => devtools[method](argument));
}
