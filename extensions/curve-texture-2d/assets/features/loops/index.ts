// Loading this file is what makes `drivableLoops` work.
import { LOOPS } from '../../base/engine/physics/terrain-physics';
import { LoopTrack } from './engine/loop-track';
import './hanging-loops';

LOOPS.code = (physics) => new LoopTrack(physics);
