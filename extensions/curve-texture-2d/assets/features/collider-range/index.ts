// Loading this file is what makes `colliderRange` work.
import { RANGE } from '../../base/engine/physics/terrain-physics';
import { createRange } from './engine/body-range';

RANGE.code = createRange;
