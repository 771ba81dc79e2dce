// Cut-outs in the scene: finding them, and making them from the menu or from a level.
import { isValid, js, Vec2 } from 'cc';
import type { Node } from 'cc';
import { CurveType } from '../../../assets/base/curve/curve';
import type { CurveTexture2D } from '../../../assets/base/engine/CurveTexture2D';
import { Vector } from '../../../assets/base/geometry/box';
import type { Point } from '../../../assets/base/geometry/box';
import type { Ring } from '../../../assets/base/geometry/polygons';
import { areaOf } from '../../../assets/features/destruction/areas';
import type { Carving } from '../../../assets/features/destruction/carving';
import { subtract } from '../../../assets/features/destruction/combine';
import { CutoutMode } from '../../../assets/features/destruction/cutouts';
import type { Cut } from '../../../assets/features/destruction/cuts';
import type { TerrainCutout } from '../../../assets/features/destruction/engine/TerrainCutout';
import { CameraPlane } from '../../../assets/features/handles/engine/camera-plane';
import { findNode, sceneCamera, selection } from '../../creator/scene-api';
import { addTerrain } from '../../scene/create-terrain';
import { isSaved } from '../../scene/structure';
import { terrainOn } from '../../scene/target';
import type { Target } from '../../scene/target';
import type { Recorder } from '../../scene/scene-feature';
import { leftOutText, t } from '../../text';

export const GROUND = 'DestructibleTerrain';
const CUTOUT = 'TerrainCutout';

/** Pixels. */
const RADIUS = 56;
const POINT_COUNT = 6;
/** How many places along the curve are tried, to find one that is not a hole already. */
const MAX_PLACES = 32;
/** Square pixels. Two cut-outs that differ by less are the same. */
const SAME_AREA = 1;

export function cutoutOn(node: Node | null): TerrainCutout | null {
  const cutout = node && js.getClassByName(CUTOUT) && node.getComponent(CUTOUT);
  return cutout && isValid(cutout, true) ? (cutout as TerrainCutout) : null;
}

/** The terrains of a terrain's cut-outs, in order, and with those that are switched off. */
export function cutoutsOf({ node }: CurveTexture2D): CurveTexture2D[] {
  return node.children.flatMap((child) => (isSaved(child) && cutoutOn(child) && terrainOn(child)) || []);
}

function addCutout(parent: Node, name: string, shape: Partial<CurveTexture2D>, mode: CutoutMode): Node {
  const node = addTerrain(name, parent, () => ({ closed: true, ...shape }));
  Object.assign(node.addComponent(CUTOUT), { mode });
  return node;
}

/** The terrain itself, the one that it cuts, or the one that it follows. */
function groundFor(terrain: CurveTexture2D | null): CurveTexture2D | null {
  if (terrain && cutoutOn(terrain.node)) return groundFor(terrainOn(terrain.node.parent));
  return terrain?.core.isFollowing ? groundFor(terrainOn(terrain.syncTarget)) : terrain;
}

/** How far along the curve the place is that is nearest to the middle of the scene view. */
function distanceInView(terrain: CurveTexture2D): number {
  const [camera, plane, middle] = [sceneCamera(), new CameraPlane(), new Vector()];
  if (camera) plane.update(camera, terrain.node);
  const isSeen = camera && plane.toLocal(plane.width / 2, plane.height / 2, middle);
  return (isSeen ? terrain.nearest(middle.x, middle.y)?.distance : undefined) ?? terrain.length / 2;
}

/** A place on the drawn edge of the ground. Null if the terrain has no curve. */
function placeOn(terrain: CurveTexture2D): Point | null {
  const start = distanceInView(terrain);
  const places = Array.from({ length: MAX_PLACES }, (_, i) => (i % 2 ? i + 1 : -i) * 1.25 * RADIUS)
    .flatMap((aside) => terrain.sampleAt(start + aside)?.position ?? [])
    .map(({ x, y }) => ({ x: x + terrain.offset.x, y: y + terrain.offset.y }));
  return places.find(({ x, y }) => terrain.runtime.area.contains(x, y, RADIUS / 8)) ?? places[0] ?? null;
}

