// What is kept of a stage over a reload: its level file, and the little that such a file has no place for.
import type { EndlessOptions } from '../../extensions/curve-texture-2d/assets/features/endless/course';
import { Endless, type EndlessStore } from '../../extensions/curve-texture-2d/assets/features/endless/endless';
import { readWholeLevel } from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-reader';
import type { Point } from '../app/camera';
import type { Pictures } from '../app/pictures';
import type { Stage } from '../app/stage';
import type { Terrain } from '../terrain/terrain';
import { buildTerrains, levelTextOf } from '../terrain/whole-level';

export interface Draft {
  readonly level: string;
  /** In drawing order. */
  readonly terrains: readonly {
    /** Its index among those that the scene built, or -1. Scenery and code stay tied to those. */
    readonly origin: number;
    /** A file leaves these out while they are switched off. */
    readonly endless: EndlessOptions & Partial<Pick<EndlessStore, 'sections'>>;
  }[];
  readonly selected: number;
  readonly ink: string;
  readonly view: Point & { zoom: number };
  readonly following: boolean;
  readonly car?: { start: Point; position: Point };
}

/** @param built the terrains that the scene started with. */
export function draftOf(stage: Stage, built: readonly Terrain[]): Draft {
  const { terrains, camera, car, following, ink } = stage;
  return {
    level: levelTextOf(stage),
    terrains: terrains.map((each) => {
      const { settings, sections, isActive } = each.core.useFeature(Endless);
      return { origin: built.indexOf(each), endless: isActive ? settings : { ...settings, sections } };
    }),
    selected: terrains.indexOf(stage.selected!),
    ink,
    view: { x: camera.x, y: camera.y, zoom: camera.zoom },
    following,
    car: car && { start: car.start, position: car.position },
  };
}

/** For a stage that its scene has just built. A bad level throws, and changes nothing. */
export function applyDraft(stage: Stage, draft: Draft, pictures: Pictures): void {
  const level = readWholeLevel(draft.level);
  const reused = draft.terrains.map(({ origin }) => stage.terrains[origin]);
  const terrains = buildTerrains(stage, level.terrains, reused);
  terrains.forEach(({ core }, i) => Object.assign(core.useFeature(Endless).store, draft.terrains[i].endless));
  stage.setTerrains(terrains);
  stage.setPictures(pictures);
  stage.selected = terrains[draft.selected];
  if (draft.car) {
    const car = stage.car ?? stage.addCar(draft.car.start);
    car.start = draft.car.start;
    const { x, y } = draft.car.position;
    if (!stage.putCar(x, y)) stage.putCar(car.start.x, car.start.y);
  }
  Object.assign(stage.camera, draft.view);
  Object.assign(stage, { carried: level.carried, ink: draft.ink, following: draft.following, isRestored: true });
}
