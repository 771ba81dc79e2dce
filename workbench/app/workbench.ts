import { Container, type WebGLRenderer } from 'pixi.js';
import { View } from '../../extensions/curve-texture-2d/assets/base/mesh/mesh-data';
import { button, byId, messageOf, type ButtonOptions, type Control } from '../ui/dom';
import { Shell, type Place } from '../ui/shell';
import { Backdrop } from './backdrop';
import type { Camera } from './camera';
import { Editing } from './editing';
import { Gestures } from './gestures';
import { Keyboard } from './keyboard';
import { say, type Words } from './language';
import type { Tool } from './tool';
import { Stage } from './stage';

/** The default export of a file in features/. It runs once, and the first scene opens when it is done. */
export type Feature = (bench: Workbench) => void | Promise<void>;

/** The default export of a file in scenes/. The file's name is its address: `?scene=name`. */
export interface Scene {
  name: Words;
  /** Lower comes first among the tabs. The lowest opens at the start. */
  order: number;
  /** Fills an empty stage. Hooks, tools and controls that this adds to the workbench apply only while the scene shows. */
  build(stage: Stage, bench: Workbench): void;
}

export interface Hooks {
  /** Another stage shows. */
  scene(): void;
  /** Before each fixed physics step. */
  step(): void;
  /** Once a frame, after physics and before terrains are rebuilt. Call `invalidate` to get another frame. */
  frame(seconds: number): void;
  /** Once a frame, after terrains are rebuilt and before drawing. */
  draw(): void;
  /** A key went up, or went down and is not for the focused control. Return true to keep it from other hooks and from the browser. */
  key(event: KeyboardEvent): boolean | void;
}

/** After a stall, the world slows down and does not jump. */
const MAX_FRAME_SECONDS = 0.1;

/** What scenes and features plug into. It draws a frame only when asked to, or while something moves. */
export class Workbench {
  /** Over the world, in view space. */
  readonly overlay = new Container();
  readonly editing: Editing;
  readonly gestures: Gestures;
  /** The scene that shows. */
  stage: Stage = new Stage('', this);
  /** Counts the frames drawn. */
  frames = 0;

