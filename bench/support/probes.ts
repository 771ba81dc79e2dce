// The page's side of devtools.ts.
import { director, gfx } from 'cc';
import type { Allocations, Devtools } from './devtools';

declare function callDevtools(method: string, argument?: string): Promise<never>;

const devtools = new Proxy({} as Devtools, {
  get: (_, method: string) => (argument?: string) => callDevtools(method, argument),
});

const PROFILE_MS = 1500;

/** With `--profile`, runs `work` alone under the CPU profiler, apart from any timing. Otherwise does nothing. */
export async function profile(name: string, work: () => void): Promise<void> {
  if (!(await devtools.isProfiling())) return;
  await devtools.startProfile();
  const end = performance.now() + PROFILE_MS;
  do work();
  while (performance.now() < end);
  await devtools.stopProfile(name);
}

/** Bytes on the heap, in typed arrays and in GPU buffers. */
export async function liveBytes(): Promise<number> {
  return (await devtools.liveBytes()) + (director.root?.device.memoryStatus.bufferSize ?? 0);
}

export async function allocationsOf(work: () => void): Promise<Allocations> {
  await devtools.startAllocations();
  work();
  return devtools.stopAllocations();
}

export interface Upload {
  buffer: gfx.Buffer;
  data: Uint8Array;
}

/** A copy of everything that `work` sends to vertex and index buffers. */
export function uploadsOf(work: () => void): Upload[] {
  const { VERTEX, INDEX } = gfx.BufferUsageBit;
  const sample = director.root!.device.createBuffer(new gfx.BufferInfo(VERTEX, gfx.MemoryUsageBit.DEVICE, 4, 4));
  const prototype = Object.getPrototypeOf(sample) as gfx.Buffer;
  const { update } = prototype;
  const uploads: Upload[] = [];
  sample.destroy();
  prototype.update = function (this: gfx.Buffer, source, size) {
    const view = ArrayBuffer.isView(source) ? source : new Uint8Array(source as ArrayBuffer);
    const data = new Uint8Array(view.buffer, view.byteOffset, size ?? view.byteLength).slice();
    if (this.usage & (VERTEX | INDEX)) uploads.push({ buffer: this, data });
    update.call(this, source, size);
  };
  try {
    work();
  } finally {
    prototype.update = update;
  }
  return uploads;
}
