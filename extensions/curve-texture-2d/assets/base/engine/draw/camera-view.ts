import { Mat4 } from 'cc';
import type { Node, renderer } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import type { View } from '../../mesh/mesh-data';

const clip = new Mat4();

/**
 * Sets `view` to the part of a node's plane that the cameras see. In the editor, or if no camera draws the node, that
 * is the whole plane.
 * @returns false if there are cameras, and none of them draws the node's layer.
 */
export function measureView(node: Node, view: View): boolean {
  const cameras = EDITOR_NOT_IN_PREVIEW ? undefined : node.scene?.renderScene?.cameras;
  let isBounded = true;
  let isWatched = false;
  view.box.clear();
  view.zoom = 0;
  for (let i = 0; cameras && i < cameras.length; i++) {
    if (!cameras[i].enabled || (cameras[i].visibility & node.layer) === 0) continue;
    isWatched = true;
    isBounded = addCamera(cameras[i], node, view) && isBounded;
  }
  if (isWatched && isBounded) return true;
  view.box.set(-Infinity, -Infinity, Infinity, Infinity);
  view.zoom = Infinity;
  return isWatched || !cameras || cameras.length === 0;
}

/** Projects the screen's corners onto the plane. False if one of them misses it, as above a horizon. */
function addCamera(camera: renderer.scene.Camera, node: Node, view: View): boolean {
  // The engine does this only later in the frame.
  camera.update();
  const m = Mat4.multiply(clip, camera.matViewProj, node.worldMatrix);
  for (let corner = 0; corner < 4; corner++) {
    const screenX = corner & 1 ? 1 : -1;
    const screenY = corner & 2 ? 1 : -1;
    const a = m.m00 - screenX * m.m03;
    const b = m.m04 - screenX * m.m07;
    const c = m.m01 - screenY * m.m03;
    const d = m.m05 - screenY * m.m07;
    const e = screenX * m.m15 - m.m12;
    const f = screenY * m.m15 - m.m13;
    const x = (e * d - b * f) / (a * d - b * c);
    const y = (a * f - e * c) / (a * d - b * c);
    const w = m.m03 * x + m.m07 * y + m.m15;
    if (!(w > 0 && Math.abs(x + y) < Infinity)) return false;
    view.box.addPoint(x, y);
    const width = camera.width * camera.width;
    const height = camera.height * camera.height;
    const squared = Math.max(a * a * width + c * c * height, b * b * width + d * d * height);
    view.zoom = Math.max(view.zoom, Math.sqrt(squared) / (2 * w));
  }
  return true;
}
