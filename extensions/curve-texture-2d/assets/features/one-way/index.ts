// Loading this file is what makes `oneWay` work.
import { ONE_WAY } from '../../base/engine/physics/terrain-physics';
import { OneWayLedge } from './engine/one-way-ledge';

ONE_WAY.code = (physics) => new OneWayLedge(physics);
