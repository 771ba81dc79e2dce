import type { Node, renderer } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { addCamera } from '../../../base/engine/draw/mesh-view';
import { View } from '../../../base/mesh/mesh-data';
import type { Point } from '../../../base/geometry/box';

type Camera = renderer.scene.Camera;

const view = new View();

/** Sets `out.x` to the middle of what the main camera sees, in a node's space. False if that is not known. */
export function findViewMiddle(node: Node, out: Point): boolean {
  const cameras = EDITOR_NOT_IN_PREVIEW ? undefined : node.scene?.renderScene?.cameras;
  let main: Camera | null = null;
  for (let i = 0; cameras && i < cameras.length; i++) {
    const camera = cameras[i];
    if (camera.enabled && camera.visibility & node.layer && (!main || outranks(camera, main))) main = camera;
  }
  view.box.clear();
  if (!main || !addCamera(main, node, view)) return false;
  out.x = (view.box.minX + view.box.maxX) / 2;
  return true;
}

/** A minimap draws to a texture or to a part of the screen, and after the main camera. */
function outranks(camera: Camera, other: Camera): boolean {
  const isOnScreen = !!camera.window?.swapchain;
  if (isOnScreen !== !!other.window?.swapchain) return isOnScreen;
  const larger = camera.viewport.width * camera.viewport.height - other.viewport.width * other.viewport.height;
  return larger === 0 ? camera.priority < other.priority : larger > 0;
}
