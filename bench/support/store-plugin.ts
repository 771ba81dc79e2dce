// Drives the Store's CurveTexture2D plugin through its public properties, when the web build is its author's demo.
import { assetManager, js, Vec3, type Asset, type AssetManager, type Component, type SceneAsset } from 'cc';
import type { Contender } from './contender';
import { SMOOTHNESS, type Point } from './hills';
import { addNode } from './scene';

interface Plugin extends Component {
  controlPoints: Vec3[];
  renderMode: number;
  renderUVMode: number;
  smoothness: number;
  spFrame: Asset;
  spEffectAsset: Asset;
  gizmoTag: Asset;
  physcisOnOff: boolean;
}

const DEMO_SCENE = 'scene_BASE1';
const MODES = {
  vertical: { renderMode: 0, renderUVMode: 0, frame: 'terrain-ground' },
  centred: { renderMode: 2, renderUVMode: 1, frame: 'terrain-surface' },
};

const toVectors = (points: Point[]): Vec3[] => points.map(({ x, y }) => new Vec3(x, y, 0));

function loaded<Result>(load: (done: (error: Error | null, result: Result) => void) => void): Promise<Result> {
  return new Promise((resolve, reject) => load((error, result) => (error ? reject(error) : resolve(result))));
}

/** The plugin prints a line at each rebuild. With a debugger attached that is slow, and must not count against it. */
function quietly(work: () => void): void {
  const { log, warn } = console;
  console.log = console.warn = () => {};
  try {
    work();
  } finally {
    Object.assign(console, { log, warn });
  }
}

/** Looks before loading, because loading a bundle runs its scripts, and another game's could clash with ours. */
async function isDemoBuild(): Promise<boolean> {
  const version = assetManager.downloader.bundleVers.main;
  const response = await fetch(`assets/main/config${version ? `.${version}` : ''}.json`);
  return response.ok && (await response.text()).includes(`/${DEMO_SCENE}.scene`);
}

export async function loadStorePlugin(): Promise<Contender | undefined> {
  if (!(await isDemoBuild())) return undefined;
  const bundle = await loaded<AssetManager.Bundle>((done) => assetManager.loadBundle('main', done));
  const type = js.getClassByName('CurveTexture') as (new () => Plugin) | undefined;
  if (!type) return undefined;
  // The scene is loaded for the effect and textures that the plugin needs, and never run.
  const demo = await loaded<SceneAsset>((done) => bundle.loadScene(DEMO_SCENE, done));
  const samples = demo.scene!.getComponentsInChildren(type);

  return (points, { mode, colliders }) => {
    const { frame, ...modes } = MODES[mode];
    const { spFrame, spEffectAsset, gizmoTag } = samples.find((sample) => sample.spFrame.name === frame)!;
    const node = addNode('Store plugin');
    let plugin!: Plugin;
    quietly(() => {
      plugin = Object.assign(node.addComponent(type), {
        gizmoTag,
        ...modes,
        smoothness: SMOOTHNESS,
        spFrame,
        spEffectAsset,
      });
      if (colliders) plugin.physcisOnOff = true;
      // Every setter rebuilds, so the real points come last.
      plugin.controlPoints = toVectors(points);
    });
    const assign = (vectors: Vec3[]): void => quietly(() => (plugin.controlPoints = vectors));
    return {
      node,
      prepare(next) {
        const vectors = toVectors(next);
        return () => assign(vectors);
      },
      // It has no partial update: dragging one of its handles rebuilds everything too.
      movePoint(index, x, y) {
        plugin.controlPoints[index].set(x, y, 0);
        assign(plugin.controlPoints);
      },
      destroy: () => quietly(() => node.destroy()),
    };
  };
}
