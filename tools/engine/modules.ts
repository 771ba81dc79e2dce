// Which engine modules a web build holds. Its files do not say, so its engine is started and asked.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { walk } from '../paths';
import { cached } from './creator-compile';
import { openEnginePage } from './page';
import type { WebBuild } from './web-build';

export interface BuildModules {
  has3d: boolean;
  physics: 'Box2D' | 'wasm Box2D' | 'builtin' | 'no physics';
}

const PROBE = `import { MeshRenderer, PhysicsSystem2D as System } from 'cc';
  const backEnd = () => (System.PHYSICS_BUILTIN ? 'builtin' : System.PHYSICS_BOX2D_WASM ? 'wasm Box2D' : 'Box2D');
  export const modules = () => ({
    has3d: !!MeshRenderer,
    physics: System && !System.PHYSICS_NONE ? backEnd() : 'no physics',
  });`;

export async function modulesOf(build: WebBuild, browser: Browser): Promise<BuildModules> {
  const engineFiles = walk(join(build.folder, 'cocos-js')).map((file) => `${file} ${statSync(file).ctimeMs}`);
  const answer = await cached(PROBE + engineFiles.join(), async () => {
    const engine = await openEnginePage({ build, browser, source: PROBE, width: 16, height: 16 });
    return JSON.stringify(await engine.call('modules').finally(engine.close));
  });
  return JSON.parse(answer) as BuildModules;
}
