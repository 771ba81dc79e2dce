import { _decorator, Component, Label, Node, Sprite, SpriteFrame, sys, Texture2D, Vec2 } from 'cc';
import { InkField } from 'db://curve-texture-2d/index';
import { SampleInkPlayer } from './SampleInkPlayer';

const { ccclass, property, requireComponent } = _decorator;

const RESULT_SECONDS = 4;
/** The radius of a splat whose shot is drawn at the picture's own size. */
const FULL_RADIUS = 72;
const DISC = 32;

/** A white disc, for tinting. */
function discFrame(): SpriteFrame {
  const bytes = new Uint8Array(4 * DISC * DISC).fill(255);
  for (let i = 0; i < DISC * DISC; i++) {
    const distance = Math.hypot((i % DISC) + 0.5 - DISC / 2, Math.floor(i / DISC) + 0.5 - DISC / 2);
    bytes[4 * i + 3] = 255 * Math.min(1, Math.max(0, DISC / 2 - 0.5 - distance));
  }
  const texture = new Texture2D();
  texture.reset({ width: DISC, height: DISC, format: Texture2D.PixelFormat.RGBA8888 });
  texture.uploadData(bytes);
  return Object.assign(new SpriteFrame(), { texture, packable: false });
}

/** Plays timed rounds against a rival, and shows the shots and the score. */
@ccclass('CurveSampleInkGame')
@requireComponent(InkField)
export class SampleInkGame extends Component {
  @property({ type: SampleInkPlayer }) player: SampleInkPlayer | null = null;
  @property({ type: SampleInkPlayer }) rival: SampleInkPlayer | null = null;
  /** Holds the pictures of the shots. */
  @property({ type: Node }) shots: Node | null = null;
  /** One for each team, as wide as the whole bar. */
  @property({ type: [Node] }) bars: Node[] = [];
  @property({ type: Label }) score: Label | null = null;
  @property roundSeconds = 45;

  private time = 0;
  private disc: SpriteFrame | null = null;

  protected onLoad(): void {
    this.disc = discFrame();
  }

  protected onDestroy(): void {
    this.disc?.texture.destroy();
    this.disc?.destroy();
  }

  protected update(seconds: number): void {
    const field = this.getComponent(InkField) as InkField;
    this.time += seconds;
    if (this.time > this.roundSeconds + RESULT_SECONDS) {
      this.time = 0;
      field.clear();
    }
    const isPlaying = this.time < this.roundSeconds;
    for (const each of [this.player, this.rival]) if (each) each.enabled = isPlaying;
    if (this.rival) this.steer(this.rival);
    this.showShots(field);
    this.showScore([field.coverage(0), field.coverage(1)], isPlaying);
  }

  /** Moves the rival back and forth, and sweeps its aim ahead of it. */
  private steer(rival: SampleInkPlayer): void {
    const { time } = this;
    const { x, y } = rival.node.worldPosition;
    const goal = 60 + 440 * Math.cos(0.55 * time + 0.8);
    rival.direction = Math.abs(goal - x) < 12 ? 0 : Math.sign(goal - x);
    rival.wantsToJump = time % 2.6 > 2.5;
    const ahead = -Math.sign(Math.sin(0.55 * time + 0.8));
    rival.aim = time % 2 < 1.2 ? new Vec2(x + 200 * ahead, y + 50 + 150 * Math.sin(2.3 * time)) : null;
  }

  private showShots({ shots, teamColors }: InkField): void {
    if (!this.shots) return;
    const { children } = this.shots;
    while (children.length < shots.length) {
      const picture = Object.assign(new Node('Shot'), { layer: this.shots.layer, parent: this.shots });
      picture.addComponent(Sprite).spriteFrame = this.disc;
    }
    children.forEach((picture, i) => {
      picture.active = i < shots.length;
      if (!picture.active) return;
      const { team, position, velocity, radius } = shots[i];
      picture.setWorldPosition(position.x, position.y, 0);
      picture.angle = (Math.atan2(velocity.y, velocity.x) * 180) / Math.PI;
      picture.setScale((1.4 * radius) / FULL_RADIUS, (0.85 * radius) / FULL_RADIUS, 1);
      (picture.getComponent(Sprite) as Sprite).color = teamColors[team];
    });
  }

  private showScore(shares: number[], isPlaying: boolean): void {
    // Much of the rock cannot be reached, so a full bar means a fifth of the area, or the teams' total if that is more.
    const full = Math.max(1 / 5, shares[0] + shares[1]);
    this.bars.forEach((bar, team) => bar.setScale(shares[team] / full, 1, 1));
    const results =
      sys.language === sys.Language.CHINESE ? ['你输了', '平局', '你赢了'] : ['You lose', 'A draw', 'You win'];
    const status = isPlaying
      ? `${Math.ceil(this.roundSeconds - this.time)} s`
      : results[Math.sign(shares[0] - shares[1]) + 1];
    const [own, other] = shares.map((share) => `${(100 * share).toFixed(1)}%`);
    if (this.score) this.score.string = `${own}     ${status}     ${other}`;
  }
}
