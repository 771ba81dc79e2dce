// The create menu's work in the scene: where a new terrain goes, and the Canvas that it may need.
import { Camera, Canvas, Layers, Node, UITransform, view, Widget } from 'cc';
import { CREATABLES } from '../create-menu';
import { editedRoot, findNode, selection } from '../creator/scene-api';
import { TERRAIN } from '../protocol';
import type { Outcome } from '../protocol';
import { messageOf } from '../text';
import { savedComponents } from './neighbours';
import { freeName } from './structure';
import { terrainOn } from './target';
import { loadArt, TEMPLATES } from './templates';
import type { Art } from './templates';
import type { Workspace } from './workspace';

/** The node itself, unless it is a terrain: a new terrain goes beside that, or beside the one above that it follows. */
function outsideTerrain(node: Node | null, root: Node): Node | null {
  const terrain = terrainOn(node);
  if (!node || !terrain || node === root) return node;
  const followed = terrain.syncOnOff && terrain.syncTarget;
  return followed && node.parent?.isChildOf(followed) ? outsideTerrain(followed, root) : node.parent;
}

/** The selected node, else the prefab's root or the first Canvas that is on. Null if a Canvas must be made first. */
function findParent(root: Node): Node | null {
  const selected = outsideTerrain(findNode(selection()[0] ?? ''), root);
  const canvas = savedComponents().find((each) => each instanceof Canvas && each.enabledInHierarchy);
  const fallback = root === root.scene ? (canvas?.node ?? null) : root;
  return fallback && selected?.parent && selected.isChildOf(root) ? selected : fallback;
}

function addNode(name: string, parent: Node, layer = parent.layer): Node {
  const node = new Node(name);
  node.layer = layer;
  node.parent = parent;
  return node;
}

/** With the settings of the one that Creator makes. */
function addCanvas(scene: Node): Node {
  const { width, height } = view.getDesignResolutionSize();
  const hasCamera = savedComponents().some((each) => each instanceof Camera && each.enabledInHierarchy);
  const node = addNode(freeName('Canvas', scene), scene, Layers.Enum.UI_2D);
  node.setPosition(width / 2, height / 2, 0);
  node.addComponent(UITransform).setContentSize(width, height);
  const eye = addNode('Camera', node, Layers.Enum.DEFAULT);
  eye.setPosition(0, 0, 1000);
  const camera = Object.assign(eye.addComponent(Camera), {
    projection: Camera.ProjectionType.ORTHO,
    orthoHeight: height / 2,
    near: 0,
    far: 2000,
    priority: 2 ** 30,
    visibility: Layers.Enum.UI_2D | Layers.Enum.UI_3D,
    // Over another camera's picture, it must not clear that away.
    clearFlags: hasCamera ? Camera.ClearFlag.DEPTH_ONLY : Camera.ClearFlag.SOLID_COLOR,
  });
  node.addComponent(Canvas).cameraComponent = camera;
  Object.assign(node.addComponent(Widget), {
    isAlignTop: true,
    isAlignBottom: true,
    isAlignLeft: true,
    isAlignRight: true,
  });
  return node;
}

function addTerrain(name: string, parent: Node, template: string, art: Art): Node {
  const node = addNode(freeName(name, parent), parent);
  // Creator gives one to every new node of a UI.
  if (parent.getComponent(UITransform)) node.addComponent(UITransform);
  Object.assign(node.addComponent(TERRAIN), TEMPLATES[template](art, node));
  return node;
}

export async function createTerrain(workspace: Workspace, kind: string): Promise<Outcome> {
  try {
    const { name, followers = {} } = CREATABLES[kind];
    const art = await loadArt();
    const root = editedRoot() as Node;
    const parent = findParent(root);
    const result = await workspace.record([parent ?? root], 'Create terrain', () => {
      const node = addTerrain(name, parent ?? addCanvas(root), kind, art);
      for (const [follower, template] of Object.entries(followers)) addTerrain(follower, node, template, art);
      return node.uuid;
    });
    return { result };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
