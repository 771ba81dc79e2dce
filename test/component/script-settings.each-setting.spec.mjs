// Specs of the base and the features, run again on scripts compiled with each of Creator's script settings off.
import './saved-format.spec.mjs';
import './terrain.spec.mjs';
import './physics.spec.mjs';
import './feature-components.spec.mjs';
import './conformance.spec.mjs';
import '../features/heightmap/component/heightmap.spec.mjs';
import '../features/ink/component/ink.spec.mjs';
import '../features/layers/component/layers.spec.mjs';
import '../features/levels/component/level-parts.spec.mjs';
import '../features/mover/component/mover.spec.mjs';
import '../features/point-nodes/component/point-nodes.spec.mjs';
import '../features/props/component/props.spec.mjs';
import '../features/styles/component/style.spec.mjs';
