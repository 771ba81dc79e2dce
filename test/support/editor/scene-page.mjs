// The page that plays Creator's scene process. Specs reach it through `driver.mjs`.
import * as cc from 'cc';
import { CurveTexture2D } from '../../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, resetStage, stage } from '../stage/scene.mjs';
import { serveDefaultArt } from './art.mjs';
import { addEditorNodes, cce, creator, Editor, loadScript, redo, repaint, undo } from './creator.mjs';
import { dumpComponents, findNode, savedState } from './dumps.mjs';
import { lostOnSave, makeInstance } from './prefabs.mjs';

const { Camera, CCObject, director, instantiate, screen, Vec3 } = cc;
const art = await serveDefaultArt();
const LINE = [-240, -80, 80, 240].map((x) => ({ x, y: 0 }));

/** What a spec's function gets as its first argument. */
export const scene = {
  ...{
    cc,
    cce,
    creator,
    Editor,
    stage,
    art,
    undo,
    redo,
    repaint,
    addNode,
    loadScript,
    findNode,
    makeInstance,
    lostOnSave,
  },
  terrain: null,

  /** An empty scene, seen in 2D, with the scene script freshly loaded. */
  reset(script, { withCce = true } = {}) {
    creator.script?.unload();
    Object.assign(globalThis, { Editor, cce: withCce ? cce : undefined });
    resetStage();
    // The editor draws through its own cameras only.
    stage.camera.enabled = false;
    addEditorNodes();
    Object.assign(creator, {
      passed: [],
      changes: [],
      undoStack: [],
      redoStack: [],
      editedPrefab: null,
      hasStockTools: false,
      selection: [],
      oldEvents: false,
      recording: null,
    });
    scene.look();
    creator.script = loadScript(script);
    creator.script.load();
  },

  look({ is3D = false, zoom = 1, x = 400, y = 300 } = {}) {
    const eye = creator.camera.node;
    eye.setPosition(is3D ? x - 350 : x, is3D ? y + 300 : y, is3D ? 750 : 5000);
    eye.lookAt(new Vec3(x, y, 0));
    const projection = is3D ? Camera.ProjectionType.PERSPECTIVE : Camera.ProjectionType.ORTHO;
    for (const camera of [creator.camera, creator.gizmoCamera]) {
      Object.assign(camera, { projection, orthoHeight: 300 / zoom, fov: 45, near: is3D ? 0.1 : 6, far: 1e4 });
    }
    repaint();
  },

  /** Adds a terrain with a flat curve, and selects it too. */
  addTerrain(name = 'Terrain', properties = {}, place = {}) {
    const node = addNode(name, { x: 400, y: 300, ...place });
    const terrain = Object.assign(
      node.addComponent(CurveTexture2D),
      { controlPoints: LINE, spFrame: art.dirt, thickness: 120 },
      properties,
    );
    creator.selection.push(node.uuid);
    repaint();
    return (scene.terrain = terrain);
  },

  points: (terrain = scene.terrain) => terrain.controlPoints.map(({ x, y }) => [x, y]),
  saved: () => savedState(stage.canvas),
  call: (method, ...args) =>
    Editor.Message.request('scene', 'execute-scene-script', { name: 'curve-texture-2d', method, args }),
  run: (command, ...args) => scene.call('run', command, creator.selection, args),
  dump: () => dumpComponents(creator.selection.map((uuid) => findNode(uuid).getComponent(CurveTexture2D))),

  /** Where a place in the terrain's space is in the page, by the engine's own projection. */
  toPage(x, y) {
    creator.camera.camera.update(true);
    const at = creator.camera.worldToScreen(new Vec3(x, y, 0).transformMat4(scene.terrain.node.worldMatrix));
    return [at.x / screen.devicePixelRatio, (screen.windowSize.height - at.y) / screen.devicePixelRatio];
  },

  /** After a script edit Creator rebuilds the scene: the same uuids name new objects. */
  reloadScripts() {
    const old = scene.terrain.node;
    const node = Object.assign(instantiate(old), { _id: old.uuid });
    old.destroy();
    CCObject._deferredDestroy();
    node.parent = stage.canvas;
    scene.terrain = node.getComponent(CurveTexture2D);
    repaint();
  },

  async settle() {
    for (let i = 0; i < 2; i++) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return director.getTotalFrames();
  },
};
