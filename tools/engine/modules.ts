// Which engine modules a web build holds. Its files do not say, so its engine is started and asked.
import type { Browser } from 'playwright-core';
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
  const engine = await openEnginePage({ build, browser, source: PROBE, width: 16, height: 16 });
  return engine.call<BuildModules>('modules').finally(engine.close);
}
