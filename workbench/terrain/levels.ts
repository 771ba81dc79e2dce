import { Curve } from '../../extensions/curve-texture-2d/assets/base/curve/curve';
import { Level, type LevelHost } from '../../extensions/curve-texture-2d/assets/features/levels/level';
import type { PartSlot } from '../../extensions/curve-texture-2d/assets/base/terrain/level-part';
import type { LevelPoints } from '../../extensions/curve-texture-2d/assets/features/levels/level-points';
import {
  DEFAULT_SETTINGS,
  SETTING_NAMES,
  type LevelSettings,
} from '../../extensions/curve-texture-2d/assets/features/levels/level-settings';
import { EndlessGround } from './endless-ground';
import { DEFAULT_PROPERTIES } from './properties';
import type { Terrain } from './terrain';

const SHARED_NAMES = SETTING_NAMES.filter((name) => name in DEFAULT_PROPERTIES && name !== 'color');

const slotMakers: ((terrain: Terrain) => PartSlot)[] = [];
const levels = new WeakMap<Terrain, Level>();

function shared(from: object): object {
  return Object.fromEntries(SHARED_NAMES.map((name) => [name, (from as LevelSettings)[name]]));
}

class WorkbenchLevelHost implements LevelHost {
  readonly curve: Curve;
  carried = '';
  /** Keeps what the workbench has no use for, such as `group` and the colour's alpha, until the level is saved. */
  private loaded = DEFAULT_SETTINGS;

  constructor(private readonly terrain: Terrain) {
    this.curve = terrain.curve;
  }

  get slots(): PartSlot[] {
    return slotMakers.map((make) => make(this.terrain));
  }

  /** Endless ground gives the terrain's own points back while it is off. */
  getSavedCurve(): Curve {
    const { curve } = this;
    const ground = EndlessGround.of(this.terrain);
    const { options } = ground;
    if (!options) return curve;
    const saved = new Curve();
    ground.load(null);
    saved.configure(curve.settings);
    saved.setPoints(curve.getPoints(), curve.getShapes());
    ground.load(options);
    return saved;
  }

  getSettings(): LevelSettings {
    const { properties } = this.terrain;
    const color = `#${properties.color.toString(16).padStart(6, '0')}${this.loaded.color.slice(7)}`;
    return { ...this.loaded, ...shared(properties), color };
  }

  load(settings: LevelSettings, points?: LevelPoints): void {
    this.loaded = settings;
    // A streaming curve would sort the points. The level's own part turns the ground on again.
    if (points) EndlessGround.of(this.terrain).load(null);
    this.terrain.set({ ...shared(settings), color: parseInt(settings.color.slice(1, 7), 16) });
    if (points) this.curve.setPoints(points.points, points.shapes);
  }
}

/** Has a feature's part of each terrain saved and opened. Parts that no feature adds are carried along unread. */
export function addLevelPart(slotOn: (terrain: Terrain) => PartSlot): void {
  slotMakers.push(slotOn);
}

export function levelOf(terrain: Terrain): Level {
  if (!levels.has(terrain)) levels.set(terrain, new Level(new WorkbenchLevelHost(terrain)));
  return levels.get(terrain)!;
}
