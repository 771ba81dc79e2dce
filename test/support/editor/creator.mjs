// A strict stand-in for Creator's scene process, on the real engine. It has only what we call, and throws on misuse.
import * as cc from 'cc';
import { findNode } from './dumps.mjs';
import { isOwnedByPrefab, noteChange, notePresence } from './prefabs.mjs';
import { createStockTools } from './stock-tools.mjs';
import { removeComponent, removeNode, snapshot } from './undo.mjs';

const { Camera, CCObject, Color, director, Layers, Node, screen } = cc;

export const creator = {
  /** Events that reached the stock tools. */
  passed: [],
  /** Each `change` announcement, as "node name: path". */
  changes: [],
  undoStack: [],
  redoStack: [],
  recording: null,
  /** The prefab's root in prefab mode. */
  editedPrefab: null,
  /** Whether the stock tools select nodes and grab gizmos. Otherwise they only note the events in `passed`. */
  hasStockTools: false,
  grabbedGizmo: null,
  selection: [],
  cursor: 'default',
  frames: 0,
  language: 'en',
  camera: null,
  gizmoCamera: null,
  gizmoRoot: null,
  script: null,
};

let ticking = false;
let frameRequested = false;

/** Like the editor, this runs a frame only when asked, and drops a request made during one. */
export function repaint() {
  if (ticking || frameRequested) return;
  frameRequested = true;
  requestAnimationFrame(() => {
    frameRequested = false;
    ticking = true;
    creator.frames++;
    try {
      director.tick(1 / 60);
    } finally {
      ticking = false;
    }
  });
}

/** A camera for the scene and, above it, one for gizmos. */
export function addEditorNodes() {
  const root = new Node('Editor');
  root.hideFlags |= CCObject.Flags.DontSave | CCObject.Flags.HideInHierarchy;
  root.parent = director.getScene();
  const eye = new Node('Camera');
  eye.parent = root;
  const add = (properties) => Object.assign(eye.addComponent(Camera), properties);
  creator.camera = add({
    priority: 1,
    visibility: Layers.Enum.UI_2D | Layers.Enum.DEFAULT,
    clearFlags: Camera.ClearFlag.SOLID_COLOR,
    clearColor: new Color(60, 62, 66, 255),
  });
  creator.gizmoCamera = add({
    priority: 2,
    visibility: Layers.Enum.GIZMOS | Layers.Enum.IGNORE_RAYCAST,
    clearFlags: Camera.ClearFlag.DEPTH_ONLY,
  });
  creator.gizmoRoot = new Node('Gizmos');
  creator.gizmoRoot.parent = root;
}

function createOperation() {
  const listeners = [];
  const stockTools = createStockTools(creator);
  const emit = (type, event) => {
    const mine = listeners.filter((listener) => listener.type === type).sort((a, b) => b.priority - a.priority);
    const stock = { listen: () => creator.passed.push(type) && (!creator.hasStockTools || stockTools(type, event)) };
    const order = [...mine.filter((l) => l.priority > 99), stock, ...mine.filter((l) => l.priority <= 99)];
    order.some(({ listen }) => listen(event) === false);
  };
  const keys = ({ shiftKey, ctrlKey, metaKey, altKey }) => ({ shiftKey, ctrlKey, metaKey, altKey });
  for (const type of ['mousedown', 'mousemove', 'mouseup']) {
    const forward = (event) => {
      event.stopPropagation();
      const { button, buttons } = event;
      const place = { x: event.clientX * screen.devicePixelRatio, y: event.clientY * screen.devicePixelRatio };
      const held = { leftButton: !!(buttons & 1), rightButton: !!(buttons & 2), middleButton: !!(buttons & 4) };
      emit(type, { ...place, ...held, ...keys(event), ...(creator.oldEvents ? {} : { button, buttons }) });
    };
    window.addEventListener(type, forward, true);
  }
  for (const type of ['keydown', 'keyup']) {
    window.addEventListener(type, (event) => emit(type, { key: event.key, ...keys(event) }), true);
  }
  return {
    listeners,
    on: (type, listen, priority = 0) => listeners.push({ type, listen, priority }),
    changePointer: (cursor) => (creator.cursor = cursor),
  };
}

function beginRecording(uuids, { auto = true } = {}) {
  if (creator.recording) throw new Error('A recording is already open.');
  const nodes = uuids.map((uuid) => findNode(uuid));
  const recording = { id: `step-${Math.random()}`, uuids, nodes, added: [], restore: nodes.map(snapshot) };
  creator.recording = recording;
  // Unless told otherwise, Creator ends a recording by itself after a frame.
  if (auto) requestAnimationFrame(() => creator.recording === recording && closeRecording(recording.id, true));
  return recording.id;
}

/** Ending pushes a step even if nothing changed, and cancelling puts nothing back. */
function closeRecording(id, keep) {
  const { recording } = creator;
  if (recording?.id !== id) throw new Error(`No recording ${id} is open.`);
  if (keep)
    creator.undoStack.push({ ...recording, repeat: recording.nodes.filter((node) => node._children).map(snapshot) });
  creator.recording = null;
}

