import type { Label } from '../../extensions/curve-texture-2d/assets/base/terrain/schema';
import { Heightmap } from '../../extensions/curve-texture-2d/assets/features/heightmap/heightmap';
import { levelOf } from '../../extensions/curve-texture-2d/assets/features/levels/level';
import { Zones } from '../../extensions/curve-texture-2d/assets/features/zones/zones';
import * as editing from '../../extensions/curve-texture-2d/source/editing';
import * as carry from '../../extensions/curve-texture-2d/source/features/destruction/carry-cuts';
import { joinLayers, takeLayers } from '../../extensions/curve-texture-2d/source/features/layers/join-layers';
import type { Snapshot } from '../app/history';
import type { Stage } from '../app/stage';
import { cutsOf, destructibleOf, hasCuts, setCuts, snapshotCuts, type AllCuts } from './cuts';
import { editLayersOf } from './edit-layers';
import { withFollowers } from './following';
import { sheetOf, styleOf } from './styles';
import type { Terrain } from './terrain';
import { artOf as namesOfArt, setArt } from './terrain-art';

const coresOf = (terrains: Terrain[]) => terrains.map(({ core }) => core);

/** Records `change` as one undo step. It may change these terrains and which ones the stage has. */
function record(stage: Stage, terrains: Terrain[], change: () => void): void {
  const snapshot: Snapshot = () => {
    const parts = terrains.flatMap((terrain) => [
      terrain.snapshot(),
      editLayersOf(terrain).snapshot(),
      snapshotCuts(terrain),
    ]);
    const restorers = [...parts, stage.snapshot()];
    return () => restorers.forEach((restore) => restore());
  };
  stage.history.change(snapshot, change);
}

/** Copies a terrain and its followers. Each copy is drawn just after its original. */
function duplicate(stage: Stage, family: Terrain[]): Terrain[] {
  const order = [...stage.terrains];
  const copies = new Map(family.map((terrain) => [terrain, stage.addTerrain({ name: stage.freeName(terrain.name) })]));
  for (const [terrain, copy] of copies) {
    const { properties } = terrain;
    copy.set({ ...properties, syncTarget: properties.syncTarget && copies.get(properties.syncTarget) });
    copy.place = terrain.place;
    levelOf(copy.core).import(levelOf(terrain.core).export());
    const { cells, isActive } = cutsOf(terrain);
    // The copy has no children, so it takes the outlines of the cut-outs.
    const cutouts = destructibleOf(terrain).carving.cutouts.applied;
    Object.assign(destructibleOf(copy).store, destructibleOf(terrain).settings);
    setCuts(copy, { cells: carry.holesOf(cells), isActive, cutouts: cutouts.filter(({ adds }) => !adds) });
    setArt(copy, namesOfArt(terrain));
  }
  stage.setTerrains(order.flatMap((terrain) => [terrain, copies.get(terrain) ?? []].flat()));
  return [...copies.values()];
}

/** Gives the first of `family` its outline, and the bands the textures that they then need. */
function reshape(family: Terrain[], outline: editing.Outline): Label[] {
  const notes = family.flatMap((terrain) => {
    const change = editing.bandChange(terrain.core, terrain.properties, outline);
    if (change) terrain.set({ spFrame: change.spFrame });
    return change ? [change.note] : [];
  });
  editing.takeOutline(family[0].core, outline);
  return notes;
}

/** Keeps the textures in place on a stretch that has come to lie `moved` pixels further along the art. */
function shiftTextures(terrains: Terrain[], moved: number): void {
  for (const terrain of terrains) {
    if (editing.repeatsAlong(terrain.core)) terrain.set({ textureOffset: editing.offsetAfter(terrain.core, moved) });
  }
}

/** Each of these functions is one undo step, and returns what the user should be told. */
export function cutTerrain(stage: Stage, terrain: Terrain, place: editing.CutPlace): Label[] {
  const outlines = editing.cutCurve(terrain.curve, place);
  const family = withFollowers(stage, terrain);
  const isSplit = outlines.length > 1;
  const notes = [...editing.fillNotes(terrain.core), ...editing.artNotes(coresOf(family), isSplit ? 'split' : 'other')];
  const ground = editing.groundOf(terrain.core);
  const parts = [terrain];
  record(stage, family, () => {
    const copies = isSplit ? duplicate(stage, family) : [];
    notes.push(...reshape(family, outlines[0]));
    if (!isSplit) return;
    parts.push(copies[0]);
    if (hasCuts(terrain)) notes.push(carry.CUT_NOTE);
    const { core } = copies[0];
    core.surface.pins.hold();
    editing.takeOutline(core, outlines[1]);
    shiftTextures(copies, editing.artRange(core).start - editing.artRange(terrain.core).end);
  });
  terrain.groundGivenTo.push(...parts.slice(1));
  return [...outlines.flatMap((outline) => outline.notes), ...editing.groundNotes(ground, coresOf(parts)), ...notes];
}

