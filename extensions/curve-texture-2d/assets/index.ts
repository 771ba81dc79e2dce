// The public API of what is installed. Import it as 'db://curve-texture-2d/index'.

export * from './base/index';
export * from './features/bodies/index';
export * from './features/collider-range/index';
export * from './features/common/index';
export * from './features/destruction/index';
export * from './features/endless/index';
export * from './features/fills/index';
export * from './features/fixtures/index';
export * from './features/handles/index';
export * from './features/heightmap/index';
export * from './features/ink/index';
export * from './features/layers/index';
export * from './features/levels/index';
export * from './features/loops/index';
export * from './features/mover/index';
export * from './features/one-way/index';
export * from './features/point-nodes/index';
export * from './features/presets/index';
export * from './features/props/index';
export * from './features/random/index';
export * from './features/replication/index';
export * from './features/strokes/index';
export * from './features/styles/index';
export * from './features/trims/index';
export * from './features/whole-levels/index';
export * from './features/zones/index';
