import { alphaOf } from './art-alpha';
import { Container } from 'pixi.js';
import { createSample } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import { Box } from '../../extensions/curve-texture-2d/assets/base/geometry/box';
import { MAX_COORDINATE } from '../../extensions/curve-texture-2d/assets/base/geometry/limits';
import { Car } from '../physics/car';
import { Physics } from '../physics/physics';
import { Terrain, type TerrainRecipe } from '../terrain/terrain';
import { TerrainView } from '../terrain/terrain-view';
import { tileOf } from './art';
import { Camera, type Point } from './camera';
import { History } from './history';
import type { Words } from './language';

/** World pixels. A smaller screen starts zoomed out, so that the road ahead shows. */
const NARROWEST_VIEW = 760;
const FRAME_MARGIN = 160;

/** What a stage tells the workbench. */
interface StageHost {
  /** Something that shows has changed. */
  invalidate(): void;
  /** The list of terrains, or the selected one, has changed. */
  rebuildControls(): void;
}

/** Everything in one scene. It outlives a switch to another scene, so edits and their undo steps are kept. */
export class Stage {
  readonly camera = new Camera();
  readonly physics = new Physics();
  readonly history = new History(() => this.host.invalidate());
  /** Holds the layers below, back to front. They are in world space, where y points up. */
  readonly root = new Container();
  readonly behind = this.root.addChild(new Container());
  readonly ground = this.root.addChild(new Container());
  readonly actors = this.root.addChild(new Container());
  readonly above = this.root.addChild(new Container());
  /** In drawing order. */
  readonly terrains: Terrain[] = [];
  car: Car | undefined;
  /** Whether the camera follows the car, which it does until the user pans. */
  following = true;
  /** Where the backdrop's hills end, as a share of the view's height from its top. */
  horizon = 0.76;
  private selection: Terrain | undefined;

  constructor(
    readonly id: string,
    private readonly host: StageHost,
  ) {}

  /** The terrain that the panel shows and the tools act on. */
  get selected(): Terrain | undefined {
    return this.selection;
  }

  set selected(terrain: Terrain | undefined) {
    this.selection = terrain;
    this.host.rebuildControls();
  }

  /** It shows once it is passed to `setTerrains`. */
  createTerrain(recipe: TerrainRecipe): Terrain {
    const changed = () => this.host.invalidate();
    const terrain = new Terrain(recipe, { physics: this.physics, view: new TerrainView(), tileOf, changed });
    terrain.core.live.alphaOf = alphaOf;
    return terrain;
  }

  addTerrain(recipe: TerrainRecipe): Terrain {
    const terrain = this.createTerrain(recipe);
    this.setTerrains([...this.terrains, terrain]);
    return terrain;
  }

  /** `name`, with the lowest number that tells it from the stage's terrains. */
  freeName(name: Words | string): Words {
    const wordsOf = (given: Words | string): Words => (typeof given === 'string' ? { en: given, zh: given } : given);
    const taken = new Set(this.terrains.map((terrain) => wordsOf(terrain.name).en));
    const [en, zh] = [wordsOf(name).en, wordsOf(name).zh].map((text) => text.replace(/ \d+$/, ''));
    for (let number = 1; ; number++) {
      const suffix = number > 1 ? ` ${number}` : '';
      if (!taken.has(en + suffix)) return { en: en + suffix, zh: zh + suffix };
    }
  }

  /** Adds, removes and reorders terrains. One that is left out can be put back later. */
  setTerrains(terrains: Terrain[]): void {
    for (const terrain of this.terrains) if (!terrains.includes(terrain)) terrain.removeFromStage();
    this.terrains.splice(0, Infinity, ...terrains);
    for (const terrain of terrains) this.ground.addChild(terrain.view);
    this.selected = terrains.find((terrain) => terrain === this.selected) ?? terrains[0];
  }

  /** For `history.change`: which terrains there are, and which is selected. */
  readonly snapshot = (): (() => void) => {
    const [terrains, selected] = [[...this.terrains], this.selected];
    return () => {
      this.setTerrains(terrains);
      this.selected = selected;
    };
  };

  /** Adds the car, and points the camera at it. */
  addCar(start: Point, zoom = 1): Car {
    const { camera } = this;
    camera.zoom = zoom * Math.min(1, camera.width / NARROWEST_VIEW);
    Object.assign(camera, camera.chase(start));
    return (this.car = new Car(this.physics, this.actors, start));
  }

  /** Fits every control point into the view. */
  frameAll(): void {
    const box = new Box();
    for (const { source } of this.terrains) for (const { x, y } of source.surface.curve.getPoints()) box.addPoint(x, y);
    if (box.isEmpty) return;
    const margin = FRAME_MARGIN + 0.05 * (box.maxX - box.minX);
    this.camera.frame(box.grow(margin, margin));
    this.following = false;
  }

  /** The highest surface at `x` that has colliders and lies under `below`, or null. */
  groundAt(x: number, below = MAX_COORDINATE): number | null {
    const hits = this.terrains
      .filter(({ properties }) => properties.physicsOnOff && !properties.sensor)
      .flatMap(({ queries, surface }) => {
        const hit = queries.raycast(x, below, x, -MAX_COORDINATE, createSample());
        // A ray from inside cut ground meets its underside or a tunnel's roof, where nothing can stand.
        return hit && !(surface.cutter && hit.normal.y < 0) ? hit.position.y : [];
      });
    return hits.length > 0 ? Math.max(...hits) : null;
  }

  /** The frontmost terrain with points of its own that is drawn at `point`, or whose curve is within `reach` of it. */
  terrainAt(point: Point, reach: number): Terrain | undefined {
    return [...this.terrains].reverse().find((terrain) => terrain.covers(point, reach))?.source;
  }
}
