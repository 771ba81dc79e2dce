import { removeFrom } from '../../base/geometry/buffers';
import { TERRAIN_SCHEMA } from '../../base/terrain/settings';
import type { TerrainSettings } from '../../base/terrain/settings';
import { writeSettings } from '../common/settings-json';
import type { Level, LevelJson } from '../levels/level';
import { slipsOf } from '../levels/level-slips';
import { checkText, LEVEL_VERSION } from '../levels/level-text';
import { slipChanges } from './slip-changes';
import { PartJournal } from './part-journal';
import { PointJournal } from './point-journal';
import { fingerprint, replicatedLevel } from './replicated';
import type { ReplicatedTerrain } from './replicated';

/** Turns the edits of a terrain, however they are made, into numbered patches for `PatchReceiver`s. */
export class PatchSender {
  private readonly level: Level;
  /** Tells this sender's numbers from those of an earlier one, as after a server's restart. */
  private readonly stream = Math.random().toString(36).slice(2, 10);
  private readonly base: number;
  private readonly points: PointJournal;
  private readonly parts = new Map<string, PartJournal>();
  private settings!: TerrainSettings;
  private slips: number[] = [];
  /** The surface's version when `slips` were read. */
  private slipsVersion = -1;
  private loads = 0;
  private carried = '';
  private number = 0;
  private waiting: string[] = [];
  private isDisposed = false;

  /** Records from now on, until `dispose`. */
  constructor(terrain: ReplicatedTerrain) {
    this.level = replicatedLevel(terrain);
    const { slots } = this.level;
    const { curve } = this.level.terrain;
    this.base = fingerprint(this.level);
    this.points = new PointJournal(curve);
    for (const slot of slots) this.parts.set(slot.format.name, new PartJournal(slot));
    this.restart();
    curve.listeners.push(this.points);
  }

  /** The patches for the edits since the last call, as JSON text. Send each to every receiver, in order. */
  takePatches(): string[] {
    this.collect();
    return this.waiting.splice(0);
  }

  /** The whole terrain, for a receiver that joins late or reports a gap. It is also a level file. */
  snapshot(): string {
    // First number the waiting edits, so that a receiver of this snapshot recognises their patches as repeats.
    this.collect();
    return this.encode(this.number, { type: 'snapshot' }, this.restart());
  }

  /** Stops recording. */
  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    removeFrom(this.level.terrain.curve.listeners, this.points);
    this.parts.forEach((journal) => journal.dispose());
  }

  private collect(): void {
    if (this.isDisposed) throw new Error('This PatchSender has been disposed of.');
    this.level.checkAlive();
    const { terrain, loads, carried } = this.level;
    if (loads !== this.loads || carried !== this.carried) {
      this.add({ type: 'snapshot' }, this.restart());
      return;
    }
    const before = this.settings;
    this.settings = terrain.settings;
    const settings = writeSettings(TERRAIN_SCHEMA, this.settings, before);
    const splices = this.points.take();
    const bodies: unknown[] = [];
    if (!splices) bodies.push({ type: 'points', settings, points: this.level.writePoints() });
    else if (Object.keys(settings).length > 0) bodies.push({ type: 'settings', settings });
    for (const splice of splices ?? []) bodies.push({ type: 'splice', ...splice });
    this.parts.forEach((journal) => journal.take().forEach((body) => bodies.push(body)));
    // Slips depend on which edits came in one frame, so a copy is told them and does not work them out.
    bodies.forEach((body, i) => this.add(body, i === bodies.length - 1 ? this.takeSlips() : undefined));
  }

  /** The changes to the slips. Undefined if the shape is as it was. */
  private takeSlips(): unknown {
    const { terrain } = this.level;
    const surface = terrain.ownSurface;
    surface.update();
    if (surface.version === this.slipsVersion) return undefined;
    const old = this.slips;
    const slips = (this.slips = slipsOf(terrain));
    this.slipsVersion = surface.version;
    return { slips: slipChanges(old, slips) };
  }

  /** Forgets the edits so far, and gives the level that holds them. */
  private restart(): LevelJson {
    const { level } = this;
    const json = level.write();
    this.slips = json.textureSlips ?? [];
    this.slipsVersion = level.terrain.ownSurface.version;
    this.loads = level.loads;
    this.carried = level.carried;
    this.settings = level.terrain.settings;
    this.points.take();
    this.parts.forEach((journal, name) => journal.reset(json.parts[name]));
    return json;
  }

  private add(body: unknown, more?: unknown): void {
    this.waiting.push(this.encode(++this.number, body, more));
  }

  private encode(number: number, body: unknown, more?: unknown): string {
    const head = { version: LEVEL_VERSION, stream: this.stream, number, base: number === 1 ? this.base : undefined };
    return checkText('patch', JSON.stringify(Object.assign(head, body, more)));
  }
}
