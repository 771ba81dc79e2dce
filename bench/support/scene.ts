// The scene that the benchmarks in engine/ run in.
import { Camera, Canvas, director, Layers, Node, PhysicsSystem2D, Scene, SpriteFrame, Texture2D, view } from 'cc';

const scene = new Scene('Benchmark');
const canvas = addNode('Canvas', scene);
const camera = addNode('Camera', canvas).addComponent(Camera);
Object.assign(camera, { projection: Camera.ProjectionType.ORTHO, near: 0, far: 2000, visibility: Layers.Enum.UI_2D });
Object.assign(canvas.addComponent(Canvas), { alignCanvasWithScreen: false, cameraComponent: camera });
director.runSceneImmediate(scene);

export function addNode(name: string, parent: Node = canvas): Node {
  const node = new Node(name);
  node.layer = Layers.Enum.UI_2D;
  node.parent = parent;
  return node;
}

/** Centres the camera on (x, y), showing `width` pixels of the world across. */
export function look(x: number, y: number, width: number): void {
  const screen = view.getDesignResolutionSize();
  camera.node.setPosition(x, y, 1000);
  camera.orthoHeight = (width * screen.height) / screen.width / 2;
  tick();
}

/** One whole frame, with one physics step. */
export function tick(): void {
  PhysicsSystem2D.instance.resetAccumulator(1e-9);
  director.tick(1 / 60);
}

/** Runs frames without the renderer. */
export function undrawn<Result>(work: () => Result): Result {
  const root = director.root as { frameMove?: unknown };
  root.frameMove = () => {};
  const result = work();
  delete root.frameMove;
  return result;
}

const pixel = new Uint8Array(4);

/** Waits until the GPU has caught up, so that its backlog stalls no later sample. */
export function drain(): void {
  const { gl } = director.root!.device as unknown as { gl: WebGLRenderingContext };
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

/** Software GL is slow to fill pixels. Everything before that still runs. */
export function skipPixels(isSkipped: boolean): void {
  const { gl } = director.root!.device as unknown as { gl: WebGL2RenderingContext };
  gl[isSkipped ? 'enable' : 'disable'](gl.RASTERIZER_DISCARD);
}

export function settle(): void {
  tick();
  drain();
}

export function drawCalls(): number {
  tick();
  return director.root!.device.numDrawCalls;
}

export function fixtureCount(): number {
  const world = PhysicsSystem2D.instance.physicsWorld.impl as { GetProxyCount(): number };
  return world.GetProxyCount();
}

export function whiteFrame(width: number, height: number): SpriteFrame {
  const texture = new Texture2D();
  texture.reset({ width, height, format: Texture2D.PixelFormat.RGBA8888 });
  texture.uploadData(new Uint8Array(width * height * 4).fill(255));
  return Object.assign(new SpriteFrame(), { texture, packable: false });
}
