import type { CurveTexture2D } from '../../base/engine/CurveTexture2D';
import { HANDLES } from '../../base/engine/terrain-runtime';
import { RuntimeHandles } from './engine/runtime-handles';

HANDLES.code = { show: (terrain: CurveTexture2D) => new RuntimeHandles(terrain) };
