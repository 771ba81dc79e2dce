// A full mesh rebuild at 200 points, against the least it could cost: uploading the same bytes to the same buffers.
import { hills, SPACING } from '../support/hills';
import { formatNumber, race, ratio, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { uploadsOf } from '../support/probes';
import { look, settle } from '../support/scene';
import { rebuilding } from '../support/work';

const POINTS = 200;
const TARGETS = { vertical: { atMost: 6 }, centred: { atMost: 9 } };

export async function run(): Promise<Row[]> {
  look((POINTS * SPACING) / 2, 0, POINTS * SPACING * 1.05);
  const rows: Row[] = [];
  for (const mode of ['vertical', 'centred'] as const) {
    const terrain = ours(hills(POINTS), { mode, colliders: false });
    const rebuild = rebuilding(terrain, POINTS);
    // Lets the buffers grow to their final size, so that the recorded ones stay alive.
    for (let i = 0; i < 16; i++) rebuild();
    const uploads = uploadsOf(rebuild);
    const upload = (): void => {
      for (const { buffer, data } of uploads) buffer.update(data as unknown as ArrayBuffer, data.length);
    };
    const times = await race({ rebuild, upload }, { settle });
    const row = ratio(`Rebuild over bare upload, ${mode}`, times.rebuild, times.upload, 'ms', TARGETS[mode]);
    const kilobytes = uploads.reduce((sum, { data }) => sum + data.length, 0) / 1000;
    rows.push({ ...row, detail: `${row.detail}; ${formatNumber(kilobytes)} KB in ${uploads.length} uploads` });
    terrain.destroy();
  }
  return rows;
}
