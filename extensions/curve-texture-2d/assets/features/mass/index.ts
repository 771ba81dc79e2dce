// Loading this file is what gives a terrain on a dynamic body the mass of its shape.
import { MASS } from '../../base/engine/physics/collider-set';
import { BodyMass } from './engine/body-mass';

MASS.code = (colliders, body) => new BodyMass(colliders, body);
