import { EndlessStream, type EndlessOptions } from '../../extensions/curve-texture-2d/assets/features/endless/endless';
import type { LevelPart } from '../../extensions/curve-texture-2d/assets/base/terrain/level-part';
import type { Terrain } from './terrain';

const grounds = new WeakMap<Terrain, EndlessGround>();

/** The workbench's counterpart of `EndlessTerrain`. */
export class EndlessGround implements LevelPart<EndlessOptions> {
  /** Null while the terrain shows its own points. */
  options: EndlessOptions | null = null;
  private stream: EndlessStream | undefined;
  private restorePoints = () => {};
  private x = 0;

  private constructor(private readonly terrain: Terrain) {}

  static of(terrain: Terrain): EndlessGround {
    if (!grounds.has(terrain)) grounds.set(terrain, new EndlessGround(terrain));
    return grounds.get(terrain)!;
  }

  write(): EndlessOptions | undefined {
    return this.options ?? undefined;
  }

  load(options: EndlessOptions | null): void {
    // Opening a level writes its points over the streamed ones, and they become the terrain's own.
    if (!this.stream || this.stream.wasEdited) this.keepPoints();
    if (options) (this.stream ??= new EndlessStream(this.terrain.ownSurface)).configure(options, null, this.x);
    else if (this.stream) {
      this.stream.dispose();
      this.stream = undefined;
      this.restorePoints();
    }
    this.options = options;
  }

  moveTo(x: number): void {
    this.stream?.moveTo((this.x = x));
  }

  private keepPoints(): void {
    const { terrain } = this;
    const [points, shapes] = [terrain.curve.getPoints(), terrain.curve.getShapes()];
    this.restorePoints = () => {
      terrain.curve.configure(terrain.properties);
      terrain.curve.setPoints(points, shapes);
    };
  }
}
