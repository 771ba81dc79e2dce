// Puts what has been read on a stage. Each call is one undo step.
import { createSample } from '../../extensions/curve-texture-2d/assets/base/curve/queries';
import { flatten } from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-entry';
import { mapPoint } from '../../extensions/curve-texture-2d/source/editing';
import { hasTexture } from '../app/art';
import type { Point } from '../app/camera';
import { say, type Words } from '../app/language';
import type { Picture } from '../app/pictures';
import type { Stage } from '../app/stage';
import { shippedSheet } from '../terrain/styles';
import type { Terrain } from '../terrain/terrain';
import { foundArt, mapNames, missingArt } from '../terrain/terrain-art';
import { buildTerrains } from '../terrain/whole-level';
import { noteOn, type OpenedLevel } from './level-file';

/** Pixels: from the start of the curve, above it, along it to the next places to try, and from its ends to those. */
const PARKING = { distance: 400, height: 90, shifts: [-100, 100, -200, 200, -300, 300, 400, 500, 600], margin: 100 };
/** Places that a parked car passes through, from the ground under its middle. */
const CAR_ROOM = { x: [-66, 0, 66], y: [20, 40, 60, 80, 100, 120] };

export function missingNotes({ terrains }: Stage): Words[] {
  const en = 'Drawn plain until you add pictures with these names';
  return noteOn(missingArt(terrains), { en, zh: '添加以下名称的图片之前，以纯色显示' });
}

/** Pictures that the stage has stay if the level would otherwise lack them. */
export function replaceLevel(stage: Stage, level: OpenedLevel): void {
  const named = new Set<string>();
  for (const { art } of flatten(level.terrains)) {
    mapNames(art, (name, isStyle) => {
      if (!hasTexture(isStyle ? shippedSheet(name) : name)) named.add(name);
      return name;
    });
  }
  const terrains = buildTerrains(stage, level.terrains);
  const kept = [...stage.pictures].filter(([name]) => named.has(name));
  stage.history.change(snapshotWithCar(stage), () => {
    stage.carried = level.carried;
    stage.setTerrains(terrains);
    stage.setPictures(new Map([...kept, ...level.pictures]));
    showLevel(stage);
  });
}

/** A terrain or a picture whose name the stage uses for another gets a number. */
export function addLevel(stage: Stage, level: OpenedLevel): void {
  const pictures = new Map(stage.pictures);
  const names = new Map<string, string>();
  const inUse = new Set(foundArt(stage.terrains));
  for (const [wanted, picture] of level.pictures) {
    const isTaken = (name: string) =>
      pictures.has(name)
        ? !isSame(pictures.get(name)!, picture)
        : inUse.has(name) || (name !== wanted && level.pictures.has(name));
    let name = wanted;
    for (let number = 2; isTaken(name); number++) name = `${wanted}-${number}`;
    names.set(wanted, name);
    pictures.set(name, picture);
  }
  for (const entry of flatten(level.terrains)) {
    Object.assign(entry, { art: mapNames(entry.art, (name) => names.get(name) ?? name) });
  }
  const added = buildTerrains(stage, level.terrains);
  stage.history.change(stage.snapshot, () => {
    const parts = { ...JSON.parse(level.carried || '{}'), ...JSON.parse(stage.carried || '{}') };
    if (level.carried) stage.carried = JSON.stringify(parts);
    const taken = stage.namesInUse();
    stage.setTerrains([...stage.terrains, ...added]);
    for (const terrain of added) if (taken.has(say(terrain.name))) terrain.name = stage.freeName(terrain.name);
    stage.setPictures(pictures);
    stage.selected = added[0];
  });
  stage.frameAll();
}

/** Whether a car that stands on `ground` would be in any of the terrains. */
function isBlocked(terrains: Terrain[], ground: Point): boolean {
  const room = CAR_ROOM.x.flatMap((x) => CAR_ROOM.y.map((y) => ({ x: ground.x + x, y: ground.y + y })));
  return terrains.some((terrain) =>
    room.map((at) => terrain.toOwn(at)).some(({ x, y }) => terrain.core.area.contains(x, y)),
  );
}

/** The x of each place on a terrain where a car may be parked, the best first. */
function parkingChoices({ queries, core, toWorld }: Terrain): number[] {
  if (core.isGenerated) return [mapPoint(toWorld, { x: 0, y: 0 }).x];
  const best = Math.min(queries.length / 2, PARKING.distance);
  const others = PARKING.shifts.map((shift) => best + shift);
  return [
    best,
    ...others.filter((along) => along >= PARKING.margin && along <= queries.length - PARKING.margin),
  ].flatMap((along) => {
    const own = queries.sampleAt(along, createSample())?.position;
    return own ? mapPoint(toWorld, own).x : [];
  });
}

/** A place for a car on the first solid terrain or, with no room there, on top of what is in the way. Null if there is none. */
export function parkingPlace(stage: Stage): Point | null {
  const solid = stage.terrains.filter(({ isSolid }) => isSolid);
  for (const terrain of solid) {
    const others = solid.filter((other) => other !== terrain);
    const choices = parkingChoices(terrain);
    for (const x of choices) {
      const y = stage.groundAt(x, undefined, [terrain]);
      if (y !== null && !isBlocked(others, { x, y })) return { x, y: y + PARKING.height };
    }
    const top = choices.length > 0 ? stage.groundAt(choices[0]) : null;
    if (top !== null) return { x: choices[0], y: top + PARKING.height };
  }
  return null;
}

/** Parks the car, since where it stood may now be inside the ground, and points the camera at the level. */
export function showLevel(stage: Stage): void {
  stage.streamAround(0);
  const { car } = stage;
  const start = parkingPlace(stage);
  if (car && start) car.place((car.start = start));
  // Endless ground has no whole to show.
  if (start && stage.terrains.some(({ core }) => core.isGenerated)) stage.watch(start);
  else stage.frameAll();
}

function snapshotWithCar(stage: Stage): () => () => void {
  return () => {
    const { car, camera, following } = stage;
    const [restore, start, { x, y, zoom }] = [stage.snapshot(), car?.start, camera];
    const at = car?.position;
    return () => {
      restore();
      if (car && start && at) Object.assign(car, { start }).place(at);
      Object.assign(camera, { x, y, zoom });
      stage.following = following;
    };
  };
}

function isSame({ bytes: a }: Picture, { bytes: b }: Picture): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}
