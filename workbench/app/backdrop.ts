import { Container, Sprite, Texture } from 'pixi.js';
import { texture } from './art';
import type { Camera } from './camera';

/** The view's height at which the pictures have their own size. */
const DESIGN_HEIGHT = 580;
const HILLS_FOOT_COLOR = 0x97d3a8;
const CLOUDS = [
  { x: 0.08, y: 0.14, scale: 0.7 },
  { x: 0.36, y: 0.27, scale: 0.42 },
  { x: 0.58, y: 0.08, scale: 0.55 },
  { x: 0.83, y: 0.22, scale: 0.85 },
];

const wrap = (value: number, period: number) => ((value % period) + period) % period;

/** Sky, clouds and far hills, in view space, with parallax. */
export class Backdrop extends Container {
  private readonly sky = this.addChild(new Sprite(texture('sky')));
  private readonly clouds = CLOUDS.map(({ scale }) =>
    this.addChild(new Sprite({ texture: texture('cloud'), scale: 0.8 * scale, alpha: 0.5 + scale / 2 })),
  );
  private readonly hills = this.addChild(new Container());
  private readonly foot = this.addChild(new Sprite({ texture: Texture.WHITE, tint: HILLS_FOOT_COLOR }));

  follow({ x, y, width: viewWidth, height: viewHeight }: Camera, level: number): void {
    const picture = texture('far-hills');
    this.scale.set(viewHeight / DESIGN_HEIGHT);
    const [width, height] = [viewWidth / this.scale.x, DESIGN_HEIGHT];
    const tileWidth = picture.width;
    const horizon = Math.round(height * (level + 0.1 * Math.tanh(y / 1500)));
    while (this.hills.children.length < width / tileWidth + 1) {
      const left = this.hills.children.length * tileWidth;
      this.hills.addChild(new Sprite({ texture: picture, x: left, anchor: { x: 0, y: 1 } }));
    }
    this.hills.position.set(-wrap(x * 0.12, tileWidth), horizon);
    this.sky.setSize(width, horizon);
    this.foot.y = horizon - 1;
    this.foot.setSize(width, Math.max(0, height - this.foot.y));
    const lap = Math.max(width, 900) + 256;
    CLOUDS.forEach((cloud, i) => {
      this.clouds[i].position.set(wrap(cloud.x * lap + 256 - x * 0.07 * cloud.scale, lap) - 256, cloud.y * height);
    });
  }
}
