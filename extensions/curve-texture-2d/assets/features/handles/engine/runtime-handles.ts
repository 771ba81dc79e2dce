import { Camera, RenderRoot2D } from 'cc';
import type { renderer } from 'cc';
import { CurveEditor } from '../curve-editor';
import { SurfaceCurve } from '../surface-curve';
import { joinFrameLoop, leaveFrameLoop } from '../../../base/engine/frame-loop';
import type { FrameClient } from '../../../base/engine/frame-loop';
import type { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { GameInput } from './game-input';
import { HandleDisplay } from './handle-display';

/** Larger than in the editor, because the game may be played with fingers. */
const STYLE = { handleScale: 1.4 };

/** One for all terrains, so that a press goes to only one of them. */
const gameInput = new GameInput();

/** The game has no undo. `CurveEditor` itself puts the points back when a gesture is cancelled. */
const NO_UNDO = { begin() {}, commit() {}, cancel() {} };

function componentOf(camera: renderer.scene.Camera): Camera | null {
  return camera.node.getComponents(Camera).find((component) => component.camera === camera) ?? null;
}

/** `editWhenRun`: a terrain's handles in the running game. */
export class RuntimeHandles implements FrameClient {
  private readonly curve: SurfaceCurve;
  private readonly display: HandleDisplay;
  private readonly editor: CurveEditor;
  private camera: Camera | null = null;

  constructor(private readonly terrain: CurveTexture2D) {
    this.curve = new SurfaceCurve(() => terrain.core.surface);
    this.display = new HandleDisplay(terrain, this.curve);
    this.editor = new CurveEditor(this.curve, Object.assign(this.display.view, NO_UNDO));
    joinFrameLoop(this);
  }

  /** Input is matched against the view of the last frame, which is the one that the player saw. */
  beforeDraw(): void {
    const { editor, display, terrain } = this;
    const camera = terrain.core.isFollowing || terrain.core.isGenerated ? null : this.findCamera();
    if (camera) {
      display.lookThrough(camera);
      gameInput.add(editor);
      gameInput.tick();
    } else {
      gameInput.remove(editor);
    }
    if (camera && terrain.gizmoVisibleOnOff) this.draw();
    else display.clear();
  }

  destroy(): void {
    leaveFrameLoop(this);
    gameInput.remove(this.editor);
    this.display.clear();
    this.curve.dispose();
  }

  /** As the scene's last 2D root, the handles draw above the Canvas. */
  private draw(): void {
    const { display, terrain } = this;
    const { node, meshView } = display.place(terrain.node.scene, terrain.node.layer);
    meshView.path = terrain.drawPath;
    if (!node.getComponent(RenderRoot2D)) node.addComponent(RenderRoot2D);
    display.draw(this.editor, STYLE);
  }

  /** The camera with the largest viewport that draws the terrain, which rules out a minimap. A tie goes to the last drawn. */
  private findCamera(): Camera | null {
    const { scene, layer } = this.terrain.node;
    const cameras = scene?.renderScene?.cameras;
    let best: renderer.scene.Camera | null = null;
    let bestArea = 0;
    for (let i = 0; cameras && i < cameras.length; i++) {
      const camera = cameras[i];
      if (!camera.enabled || (camera.visibility & layer) === 0 || !camera.window?.swapchain) continue;
      const area = camera.viewport.width * camera.viewport.height;
      if (best && (area < bestArea || (area === bestArea && camera.priority < best.priority))) continue;
      best = camera;
      bestArea = area;
    }
    if (best && this.camera?.camera !== best) this.camera = componentOf(best);
    return best && this.camera;
  }
}