/** The create menu's Cut-out. Returns the new node. */
export function createCutout(workspace: Recorder, name: string): Promise<string> {
  if (!js.getClassByName(CUTOUT)) throw new Error(t(leftOutText('destruction')));
  const ground = groundFor(terrainOn(findNode(selection()[0] ?? '')));
  if (!ground) {
    throw new Error(
      t([
        'Select a terrain first. A cut-out is a child of the terrain that it cuts.',
        '请先选中一个地形。镂空是它所作用的地形的子节点。',
      ]),
    );
  }
  const place = placeOn(ground);
  if (!place) {
    throw new Error(
      t([
        `"${ground.node.name}" has no ground to cut. Give it two points or more first.`,
        `“${ground.node.name}”没有可挖的地面，请先给它至少两个控制点。`,
      ]),
    );
  }
  const controlPoints = Array.from({ length: POINT_COUNT }, (_, i) => {
    const angle = (-2 * Math.PI * i) / POINT_COUNT;
    return new Vec2(Math.round(RADIUS * Math.cos(angle)), Math.round(RADIUS * Math.sin(angle)));
  });
  return workspace.record([ground.node], 'Create cut-out', () => {
    keepLoadedCutouts(workspace.open([ground.node.uuid])[0]);
    const node = addCutout(ground.node, name, { controlPoints }, CutoutMode.CARVE);
    node.setPosition(Math.round(place.x), Math.round(place.y), 0);
    return node.uuid;
  });
}

/** One loop for several outlines. It goes to each and back along the same line, which encloses nothing. */
function loopThrough(rings: readonly Ring[]): Vec2[] {
  const start = rings[0].slice(0, 2);
  const flat =
    rings.length === 1 ? rings[0] : rings.flatMap((ring, i) => ring.concat(ring.slice(0, 2), i ? start : []));
  return flat.flatMap((x, i) => (i % 2 ? [] : new Vec2(x, flat[i + 1])));
}

const isSame = (a: Cut, b: Cut): boolean =>
  a.adds === b.adds && areaOf(subtract(a.rings, b.rings)) + areaOf(subtract(b.rings, a.rings)) < SAME_AREA;

/** Gives the terrain a node for each of `cuts` that it has none for. Returns how many, and how many others it has. */
export function adoptCutouts(terrain: CurveTexture2D, cuts: readonly Cut[]): { made: number; others: number } {
  const own = cutoutsOf(terrain).flatMap(({ node }) => cutoutOn(node)?.cut ?? []);
  const missing = cuts.filter((cut) => cut.rings.length > 0 && !own.some((each) => isSame(each, cut)));
  for (const { rings, adds } of missing) {
    const shape = { curveType: CurveType.LINEAR, controlPoints: loopThrough(rings) };
    addCutout(terrain.node, 'Cutout', shape, adds ? CutoutMode.ADD : CutoutMode.CARVE);
  }
  return { made: missing.length, others: own.filter((cut) => !cuts.some((each) => isSame(each, cut))).length };
}

/** The cut-outs that a script has imported. They have no nodes, and give way to the first cut-out that has one. */
export function loadedCutoutsOf({ core }: CurveTexture2D): readonly Cut[] {
  return (core.ownSurface.cutter as Partial<Carving> | null)?.cutouts?.loaded ?? [];
}

/** Makes nodes of loaded cut-outs, inside an undo step. */
export function keepLoadedCutouts(target: Target, cuts = loadedCutoutsOf(target.terrain)): void {
  const ground = target.node.getComponent(GROUND);
  if (ground && cuts.length > 0) target.markChanged(ground, '_cuts');
  adoptCutouts(target.terrain, cuts);
}
