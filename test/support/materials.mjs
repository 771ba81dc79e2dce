import { Material } from 'cc';

export function makeMaterial(defines = {}, effectName = 'for2d/builtin-sprite', technique = 0) {
  const material = new Material();
  material.initialize({ effectName, technique, defines: { USE_TEXTURE: true, ...defines } });
  return material;
}

/** A material with a 3D effect, which reads the node's matrix and `mainTexture`. */
export const makeUnlit = () => makeMaterial({}, 'builtin-unlit', 3);
