import { HANDLES } from '../../base/engine/CurveTexture2D';
import { RuntimeHandles } from './engine/runtime-handles';
import { TerrainEditing } from './engine/terrain-editing';

HANDLES.code = {
  show: (terrain) => new RuntimeHandles(terrain),
  createEditing: (terrain) => new TerrainEditing(terrain),
};
