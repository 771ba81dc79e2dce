import type { Container } from 'pixi.js';
import {
  between,
  CurveEditor,
  DEFAULT_EDIT_SETTINGS,
  drawOverlay,
  mapPoint,
  snapToNeighbours,
  Triangles,
} from '../../extensions/curve-texture-2d/source/editing';
import type * as core from '../../extensions/curve-texture-2d/source/editing';
import { TriangleMesh } from '../terrain/triangle-mesh';
import type { Terrain } from '../terrain/terrain';
import { byId } from '../ui/dom';
import { BodyDrag, isClick } from './body-drag';
import type { Snapshot } from './history';
import type { Pointer, Tool } from './tool';
import type { Stage } from './stage';

/** One of the editor's curve tools, as the tool bar shows it. */
export interface CurveTool extends Pick<Tool, 'id' | 'name' | 'hint' | 'touchHint' | 'icon' | 'order'> {
  gestures: core.Tool;
  /** For a tool that works on the points but does not show them. */
  needsOwnPoints?: boolean;
  /** A drag that the gestures leave alone moves the terrain that is drawn under it. */
  dragsBodies?: boolean;
  /** What a gesture's undo step covers, if not the terrain's points and properties. */
  snapshot?: Snapshot;
}

const CURSORS: Partial<Record<core.HoverKind, string>> = {
  none: '',
  move: 'move',
  insert: 'copy',
  extend: 'copy',
  draw: 'crosshair',
  brush: 'crosshair',
  cut: 'crosshair',
};
/** CSS pixels. */
const PICK_REACH = 12;
const HANDLE_SCALE = 1.3;

const hasHandles = ({ properties, core }: Terrain) => properties.gizmoVisibleOnOff && !core.isGenerated;
const onScreen = (pointer: Pointer): core.Pointer => ({ ...pointer, ...pointer.view });

/** What editing needs of the workbench. */
interface EditingHost {
  readonly overlay: Container;
  readonly stage: Stage;
  readonly camera: Stage['camera'];
  readonly tool: Tool | undefined;
  readonly gestures: { readonly active: boolean };
  addTool(tool: Tool): void;
  on(name: 'draw', hook: () => void): void;
  invalidate(): void;
}

/** Runs the editor's gestures on the selected terrain, and draws its handles. */
export class Editing {
  /** Shared by every terrain. Change its fields at any time. */
  readonly settings: core.EditSettings = { ...DEFAULT_EDIT_SETTINGS };
  snapsToTerrains = true;
  private readonly triangles = new Triangles();
  private readonly mesh = new TriangleMesh();
  private readonly tools = new Map<Tool | undefined, CurveTool>();
  private current: { terrain: Terrain; editor: CurveEditor } | undefined;

  constructor(private readonly bench: EditingHost) {
    bench.overlay.addChild(this.mesh);
    bench.on('draw', () => this.draw());
  }

  /** The editor of the selected terrain, or of the terrain that it follows. */
  get editor(): CurveEditor | undefined {
    const terrain = this.bench.stage.selected?.source;
    if (terrain !== this.current?.terrain) {
      this.current?.editor.finish();
      this.current = terrain && { terrain, editor: this.editorFor(terrain) };
    }
    const editor = this.current?.editor;
    if (!editor) return undefined;
    Object.assign(editor.settings, this.settings);
    editor.tool = this.tools.get(this.bench.tool)?.gestures ?? editor.tool;
    return editor;
  }

  /** The editor, if one of its tools is chosen and can be used: a point tool needs handles that are shown. */
  private get shownEditor(): CurveEditor | undefined {
    const editor = this.tools.has(this.bench.tool) ? this.editor : undefined;
    const terrain = this.current?.terrain;
    const needsHandles = editor?.tool.showsPoints || this.tools.get(this.bench.tool)?.needsOwnPoints;
    return needsHandles && !(terrain && hasHandles(terrain)) ? undefined : editor;
  }

  /** The terrains that show a curve of their own, other than the one being edited. */
  neighbours(): (core.Neighbour & { terrain: Terrain })[] {
    const { terrains, selected } = this.bench.stage;
    const others = terrains.filter((terrain) => terrain.source === terrain && terrain !== selected?.source);
    return this.seenFromSelected(others);
  }

  /** Those of `terrains` that are shown, each with the map from its space to that of the terrain being edited. */
  seenFromSelected(terrains: Terrain[]): (core.Neighbour & { terrain: Terrain })[] {
    const own = this.bench.stage.selected?.source;
    return terrains.flatMap((terrain) => {
      const toOwn = own && terrain.isShown && between(terrain.toWorld, own.toWorld);
      return toOwn ? { terrain, core: terrain.core, toOwn } : [];
    });
  }

