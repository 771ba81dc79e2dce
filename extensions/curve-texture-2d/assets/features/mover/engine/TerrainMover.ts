import { _decorator, Component, Enum } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { createSample } from '../../../base/curve/queries';
import { MAX_REACH } from '../../endless/ground';
import { rule } from '../../../base/terrain/schema';
import { MoverEnd, travel } from '../travel';
import { MAX_COORDINATE } from '../../../base/geometry/limits';
import { findTerrain } from '../../../base/engine/find-terrain';
import { Problems } from '../../../base/terrain/problems';
import { requestRepaint } from '../../../base/engine/repaint';
import { acceptOption, savedOptions, usableOptions } from '../../../base/engine/saved-options';
import { toWorld } from '../../../base/engine/world-queries';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';

const { ccclass, disallowMultiple, executeInEditMode, menu, property } = _decorator;

const RULES = {
  speed: rule(200, -MAX_COORDINATE, MAX_COORDINATE),
  distance: rule(0, -100 * MAX_REACH, 100 * MAX_REACH),
  lift: rule(0, -MAX_COORDINATE, MAX_COORDINATE),
};
const AT_END = { ...rule(MoverEnd.REPEAT, 0, MoverEnd.PING_PONG), whole: true };
const ALL_RULES = { ...RULES, atEnd: AT_END };
type MoverOptions = Record<keyof typeof ALL_RULES, number>;

const sample = createSample();

/** Moves its node along a terrain's curve at constant speed. In the editor it only puts it at `distance`. */
@ccclass('TerrainMover')
@menu('CurveTexture2D/TerrainMover')
@executeInEditMode
@disallowMultiple
@savedOptions(RULES)
export class TerrainMover extends Component {
  /** The event that the node sends when it comes to an end of the curve, or finishes a lap. */
  static readonly REACHED_END = 'mover-reached-end';

  /** Without one it is the terrain on the nearest node above. */
  @property({ type: CurveTexture2D }) terrain: CurveTexture2D | null = null;
  /** Turns the node so that its y axis points away from the ground. */
  @property rotate = true;

  @property private _atEnd = MoverEnd.REPEAT;

  // `savedOptions` defines these.
  /** Pixels a second, in the terrain's space. A negative one runs against the curve. */
  declare speed: number;
  /** Where the node is along the curve. */
  declare distance: number;
  /** How far off the surface the node stays, in world pixels. */
  declare lift: number;

  /** @internal */
  readonly problems = new Problems(this, 'TerrainMover');

  private readonly journey = { distance: 0, heading: 1 };
  /** Null when a field has changed. */
  private options: MoverOptions | null = null;
  private turnedTo = NaN;
  declare private _distance: number;

  /** What happens at the end of the curve. */
  @property({ type: Enum(MoverEnd) })
  get atEnd(): MoverEnd {
    return this._atEnd;
  }
  set atEnd(value: MoverEnd) {
    this._atEnd = acceptOption('atEnd', AT_END, value);
    this.journey.heading = 1;
    this.onRestore();
  }

  /** @internal Setters call it. So does the editor after undo, which may have written the fields without them. */
  onRestore(): void {
    this.options = null;
    requestRepaint();
  }

  protected update(seconds: number): void {
    const { node, journey, problems } = this;
    const terrain = findTerrain(this, CurveTexture2D);
    const isCarried = !!terrain && terrain.node.isChildOf(node);
    problems.report('carries-terrain', isCarried ? 'It cannot move along a terrain that moves with it.' : null);
    if (!terrain || isCarried) return;
    const options = (this.options = this.options ?? usableOptions<MoverOptions>(ALL_RULES, this, problems));
    const { queries } = terrain.runtime;
    // Endless ground loses its start as it streams, and has no end to come to.
    const { chain, curve, textureStart } = queries.surface;
    let reachedEnd = false;
    if (!EDITOR_NOT_IN_PREVIEW && options.speed !== 0 && chain.length > 0) {
      journey.distance = options.distance;
      if (curve.isStreamed) journey.distance += options.speed * seconds;
      else reachedEnd = travel(journey, options.speed * seconds, chain.length, options.atEnd, chain.closed);
      this._distance = options.distance = journey.distance;
    }
    if (toWorld(terrain.node, queries.sampleAt(options.distance - textureStart, sample))) this.pose(options.lift);
    if (reachedEnd) node.emit(TerrainMover.REACHED_END);
  }

  /** A node at rest is left alone, so that nothing under it is worked out again. */
  private pose(lift: number): void {
    const { node } = this;
    const { position, normal } = sample;
    const { m12, m13, m14 } = node.worldMatrix;
    const x = position.x + normal.x * lift;
    const y = position.y + normal.y * lift;
    const angle = this.rotate ? (Math.atan2(-normal.x, normal.y) * 180) / Math.PI : NaN;
    if (Math.abs(x - m12) + Math.abs(y - m13) < 1e-6 && Object.is(angle, this.turnedTo)) return;
    this.turnedTo = angle;
    node.setWorldPosition(x, y, m14);
    if (this.rotate) node.setWorldRotationFromEuler(0, 0, angle);
  }
}
