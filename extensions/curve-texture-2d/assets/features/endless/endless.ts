import { describe, MAX_COORDINATE } from '../../base/geometry/limits';
import { budgetOf } from '../common/budget';
import type { LevelPart } from '../common/level-part';
import { registerFeature, SavedFeature } from '../common/saved-feature';
import type { FeatureStore } from '../common/saved-feature';
import { completeSettings, real } from '../../base/terrain/schema';
import { readSettings, writeSettings } from '../common/settings-json';
import type { Terrain } from '../../base/terrain/terrain';
import { checkPlace, Course, ENDLESS_SCHEMA } from './course';
import type { EndlessOptions } from './course';
import type { HeightFunction } from './ground';
import { newSection, readSections, SectionList, shapeTextOf, weighSections } from './section-list';
import type { SavedSection } from './section-list';
import { demandOfCourse, EndlessStream } from './stream';
import { StretchEvents } from './stretches';
import type { EndlessStretch } from './stretches';

/** Only the component has it, and level files leave it out. */
export const ORIGIN_SHIFT_SCHEMA = { shiftDistance: real(['Shift Distance', '平移距离'], 0, 0, MAX_COORDINATE, 1024) };

export interface EndlessStore extends FeatureStore, EndlessOptions {
  /** The x around which ground is generated. */
  followX: number;
  /** A script or undo may leave it null. */
  sections: SavedSection[];
  /** If it returns false, `followX` is not read in this frame. */
  hasMoved?(): boolean;
  /** An empty entry of the type that the store saves. */
  newSection?(): SavedSection;
  didStream?(stretch: EndlessStretch, isIn: boolean): void;
}

interface EndlessPart {
  settings: EndlessOptions;
  sections: SavedSection[];
}

/** Puts streamed ground in place of a terrain's own points. */
export class Endless extends SavedFeature<EndlessOptions, EndlessStore> {
  /** A level holds the settings and the sections. A height function is code, and is not saved. */
  readonly part: LevelPart<EndlessPart> = {
    write: () => {
      if (!this.isActive) return undefined;
      this.noticeSections();
      const sections = this.list.write();
      return { ...writeSettings(ENDLESS_SCHEMA, this.settings), ...(sections.length > 0 && { sections }) };
    },
    load: (part) => {
      if (part) this.store.sections = part.sections.map((saved) => this.entryOf(saved));
      this.load(part && part.settings);
    },
  };
  readonly events = new StretchEvents(
    () => this.stream?.blocks,
    (stretch, isIn) => this.store.didStream?.(stretch, isIn),
  );
  private readonly list = new SectionList();
  private stream: EndlessStream | null = null;
  private userFunction: HeightFunction | null = null;
  private knownCourse: Course | null = null;
  /** The course whose height function is running. */
  private asking: Course | null = null;
  private needsCourse = false;

  constructor(terrain: Terrain, store?: EndlessStore) {
    const plain = (): EndlessStore => ({
      ...completeSettings(ENDLESS_SCHEMA),
      enabled: false,
      followX: 0,
      sections: [],
    });
    super(terrain, store ?? plain(), ENDLESS_SCHEMA);
  }

  get sections(): SavedSection[] {
    return this.store.sections ?? (this.store.sections = []);
  }

  get heightFunction(): HeightFunction | null {
    return this.userFunction;
  }
  /** Throws, and changes nothing, if the function fails. */
  set heightFunction(value: HeightFunction | null) {
    if (value && typeof value !== 'function') {
      throw new TypeError(`heightFunction must be a function or null, but is ${describe(value)}.`);
    }
    this.noticeSections();
    const course = this.courseWith(value || null);
    this.stream?.show(course, this.store.followX);
    this.problems.report('no-ground', null);
    this.userFunction = value || null;
    this.knownCourse = course;
    this.needsCourse = false;
  }

  /** Inside the height function it gives the hills, which that function may build on. */
  groundAt(x: number): number | null {
    if (this.asking) return this.asking.hillsAt(checkPlace(x));
    this.noticeSections();
    return this.course.heightAt(checkPlace(x));
  }

