// What Cut and Join share: finding the terrain that a click is on, and answering a click that cannot be used.
import type { Label } from '../../assets/base/terrain/schema';
import type { Terrain } from '../../assets/base/terrain/terrain';
import { isDrag } from '../../assets/features/handles/handles';
import type { EditSession, Gesture } from '../../assets/features/handles/session';
import type { Hover, Pointer } from '../../assets/features/handles/types';
import { between, IDENTITY, mapPoint } from './affine';
import type { Neighbour } from './neighbours';

export interface ClickHost {
  /** The terrain being edited. */
  core(): Terrain;
  /** Every terrain in the view, in drawing order, with this one and all followers. */
  shown(): Neighbour[];
  /** Tells the user why a click did nothing. */
  refuse(reason: Label): void;
}

/** The topmost terrain that is drawn at the pointer. A follower has the `surface` of the terrain that it follows. */
export function terrainDrawnAt(session: EditSession, host: ClickHost, pointer: Pointer): Terrain | undefined {
  const at = session.localOf(pointer);
  const isDrawn = ({ core, toOwn }: Neighbour): boolean => {
    const fromOwn = between(IDENTITY, toOwn);
    const place = at && fromOwn && mapPoint(fromOwn, at);
    return !!place && core.area.contains(place.x, place.y);
  };
  return host.shown().slice().reverse().find(isDrawn)?.core;
}

/** Takes the press, so that the host leaves its selection alone, and calls `act` unless it becomes a drag. */
export function onClick(session: EditSession, press: Pointer, act: () => void, hover?: Hover): Gesture {
  return {
    hover,
    move() {},
    release(pointer) {
      if (!isDrag(session, press, pointer)) act();
    },
  };
}
