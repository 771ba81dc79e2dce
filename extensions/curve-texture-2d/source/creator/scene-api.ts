// Every use of `cce`, the scene process's private API. Any member may be missing, so each is looked up when needed.
import type { SceneFacadeManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/facade/scene-facade-manager';
import type { Camera as CameraManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/manager/camera';
import type { EngineManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/manager/engine';
import type { NodeManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/manager/node';
import type { SceneSelection } from '@cocos/creator-types/editor/packages/scene/@types/cce/3d/manager/selection';
import type { GizmoManager } from '@cocos/creator-types/editor/packages/scene/@types/cce/public/gizmos/manager/gizmo';
import type Operation from '@cocos/creator-types/editor/packages/scene/@types/cce/public/operation';
import { director, isValid } from 'cc';
import type { Camera, Node } from 'cc';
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
}

const FORWARDER = Symbol.for('curve-texture-2d.input');
/** Just above the stock gizmos (99) and the camera (98). */
const INPUT_PRIORITY = 100;

interface Cce {
  Operation?: Partial<Pick<typeof Operation, 'on' | 'changePointer'>> & { [FORWARDER]?: { to: SceneInput | null } };
  Camera?: Partial<Pick<CameraManager, 'camera'>>;
  Gizmo?: Partial<Pick<GizmoManager, 'gizmoRootNode'>>;
  Engine?: Partial<Pick<EngineManager, 'repaintInEditMode'>>;
  Node?: Partial<Pick<NodeManager, 'query' | 'emit'>>;
  Selection?: Partial<Pick<SceneSelection, 'query'>>;
  SceneFacadeManager?: Partial<Pick<SceneFacadeManager, 'beginRecording' | 'endRecording' | 'cancelRecording'>>;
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

export function findNode(uuid: string): Node | null {
  const search = (node: Node): Node | null =>
    node.uuid === uuid ? node : node.children.reduce<Node | null>((found, child) => found ?? search(child), null);
  const scene = director.getScene();
  const nodes = cce().Node;
  const node = nodes?.query ? nodes.query(uuid) : scene && search(scene);
  return node && isValid(node, true) ? node : null;
}

/** Refreshes the inspector, and writes the override on a prefab instance. */
export function announceChange(node: Node, propPath: string): void {
  cce().Node?.emit?.('change', node, { type: 'set-property', propPath });
}

/** Returns a function that ends the recording. `keep` makes it an undo step; otherwise the data still stays changed. */
export function beginRecording(nodes: string[], label: string): (keep: boolean) => void {
  const undo = cce().SceneFacadeManager;
  const id = undo?.beginRecording?.(nodes, { tag: label });
  return (keep) => {
    if (id === undefined) return;
    if (keep) undo?.endRecording?.(id);
    else undo?.cancelRecording?.(id);
  };
}