function expectRecorded(node) {
  if (!creator.recording?.uuids.includes(node.uuid)) throw new Error(`${node.name} changed outside its recording.`);
}

function announce(type, node, { type: kind, propPath } = {}) {
  if (type === 'add') {
    expectRecorded(node.parent);
    creator.recording.added.push(node);
    return notePresence(node.parent, node, true);
  }
  if (!creator.recording?.added.some((added) => node.isChildOf(added))) expectRecorded(node);
  if (type === 'change' && kind === 'child-changed') return;
  const [, index, key, ...inner] = propPath.split('.');
  const exists = propPath.startsWith('__comps__.') ? key in node.components[index] : propPath in node;
  if (type !== 'change' || !exists) throw new Error(`${node.name} has no ${propPath} to ${type}.`);
  if (key) noteChange(node.components[index], [key, ...inner].join('.'));
  creator.changes.push(`${node.name}: ${propPath}`);
}

const nodeManager = {
  query: (uuid) => findNode(uuid),
  emit: announce,
  removeNode(uuid) {
    const node = findNode(uuid);
    expectRecorded(node.parent);
    if (isOwnedByPrefab(node)) throw new Error(`${node.name} belongs to a prefab, and cannot be deleted.`);
    notePresence(node.parent, node, false);
    removeNode(node);
  },
  removeComponent(uuid) {
    const component = director
      .getScene()
      .getComponentsInChildren(cc.Component)
      .find((each) => each.uuid === uuid);
    expectRecorded(component.node);
    const needs = (other) =>
      [other.constructor._requireComponent ?? []].flat().some((type) => component instanceof type);
    if (component.node.components.some((other) => other !== component && needs(other))) return false;
    notePresence(component.node, component, false);
    removeComponent(component);
    return true;
  },
};

export const cce = {
  Operation: createOperation(),
  Camera: {
    get camera() {
      return creator.camera;
    },
  },
  Gizmo: {
    get gizmoRootNode() {
      return creator.gizmoRoot;
    },
  },
  Engine: { repaintInEditMode: repaint },
  Node: nodeManager,
  Prefab: { onAddComponent: (component) => notePresence(component.node, component, true) },
  Scene: {
    get rootNode() {
      return creator.editedPrefab ?? director.getScene();
    },
  },
  Selection: { query: () => creator.selection.slice() },
  SceneFacadeManager: {
    beginRecording,
    endRecording: (id) => closeRecording(id, true),
    cancelRecording: (id) => closeRecording(id, false),
  },
};

const SCENE_MESSAGES = {
  'execute-scene-script': ({ name, method, args }) =>
    name === 'curve-texture-2d' && creator.script.methods[method](...args),
  'begin-recording': (uuids) => beginRecording(uuids, { auto: false }),
  'end-recording': cce.SceneFacadeManager.endRecording,
  'cancel-recording': cce.SceneFacadeManager.cancelRecording,
  'create-component'({ uuid, component }) {
    findNode(uuid).addComponent(component).resetInEditor?.();
    repaint();
  },
  'set-property'({ uuid, path, dump }) {
    const [, index, key] = path.split('.');
    findNode(uuid).components[index][key] = dump.value;
    repaint();
  },
};

const asJson = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

export const Editor = {
  App: { path: '/creator', version: '3.8.6' },
  I18n: { getLanguage: () => creator.language },
  Selection: {
    getSelected: () => creator.selection.slice(),
    clear: () => (creator.selection = []),
    unselect: (_, uuids) => (creator.selection = creator.selection.filter((uuid) => !uuids.includes(uuid))),
    select: (_, uuids) => creator.selection.push(...[uuids].flat()) && repaint(),
  },
  Dialog: { info: (message, { detail }) => Promise.reject(new Error(`${message} ${detail}`)) },
  Message: { request: async (to, name, ...args) => asJson(await { scene: SCENE_MESSAGES }[to][name](...asJson(args))) },
};

/** Runs a built CommonJS script. As in Creator, `cc` resolves only once the script has added the editor's path. */
export function loadScript(text) {
  const module = { exports: {}, paths: [] };
  const require = (name) => {
    if (name === 'cc' && !module.paths.includes('/creator/node_modules')) throw new Error("Cannot find module 'cc'");
    return { cc, path: { join: (...parts) => parts.join('/') }, fs: { existsSync: () => false } }[name];
  };
  new Function('module', 'exports', 'require', '__dirname', text)(module, module.exports, require, '/extension/dist');
  return module.exports;
}

export async function undo() {
  const step = creator.undoStack.pop();
  creator.redoStack.push(step);
  for (const restore of step.restore) await restore();
  repaint();
}

export async function redo() {
  const step = creator.redoStack.pop();
  creator.undoStack.push(step);
  for (const restore of step.repeat) await restore();
  repaint();
}
