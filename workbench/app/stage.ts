import { alphaOf } from './art-alpha';
import { Container } from 'pixi.js';
import { createSample } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import { Box } from '../../extensions/curve-texture-2d/assets/base/geometry/box';
import { MAX_COORDINATE } from '../../extensions/curve-texture-2d/assets/base/geometry/limits';
import { Endless } from '../../extensions/curve-texture-2d/assets/features/endless/endless';
import { MAX_NAME_LENGTH } from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-json';
import { mapPoint } from '../../extensions/curve-texture-2d/source/editing';
import { cutAnew } from '../../node/plain-cutout';
import { Car, UNDERSIDE } from '../physics/car';
import { Physics } from '../physics/physics';
import { inDrawingOrder } from '../terrain/place';
import { Terrain, type TerrainRecipe } from '../terrain/terrain';
import { TerrainView } from '../terrain/terrain-view';
import { artOf, setArt } from '../terrain/terrain-art';
import { hasTexture, tileOf } from './art';
import { Camera, type Point } from './camera';
import { History } from './history';
import type { Words } from './language';
import type { Pictures } from './pictures';

/** World pixels. A smaller screen starts zoomed out, so that the road ahead shows. */
const NARROWEST_VIEW = 760;
const FRAME_MARGIN = 160;
/** Pixels from the ground to the centre of a car that is put down. */
const DROP_HEIGHT = 80;

