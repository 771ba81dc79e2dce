// Types for the generated, git-ignored bundle in the mount. Keep in step with tools/vendor/libraries.ts.
declare module '*/vendor/libraries.mjs' {
  export { default as earcut } from 'earcut';
  export { ClipType, FillRule } from 'clipper2-ts/dist/Core.js';
  export { Clipper64, PolyTree64 } from 'clipper2-ts/dist/Engine.js';
  export { ClipperOffset, EndType, JoinType } from 'clipper2-ts/dist/Offset.js';
  export { createNoise2D } from 'simplex-noise';
  export { MaxRectsBin } from 'maxrects-packer';
}
