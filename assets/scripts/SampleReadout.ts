import { _decorator, Component, Label, sys } from 'cc';
import { CurveTexture2D } from 'db://curve-texture-2d/index';

const { ccclass, property, requireComponent } = _decorator;

/** Shows a terrain's point count and length, and updates them on its change event. */
@ccclass('CurveSampleReadout')
@requireComponent(Label)
export class SampleReadout extends Component {
  @property({ type: CurveTexture2D }) terrain: CurveTexture2D | null = null;

  protected onEnable(): void {
    this.terrain?.on(CurveTexture2D.CHANGED, this.show, this);
    this.show();
  }

  protected onDisable(): void {
    if (this.terrain?.isValid) this.terrain.off(CurveTexture2D.CHANGED, this.show, this);
  }

  private show(): void {
    if (!this.terrain) return;
    const points = this.terrain.controlPoints.length;
    const length = Math.round(this.terrain.length);
    const isChinese = sys.language === sys.Language.CHINESE;
    const label = this.getComponent(Label) as Label;
    label.string = isChinese ? `${points} 个点，长 ${length} px` : `${points} points, ${length} px long`;
  }
}