const wordsOf = (given: Words | string): Words => (typeof given === 'string' ? { en: given, zh: given } : given);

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
  readonly history = new History(() => {
    this.edits++;
    this.host.invalidate();
  });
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
  /** The level's own `parts`, as JSON text or empty. They are a game's, and are only kept. */
  carried = '';
  /** Counts the changes that are worth keeping. */
  edits = 0;
  /** Whether it has edits from before the page was loaded. */
  isRestored = false;
  /** The saved ink, in a scene that has any. */
  ink = '';
  private selection: Terrain | undefined;
  private ownPictures: Pictures = new Map();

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

  get isEdited(): boolean {
    return this.isRestored || this.edits > 0;
  }

  /** The user's pictures. They win over the workbench's own of the same name. */
  get pictures(): Pictures {
    return this.ownPictures;
  }

  setPictures(pictures: Pictures): void {
    this.ownPictures = pictures;
    for (const terrain of this.terrains) setArt(terrain, artOf(terrain));
    this.host.rebuildControls();
  }

  /** It shows once it is passed to `setTerrains`. */
  createTerrain(recipe: TerrainRecipe): Terrain {
    const changed = () => this.host.invalidate();
    const findTile = (name: string, ownName = name) => {
      const key = this.pictures.get(ownName)?.key ?? name;
      return hasTexture(key) ? tileOf(key) : null;
    };
    const terrain = new Terrain(recipe, { physics: this.physics, view: new TerrainView(), tileOf: findTile, changed });
    terrain.core.live.alphaOf = alphaOf;
    return terrain;
  }

  addTerrain(recipe: TerrainRecipe): Terrain {
    const terrain = this.createTerrain(recipe);
    this.setTerrains([...this.terrains, terrain]);
    return terrain;
  }

  /** In both languages, since a name from a file is in one, which may be either. */
  namesInUse(except?: Terrain): Set<string> {
    const others = this.terrains.filter((terrain) => terrain !== except);
    return new Set(others.flatMap(({ name }) => Object.values(wordsOf(name))));
  }

  /** `name`, with the lowest number that tells it from the stage's terrains. */
  freeName(name: Words | string): Words {
    const taken = this.namesInUse();
    const [en, zh] = [wordsOf(name).en, wordsOf(name).zh].map((text) => text.replace(/ \d+$/, ''));
    for (let number = 1; ; number++) {
      const suffix = number > 1 ? ` ${number}` : '';
      const numbered = (stem: string) => stem.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
      if (!taken.has(numbered(en)) && !taken.has(numbered(zh))) return { en: numbered(en), zh: numbered(zh) };
    }
  }

  /** Adds, removes and reorders terrains. One that is left out takes its children along, and can be put back later. */
  setTerrains(listed: Terrain[]): void {
    const terrains = inDrawingOrder(listed);
    const grounds = new Set([...this.terrains, ...terrains].map(({ place }) => place.cutout && place.parent));
    for (const terrain of this.terrains) if (!terrains.includes(terrain)) terrain.removeFromStage();
    this.terrains.splice(0, Infinity, ...terrains);
    for (const terrain of terrains) this.ground.addChild(terrain.view);
    terrains.forEach((terrain, order) => terrain.cutParent(order));
    for (const ground of grounds) if (ground) cutAnew(ground.core);
    this.selected = terrains.find((terrain) => terrain === this.selected) ?? terrains[0];
  }

  /** For `history.change`: which terrains and pictures there are, and which terrain is selected. */
  readonly snapshot = (): (() => void) => {
    const [terrains, selected] = [[...this.terrains], this.selected];
    const { pictures, carried } = this;
    return () => {
      this.carried = carried;
      this.setTerrains(terrains);
      if (pictures !== this.pictures) this.setPictures(pictures);
      this.selected = selected;
    };
  };

  /** Adds the car, and points the camera at it. */
  addCar(start: Point, zoom = 1): Car {
    this.watch(start, zoom);
    return (this.car = new Car(this.physics, this.actors, start));
  }

  /** Points the camera at a car in this place, and follows it. */
  watch(place: Point, zoom = 1): void {
    const { camera } = this;
    camera.zoom = zoom * Math.min(1, camera.width / NARROWEST_VIEW);
    Object.assign(camera, camera.chase(place));
    this.following = true;
  }

  /** Stands the car on the ground at `x`: that under `below` if there is any, else the highest. False if there is none. */
  putCar(x: number, below?: number): boolean {
    this.streamAround(x);
    const ground = this.groundAt(x, below) ?? this.groundAt(x);
    if (ground === null) return false;
    // On a slope, the upper wheel must not start in the ground. No higher than that, as there may be a roof.
    const y = ground + DROP_HEIGHT;
    const clear = UNDERSIDE.map((part) => (this.groundAt(x + part.x, y) ?? ground) - part.y);
    this.car?.place({ x, y: Math.max(y, ...clear) });
    return true;
  }

  /** Has endless terrains make their ground round `x`. */
  streamAround(x: number): void {
    for (const terrain of this.terrains) {
      terrain.core.useFeature(Endless).store.followX = terrain.toOwn({ x, y: 0 }).x;
      terrain.core.beforeRebuild();
    }
  }

  /** Fits every control point into the view. */
  frameAll(): void {
    const box = new Box();
    for (const { source, toWorld } of this.terrains.filter(({ isShown }) => isShown)) {
      for (const { x, y } of source.surface.curve.getPoints().map((point) => mapPoint(toWorld, point)))
        box.addPoint(x, y);
    }
    if (box.isEmpty) return;
    const margin = FRAME_MARGIN + 0.05 * (box.maxX - box.minX);
    this.camera.frame(box.grow(margin, margin));
    this.following = false;
  }

  /** The highest surface at `x` that has colliders and lies under `below`, or null. */
  groundAt(x: number, below = MAX_COORDINATE, among = this.terrains): number | null {
    const hits = among
      .filter(({ isSolid }) => isSolid)
      .flatMap((terrain) => {
        const [from, to] = [below, -MAX_COORDINATE].map((y) => terrain.toOwn({ x, y }));
        const hit = terrain.queries.raycast(from.x, from.y, to.x, to.y, createSample());
        const isFromBehind = hit && hit.normal.x * (to.x - from.x) + hit.normal.y * (to.y - from.y) > 0;
        // A ray from inside cut ground meets its underside or a tunnel's roof, where nothing can stand.
        return hit && !(terrain.surface.cutter && isFromBehind) ? mapPoint(terrain.toWorld, hit.position).y : [];
      });
    return hits.length > 0 ? Math.max(...hits) : null;
  }

  /** The frontmost terrain with points of its own that is drawn at `point`, or whose curve is within `reach` of it. */
  terrainAt(point: Point, reach: number): Terrain | undefined {
    return [...this.terrains].reverse().find((terrain) => terrain.covers(point, reach))?.source;
  }
}
