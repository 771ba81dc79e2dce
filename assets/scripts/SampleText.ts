import { _decorator, Component, Label, sys } from 'cc';

const { ccclass, property } = _decorator;

/** Replaces the label's text with `chinese` when the system language is Chinese. */
@ccclass('CurveSampleText')
export class SampleText extends Component {
  @property chinese = '';

  protected onLoad(): void {
    const label = this.getComponent(Label);
    if (label && this.chinese && sys.language === sys.Language.CHINESE) label.string = this.chinese;
  }
}
