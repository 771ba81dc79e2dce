// Loading this file is what gives terrains their fills.
import { untangler } from '../../base/curve/surface';
import { ringsOf } from './rings';
import { trims } from '../../base/mesh/look';
import { fills } from '../../base/terrain/fills';
import { attempt } from './attempt';
import { findBoundary } from './boundary';
import { FillMesh } from './fill-mesh';
import { RIM_DEPTH } from './interior';
import { InteriorTree } from './interior-tree';
import { solidRegions, toSingleRing } from './outlines';
import { Rim } from './rim';

untangler.code = findBoundary;

fills.code = {
  createMesh(surface, look, tile) {
    const rim = look.tile && new Rim(surface, look, look.tile);
    return new FillMesh(surface, { ...look, tile, feather: trims.code ? look.feather : 0 }, null, rim);
  },
  rimDepth: RIM_DEPTH,
  createInterior: (surface, caveMargin, unit) => new InteriorTree(surface, caveMargin, unit),
  outlines(surface, pieces, joinHoles) {
    const regions = attempt(surface, () => solidRegions(pieces));
    if (!regions) return pieces.map(({ points }) => points);
    return joinHoles ? regions.map(toSingleRing) : ringsOf(regions);
  },
};
