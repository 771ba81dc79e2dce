import { _decorator, Camera, Component, Input, input, KeyCode, Node, Vec2, Vec3 } from 'cc';
import type { EventKeyboard, EventTouch } from 'cc';
import { SampleInkPlayer } from './SampleInkPlayer';

const { ccclass, property } = _decorator;

type Action = 'left' | 'right' | 'jump';

const KEY_ACTIONS: Record<number, Action | undefined> = {
  [KeyCode.ARROW_LEFT]: 'left',
  [KeyCode.KEY_A]: 'left',
  [KeyCode.ARROW_RIGHT]: 'right',
  [KeyCode.KEY_D]: 'right',
  [KeyCode.ARROW_UP]: 'jump',
  [KeyCode.KEY_W]: 'jump',
  [KeyCode.SPACE]: 'jump',
};

/** Keys and buttons move a player, and a touch anywhere else shoots. */
@ccclass('CurveSampleInkControls')
export class SampleInkControls extends Component {
  @property({ type: SampleInkPlayer }) player: SampleInkPlayer | null = null;
  @property({ type: Node }) left: Node | null = null;
  @property({ type: Node }) right: Node | null = null;
  @property({ type: Node }) jump: Node | null = null;

  /** The action of each key and button that is down. */
  private readonly held = new Map<unknown, Action>();

  protected onLoad(): void {
    for (const action of ['left', 'right', 'jump'] as const) {
      const button = this[action];
      button?.on(Node.EventType.TOUCH_START, () => this.hold(button, action), this);
      button?.on(Node.EventType.TOUCH_END, () => this.hold(button), this);
      button?.on(Node.EventType.TOUCH_CANCEL, () => this.hold(button), this);
    }
  }

  protected onEnable(): void {
    this.listen('on');
  }

  protected onDisable(): void {
    this.listen('off');
  }

  private listen(method: 'on' | 'off'): void {
    input[method](Input.EventType.KEY_DOWN, this.keyDown, this);
    input[method](Input.EventType.KEY_UP, this.keyUp, this);
    input[method](Input.EventType.TOUCH_START, this.aim, this);
    input[method](Input.EventType.TOUCH_MOVE, this.aim, this);
    input[method](Input.EventType.TOUCH_END, this.holdFire, this);
    input[method](Input.EventType.TOUCH_CANCEL, this.holdFire, this);
  }

  private keyDown({ keyCode }: EventKeyboard): void {
    this.hold(keyCode, KEY_ACTIONS[keyCode]);
  }

  private keyUp({ keyCode }: EventKeyboard): void {
    this.hold(keyCode);
  }

  private hold(control: unknown, action?: Action): void {
    if (action) this.held.set(control, action);
    else this.held.delete(control);
    if (!this.player) return;
    const actions = Array.from(this.held.values());
    this.player.direction = Number(actions.includes('right')) - Number(actions.includes('left'));
    this.player.wantsToJump = actions.includes('jump');
  }

  private aim(event: EventTouch): void {
    const { x, y } = event.getLocation();
    const world = this.node.parent?.getComponentInChildren(Camera)?.screenToWorld(new Vec3(x, y, 0));
    if (this.player && world) this.player.aim = new Vec2(world.x, world.y);
  }

  private holdFire(): void {
    if (this.player) this.player.aim = null;
  }
}
