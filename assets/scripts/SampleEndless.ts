import { _decorator, Color, Component, Contact2DType, Label, Node, PhysicsSystem2D, Sprite, sys } from 'cc';
import type { Collider2D, Vec2 } from 'cc';
import { EndlessTerrain, TerrainProps, TerrainZones } from 'db://curve-texture-2d/index';
import { SampleBackdrop } from './SampleBackdrop';
import { SampleCamera } from './SampleCamera';
import { SampleCar } from './SampleCar';
import { courseHeight, FALLEN_Y, isClearOfJump } from './SampleCourse';

const { ccclass, property } = _decorator;

const PIXELS_PER_METRE = 32;
const BEST_KEY = 'curve-sample-endless-best';
const TANK_SECONDS = 16;
/** Fuel burns faster as a run goes on: twice as fast after this many metres. */
const DOUBLE_BURN_METRES = 3000;
/** A car with an empty tank may still roll to a can for about this long. */
const COAST_SECONDS = 2;
/** In the terrain's space. A fallen car waits here, out of sight, for the next run. */
const WAITING_Y = -2000;
const FULL = new Color(120, 214, 70);
const LOW = new Color(240, 72, 62);
const LOW_SHARE = 0.3;

/** The rules of the endless game: coins, fuel, the end of a run and the best distance. */
@ccclass('CurveSampleEndless')
export class SampleEndless extends Component {
  @property({ type: EndlessTerrain }) endless: EndlessTerrain | null = null;
  @property({ type: TerrainZones }) zones: TerrainZones | null = null;
  @property({ type: [TerrainProps] }) scenery: TerrainProps[] = [];
  @property({ type: TerrainProps }) coins: TerrainProps | null = null;
  @property({ type: TerrainProps }) cans: TerrainProps | null = null;
  @property({ type: SampleCar }) car: SampleCar | null = null;
  /** The part of the backdrop that fades in over snow. */
  @property({ type: Sprite }) peaks: Sprite | null = null;
  @property({ type: Label }) score: Label | null = null;
  @property({ type: Label }) bestLabel: Label | null = null;
  @property({ type: Sprite }) fuelBar: Sprite | null = null;
  /** Shown when a run is over, with one of the two headlines and the result. A tap on it starts the next. */
  @property({ type: Node }) endScreen: Node | null = null;
  @property({ type: Node }) noFuel: Node | null = null;
  @property({ type: Node }) fell: Node | null = null;
  @property({ type: Label }) result: Label | null = null;

  collected = 0;
  /** In seconds. It goes below 0 while the car coasts. */
  fuel = TANK_SECONDS;
  /** The farthest that this run has come, and that any has, in metres. */
  distance = 0;
  best = 0;
  /** Fuel burns from the first touch of a pedal. */
  state: 'ready' | 'driving' | 'over' = 'ready';

  private camera: SampleCamera | null = null;
  private snowShare = 0;
  private readonly peaksColor = Color.WHITE.clone();

  protected onLoad(): void {
    if (this.endless) this.endless.heightFunction = courseHeight;
    for (const props of this.scenery) props.filter = isClearOfJump;
    if (this.coins) this.coins.filter = isClearOfJump;
    this.camera = this.node.scene.getComponentInChildren(SampleCamera);
    const saved = Number(sys.localStorage.getItem(BEST_KEY));
    this.best = Number.isInteger(saved) && saved > 0 ? saved : 0;
    this.endScreen?.on(Node.EventType.TOUCH_START, () => this.car?.restart());
  }

  protected onEnable(): void {
    PhysicsSystem2D.instance.on(Contact2DType.BEGIN_CONTACT, this.touched, this);
    this.endless?.node.on(EndlessTerrain.ORIGIN_SHIFTED, this.shifted, this);
    this.car?.node.on(SampleCar.RESTARTED, this.startRun, this);
  }

  protected onDisable(): void {
    PhysicsSystem2D.instance.off(Contact2DType.BEGIN_CONTACT, this.touched, this);
    this.endless?.node?.off(EndlessTerrain.ORIGIN_SHIFTED, this.shifted, this);
    this.car?.node?.off(SampleCar.RESTARTED, this.startRun, this);
    this.saveBest();
  }

  protected update(seconds: number): void {
    const { car, endless } = this;
    if (!car?.chassis || !endless) return;
    const { x, y } = car.chassis.node.worldPosition;
    const originY = endless.node.worldPosition.y;
    const hasFallen = y < originY + FALLEN_Y;
    if (y < originY + WAITING_Y) car.placeAt(x, originY + WAITING_Y);
    if (this.camera) this.camera.target = hasFallen ? null : car.chassis.node;

    if (this.state === 'ready' && car.throttle !== 0) this.state = 'driving';
    if (this.state === 'driving') {
      this.fuel -= seconds * (1 + this.distance / DOUBLE_BURN_METRES);
      this.distance = Math.max(this.distance, Math.floor(endless.followX / PIXELS_PER_METRE));
      if (hasFallen || this.fuel < -COAST_SECONDS) this.endRun(hasFallen);
    }
    car.isEngineOn = this.state !== 'over' && this.fuel > 0;
    this.showProgress();
    this.fadePeaks(this.zones?.zoneAt(endless.followX)?.name === 'snow' ? seconds : -seconds);
  }

  private startRun(): void {
    this.saveBest();
    this.state = 'ready';
    this.fuel = TANK_SECONDS;
    this.distance = this.collected = this.snowShare = 0;
    this.coins?.restoreAll();
    this.cans?.restoreAll();
    if (this.car?.chassis) this.camera?.jumpTo(this.car.chassis.node);
    if (this.endScreen) this.endScreen.active = false;
  }

  private endRun(hasFallen: boolean): void {
    this.state = 'over';
    if (this.result) this.result.string = `${this.distance > this.best ? '★ ' : ''}${this.distance} m`;
    if (this.fell) this.fell.active = hasFallen;
    if (this.noFuel) this.noFuel.active = !hasFallen;
    if (this.endScreen) this.endScreen.active = true;
    this.saveBest();
  }

  private saveBest(): void {
    if (this.distance <= this.best) return;
    this.best = this.distance;
    sys.localStorage.setItem(BEST_KEY, String(this.best));
  }

  private showProgress(): void {
    if (this.score) this.score.string = `${this.distance} m   ● ${this.collected}`;
    if (this.bestLabel) this.bestLabel.string = `★ ${Math.max(this.best, this.distance)} m`;
    if (!this.fuelBar) return;
    const share = Math.max(0, this.fuel / TANK_SECONDS);
    this.fuelBar.node.setScale(share, 1, 1);
    this.fuelBar.color = share < LOW_SHARE ? LOW : FULL;
  }

  private fadePeaks(change: number): void {
    this.snowShare = Math.min(1, Math.max(0, this.snowShare + change));
    this.peaksColor.a = Math.round(255 * this.snowShare);
    if (this.peaks) this.peaks.color = this.peaksColor;
  }

  private touched(a: Collider2D, b: Collider2D): void {
    if (this.state === 'over') return;
    if (this.coins?.remove(a.node) || this.coins?.remove(b.node)) this.collected++;
    if (this.cans?.remove(a.node) || this.cans?.remove(b.node)) this.fuel = TANK_SECONDS;
  }

  /** Keeps remembered world positions right. */
  private shifted({ x, y }: Vec2): void {
    this.car?.startPosition.add3f(x, y, 0);
    const backdrop = this.node.scene.getComponentInChildren(SampleBackdrop);
    if (backdrop) backdrop.originX += x;
  }
}
