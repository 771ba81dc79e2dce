// The create menu's work in the scene: where a new terrain goes, and the Canvas that it may need.
import { Camera, Canvas, Layers, Node, UITransform, view, Widget } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import { CREATABLES } from '../create-menu';
import { editedRoot, findNode, selection } from '../creator/scene-api';
import { TERRAIN } from '../protocol';
import type { Outcome } from '../protocol';
import { messageOf } from '../text';
import { shapersOf } from './attachments';
import { savedComponents } from './neighbours';
import type { SceneFeatures } from './scene-feature';
import { freeName } from './structure';
import { terrainOn } from './target';
import { loadArt, TEMPLATES } from './templates';
import type { Workspace } from './workspace';

/** The node itself, unless it is a terrain: a new terrain goes beside that, or beside the one above that it follows or shapes. */
function outsideTerrain(node: Node | null, root: Node, features: SceneFeatures): Node | null {
  const terrain = terrainOn(node);
  if (!node || !terrain || node === root) return node;
  const parent = terrainOn(node.parent);
  if (parent && shapersOf(parent, features).includes(terrain)) return outsideTerrain(parent.node, root, features);
  const followed = terrain.syncOnOff && terrain.syncTarget;
  return followed && node.parent?.isChildOf(followed) ? outsideTerrain(followed, root, features) : node.parent;
}

/** The selected node, else the prefab's root or the first Canvas that is on. Null if a Canvas must be made first. */
function findParent(root: Node, features: SceneFeatures): Node | null {
  const selected = outsideTerrain(findNode(selection()[0] ?? ''), root, features);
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

export function addTerrain(name: string, parent: Node, propertiesFor: (node: Node) => Partial<CurveTexture2D>): Node {
  const node = addNode(freeName(name, parent), parent);
  // Creator gives one to every new node of a UI.
  if (parent.getComponent(UITransform)) node.addComponent(UITransform);
  Object.assign(node.addComponent(TERRAIN), propertiesFor(node));
  return node;
}

export async function createTerrain(workspace: Workspace, kind: string): Promise<Outcome> {
  try {
    const { name, followers = {} } = CREATABLES[kind];
    const creator = Object.values(workspace.features).find(({ creators }) => creators?.[kind])?.creators?.[kind];
    if (creator) return { result: await creator(workspace, name) };
    const art = await loadArt();
    const fromTemplate = (template: string) => (node: Node) => TEMPLATES[template](art, node);
    const root = editedRoot() as Node;
    const parent = findParent(root, workspace.features);
    const result = await workspace.record([parent ?? root], 'Create terrain', () => {
      const node = addTerrain(name, parent ?? addCanvas(root), fromTemplate(kind));
      for (const [follower, template] of Object.entries(followers)) addTerrain(follower, node, fromTemplate(template));
      return node.uuid;
    });
    return { result };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
