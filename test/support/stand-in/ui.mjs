import { batcher2D, RenderData } from './batcher.mjs';
import { define } from './classes.mjs';
import { Component } from './component.mjs';
import { Color, Size, Vec2 } from './math.mjs';

class UIComponent extends Component {
  static _executeInEditMode = true;
}

export class UITransform extends UIComponent {
  _contentSize = new Size(100, 100);
  _anchorPoint = new Vec2(0.5, 0.5);

  get contentSize() {
    return this._contentSize;
  }
  get width() {
    return this._contentSize.width;
  }
  get height() {
    return this._contentSize.height;
  }
  get anchorPoint() {
    return this._anchorPoint;
  }

  setContentSize(width, height) {
    this._contentSize = new Size(width, height);
  }

  setAnchorPoint(x, y) {
    this._anchorPoint.set(x, y);
  }
}
define('cc.UITransform', UITransform, ['_contentSize', '_anchorPoint']);

export class RenderRoot2D extends UIComponent {
  static _requireComponent = UITransform;

  onEnable() {
    batcher2D.addScreen(this);
  }

  onDisable() {
    batcher2D.removeScreen(this);
  }
}
define('cc.RenderRoot2D', RenderRoot2D);

export class Canvas extends RenderRoot2D {}
define('cc.Canvas', Canvas);

/** Emits nothing when it changes, and does not fade a mesh. */
export class UIOpacity extends UIComponent {
  _opacity = 255;

  get opacity() {
    return this._opacity;
  }
  set opacity(opacity) {
    this._opacity = Math.min(Math.max(opacity, 0), 255);
    this.onEnable();
  }

  onEnable() {
    this.node._uiProps.localOpacity = this._opacity / 255;
  }

  onDisable() {
    this.node._uiProps.localOpacity = 1;
  }
}
define('cc.UIOpacity', UIOpacity, ['_opacity']);

export class UIRenderer extends UIComponent {
  static _requireComponent = UITransform;

  color = new Color(255, 255, 255);
  customMaterial = null;
  renderData = null;
  renderEntity = { setUseLocal() {}, setRenderTransform() {} };
  _renderFlag = false;

  onEnable() {
    this.node._uiProps.uiComp = this;
    batcher2D.dirtyRenderers.add(this);
  }

  /** As before 3.8.6, it keeps its place in the buffer. */
  onDisable() {
    this._renderFlag = false;
  }

  onDestroy() {
    this.destroyRenderData();
  }

  requestRenderData() {
    return (this.renderData = new RenderData());
  }

  destroyRenderData() {
    this.renderData?.resize(0, 0);
    this.renderData = null;
  }

  updateRenderer() {
    this._assembler?.updateRenderData(this);
    this._renderFlag = !!this._canRender?.();
  }
}
define('cc.UIRenderer', UIRenderer, ['color']);

export class Sprite extends UIRenderer {
  static SizeMode = { CUSTOM: 0, TRIMMED: 1, RAW: 2 };

  spriteFrame = null;
  sizeMode = Sprite.SizeMode.TRIMMED;
}
define('cc.Sprite', Sprite, ['spriteFrame', 'sizeMode']);
