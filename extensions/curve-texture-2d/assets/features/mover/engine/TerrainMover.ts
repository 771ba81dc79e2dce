import { _decorator, Component } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { createSample } from '../../../base/curve/queries';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { findTerrain } from '../../common/engine/find-terrain';
import { requestRepaint } from '../../../base/engine/editor-support';
import { savedSettings } from '../../../base/engine/saved-settings';
import { toWorld } from '../../../base/engine/world-queries';
import { usableSettings } from '../../../base/terrain/schema';
import type { ValuesOf } from '../../../base/terrain/schema';
import { MOVER_SCHEMA, travel } from '../travel';
import type { MoverEnd } from '../travel';

const { ccclass, disallowMultiple, executeInEditMode, menu, property } = _decorator;

type MoverOptions = ValuesOf<typeof MOVER_SCHEMA>;

const sample = createSample();

// `savedSettings` defines these.
export interface TerrainMover {
  /** Pixels per second, in the terrain's space. A negative speed moves backwards. */
  speed: number;
  /** Where the node is along the curve. */
  distance: number;
  /** How far off the surface the node stays, in world pixels. */
  lift: number;
  /** What happens at the end of the curve. */
  atEnd: MoverEnd;
}

/** Moves its node along a terrain's curve at constant speed. In the editor it only puts it at `distance`. */
@ccclass('TerrainMover')
@menu('CurveTexture2D/TerrainMover')
@executeInEditMode
@disallowMultiple
@savedSettings(MOVER_SCHEMA)
export class TerrainMover extends Component {
  /** The event that the node sends when it comes to an end of the curve, or finishes a lap. */
  static readonly REACHED_END = 'mover-reached-end';

  /** The terrain to move along. If null, the terrain on the nearest parent node is used. */
  @property({ type: CurveTexture2D }) terrain: CurveTexture2D | null = null;
  /** Turns the node so that its y axis points away from the ground. */
  @property rotate = true;

  /** @internal */
  readonly problems = problemsOf(this, 'TerrainMover');

  private readonly journey = { distance: 0, heading: 1 };
  /** Null when a field has changed. */
  private options: MoverOptions | null = null;
  private turnedTo = NaN;

  /** @internal The editor calls it after undo, which may have written the fields without their setters. */
  onRestore(): void {
    this.settingChanged();
  }

  /** @internal */
  settingChanged(name?: string): void {
    if (name === 'atEnd') this.journey.heading = 1;
    this.options = null;
    requestRepaint();
  }

  protected update(seconds: number): void {
    const { node, journey, problems } = this;
    const terrain = findTerrain(this, CurveTexture2D);
    const isParentOfTerrain = !!terrain && terrain.node.isChildOf(node);
    problems.report('carries-terrain', isParentOfTerrain ? 'It cannot move along a terrain that moves with it.' : null);
    if (!terrain || isParentOfTerrain) return;
    const options = (this.options = this.options ?? usableSettings<MoverOptions>(MOVER_SCHEMA, this, problems));
    const { queries } = terrain.core;
    // Endless ground loses its start as it streams, and has no end to come to.
    const { chain, curve, textureStart } = queries.surface;
    let reachedEnd = false;
    if (!EDITOR_NOT_IN_PREVIEW && options.speed !== 0 && chain.length > 0) {
      journey.distance = options.distance;
      if (curve.isStreamed) journey.distance += options.speed * seconds;
      else reachedEnd = travel(journey, options.speed * seconds, chain.length, options.atEnd, chain.closed);
      // Write the field directly, because the setter would make every setting be read again.
      (this as unknown as { _distance: number })._distance = options.distance = journey.distance;
    }
    if (toWorld(terrain.node, queries.sampleAt(options.distance - textureStart, sample))) this.pose(options.lift);
    if (reachedEnd) node.emit(TerrainMover.REACHED_END);
  }

  /** Does not touch a node that has not moved, so that the engine does not recompute its children's transforms. */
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