  private readonly shell = new Shell();
  private readonly backdrop = new Backdrop();
  private readonly screen = new Container({ children: [this.backdrop, this.stage.root, this.overlay] });
  private readonly seen = new View();
  private readonly stages = new Map<string, Stage>();
  private readonly hooks: { [Name in keyof Hooks]: Hooks[Name][] } = {
    scene: [],
    step: [],
    frame: [],
    draw: [],
    key: [],
  };
  private readonly tools: { tool: Tool; applies(): boolean }[] = [];
  private chosenTool: Tool | undefined;
  /** The stage whose scene is being built. */
  private building: Stage | undefined;
  private frameRequested = false;
  private lastFrameTime: number | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    /** By id, in the order of their tabs. */
    readonly scenes: ReadonlyMap<string, Scene>,
  ) {
    this.gestures = new Gestures(renderer.canvas, this);
    this.editing = new Editing(this);
    new ResizeObserver(() => this.invalidate()).observe(byId('view'));
    renderer.canvas.addEventListener('webglcontextrestored', () => this.invalidate());
    new Keyboard(this, (event) => this.key(event));
    // Any control may have changed something, so draw a frame.
    for (const type of ['click', 'input', 'change']) window.addEventListener(type, () => this.invalidate());
    window.addEventListener('error', ({ error }) => error && this.tell(messageOf(error)));
    window.addEventListener('unhandledrejection', ({ reason }) => this.tell(messageOf(reason)));
  }

  get camera(): Camera {
    return this.stage.camera;
  }

  /** The chosen tool, or the first when this scene does not have it. */
  get tool(): Tool | undefined {
    const tools = this.tools.filter(({ applies }) => applies()).map(({ tool }) => tool);
    return tools.find((tool) => tool === this.chosenTool) ?? tools[0];
  }

  chooseTool(id: string): void {
    this.releaseTool();
    this.chosenTool = this.tools.find(({ tool, applies }) => tool.id === id && applies())?.tool;
    this.invalidate();
  }

  /** Shows a scene, building it the first time, or again from nothing when `fresh`. */
  show(id: string, fresh = false): void {
    this.releaseTool();
    this.tell('');
    this.stage.root.removeFromParent();
    if (fresh) this.stages.get(id)?.root.destroy({ children: true });
    const kept = fresh ? undefined : this.stages.get(id);
    this.stage = kept ?? new Stage(id, this);
    this.stages.set(id, this.stage);
    this.screen.addChildAt(this.stage.root, 1);
    this.fitView();
    if (!kept) this.build(this.scenes.get(id)!);
    for (const hook of this.hooks.scene) hook();
    this.rebuildControls();
  }

  on<Name extends keyof Hooks>(name: Name, hook: Hooks[Name]): void {
    const applies = this.scope();
    const scoped = (argument: never) => applies() && hook(argument);
    this.hooks[name].push(scoped as Hooks[Name]);
  }

  addTool(tool: Tool): void {
    this.tools.push({ tool, applies: this.scope() });
    this.tools.sort((a, b) => a.tool.order - b.tool.order);
    const { name, icon, order } = tool;
    this.addButton('tools', order, {
      name,
      icon,
      press: () => this.chooseTool(tool.id),
      pressed: () => this.tool === tool,
    });
  }

  addButton(place: Place, order: number, options: ButtonOptions): void {
    this.addControl(place, order, () => button(options));
  }

  /** Adds a part of the panel. `build` runs again when the scene, the selected terrain or the language changes. */
  addSection(title: Words, order: number, build: (stage: Stage) => Control[]): void {
    this.addControl('panel', order, () => this.shell.section(title, build(this.stage)));
  }

  addControl(place: Place, order: number, build: () => Control | undefined): void {
    const applies = this.scope();
    this.shell.add({ place, order, build: () => (applies() ? build() : undefined) });
  }

  /** Has every control built again, for a list that has grown or shrunk. */
  rebuildControls(): void {
    this.shell.markOutdated();
    this.invalidate();
  }

  /** Shows a message over the view for a few seconds, or hides it if empty. An error that nothing catches is shown this way too. */
  tell(message: Words | string): void {
    this.shell.showMessage(say(message));
  }

  /** Asks for a frame. Edits to terrains, undo steps, controls and camera gestures do so by themselves. */
  invalidate(): void {
    if (this.frameRequested) return;
    this.frameRequested = true;
    requestAnimationFrame((time) => this.frame(time));
  }

  cameraMoved(panned: boolean): void {
    if (panned) this.stage.following = false;
    this.invalidate();
  }

  private build(scene: Scene): void {
    this.building = this.stage;
    try {
      scene.build(this.stage, this);
    } finally {
      this.building = undefined;
    }
  }

  /** Gives a test of whether what is being added applies now: always for a feature, on its own stage for a scene. */
  private scope(): () => boolean {
    const owner = this.building;
    return () => !owner || owner === this.stage;
  }

  private releaseTool(): void {
    this.gestures.cancel();
    this.tool?.leave?.();
  }

  private key(event: KeyboardEvent): void {
    const down = event.type === 'keydown';
    const used =
      (event.key === 'Escape' && down && this.gestures.cancel()) ||
      this.tool?.key?.(event) ||
      this.hooks.key.some((hook) => hook(event));
    if (!used) return;
    event.preventDefault();
    this.invalidate();
  }

  private fitView(): void {
    const { renderer, camera } = this;
    const view = byId('view');
    const [width, height] = [Math.max(1, view.clientWidth), Math.max(1, view.clientHeight)];
    const resolution = Math.min(2, devicePixelRatio);
    Object.assign(camera, { width, height });
    const [dx, dy] = [renderer.screen.width - width, renderer.screen.height - height];
    if (Math.hypot(dx, dy) >= 1 || renderer.resolution !== resolution) renderer.resize(width, height, resolution);
  }

  private frame(time: number): void {
    const { stage, camera, hooks } = this;
    const seconds = this.lastFrameTime === undefined ? 1 / 60 : (time - this.lastFrameTime) / 1000;
    const elapsed = Math.min(seconds, MAX_FRAME_SECONDS);
    this.frameRequested = false;
    this.fitView();

    for (const terrain of stage.terrains) terrain.flushColliders();
    stage.physics.advance(elapsed, () => hooks.step.forEach((hook) => hook()));
    for (const hook of hooks.frame) hook(elapsed);
    const { minX, minY, maxX, maxY } = camera.box;
    this.seen.box.set(minX, minY, maxX, maxY);
    this.seen.zoom = camera.zoom;
    for (const terrain of stage.terrains) terrain.flushMeshes(this.seen);
    for (const hook of hooks.draw) hook();

    this.backdrop.follow(camera, stage.horizon);
    stage.root.scale.set(camera.zoom, -camera.zoom);
    stage.root.position.copyFrom(camera.toView({ x: 0, y: 0 }));
    this.renderer.render(this.screen);
    this.shell.update();
    this.frames++;

    if (stage.physics.awake) this.invalidate();
    this.lastFrameTime = this.frameRequested ? time : undefined;
  }
}
