// Modules that tools/workbench/build.ts writes from folder listings. Keys are file names without the extension.

declare module 'discovered:scenes' {
  const scenes: Record<string, import('./app/workbench').Scene>;
  export default scenes;
}

declare module 'discovered:features' {
  const features: Record<string, import('./app/workbench').Feature>;
  export default features;
}

declare module 'discovered:art' {
  const addresses: Record<string, string>;
  export default addresses;
}
