// Creator's own use of the mouse: its move gizmo, selection by click, and selection by box.
import { Canvas, CCObject, director, Layers, MeshRenderer, screen, UITransform, Vec3 } from 'cc';
import { findNode } from './dumps.mjs';

const { HideInHierarchy, LockedInEditor } = CCObject.Flags;
/** Pixels. A shorter drag is a click. */
const BOX_THRESHOLD = 10;

function nodesUnder(root) {
  return root.active ? [root, ...root.children.flatMap(nodesUnder)] : [];
}

/** Takes a mouse event as the stock listener does, and returns false to stop it. It sees the scene in 2D only. */
export function createStockTools(creator) {
  let pressed = null;
  const inWorld = ({ x, y }) => creator.camera.screenToWorld(new Vec3(x, screen.windowSize.height - y, 0));

  /** The gizmo's ray hits the bounds of every model on its layer. The move gizmo is an arrow 80 px long. */
  function gizmoAt({ x, y }) {
    const isHit = (node) => {
      const bounds = node.getComponent(MeshRenderer)?.model?.worldBounds;
      if (!bounds || node.layer & Layers.Enum.IGNORE_RAYCAST) return false;
      return (
        Math.abs(x - bounds.center.x) < bounds.halfExtents.x && Math.abs(y - bounds.center.y) < bounds.halfExtents.y
      );
    };
    const origin = findNode(creator.selection[0])?.worldPosition;
    const isOnArrow = origin && Math.abs(x - origin.x - 40) < 40 && Math.abs(y - origin.y) < 6;
    return nodesUnder(creator.gizmoRoot).find(isHit)?.name ?? (isOnArrow ? 'move' : null);
  }

  function click(place, { ctrlKey, shiftKey }) {
    const canvases = director.getScene().getComponentsInChildren(Canvas);
    const hit = canvases
      .flatMap(({ node }) => nodesUnder(node))
      .filter((node) => !(node.hideFlags & (HideInHierarchy | LockedInEditor)))
      .findLast((node) => {
        const transform = node.getComponent(UITransform);
        const local = transform?.convertToNodeSpaceAR(place);
        return local && Math.abs(local.x) < transform.width / 2 && Math.abs(local.y) < transform.height / 2;
      })?.uuid;
    const kept = ctrlKey || shiftKey ? creator.selection.filter((uuid) => uuid !== hit) : [];
    creator.selection = !hit || (ctrlKey && creator.selection.includes(hit)) ? kept : [...kept, hit];
  }

  /** Unlike a click, it takes hidden nodes too. */
  function box(from, to) {
    const isInside = ({ x, y }) => (x - from.x) * (x - to.x) < 0 && (y - from.y) * (y - to.y) < 0;
    creator.selection = director
      .getScene()
      .children.filter((root) => root !== creator.gizmoRoot.parent)
      .flatMap(nodesUnder)
      .filter(
        (node) => (node.getComponent(UITransform) || node.getComponent(MeshRenderer)) && isInside(node.worldPosition),
      )
      .map((node) => node.uuid);
  }

  return (type, event) => {
    if (type === 'mousedown') {
      creator.grabbedGizmo = gizmoAt(inWorld(event));
      pressed = creator.grabbedGizmo || !event.leftButton ? null : { event, isBox: false };
      return !creator.grabbedGizmo;
    }
    if (!pressed) return true;
    if (type === 'mousemove') {
      const { x, y, altKey, ctrlKey, shiftKey } = pressed.event;
      if (altKey || ctrlKey || shiftKey) return true;
      pressed.isBox ||= Math.hypot(event.x - x, event.y - y) >= BOX_THRESHOLD;
      if (pressed.isBox) box(inWorld(pressed.event), inWorld(event));
      return false;
    }
    if (type !== 'mouseup') return true;
    if (!pressed.isBox && !pressed.event.altKey) click(inWorld(event), event);
    pressed = null;
    return true;
  };
}
