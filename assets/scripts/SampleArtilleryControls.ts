import { _decorator, Camera, Component, Node, UIOpacity, Vec3 } from 'cc';
import type { EventTouch } from 'cc';
import { SampleArtillery } from './SampleArtillery';

const { ccclass, property } = _decorator;

/** A touch aims, and its end fires. Buttons pick the weapon. */
@ccclass('CurveSampleArtilleryControls')
export class SampleArtilleryControls extends Component {
  @property({ type: SampleArtillery }) game: SampleArtillery | null = null;
  @property({ type: Camera }) camera: Camera | null = null;
  /** Covers the screen, under the buttons. */
  @property({ type: Node }) touchArea: Node | null = null;
  /** One for each `Weapon`. */
  @property({ type: [Node] }) weaponButtons: Node[] = [];
  @property({ type: Node }) againButton: Node | null = null;
  /** For each tank, the words that say that it is its turn, and that it has won. */
  @property({ type: [Node] }) turnBanners: Node[] = [];
  @property({ type: [Node] }) winBanners: Node[] = [];

  protected start(): void {
    this.touchArea?.on(Node.EventType.TOUCH_START, this.aim, this);
    this.touchArea?.on(Node.EventType.TOUCH_MOVE, this.aim, this);
    this.touchArea?.on(Node.EventType.TOUCH_END, this.fire, this);
    this.touchArea?.on(Node.EventType.TOUCH_CANCEL, this.fire, this);
    this.againButton?.on(Node.EventType.TOUCH_END, () => this.game?.startOver());
    this.weaponButtons.forEach((button, weapon) => button.on(Node.EventType.TOUCH_END, () => this.pick(weapon)));
    this.pick(0);
  }

  protected update(): void {
    const { game } = this;
    game?.tanks.forEach((tank, i) => {
      this.turnBanners[i].active = game.canFire && game.turn === i;
      this.winBanners[i].active = game.isOver && tank.health > 0;
    });
  }

  private pick(weapon: number): void {
    if (this.game) this.game.weapon = weapon;
    this.weaponButtons.forEach((button, i) => {
      (button.getComponent(UIOpacity) as UIOpacity).opacity = i === weapon ? 255 : 150;
    });
  }

  private placeOf(event: EventTouch): Vec3 {
    return (this.camera as Camera).screenToWorld(new Vec3(event.getLocationX(), event.getLocationY(), 0));
  }

  private aim(event: EventTouch): void {
    const { x, y } = this.placeOf(event);
    this.game?.aim(x, y);
  }

  private fire(event: EventTouch): void {
    const { x, y } = this.placeOf(event);
    this.game?.fire(x, y);
  }
}
