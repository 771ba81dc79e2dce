import { HANDLES } from '../../base/engine/CurveTexture2D';
import { RuntimeHandles } from './engine/runtime-handles';

HANDLES.code = { show: (terrain) => new RuntimeHandles(terrain) };