  addTool(options: CurveTool): void {
    let unusedPress: Pointer | undefined;
    let drag: BodyDrag | undefined;
    const feed = <Result>(send: (editor: CurveEditor) => Result): Result | undefined => {
      const editor = this.shownEditor;
      const revision = editor?.revision;
      const result = editor && send(editor);
      if (editor?.revision !== revision) this.bench.invalidate();
      return result;
    };
    const tool: Tool = {
      ...options,
      down: (pointer) => {
        const taken = feed((editor) => editor.pointerDown(onScreen(pointer))) ?? false;
        unusedPress = taken ? undefined : pointer;
        drag = !taken && options.dragsBodies ? this.bodyDragAt(pointer) : undefined;
        return taken || !!drag;
      },
      move(pointer) {
        feed((editor) => editor.pointerMove(onScreen(pointer)));
        drag?.move(pointer);
      },
      up: (pointer) => {
        feed((editor) => editor.pointerUp(onScreen(pointer)));
        drag?.finish();
        drag = undefined;
        this.bench.stage.history.dropPrepared();
        if (unusedPress) this.selectClicked(unusedPress, pointer);
      },
      cancel: () => {
        drag?.cancel();
        drag = undefined;
        feed((editor) => {
          editor.cancel();
          editor.finish();
        });
        this.bench.stage.history.dropPrepared();
      },
      leave: () => feed((editor) => editor.pointerLeave()),
      key(event) {
        const command = event.ctrlKey || event.metaKey;
        feed((editor) => editor.setModifiers(event.shiftKey, command));
        return event.type === 'keydown' && !command && !!feed((editor) => editor.keyDown(event.key));
      },
    };
    this.tools.set(tool, options);
    this.bench.addTool(tool);
  }

  /** Ground that is generated, or whose handles are hidden, stays where it is. */
  private bodyDragAt(pointer: Pointer): BodyDrag | undefined {
    const { stage } = this.bench;
    const terrain = pointer.alt ? undefined : stage.terrainAt(pointer, 0);
    return terrain && hasHandles(terrain) ? new BodyDrag(stage, terrain, pointer, this.settings) : undefined;
  }

  private selectClicked(down: Pointer, up: Pointer): void {
    const { stage } = this.bench;
    if (!isClick(down, up)) return;
    const clicked = stage.terrainAt(up, PICK_REACH / stage.camera.zoom);
    if (clicked && clicked !== stage.selected?.source) stage.selected = clicked;
  }

  private editorFor(terrain: Terrain): CurveEditor {
    const editor = new CurveEditor(terrain.editable, this.hostFor(terrain));
    const { session } = editor;
    session.findSnap = (at, pointer) =>
      this.snapsToTerrains ? snapToNeighbours(session, this.neighbours(), at, pointer) : null;
    return editor;
  }

  private hostFor(terrain: Terrain): core.EditHost {
    const { camera, history } = this.bench.stage;
    let open: { snapshot: Snapshot; undo(): void };
    return {
      pixelRatio: 1,
      toScreen: (x, y, out) => !!Object.assign(out, camera.toView(mapPoint(terrain.toWorld, { x, y }))),
      toLocal: (x, y, out) => !!Object.assign(out, terrain.toOwn(camera.toWorld({ x, y }))),
      begin: () => {
        const own = this.bench.gestures.active ? this.tools.get(this.bench.tool)?.snapshot : undefined;
        const snapshot = own ?? terrain.snapshot;
        open = { snapshot, undo: snapshot() };
      },
      commit: () => history.record({ undo: open.undo, redo: open.snapshot() }),
      cancel() {},
    };
  }

  private draw(): void {
    const { width, height } = this.bench.camera;
    const editor = this.shownEditor;
    const handles = this.current?.terrain.properties;
    this.triangles.clear();
    if (editor && handles) {
      // A finger that is held still sends no events, so a long press is timed here.
      editor.tick(performance.now());
      if (editor.gesture?.tick) this.bench.invalidate();
      const { r, g, b } = handles.gizmoColor;
      const color: core.Rgba = [r, g, b, 255];
      drawOverlay(editor, { width, height, color, handleScale: HANDLE_SCALE }, this.triangles);
    }
    this.mesh.showTriangles(this.triangles);
    byId('view').style.cursor = CURSORS[editor?.hover.kind ?? 'none'] ?? 'pointer';
  }
}
