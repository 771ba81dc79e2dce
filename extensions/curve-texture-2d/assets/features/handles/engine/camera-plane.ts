import { Camera, screen, Vec3 } from 'cc';
import type { Node } from 'cc';
import type { EditView, XY } from '../types';

/** World units. Native cameras use single precision, so a shorter length would measure badly far from the origin. */
const PROBE_LENGTH = 1024;

const right = new Vec3();
const up = new Vec3();
const forward = new Vec3();
const offset = new Vec3();
const probe = new Vec3();
const onScreen = new Vec3();

/** A node's z = 0 plane as a camera shows it. The screen is in device pixels from the bottom left. */
export class CameraPlane implements EditView {
  pixelRatio = 1;
  width = 0;
  height = 0;
  /** Rises whenever the mapping changes. */
  revision = 0;
  /** A 3 × 3 matrix, by rows, from (x, y, 1) on the plane to (x w, y w, w) on screen. In front of the camera, w > 0. */
  private readonly m = new Float64Array(9);
  /** A plane that faces the camera at the node's depth: its centre in the world and on screen, and its pixels per unit. */
  private readonly facing = { world: new Vec3(), x: 0, y: 0, pixelsX: 1, pixelsY: 1 };
  private camera: Camera | null = null;

  /** Cheap enough for every frame. */
  update(camera: Camera, node: Node): void {
    const { facing } = this;
    const { worldPosition: eye, worldRotation } = camera.node;
    Vec3.transformQuat(right, Vec3.RIGHT, worldRotation);
    Vec3.transformQuat(up, Vec3.UP, worldRotation);
    Vec3.transformQuat(forward, Vec3.FORWARD, worldRotation);
    Vec3.subtract(offset, node.worldPosition, eye);
    const clipMargin = Math.min((camera.far - camera.near) / 100, 10);
    const depth = Math.max(camera.near + clipMargin, Math.min(camera.far - clipMargin, offset.dot(forward)));

    // The engine's own projection allows for the viewport, the lens and the screen's orientation.
    camera.camera.update(true);
    camera.worldToScreen(Vec3.scaleAndAdd(facing.world, eye, forward, depth), onScreen);
    facing.x = onScreen.x;
    facing.y = onScreen.y;
    facing.pixelsX =
      (camera.worldToScreen(Vec3.scaleAndAdd(probe, facing.world, right, PROBE_LENGTH), onScreen).x - facing.x) /
      PROBE_LENGTH;
    facing.pixelsY =
      (camera.worldToScreen(Vec3.scaleAndAdd(probe, facing.world, up, PROBE_LENGTH), onScreen).y - facing.y) /
      PROBE_LENGTH;

    const world = node.worldMatrix;
    const inverseDepth = camera.projection === Camera.ProjectionType.PERSPECTIVE ? 1 / depth : 0;
    this.setColumn(0, probe.set(world.m00, world.m01, world.m02), inverseDepth, 0);
    this.setColumn(1, probe.set(world.m04, world.m05, world.m06), inverseDepth, 0);
    this.setColumn(2, offset, inverseDepth, inverseDepth > 0 ? 0 : 1);

    const { width, height } = camera.camera;
    const pixelRatio = screen.devicePixelRatio;
    if (width !== this.width || height !== this.height || pixelRatio !== this.pixelRatio) this.revision++;
    this.width = width;
    this.height = height;
    this.pixelRatio = pixelRatio;
    this.camera = camera;
  }

  /** Poses a node so that its own space is the screen. */
  faceCamera(node: Node): void {
    if (!this.camera) return;
    const { world, x, y, pixelsX, pixelsY } = this.facing;
    const { worldRotation } = this.camera.node;
    Vec3.transformQuat(probe, probe.set(-x / pixelsX, -y / pixelsY, 0), worldRotation);
    node.setRTS(worldRotation, probe.add(world), offset.set(1 / pixelsX, 1 / pixelsY, 1));
  }

  toScreen(x: number, y: number, out: XY): boolean {
    const { m } = this;
    const w = m[6] * x + m[7] * y + m[8];
    out.x = (m[0] * x + m[1] * y + m[2]) / w;
    out.y = (m[3] * x + m[4] * y + m[5]) / w;
    return w > 1e-6;
  }

  toLocal(screenX: number, screenY: number, out: XY): boolean {
    const { m } = this;
    const a = m[0] - screenX * m[6];
    const b = m[1] - screenX * m[7];
    const c = m[3] - screenY * m[6];
    const d = m[4] - screenY * m[7];
    const e = screenX * m[8] - m[2];
    const f = screenY * m[8] - m[5];
    out.x = (e * d - b * f) / (a * d - b * c);
    out.y = (a * f - e * c) / (a * d - b * c);
    return Number.isFinite(out.x + out.y) && m[6] * out.x + m[7] * out.y + m[8] > 1e-6;
  }

  private setColumn(column: number, vector: Vec3, inverseDepth: number, constant: number): void {
    const { m, facing } = this;
    const w = vector.dot(forward) * inverseDepth + constant;
    const x = facing.x * w + facing.pixelsX * vector.dot(right);
    const y = facing.y * w + facing.pixelsY * vector.dot(up);
    if (m[column] !== x || m[column + 3] !== y || m[column + 6] !== w) this.revision++;
    m[column] = x;
    m[column + 3] = y;
    m[column + 6] = w;
  }
}
