import { _decorator, Component } from 'cc';
import { InkLink } from './ink-link';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';

const { ccclass, disallowMultiple, executeInEditMode, menu, requireComponent } = _decorator;

/** Lets the nearest `InkField`, on this node or above it, paint this node's terrain. The ink is kept while disabled. */
@ccclass('InkSurface')
@menu('CurveTexture2D/InkSurface')
@requireComponent(CurveTexture2D)
@executeInEditMode
@disallowMultiple
export class InkSurface extends Component {
  private lazyLink: InkLink | null = null;

  /** @internal For this package's other components. It may change in any release. */
  get link(): InkLink {
    return this.lazyLink ?? (this.lazyLink = new InkLink(this, () => this.getComponent(CurveTexture2D)?.runtime));
  }

  protected onEnable(): void {
    this.link.enable();
  }

  protected start(): void {
    this.link.start();
  }

  protected onDisable(): void {
    this.link.disable();
  }
}
