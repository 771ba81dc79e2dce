// Every use of `cce`, the scene process's private API. Any member may be missing, so each is looked up when needed.
import type { SceneFacadeManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/facade/scene-facade-manager';
import type { Camera as CameraManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/manager/camera';
import type { EngineManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/manager/engine';
import type { NodeManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/manager/node';
import type { PrefabManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/manager/prefab';
import type SceneManager from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/manager/scene/scene-manager';
import type { SceneSelection } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/manager/selection';
import type { GizmoManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/public/gizmos/manager/gizmo';
import type Operation from '@cocos/creator-types/editor/packages/scene/@types/cce/public/operation';
import { CCObject, director, isValid } from 'cc';
import type { Camera, Component, Node } from 'cc';
import { selectedNodes } from './editor-api';

/** `x` and `y` are device pixels from the top left. Older versions lack `button` and `buttons`. */
export interface SceneMouseEvent {
  x: number;
  y: number;
  leftButton?: boolean;
  middleButton?: boolean;
  rightButton?: boolean;
  button?: number;
  buttons?: number;
  shiftKey?: boolean;
  ctrlKey?: boolean;
  metaKey?: boolean;
  altKey?: boolean;
}

export interface SceneKeyEvent extends Pick<SceneMouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'> {
  key?: string;
}

/** Each returns whether it took the event. */
export interface SceneInput {
  mousedown(event: SceneMouseEvent): boolean;
  mousemove(event: SceneMouseEvent): boolean;
  mouseup(event: SceneMouseEvent): boolean;
  keydown(event: SceneKeyEvent): boolean;
  keyup(event: SceneKeyEvent): boolean;
  /** A press that no stock gizmo took, and that so goes on to select nodes. */
  missedGizmos?(event: SceneMouseEvent): void;
}

const FORWARDER = Symbol.for('curve-texture-2d.input');
/** Just above the stock gizmos (99) and the camera (98). */
const INPUT_PRIORITY = 100;
/** Between the two. */
const AFTER_GIZMOS = 98.5;

interface Cce {
  Operation?: Partial<Pick<typeof Operation, 'on' | 'changePointer'>> & { [FORWARDER]?: { to: SceneInput | null } };
  Camera?: Partial<Pick<CameraManager, 'camera'>>;
  Gizmo?: Partial<Pick<GizmoManager, 'gizmoRootNode'>>;
  Engine?: Partial<Pick<EngineManager, 'repaintInEditMode'>>;
  Node?: Partial<Pick<NodeManager, 'query' | 'emit' | 'removeNode' | 'removeComponent'>>;
  Prefab?: Partial<Pick<PrefabManager, 'onAddComponent'>>;
  Scene?: Partial<Pick<SceneManager, 'rootNode'>>;
  Selection?: Partial<Pick<SceneSelection, 'query'>>;
  SceneFacadeManager?: Partial<
    Pick<SceneFacadeManager, 'beginRecording' | 'endRecording' | 'cancelRecording' | 'queryIsViewMode'>
  >;
}

const globals = globalThis as unknown as { cce?: Cce; isPreviewProcess?: boolean };
const cce = (): Cce => globals.cce ?? {};

export function isPreview(): boolean {
  return !!globals.isPreviewProcess;
}

export function probeScene(): Record<string, boolean> {
  const api = cce();
  return {
    'cce.Operation.on': !!api.Operation?.on,
    'cce.Operation.changePointer': !!api.Operation?.changePointer,
    'cce.Camera.camera': !!sceneCamera(),
    'cce.Gizmo.gizmoRootNode': !!gizmoRoot(),
    'cce.Engine.repaintInEditMode': !!api.Engine?.repaintInEditMode,
    'cce.Node.query': !!api.Node?.query,
    'cce.Node.emit': !!api.Node?.emit,
    'cce.Node.removeNode': !!api.Node?.removeNode,
    'cce.Node.removeComponent': !!api.Node?.removeComponent,
    'cce.Prefab.onAddComponent': !!api.Prefab?.onAddComponent,
    'cce.Scene.rootNode': !!api.Scene?.rootNode,
    'cce.Selection.query': !!api.Selection?.query,
    'cce.SceneFacadeManager.beginRecording': !!api.SceneFacadeManager?.beginRecording,
    'cce.SceneFacadeManager.endRecording': !!api.SceneFacadeManager?.endRecording,
    'cce.SceneFacadeManager.cancelRecording': !!api.SceneFacadeManager?.cancelRecording,
  };
}

export function canRecord(): boolean {
  const undo = cce().SceneFacadeManager;
  return !!(undo?.beginRecording && undo.endRecording && undo.cancelRecording);
}

/** Without undo a drag would not mark the scene dirty, and without `emit` a prefab instance would lose it. */
export function canUseHandles(): boolean {
  return !!(cce().Operation?.on && cce().Node?.emit && sceneCamera() && gizmoRoot() && canRecord());
}

/** A listener added with a priority cannot be removed, so one set stays for good and only its target changes. */
export function listenToInput(to: SceneInput | null): void {
  const operation = cce().Operation;
  if (!operation?.on) return;
  if (!operation[FORWARDER]) {
    const forwarder: { to: SceneInput | null } = (operation[FORWARDER] = { to });
    // Exactly `false` stops an event.
    for (const type of ['mousedown', 'mousemove', 'mouseup'] as const) {
      operation.on(type, (event: SceneMouseEvent) => !forwarder.to?.[type](event), INPUT_PRIORITY);
    }
    for (const type of ['keydown', 'keyup'] as const) {
      operation.on(type, (event: SceneKeyEvent) => !forwarder.to?.[type](event), INPUT_PRIORITY);
    }
    operation.on('mousedown', (event: SceneMouseEvent) => forwarder.to?.missedGizmos?.(event), AFTER_GIZMOS);
  }
  operation[FORWARDER].to = to;
}

export function setCursor(cursor: string): void {
  cce().Operation?.changePointer?.(cursor);
}

export function sceneCamera(): Camera | null {
  const camera = cce().Camera?.camera;
  return camera?.camera ? camera : null;
}

export function gizmoRoot(): Node | null {
  const root = cce().Gizmo?.gizmoRootNode;
  return root && isValid(root, true) ? root : null;
}

/** Creator ignores a request that is made during a frame. */
export function repaint(): void {
  cce().Engine?.repaintInEditMode?.();
}

export function selection(): string[] {
  return cce().Selection?.query?.() ?? selectedNodes();
}

/** Whether the hand tool is on, with which the mouse only moves the camera. */
export function isViewMode(): boolean {
  return !!cce().SceneFacadeManager?.queryIsViewMode?.();
}

/** The scene, or in prefab mode the prefab's root. The rest of that mode's scene is scaffolding, and is not saved. */
export function editedRoot(): Node | null {
  return cce().Scene?.rootNode ?? director.getScene();
}

export function findNode(uuid: string): Node | null {
  const search = (node: Node): Node | null =>
    node.uuid === uuid ? node : node.children.reduce<Node | null>((found, child) => found ?? search(child), null);
  const scene = director.getScene();
  const nodes = cce().Node;
  if (uuid === scene?.uuid) return scene;
  const node = nodes?.query ? nodes.query(uuid) : scene && search(scene);
  return node && isValid(node, true) ? node : null;
}

/** Refreshes the inspector, and writes the override on a prefab instance. */
export function announceChange(node: Node, propPath: string): void {
  cce().Node?.emit?.('change', node, { type: 'set-property', propPath });
}

/** Shows a new node in the hierarchy, and makes it part of the prefab or instance that it is in. */
export function announceNewNode(node: Node): void {
  cce().Node?.emit?.('add', node);
  cce().Node?.emit?.('change', node.parent as Node, { type: 'child-changed' });
}

/** Without it, a prefab instance is saved without the component. */
export function announceNewComponent(component: Component): void {
  cce().Prefab?.onAddComponent?.(component);
}

/** The node is not destroyed, so that undo can put it back with all that is under it. */
export function removeNode(node: Node): void {
  const nodes = cce().Node;
  if (nodes?.removeNode) nodes.removeNode(node.uuid);
  else node.removeFromParent();
}

export function removeComponent(component: Component): void {
  const nodes = cce().Node;
  if (nodes?.removeComponent) nodes.removeComponent(component.uuid);
  else component.destroy();
  // The undo recording ends before the frame does, so the component must go now.
  CCObject._deferredDestroy();
}

/** Returns a function that ends the recording. `keep` makes it an undo step; otherwise the data still stays changed. */
export function beginRecording(nodes: string[], label: string): (keep: boolean) => void {
  const undo = cce().SceneFacadeManager;
  // By default Creator ends a recording after one frame, which a drag outlasts.
  const id = undo?.beginRecording?.(nodes, { tag: label, auto: false });
  return (keep) => {
    if (id === undefined) return;
    if (keep) undo?.endRecording?.(id);
    else undo?.cancelRecording?.(id);
  };
}
