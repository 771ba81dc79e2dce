import { _decorator, Component, Label, sys } from 'cc';

const { ccclass, property } = _decorator;

/** Shows a label in Chinese to those who read it. */
@ccclass('CurveSampleText')
export class SampleText extends Component {
  @property chinese = '';

  protected onLoad(): void {
    const label = this.getComponent(Label);
    if (label && this.chinese && sys.language === sys.Language.CHINESE) label.string = this.chinese;
  }
}
