// The engine-free part of the same edits: curve, mesh data and convex pieces, with no upload and no Box2D.
import { TerrainRenderMode } from '../../extensions/curve-texture-2d/assets/base/band/band-spec';
import { Curve } from '../../extensions/curve-texture-2d/assets/base/curve/curve';
import { Surface } from '../../extensions/curve-texture-2d/assets/base/curve/surface';
import { View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data';
import { TerrainMesh } from '../../extensions/curve-texture-2d/assets/base/mesh/terrain-mesh';
import { createTile } from '../../extensions/curve-texture-2d/assets/base/mesh/tile';
import { TerrainSolid } from '../../extensions/curve-texture-2d/assets/base/solid/terrain-solid';
import type { Editable, Setup } from '../support/contender';
import { BAND_DEPTH, GROUND_DEPTH, hills, SMOOTHNESS, SPACING } from '../support/hills';
import { race, ratio, type Row } from '../support/measure';
import { dragging, rebuilding } from '../support/work';

const POINTS = 200;
const DRAGGED = 100;

function coreTerrain(count: number, { mode, colliders }: Setup, view = new View()): Editable {
  const renderMode = mode === 'vertical' ? TerrainRenderMode.VERTICAL_MODE : TerrainRenderMode.TANGENT_MODE_CENTER;
  const thickness = mode === 'vertical' ? GROUND_DEPTH : BAND_DEPTH;
  const curve = new Curve();
  curve.configure({ smoothness: SMOOTHNESS });
  curve.setPoints(hills(count));
  const surface = new Surface(curve);
  const tile = createTile({ texture: null, textureWidth: 512, textureHeight: thickness });
  const mesh = new TerrainMesh(surface, { renderMode, tile });
  const solid = colliders ? new TerrainSolid(surface, { renderMode, thickness }) : undefined;
  const flush = (): void => {
    mesh.update(view);
    solid?.update();
  };
  flush();
  return {
    prepare: (points) => () => {
      curve.setPoints(points);
      flush();
    },
    movePoint(index, x, y) {
      curve.setPoint(index, x, y);
      flush();
    },
  };
}

export async function run(): Promise<Row[]> {
  const edits = await race({
    'Rebuild the mesh, vertical': rebuilding(coreTerrain(POINTS, { mode: 'vertical', colliders: false }), POINTS),
    'Rebuild the mesh, centred band': rebuilding(coreTerrain(POINTS, { mode: 'centred', colliders: false }), POINTS),
    'Rebuild with convex pieces': rebuilding(coreTerrain(POINTS, { mode: 'vertical', colliders: true }), POINTS),
    'Move one point, with convex pieces': dragging(coreTerrain(POINTS, { mode: 'vertical', colliders: true }), DRAGGED),
  });

  const screen = new View();
  screen.box.set(DRAGGED * SPACING - 640, -160, DRAGGED * SPACING + 640, 560);
  const dragOn = (count: number): (() => void) =>
    dragging(coreTerrain(count, { mode: 'centred', colliders: true }, screen), DRAGGED);
  const { short, long } = await race({ short: dragOn(POINTS), long: dragOn(20_000) });

  return [
    ...Object.entries(edits).map(([name, value]) => ({ name, value, unit: 'ms' })),
    ratio('Move one point, 20,000 points against 200', long, short, 'ms', { atMost: 2 }),
  ];
}
