// A part that has come loose, as ground of its own. It has no curve, so it carries its outline and its art with it.
import { Box } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import type { Ring } from '../../base/geometry/polygons';
import { LiveLook } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';
import { multiplyColors, View } from '../../base/mesh/mesh-data';
import type { MeshData } from '../../base/mesh/mesh-data';
import type { Terrain } from '../../base/terrain/terrain';
import { MeshBatcher } from '../fills/mesh-batcher';
import { boundsOf, shifted } from './areas';
import { regionsOf } from './combine';
import { boxOf, divideByCell, keyAt } from './grid';
import { clipMesh, facetsOf, trianglesBetween } from './mesh-clipper';
import { NO_CHANGES } from './uncut-ground';
import type { Ground } from './uncut-ground';

/** A terrain whose art a part takes with it: its ground, or a follower of that. */
export interface ArtSource {
  readonly terrain: Terrain;
  /** Where that terrain's origin is in the ground's space. */
  readonly origin: Point;
  /** See `packColor`. */
  readonly tint: number;
}

export class Body implements Ground {
  readonly bounds: Box;
  readonly isLoop: boolean;
  readonly cells: Map<number, Ring[]>;
  /** Its origin in the ground's space. */
  readonly origin: Point;
  readonly meshes: MeshData[] = [];
  /** The ground's look, for the rims of later cuts and for added ground. */
  readonly look: Readonly<TerrainLook>;

  /**
   * Call it while the part is still in its ground.
   * @param mask the area whose art it takes.
   * @param sources in drawing order.
   */
  constructor(ground: Terrain, rings: readonly Ring[], mask: readonly Ring[], sources: readonly ArtSource[]) {
    const { minX, minY, maxX, maxY } = boundsOf(rings);
    const { x, y } = (this.origin = { x: Math.round((minX + maxX) / 2), y: Math.round((minY + maxY) / 2) });
    this.bounds = new Box().set(minX, minY, maxX, maxY).shift(-x, -y);
    this.cells = divideByCell(shifted(rings, -x, -y)) as Map<number, Ring[]>;
    this.isLoop = ground.curve.isLoop;
    this.look = { ...ground.look, live: new LiveLook() };
    for (const source of sources) this.takeArt(source, mask);
  }

  /** `box` is a cell's. */
  ringsIn({ minX, minY }: Box): Ring[] {
    return this.cells.get(keyAt(minX, minY)) ?? [];
  }

  takeChanges(): readonly Box[] {
    return NO_CHANGES;
  }

  continuesAt(): boolean {
    return false;
  }

  dispose(): void {
    // It listens to nothing.
  }

  private takeArt({ terrain, origin, tint }: ArtSource, mask: readonly Ring[]): void {
    const cells = Array.from(divideByCell(mask) as Map<number, Ring[]>, ([key, rings]) => ({
      box: boxOf(key),
      facets: facetsOf(regionsOf(rings)),
    }));
    const view = new View();
    const whole = terrain.createMesh();
    view.box.copy(boundsOf(mask));
    whole.update(view);
    const fragments: MeshData[] = [];
    for (const source of whole.meshes.toArray()) {
      for (const { box, facets } of cells.filter((cell) => cell.box.touches(source.bounds))) {
        const mesh = clipMesh(source, trianglesBetween(source, box.minX, box.maxX), box, facets);
        const [x, y] = [origin.x - this.origin.x, origin.y - this.origin.y];
        mesh.originX += x;
        mesh.originY += y;
        mesh.bounds.shift(x, y);
        for (let i = 0; i < mesh.vertexCount; i++) mesh.colors[i] = multiplyColors(mesh.colors[i], tint);
        if (mesh.indexCount > 0) fragments.push(mesh);
      }
    }
    whole.dispose();
    const batcher = new MeshBatcher();
    batcher.batch(fragments);
    for (const mesh of batcher.meshes.toArray()) this.meshes.push(mesh);
  }
}
