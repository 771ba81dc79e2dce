import type { ValuesOf } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import { HANDLES_SCHEMA, type TerrainSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/settings';

/** The handles' settings that mean something here. */
export const HANDLE_FIELDS = {
  gizmoVisibleOnOff: HANDLES_SCHEMA.gizmoVisibleOnOff,
  gizmoColor: { ...HANDLES_SCHEMA.gizmoColor, fallback: { r: 255, g: 255, b: 255, a: 255 } },
};

/** The properties that the host keeps. Pictures go by their name in the art folders. */
export interface HostProperties<Target> extends ValuesOf<typeof HANDLE_FIELDS> {
  spFrame: string | null;
  fillFrame: string | null;
  capFrame: string | null;
  /** Null stands for `syncOnOff` being off. */
  syncTarget: Target | null;
}

/** The component's properties, under its names. */
export type TerrainProperties<Target> = TerrainSettings & HostProperties<Target>;
