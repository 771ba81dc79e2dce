// A part that has come loose, as ground of its own. It has no curve, so it carries its outline and its art with it.
import { Box } from '../../base/geometry/box';
import type { Point } from '../../base/geometry/box';
import type { Ring } from '../../base/geometry/polygons';
import { LiveLook } from '../../base/mesh/look';
import type { TerrainLook } from '../../base/mesh/look';
import { multiplyColors, packRgba, View, WHITE } from '../../base/mesh/mesh-data';
import type { MeshData } from '../../base/mesh/mesh-data';
import type { Terrain } from '../../base/terrain/terrain';
import { clipRings } from '../fills/clip';
import { MeshBatcher } from '../fills/mesh-batcher';
import { boundsOf, shifted } from './areas';
import { maskOf, regionsOf } from './combine';
import { boxOf, divideByCell, keyAt, keysOf } from './grid';
import { clipMesh, facetsOf, trianglesBetween } from './mesh-clipper';
import type { Facet } from './mesh-clipper';
import type { Shape } from './shape';
import { ART_HEIGHT, artStandingOn } from './standing-art';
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

interface ZoneCell {
  readonly box: Box;
  readonly facets: Facet[];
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

  /** The ground's colour. */
  readonly tint: number;

  /**
   * Call it while the part is still in its ground.
   * @param sources in drawing order.
   */
  constructor(
    { terrain, shape }: { terrain: Terrain; shape: Shape },
    rings: readonly Ring[],
    sources: readonly ArtSource[],
  ) {
    const { minX, minY, maxX, maxY } = boundsOf(rings);
    const { x, y } = (this.origin = { x: Math.round((minX + maxX) / 2), y: Math.round((minY + maxY) / 2) });
    this.bounds = new Box().set(minX, minY, maxX, maxY).shift(-x, -y);
    this.cells = divideByCell(shifted(rings, -x, -y)) as Map<number, Ring[]>;
    this.isLoop = shape.ground.isLoop;
    const from = shape.ground instanceof Body ? shape.ground : null;
    this.look = from?.look ?? {
      ...(terrain.look.zones?.lookAt(terrain.look, x) ?? terrain.look),
      live: new LiveLook(),
    };
    this.tint = multiplyColors(from?.tint ?? WHITE, packRgba(terrain.settings.color));
    const zone = artZoneOf(shape, rings);
    for (const source of sources) this.takeArt(source, zone);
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

  private takeArt({ terrain, origin, tint }: ArtSource, cells: readonly ZoneCell[]): void {
    const view = new View();
    const whole = terrain.createMesh();
    view.box.clear();
    for (const { box } of cells) view.box.addBox(box);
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

/** The area whose art goes with a part: its own, and the air that has its foot there. */
function artZoneOf(shape: Shape, rings: readonly Ring[]): ZoneCell[] {
  const mask = divideByCell(maskOf(rings)) as Map<number, Ring[]>;
  const keys = new Set<number>();
  mask.forEach((own) => keysOf(boundsOf(own).grow(ART_HEIGHT, ART_HEIGHT)).forEach((key) => keys.add(key)));
  return Array.from(keys, (key) => {
    const area = (): Ring[] => artStandingOn(shape, key, (box) => clipRings(rings, box)).concat(mask.get(key) ?? []);
    return { box: boxOf(key), facets: shape.attempt(() => facetsOf(regionsOf(area()))) };
  });
}
