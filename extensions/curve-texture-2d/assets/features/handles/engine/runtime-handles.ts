import { Camera } from 'cc';
import type { renderer } from 'cc';
import { CurveEditor } from '../curve-editor';
import { joinFrameLoop, leaveFrameLoop } from '../../../base/engine/frame-loop';
import type { FrameClient } from '../../../base/engine/frame-loop';
import type { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { GameInput } from './game-input';
import { TerrainEditing } from './terrain-editing';

/** One for all terrains, so that a press goes to only one of them. */
const gameInput = new GameInput();

function noUndo(): void {
  // The game has none. The editor itself puts the points back when a gesture is cancelled.
}

function componentOf(camera: renderer.scene.Camera): Camera | null {
  return camera.node.getComponents(Camera).find((component) => component.camera === camera) ?? null;
}

/** `editWhenRun`: a terrain's handles in the running game. */
export class RuntimeHandles implements FrameClient {
  private readonly editing: TerrainEditing;
  private readonly editor: CurveEditor;
  private camera: Camera | null = null;

  constructor(private readonly terrain: CurveTexture2D) {
    this.editing = new TerrainEditing(terrain);
    const { view } = this.editing.display;
    this.editor = new CurveEditor(this.editing.curve, {
      get pixelRatio() {
        return view.pixelRatio;
      },
      toScreen: (x, y, out) => view.toScreen(x, y, out),
      toLocal: (x, y, out) => view.toLocal(x, y, out),
      begin: noUndo,
      commit: noUndo,
      cancel: noUndo,
    });
    joinFrameLoop(this);
  }

  /** Input is matched against the view of the last frame, which is the one that the player saw. */
  beforeDraw(): void {
    const { editor, editing } = this;
    const camera = editing.isFollowing || editing.isGenerated ? null : this.findCamera();
    if (camera) {
      editing.display.lookThrough(camera);
      gameInput.add(editor);
      gameInput.tick();
    } else {
      gameInput.remove(editor);
    }
    if (camera && this.terrain.gizmoVisibleOnOff) editing.display.drawInGame(editor);
    else editing.display.clear();
  }

  destroy(): void {
    leaveFrameLoop(this);
    gameInput.remove(this.editor);
    this.editing.release();
  }

  /** Of the cameras that draw the terrain to the screen, the largest, so not a minimap; among equals, the last drawn. */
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
