// Loading this file is what gives bands their caps and their feather.
import { ChunkedMesh } from '../../base/mesh/chunked-mesh';
import { trims } from '../../base/mesh/look';
import { CapPainter } from './cap-painter';
import { addCaps, capLength } from './caps';
import { TrimmedPainter } from './trimmed-painter';

trims.code = {
  capLength,
  addCaps,
  addLayers(surface, look, layers) {
    layers.push(new ChunkedMesh(surface, new TrimmedPainter(surface, look)));
    if (look.capTile && !surface.chain.closed && look.baseLine === null) {
      layers.push(new ChunkedMesh(surface, new CapPainter(surface, look, capLength(look) as number)));
    }
  },
};
