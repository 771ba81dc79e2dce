import { arch, cpus, loadavg, platform, totalmem } from 'node:os';
import { formatNumber, type Row } from './measure';

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const load = `load ${loadavg()[0].toFixed(1)}`;
  return `${cpus()[0]?.model}, ${cpus().length} cores, ${memory}, ${load}, ${platform()} ${arch()}, Node ${process.versions.node}`;
}

const withUnit = (value: number, unit: string): string => `${formatNumber(value)}${unit === '×' ? '' : ' '}${unit}`;

function verdict({ value, unit, atLeast, atMost }: Row): string {
  if (atLeast !== undefined) return `${value >= atLeast ? 'met' : 'MISSED'}: at least ${withUnit(atLeast, unit)}`;
  if (atMost !== undefined) return `${value <= atMost ? 'met' : 'MISSED'}: at most ${withUnit(atMost, unit)}`;
  return '';
}

export function printRows(rows: Row[]): void {
  const table = rows.map((row) => [row.name, withUnit(row.value, row.unit), verdict(row), row.detail ?? '']);
  const widths = [0, 1, 2, 3].map((column) => Math.max(...table.map((cells) => cells[column].length)));
  for (const cells of table) {
    const padded = cells.map((cell, column) =>
      column === 1 ? cell.padStart(widths[column]) : cell.padEnd(widths[column]),
    );
    console.log(`  ${padded.join('  ').trimEnd()}`);
  }
}