  sectionAt(x: number): EndlessStretch | null {
    if (this.asking) throw new Error('sectionAt cannot be used inside heightFunction, on which the sections depend.');
    this.noticeSections();
    const found = this.course.layout.near(checkPlace(x), x).find(({ start, end }) => x >= start && x < end);
    return found ? { from: found.start, to: found.end } : null;
  }

  /** Throws, and changes nothing, if the level cannot be a section or has no room. */
  addSection(x: number, level: unknown): SavedSection {
    checkPlace(x);
    const _shape = shapeTextOf(level);
    this.noticeSections();
    this.list.checkRoom(x, _shape);
    const entry = this.entryOf({ ...newSection(), _shape, isPlaced: true, x });
    this.sections.push(entry);
    this.noticeSections();
    return entry;
  }

  /** It goes by the hills, so that a height function is not called for ground that may never be shown. */
  allowSettings(settings: Partial<EndlessOptions>): void {
    const budget = budgetOf(this.terrain);
    const course = new Course({ ...this.settings, ...settings }, null);
    if (budget.isLight((2 * course.options.radius) / course.step)) return;
    budget.allow({ demands: { endless: demandOfCourse(course, this.store.followX) } });
  }

  refresh(): void {
    this.knownCourse = null;
    if (this.isActive) {
      this.stream =
        this.stream ?? new EndlessStream(this.terrain.ownSurface, () => this.noticeSections(), budgetOf(this.terrain));
      this.readSections();
      this.showCourse();
    } else {
      this.stream?.dispose();
      this.stream = null;
      this.events.send();
    }
  }

  beforeRebuild(): void {
    const { store, problems } = this;
    this.warnIfFollowing();
    this.noticeSections();
    if (store.hasMoved?.() !== false) {
      try {
        if (this.needsCourse) this.show();
        else this.stream?.moveTo(store.followX);
      } catch (error) {
        // Reported once, though the message names a new x on every frame.
        if (!problems.current.has('no-ground')) problems.report('no-ground', (error as Error).message);
      }
    }
    this.events.send();
  }

  private get course(): Course {
    return this.knownCourse ?? (this.knownCourse = this.courseWith(this.userFunction));
  }

  private courseWith(heightFunction: HeightFunction | null): Course {
    const ask: HeightFunction = (x, base) => {
      this.asking = course;
      try {
        return (heightFunction as HeightFunction)(x, base);
      } finally {
        this.asking = null;
      }
    };
    const course: Course = new Course(this.settings, heightFunction && ask, this.list.plan);
    return course;
  }

  private showCourse(): void {
    this.problems.attempt('no-ground', () => this.show(), undefined);
  }

  /** If the height function fails, the old ground stays, and the next move tries again. */
  private show(): void {
    this.needsCourse = true;
    this.stream?.show(this.course, this.store.followX);
    this.needsCourse = false;
  }

  private noticeSections(): void {
    if (!this.list.differsFrom(this.sections)) return;
    this.readSections();
    this.showCourse();
  }

  private readSections(): void {
    let fault: string | null = null;
    this.list.read(this.sections, (message) => (fault = fault ?? message));
    this.problems.report('bad-section', fault);
    this.knownCourse = null;
  }

  private entryOf(saved: SavedSection): SavedSection {
    return Object.assign(this.store.newSection?.() ?? {}, saved);
  }
}

registerFeature(
  {
    name: 'endless',
    read: (json): EndlessPart => ({
      settings: readSettings(ENDLESS_SCHEMA, json.object()),
      sections: readSections(json.get('sections')),
    }),
    weigh: (json, work) => weighSections(json.get('sections'), work),
    demandOf: ({ settings, sections }: EndlessPart) => {
      const list = new SectionList();
      list.read(sections, () => undefined);
      return demandOfCourse(new Course(settings, null, list.plan), 0);
    },
  },
  Endless,
);
