import { define } from './classes.mjs';
import { Component } from './component.mjs';
import { Mat4, Size } from './math.mjs';
import { Layers } from './node.mjs';

const SCREEN = new Size(800, 600);

export const view = { getDesignResolutionSize: () => SCREEN.clone() };

/** The renderer's side of an orthographic camera. */
class RenderCamera {
  width = SCREEN.width;
  height = SCREEN.height;
  matViewProj = new Mat4();
  matViewProjInv = new Mat4();
  #owner;

  constructor(owner) {
    this.#owner = owner;
    this.node = owner.node;
  }

  get enabled() {
    return this.#owner.enabledInHierarchy;
  }
  get visibility() {
    return this.#owner.visibility;
  }

  update() {
    const { orthoHeight, near, far } = this.#owner;
    const projection = Object.assign(new Mat4(), {
      m00: this.height / (this.width * orthoHeight),
      m05: 1 / orthoHeight,
      m10: 2 / (near - far),
      m14: (near + far) / (near - far),
    });
    Mat4.multiply(this.matViewProj, projection, Mat4.invert(new Mat4(), this.node.worldMatrix));
    Mat4.invert(this.matViewProjInv, this.matViewProj);
  }
}

export class Camera extends Component {
  static _executeInEditMode = true;
  static ProjectionType = { ORTHO: 0 };
  static ClearFlag = { SOLID_COLOR: 7 };

  visibility = Layers.Enum.DEFAULT;
  orthoHeight = 10;
  near = 1;
  far = 1000;
  camera = null;
  #list = null;

  onLoad() {
    this.camera = new RenderCamera(this);
  }

  onEnable() {
    this.#list = this.node.scene.renderScene.cameras;
    this.#list.push(this.camera);
  }

  onDisable() {
    this.#list.splice(this.#list.indexOf(this.camera), 1);
  }
}
define('cc.Camera', Camera);

export const screen = { devicePixelRatio: 1 };
