import {
  Camera,
  Canvas,
  CCObject,
  Color,
  director,
  Layers,
  MeshRenderer,
  Node,
  PhysicsSystem2D,
  Scene,
  UITransform,
  Vec2,
  view,
} from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';

export const isRealEngine = typeof document !== 'undefined' || !!globalThis.specVariant?.listsEngineTests;
/** Whether bodies move. A spec that runs on every build skips itself when it needs this and it is false. */
export const hasBox2d = !!PhysicsSystem2D && !PhysicsSystem2D.PHYSICS_NONE && !PhysicsSystem2D.PHYSICS_BUILTIN;
export const has3d = !!MeshRenderer;
export const { width: WIDTH, height: HEIGHT } = view.getDesignResolutionSize();

/** The current scene, its Canvas node and its Camera component. */
export const stage = { scene: null, canvas: null, camera: null };

/** Software GL is slow to fill pixels that nobody can read. The engine and WebGL 2 still do, and check, all the rest. */
function skipPixels(isSkipped) {
  const { gl } = director.root.device;
  if (gl?.RASTERIZER_DISCARD) gl[isSkipped ? 'enable' : 'disable'](gl.RASTERIZER_DISCARD);
}

/** Runs whole frames of 1/60 s, each with exactly one physics step. Only the last one's pixels are drawn. */
export function step(frames = 1) {
  for (let frame = 0; frame < frames; frame++) {
    skipPixels(frame < frames - 1);
    // The engine steps only once its accumulator is strictly over the time step.
    PhysicsSystem2D?.instance.resetAccumulator(1e-9);
    director.tick(1 / 60);
  }
}

/** A node on the UI layer, under the Canvas unless `parent` is another node or null. */
export function addNode(name = 'Node', { parent = stage.canvas, x = 0, y = 0 } = {}) {
  const node = new Node(name);
  node.layer = Layers.Enum.UI_2D;
  node.setPosition(x, y, 0);
  node.parent = parent;
  return node;
}

function addCamera(parent) {
  const node = new Node('Camera');
  node.setPosition(WIDTH / 2, HEIGHT / 2, 1000);
  node.parent = parent;
  return Object.assign(node.addComponent(Camera), {
    projection: Camera.ProjectionType.ORTHO,
    orthoHeight: HEIGHT / 2,
    near: 0,
    far: 2000,
    clearFlags: Camera.ClearFlag.SOLID_COLOR,
    clearColor: new Color(0, 0, 0, 255),
    visibility: Layers.Enum.UI_2D | Layers.Enum.UI_3D,
  });
}

/**
 * Destroys the scene and starts an empty one. The Canvas is at the origin and the camera shows (0, 0) to
 * (WIDTH, HEIGHT) on black, so a child's position is its world position and its pixel, from the bottom left.
 */
export function resetStage() {
  director.resume();
  const scene = new Scene('Stage');
  const canvas = addNode('Canvas', { parent: scene });
  canvas.addComponent(UITransform).setContentSize(WIDTH, HEIGHT);
  const camera = addCamera(canvas);
  Object.assign(canvas.addComponent(Canvas), { alignCanvasWithScreen: false, cameraComponent: camera });
  director.runSceneImmediate(scene);
  CCObject._deferredDestroy();
  if (PhysicsSystem2D)
    Object.assign(PhysicsSystem2D.instance, { enable: !EDITOR_NOT_IN_PREVIEW, gravity: new Vec2(0, -320) });
  return Object.assign(stage, { scene, canvas, camera });
}
