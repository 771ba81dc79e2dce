import { Heightmap } from '../../extensions/curve-texture-2d/assets/features/heightmap/heightmap';
import { Styled } from '../../extensions/curve-texture-2d/assets/features/styles/styled';
import { Zones } from '../../extensions/curve-texture-2d/assets/features/zones/zones';
import type { Affine } from '../../extensions/curve-texture-2d/source/editing';
import { mapCuts, mapRings } from '../../extensions/curve-texture-2d/source/features/destruction/carry-cuts';
import { shiftDabs } from '../../extensions/curve-texture-2d/source/features/layers/shift-dabs';
import type { Point } from '../app/camera';
import type { Stage } from '../app/stage';
import { cutsOf, hasCuts, setCuts } from './cuts';
import { editLayersOf } from './edit-layers';
import { withDependants } from './following';
import type { Terrain } from './terrain';

/** Puts something back, moved by a distance from where it was noted. */
type Mover = (by: Point) => void;

function pointsMover({ core, curve }: Terrain): Mover {
  const [points, shapes] = [curve.getPoints(), curve.getShapes()];
  return (by) =>
    core.setPoints(
      points.map(({ x, y }) => ({ x: x + by.x, y: y + by.y })),
      shapes,
    );
}

function baseLineMover(terrain: Terrain): Mover | false {
  const { flatBottom, baseLine } = terrain.properties;
  return flatBottom && (({ y }) => terrain.set({ baseLine: baseLine + y }));
}

function styleMover({ core }: Terrain): Mover | false {
  const style = core.findFeature(Styled);
  if (!style?.isActive) return false;
  const { baseLine } = style.settings;
  return ({ y }) => style.load({ baseLine: baseLine + y });
}

function heightmapMover({ core }: Terrain): Mover | false {
  const map = core.findFeature(Heightmap);
  if (!map?.isActive) return false;
  const { offsetX, offsetY } = map.settings;
  return ({ x, y }) => map.load({ offsetX: offsetX + x, offsetY: offsetY + y });
}

function zonesMover({ core }: Terrain): Mover | false {
  const feature = core.findFeature(Zones);
  if (!feature?.zones.length) return false;
  const ends = feature.zones.map(({ from, to }) => ({ from, to }));
  return ({ x }) => {
    ends.forEach(({ from, to }, i) => Object.assign(feature.zones[i], { from: from + x, to: to + x }));
    feature.refresh();
  };
}

function layersMover(terrain: Terrain): Mover | false {
  const { stack, snapshot } = editLayersOf(terrain);
  if (stack.layers.length === 0) return false;
  const restore = snapshot();
  return ({ x, y }) => {
    restore();
    if (x || y) shiftDabs(stack, x, y);
  };
}

function cutsMover(terrain: Terrain): Mover | false {
  if (!hasCuts(terrain)) return false;
  const { cells, cutouts, isActive } = cutsOf(terrain);
  return ({ x, y }) => {
    const shift: Affine = [1, 0, 0, 1, x, y];
    const moved = cutouts.map((cut) => ({ ...cut, rings: mapRings(cut.rings, shift) }));
    setCuts(terrain, { cells: mapCuts(cells, shift), cutouts: moved, isActive });
  };
}

const MOVERS = [pointsMover, baseLineMover, styleMover, heightmapMover, zonesMover, layersMover, cutsMover];

/** Moves a terrain and its dependants with all that has a place on them. Distances are in the world, from where they are now. */
export function moverOf(stage: Stage, terrain: Terrain): Mover {
  const movers = withDependants(stage, terrain).map((each) => {
    const origin = each.toOwn({ x: 0, y: 0 });
    const parts = MOVERS.flatMap((make) => make(each) || []);
    return (by: Point) => {
      const to = each.toOwn(by);
      for (const move of parts) move({ x: to.x - origin.x, y: to.y - origin.y });
    };
  });
  return (by) => movers.forEach((move) => move(by));
}
