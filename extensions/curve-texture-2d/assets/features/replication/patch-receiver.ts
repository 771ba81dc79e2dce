import { budgetOf } from '../common/budget';
import type { JsonReader } from '../common/json-reader';
import type { Commit } from '../common/level-part';
import type { JsonSource } from '../../base/terrain/terrain';
import { TERRAIN_SCHEMA } from '../../base/terrain/settings';
import { readSettings } from '../common/settings-json';
import { Work } from '../common/work';
import type { Level } from '../levels/level';
import { readPoints } from '../levels/level-points';
import { loadSlips, readSlips, slipsOf } from '../levels/level-slips';
import { checkVersion, openJson } from '../levels/level-text';
import { fingerprint, replicatedLevel } from './replicated';
import type { ReplicatedTerrain } from './replicated';
import { applySlipChanges } from './slip-changes';

/**
 * The result of applying a patch. Only `'applied'` changes the terrain. After `'gap'`, ask the sender for a snapshot.
 */
export type PatchResult = 'applied' | 'repeated' | 'gap';

const TYPES = ['snapshot', 'settings', 'points', 'splice', 'part', 'part-change'];
const MAX_NAME_LENGTH = 200;

/** Keeps a terrain the same as that of a `PatchSender`. */
export class PatchReceiver {
  private readonly level: Level;
  private stream: string | null = null;
  private number = 0;
  /** The sender's slips, as of the last patch. */
  private slips: number[] = [];
  /**
   * The terrain's edit count after the last patch. If it has changed, the terrain was edited locally: that is a gap.
   */
  private changes = 0;
  /** What the patch that is being applied has for the game's listeners. They hear it once it is counted. */
  private tell: (() => void) | undefined;

  constructor(terrain: ReplicatedTerrain) {
    this.level = replicatedLevel(terrain);
  }

  /** The number of the last patch that the terrain holds, or 0. */
  get lastNumber(): number {
    return this.number;
  }

  /**
   * Applies a patch or a snapshot, given as text, bytes or parsed JSON. If it is invalid, it throws an error that names
   * the bad value, and changes nothing.
   */
  apply(patch: JsonSource): PatchResult {
    const { level } = this;
    level.checkAlive();
    const json = openJson('patch', patch);
    checkVersion('patch', json);
    const stream = json.get('stream').text(MAX_NAME_LENGTH);
    const number = json.get('number').integer(0, Number.MAX_SAFE_INTEGER);
    const type = TYPES[json.get('type').choice(TYPES)];
    const isSameStream = stream === this.stream;
    const isUntouched = level.edits + level.loads === this.changes;
    if (type === 'snapshot') {
      // Accept a snapshot with the current number, because it undoes any local changes.
      if (isSameStream && number < this.number) return 'repeated';
    } else if (isSameStream) {
      if (number <= this.number) return 'repeated';
      if (number > this.number + 1 || !isUntouched) return 'gap';
    } else if (number !== 1 || json.get('base').value !== fingerprint(level)) return 'gap';

    const isSnapshot = type === 'snapshot';
    const known = isSnapshot ? readSlips(json.get('textureSlips')) : isSameStream ? this.slips : slipsOf(level.terrain);
    const slips = json.get('slips').isMissing ? null : applySlipChanges(known, json.get('slips'));
    this.read(type, json)();
    this.slips = slips ?? known;
    if (slips) loadSlips(level.terrain, slips);
    this.stream = stream;
    this.number = number;
    this.changes = level.edits + level.loads;
    const { tell } = this;
    this.tell = undefined;
    tell?.();
    return 'applied';
  }

  private read(type: string, json: JsonReader): Commit {
    const { level } = this;
    const { terrain } = level;
    if (type === 'snapshot') return level.read(json);
    if (type === 'splice') {
      const { curve } = terrain;
      const start = json.get('start').integer(0, curve.count);
      const removed = json.get('removed').integer(0, curve.count - start);
      const { points, shapes } = readPoints(json.get('points'));
      budgetOf(terrain).allowSplice(start, removed, points, shapes);
      // The curve checks the order and the count itself, before it changes.
      return () => curve.splicePoints(start, removed, points, shapes);
    }
    if (type === 'settings' || type === 'points') {
      const settings = readSettings(TERRAIN_SCHEMA, json.get('settings').object(), terrain.settings);
      const points = type === 'points' ? readPoints(json.get('points')) : undefined;
      return () => level.load(settings, points);
    }
    const name = json.get('name').text(MAX_NAME_LENGTH);
    if (type === 'part') return level.readPart(name, json.get('part'));
    const slot = level.slot(name);
    const part = slot?.find();
    slot?.format.weigh?.(json.get('change'), new Work());
    const change = slot?.format.readChange?.(json.get('change'));
    if (change) return () => (this.tell = part?.applyChange?.(change));
    return part?.readChange?.(json.get('change')) ?? json.get('name').refuse('a part that this terrain can edit');
  }
}
