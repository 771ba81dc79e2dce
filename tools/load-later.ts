import { createRequire } from 'node:module';

/**
 * Loads a slow package only when it is needed. `import()` will not do: it cannot resolve a package from a TypeScript
 * file that tsx has loaded for an ES module, as it does for specs.
 */
export function loadLater<Module>(name: string): Module {
  return createRequire(__filename)(name) as Module;
}
