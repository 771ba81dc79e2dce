// Loading this file is what lifts bodies with the ground, and gives a terrain on a dynamic body its true mass.
import { BODIES } from '../../base/engine/physics/terrain-physics';
import { BodyMass } from './engine/body-mass';
import { liftBodies } from './engine/lift';

BODIES.code = { keepMass: (colliders, body) => new BodyMass(colliders, body), lift: liftBodies };
