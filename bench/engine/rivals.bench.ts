// 200 points, all in view: our component against the Store plugin and the plain method, taking turns in one page.
import type { Contender, Setup, Terrain } from '../support/contender';
import { hills, SMOOTHNESS, SPACING } from '../support/hills';
import { race, ratio, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { plainMethod } from '../support/plain-method';
import { profile, uploadsOf } from '../support/probes';
import { drain, fixtureCount, look, settle, tick } from '../support/scene';
import { loadStorePlugin } from '../support/store-plugin';
import { dragging, rebuilding } from '../support/work';

const POINTS = 200;
/** Keeps the contenders' fixtures out of each other's way in the one Box2D world. */
const LANE = 2000;

interface Measure extends Setup {
  name: string;
  edit: 'rebuild' | 'drag';
  timesFasterThanPlugin: number;
}

const MEASURES: Measure[] = [
  {
    name: 'Rebuild the mesh, vertical',
    mode: 'vertical',
    colliders: false,
    edit: 'rebuild',
    timesFasterThanPlugin: 20,
  },
  {
    name: 'Rebuild the mesh, centred band',
    mode: 'centred',
    colliders: false,
    edit: 'rebuild',
    timesFasterThanPlugin: 12,
  },
  { name: 'Rebuild with colliders', mode: 'vertical', colliders: true, edit: 'rebuild', timesFasterThanPlugin: 45 },
  {
    name: 'Move one point, with colliders',
    mode: 'vertical',
    colliders: true,
    edit: 'drag',
    timesFasterThanPlugin: 1500,
  },
];

/** Refuses to time a contender that skipped work, as one that took part of the curve to be off screen would. */
function checkUploads(name: string, work: () => void, { edit }: Measure): void {
  const bytes = uploadsOf(work).reduce((sum, { data }) => sum + data.length, 0);
  const BYTES_PER_RIB = 2 * (2 + 2) * 4;
  const least = (edit === 'rebuild' ? POINTS - 1 : 1) * SMOOTHNESS * BYTES_PER_RIB;
  if (bytes < least) throw new Error(`${name} uploaded ${bytes} bytes; the edit needs at least ${least}.`);
}

async function compare(measure: Measure, contenders: Record<string, Contender>): Promise<Row[]> {
  const terrains: Terrain[] = [];
  const work: Record<string, () => void> = {};
  const fixtures: Record<string, number> = {};
  for (const [name, create] of Object.entries(contenders)) {
    const before = fixtureCount();
    const terrain = create(hills(POINTS), measure);
    terrain.node.setPosition(0, LANE * terrains.length);
    terrains.push(terrain);
    settle();
    work[name] = measure.edit === 'rebuild' ? rebuilding(terrain, POINTS) : dragging(terrain, POINTS / 2);
    checkUploads(name, work[name], measure);
    fixtures[name] = fixtureCount() - before;
    if (measure.colliders && fixtures[name] === 0) throw new Error(`${name} made no fixture.`);
  }

  const times = await race(work, { rounds: measure.colliders ? 15 : 41, settle });
  for (const terrain of terrains.slice(1)) terrain.destroy();
  // Shows any cost that an edit only puts off: deferred destruction, Box2D's search for new pairs, drawing.
  const editAndFrame = (): void => {
    work.ours();
    tick();
  };
  const { whole } = await race({ whole: editAndFrame }, { rounds: 11, settle: drain });
  await profile(measure.name, measure.colliders ? editAndFrame : work.ours);
  terrains[0].destroy();
  settle();

  const counts = Object.entries(fixtures).map(([name, count]) => `${name} ${count}`);
  const rows: Row[] = [
    {
      name: measure.name,
      value: times.ours,
      unit: 'ms',
      detail: measure.colliders ? `fixtures: ${counts.join(', ')}` : '',
    },
    ratio('  faster than the plain method', times.plain, times.ours, 'ms'),
  ];
  const target = { atLeast: measure.timesFasterThanPlugin };
  if (contenders.plugin) rows.push(ratio('  faster than the Store plugin', times.plugin, times.ours, 'ms', target));
  return [...rows, { name: '  with the frame that follows', value: whole, unit: 'ms' }];
}

export async function run(): Promise<Row[]> {
  const plugin = await loadStorePlugin();
  const contenders = { ours, plain: plainMethod, ...(plugin && { plugin }) };
  look((POINTS * SPACING) / 2, LANE, POINTS * SPACING * 1.05);
  const rows: Row[] = [];
  for (const measure of MEASURES) rows.push(...(await compare(measure, contenders)));
  return rows;
}
