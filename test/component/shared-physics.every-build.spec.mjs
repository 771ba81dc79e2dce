import { describeSharedPhysics } from '../support/shared-physics.mjs';

describeSharedPhysics();
