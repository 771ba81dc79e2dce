// Types for the generated, git-ignored modules in the features' vendor folders. Keep in step with tools/vendor.
declare module '*/vendor/earcut.mjs' {
  export { default as earcut, deviation } from 'earcut';
}

declare module '*/vendor/libtess.mjs' {
  export { default as libtess } from 'libtess';
}

declare module '*/vendor/simplex-noise.mjs' {
  export { createNoise2D } from 'simplex-noise';
}

declare module '*/vendor/maxrects-packer.mjs' {
  export { MaxRectsBin } from 'maxrects-packer';
}

// The package has no typings. This is the part that we use.
declare module 'libtess' {
  interface GluTesselator {
    gluTessProperty(property: number, value: number | boolean): void;
    gluTessNormal(x: number, y: number, z: number): void;
    gluTessCallback(event: number, callback: (value: never) => unknown): void;
    gluTessBeginPolygon(data: null): void;
    gluTessBeginContour(): void;
    /** `data` is what the vertex callback gets back. */
    gluTessVertex(position: number[], data: unknown): void;
    gluTessEndContour(): void;
    gluTessEndPolygon(): void;
  }
  const libtess: {
    GluTesselator: new () => GluTesselator;
    gluEnum: Record<`GLU_TESS_${'WINDING_RULE' | 'BOUNDARY_ONLY' | 'BEGIN' | 'VERTEX' | 'COMBINE' | 'ERROR'}`, number>;
    windingRule: Record<`GLU_TESS_WINDING_${'NONZERO' | 'ODD' | 'POSITIVE'}`, number>;
  };
  export default libtess;
}

// The parser alone, without the package's tables of properties.
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}
