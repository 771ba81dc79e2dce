// Creator selects nodes by their rectangles. Its click skips the hidden nodes that draw terrain, and its box takes them.
// So once it has chosen, this puts terrain into the selection as if it were a Sprite of the drawn shape.
import { CCObject, UIRenderer, UITransform } from 'cc';
import type { Camera, Node } from 'cc';
import { isGenerated } from '../../assets/base/engine/generated';
import { Vector } from '../../assets/base/geometry/box';
import { lengthOf } from '../../assets/base/geometry/polygons';
import { CameraPlane } from '../../assets/features/handles/engine/camera-plane';
import { selectNodes } from '../creator/editor-api';
import { editedRoot, findNode, isViewMode, sceneCamera, selection } from '../creator/scene-api';
import type { Pointer } from '../editing';
import type { PickArea, SceneFeatures } from './scene-feature';
import { terrainOn } from './target';

/** Screen pixels. Creator takes a shorter drag as a click. */
const BOX_THRESHOLD = 10;
/** Screen pixels. A click may miss by this much, so that a thin rope can be hit. */
const REACH = 3;
/** An empty node up to this size marks a place, as a point node does. A larger one is a layer that holds nothing. */
const MARKER_SIZE = 100;

const plane = new CameraPlane();
const place = new Vector();
const nearby = new Vector();

/** In drawing order. */
function visibleNodes(node: Node): Node[] {
  if (!node.activeInHierarchy || isGenerated(node) || node.hideFlags & CCObject.Flags.HideInHierarchy) return [];
  const own = node.hideFlags & CCObject.Flags.LockedInEditor ? [] : [node];
  return own.concat(node.children.flatMap(visibleNodes));
}

function areaOn(node: Node, features: SceneFeatures): PickArea | null {
  const terrain = terrainOn(node);
  if (!terrain) return null;
  const [own] = Object.values(features).flatMap((feature) => feature.pickArea?.(terrain) ?? []);
  return own ?? (terrain.enabled ? terrain.runtime.area : null);
}

/** Whether the node is a terrain that is drawn at the pointer, or something else that a user could aim at there. */
function isUnder(node: Node, camera: Camera, { x, y }: Pointer, features: SceneFeatures): boolean {
  const terrain = terrainOn(node);
  const box = node.getComponent(UITransform);
  if (!terrain && !box) return false;
  plane.update(camera, node);
  if (!plane.toLocal(x, y, place)) return false;
  if (terrain || !box) {
    plane.toLocal(x, y + REACH * plane.pixelRatio, nearby);
    const reach = lengthOf(nearby.x - place.x, nearby.y - place.y);
    return !!areaOn(node, features)?.contains(place.x, place.y, reach);
  }
  const isMarker = node.children.length === 0 && Math.max(box.width, box.height) <= MARKER_SIZE;
  if (!isMarker && !node.getComponent(UIRenderer)?.enabled) return false;
  const [across, up] = [place.x / box.width + box.anchorX, place.y / box.height + box.anchorY];
  return across >= 0 && across <= 1 && up >= 0 && up <= 1;
}

function isInBox(node: Node, camera: Camera, from: Pointer, to: Pointer, features: SceneFeatures): boolean {
  const box = areaOn(node, features)?.rectangle;
  if (!box?.width) return false;
  plane.update(camera, node);
  const isInside = (x: number, y: number): boolean =>
    plane.toScreen(x, y, place) &&
    (place.x - from.x) * (place.x - to.x) <= 0 &&
    (place.y - from.y) * (place.y - to.y) <= 0;
  return [box.x, box.x + box.width].every((x) => isInside(x, box.y) && isInside(x, box.y + box.height));
}

/** The node itself, or the one that generated it, as a terrain does its meshes and props. */
function ownerOf(uuid: string): string {
  let owner = uuid;
  for (let at = findNode(uuid); at?.parent; at = at.parent) if (isGenerated(at)) owner = at.parent.uuid;
  return owner;
}

/** The selection after a click on these terrains, topmost first. Another click goes on to the one below. */
function afterClick(terrains: string[], before: string[], { ctrl }: Pointer): string[] {
  const [top] = terrains;
  if (ctrl) return before.includes(top) ? before.filter((uuid) => uuid !== top) : [...before, top];
  return [terrains[before.length === 1 ? terrains.indexOf(before[0]) + 1 : 0] ?? top];
}

function select(nodes: string[]): void {
  const wanted = Array.from(new Set(nodes.map(ownerOf)));
  if (String(wanted) !== String(selection())) selectNodes(wanted);
}

export class NodePicker {
  private pressed: { at: Pointer; selection: string[] } | null = null;

  constructor(private readonly features: SceneFeatures) {}

  /** Only for a press that is on neither a handle nor a stock gizmo. */
  press(at: Pointer): void {
    this.pressed = at.alt || isViewMode() ? null : { at, selection: selection() };
  }

  cancel(): void {
    this.pressed = null;
  }

  /** Returns what to do once Creator has made its own choice. */
  release(at: Pointer): (() => void) | null {
    const { pressed, features } = this;
    const [camera, root] = [sceneCamera(), editedRoot()];
    this.pressed = null;
    if (!pressed || !camera || !root) return null;
    const from = pressed.at;
    const nodes = visibleNodes(root);
    if (Math.hypot(at.x - from.x, at.y - from.y) >= BOX_THRESHOLD) {
      // With a key held, Creator draws no box.
      const boxed = from.ctrl || from.shift ? [] : nodes.filter((node) => isInBox(node, camera, from, at, features));
      return () => select([...selection(), ...boxed.map(({ uuid }) => uuid)]);
    }
    const hits = nodes.filter((node) => isUnder(node, camera, at, features)).reverse();
    const terrains = hits.filter(terrainOn).map(({ uuid }) => uuid);
    // Our point tool takes a press with Shift, so Creator may not have seen the click.
    if (at.shift && hits.length > 0) return () => select([...pressed.selection, hits[0].uuid]);
    return () => select(terrainOn(hits[0] ?? null) ? afterClick(terrains, pressed.selection, at) : selection());
  }
}
