import { batcher2D } from './batcher.mjs';
import { EventTarget } from './events.mjs';
import { device } from './gfx.mjs';
import { activateNode, updateComponents } from './lifecycle.mjs';
import { Node } from './node.mjs';
import { CCObject } from './object.mjs';
import { resetChangedFlags } from './transform.mjs';

export class Scene extends Node {
  renderScene = { cameras: [] };

  get scene() {
    return this;
  }
}

export class Director extends EventTarget {
  static EVENT_BEGIN_FRAME = 'director_begin_frame';
  static EVENT_BEFORE_UPDATE = 'director_before_update';
  static EVENT_AFTER_UPDATE = 'director_after_update';
  static EVENT_BEFORE_PHYSICS = 'director_before_physics';
  static EVENT_AFTER_PHYSICS = 'director_after_physics';
  static EVENT_BEFORE_DRAW = 'director_before_draw';
  static EVENT_AFTER_DRAW = 'director_after_draw';
  static EVENT_END_FRAME = 'director_end_frame';

  root = { device, batcher2D };
  #systems = [];
  #scene = null;
  #isPaused = false;
  #frames = 0;

  getScene() {
    return this.#scene;
  }
  getTotalFrames() {
    return this.#frames;
  }
  isPaused() {
    return this.#isPaused;
  }
  pause() {
    this.#isPaused = true;
  }
  resume() {
    this.#isPaused = false;
  }

  registerSystem(system) {
    this.#systems.push(system);
  }

  runSceneImmediate(scene) {
    if (this.#scene) {
      this.#scene.destroy();
      for (const child of [...this.#scene.children]) child.active = false;
    }
    this.#scene = null;
    CCObject._deferredDestroy();
    this.#scene = scene;
    activateNode(scene, true);
  }

  tick(dt) {
    this.emit(Director.EVENT_BEGIN_FRAME);
    if (!this.#isPaused) {
      this.emit(Director.EVENT_BEFORE_UPDATE);
      updateComponents(dt);
      this.emit(Director.EVENT_AFTER_UPDATE);
      CCObject._deferredDestroy();
      for (const system of this.#systems) system.postUpdate(dt);
    }
    this.emit(Director.EVENT_BEFORE_DRAW);
    // Only now do cameras follow their nodes, so their matrices are a frame old in every event above.
    for (const camera of this.#scene?.renderScene.cameras ?? []) camera.update();
    batcher2D.draw();
    this.emit(Director.EVENT_AFTER_DRAW);
    resetChangedFlags();
    this.emit(Director.EVENT_END_FRAME);
    this.#frames++;
  }
}

export const director = new Director();
