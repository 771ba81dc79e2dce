import { Component, isValid, js } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import type { Feature } from '../../../base/terrain/feature';
import type { FeatureType, Terrain } from '../../../base/terrain/terrain';
import { CurveTexture2D } from '../../../base/engine/CurveTexture2D';
import { featureComponents } from '../../../base/engine/terrain-runtime';
import type { FeatureHolder, TerrainRuntime } from '../../../base/engine/terrain-runtime';

export interface ComponentFeature extends Feature {
  readonly terrain: Terrain;
  allowSettings?(settings: object): void;
  settingChanged?(): void;
}

/** Call it once, below the component's class. A level that needs the feature then adds this component. */
export function registerFeatureComponent(type: FeatureType<Feature>, component: new () => Component): void {
  featureComponents.set(type, component);
}

/**
 * A component that plugs a feature in to the terrain on its node. The feature applies while the component is
 * enabled, even on an inactive node, whose terrain can still be queried and followed.
 */
export abstract class FeatureComponent<Type extends ComponentFeature> extends Component implements FeatureHolder {
  /** @internal Null until the terrain has asked for it. */
  attached: Type | null = null;

  /** @internal Throws without a terrain on the node. */
  get feature(): Type {
    const runtime = this.syncFeatures();
    if (runtime) return this.featureFor(runtime.terrain);
    throw new Error(`${js.getClassName(this)} on "${this.node?.name}" needs a CurveTexture2D on the same node.`);
  }

  /** @internal */
  featureFor(terrain: Terrain): Type {
    return this.attached?.terrain === terrain ? this.attached : (this.attached = this.createFeature(terrain));
  }

  /** @internal The editor stores any value, as undo needs that. */
  allowSettings(settings: object): void {
    if (this.attached?.isActive && !EDITOR_NOT_IN_PREVIEW) this.attached.allowSettings?.(settings);
  }

  /** @internal */
  settingChanged(): void {
    this.attached?.settingChanged?.();
  }

  /** @internal The editor calls it after undo, which may have written the fields without their setters. */
  onRestore(): void {
    this.syncFeatures();
    this.settingChanged();
  }

  protected abstract createFeature(terrain: Terrain): Type;

  protected onEnable(): void {
    this.syncFeatures();
  }

  protected onDisable(): void {
    this.syncFeatures();
  }

  protected onDestroy(): void {
    this.syncFeatures();
  }

  private syncFeatures(): TerrainRuntime | null {
    const terrain = this.node && this.getComponent(CurveTexture2D);
    if (!terrain || !isValid(terrain)) return null;
    terrain.runtime.syncFeatures();
    return terrain.runtime;
  }
}