export function closeTerrain(stage: Stage, terrain: Terrain): Label[] {
  const { core } = terrain;
  const outline = editing.closeCurve(core.curve);
  const family = withFollowers(stage, terrain);
  const change = editing.mendsCut(core.curve) ? 'mend' : 'other';
  const ground = editing.groundOf(core);
  const notes: Label[] = [];
  record(stage, family, () => notes.push(...reshape(family, outline)));
  const cores = coresOf(family);
  return [...editing.closingNotes(outline, ground, cores), ...notes, ...editing.artNotes(cores, change)];
}

/** What a terrain is drawn with. Followers that agree in this stand for each other. */
const artOf = (terrain: Terrain): string | null => sheetOf(terrain) ?? terrain.properties.spFrame;

function differences(own: Terrain, other: Terrain): Label[] {
  const aspects: [Label, (terrain: Terrain) => unknown][] = [
    [['Texture', '纹理'], ({ properties }) => [properties.spFrame, properties.fillFrame]],
    [['Style', '风格'], (terrain) => sheetOf(terrain) && [sheetOf(terrain), styleOf(terrain).settings]],
    [['Heightmap', '高度图'], ({ core }) => core.findFeature(Heightmap)?.part.write()],
    [['Zones', '区域'], ({ core }) => core.findFeature(Zones)?.part.write()],
    [['Rim and loose parts', '切口与脱落部分'], (terrain) => destructibleOf(hasCuts(other) ? terrain : own).settings],
  ];
  const differing = aspects.filter(([, read]) => JSON.stringify(read(own)) !== JSON.stringify(read(other)));
  return [...editing.differingSettings(own.core, other.core), ...differing.map(([label]) => label)];
}

/** The cuts of both terrains. A cut-out that both have, as after a cut, counts once. */
function joinedCuts(own: Terrain, other: Terrain): AllCuts {
  const [ours, theirs] = [own, other].map(cutsOf);
  const known = new Set(ours.cutouts.map((cut) => JSON.stringify(cut)));
  const cutouts = ours.cutouts.concat(theirs.cutouts.filter((cut) => !known.has(JSON.stringify(cut))));
  return { ...(carry.joinCuts(ours, theirs, editing.IDENTITY) ?? ours), cutouts };
}

/** Both must have points of their own, in the same space. */
export function canJoin(own: Terrain, other: Terrain): boolean {
  const isSameSpace = editing.between(other.toWorld, own.toWorld) === editing.IDENTITY;
  const [a, b] = [own.place, other.place];
  return isSameSpace && !other.core.isGenerated && a.parent === b.parent && a.cutout === b.cutout;
}

/** `other` leaves the stage. Its followers follow `own`, except those that `own` has the like of. */
export function joinTerrains(stage: Stage, own: Terrain, other: Terrain, seam: editing.Seam): Label[] {
  const outline = editing.joinCurves(own.curve, other.curve, seam);
  const { stack } = editLayersOf(own);
  const layers = joinLayers(stack, editLayersOf(other).stack, seam);
  const cuts = joinedCuts(own, other);
  const [ours, theirs] = [own, other].map((terrain) => withFollowers(stage, terrain).slice(1));
  const matches = editing.pairUp(ours, theirs, (a, b) => artOf(a) === artOf(b));
  const kept = theirs.filter((follower) => !matches.has(follower));
  const pairs = [[own, other], ...[...matches].map(([each, match]) => [match, each])];
  const replaced = pairs.flatMap(([match, each]) => differences(match, each));
  const isMend = editing.keepsTextures(pairs.map(coresOf), seam);
  // The textures of the stretch that comes second would slide by the length of the first.
  const [second, { core }] = seam.ownEnd === 'start' ? [[own, ...ours], own] : [kept, other];
  const { end } = editing.artRange(core);
  const ground = [...editing.groundOf(own.core), ...editing.groundOf(other.core)];
  const heirs = new Map(pairs.map(([match, each]) => [each, match]));
  const orphans = stage.terrains.filter(({ place }) => place.parent && heirs.has(place.parent));
  record(stage, [own, ...ours, ...kept, ...orphans], () => {
    for (const child of orphans) child.place = { ...child.place, parent: heirs.get(child.place.parent!)! };
    editing.takeOutline(own.core, outline);
    takeLayers(stack, layers);
    setCuts(own, cuts);
    for (const follower of kept) follower.set({ syncTarget: own });
    shiftTextures(second, editing.artRange(own.core).end - end);
    stage.setTerrains(stage.terrains.filter((terrain) => terrain !== other && !matches.has(terrain)));
  });
  other.groundGivenTo.push(own);
  const family = coresOf(withFollowers(stage, own));
  return [
    ...outline.notes,
    ...editing.replacedNotes(replaced),
    ...editing.groundNotes(ground, [own.core]),
    ...(editing.swapsSides(seam) ? editing.sideNotes(family) : []),
    ...editing.artNotes(family, isMend ? 'mend' : 'other'),
    ...(hasCuts(own) ? [carry.JOIN_NOTE] : []),
  ];
}
