// Brings an imported drawing onto a stage, and writes a stage as a whole level.
import { levelOf } from '../../extensions/curve-texture-2d/assets/features/levels/level';
import { flatten } from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-entry';
import { writeWholeLevel } from '../../extensions/curve-texture-2d/assets/features/whole-levels/level-writer';
import { bareName, importFile } from '../../extensions/curve-texture-2d/source/import/import-file';
import { progressText } from '../../extensions/curve-texture-2d/source/import/job';
import { hasPngSignature } from '../../extensions/curve-texture-2d/source/import/png/mask';
import type { Text } from '../../extensions/curve-texture-2d/source/text';
import { HeadlessLevel } from '../../node/headless-level';
import { addPicture } from '../app/art';
import { say } from '../app/language';
import type { Stage } from '../app/stage';
import type { Workbench } from '../app/workbench';
import { destructibleOf } from './cuts';

export const sayText = ([en, zh]: Text): string => say({ en, zh });

/** Replaces the stage's terrains, as one undo step. Returns what the user should know. */
export async function importDrawing(bench: Workbench, file: File, bytes: Uint8Array): Promise<Text[]> {
  const onProgress = (share: number) => bench.tell(sayText(progressText(share)));
  const { level, report } = await importFile(file.name, bytes, { onProgress });
  const fillFrame = hasPngSignature(bytes) ? await addPicture(bareName(file.name), file) : null;
  const loaded = new HeadlessLevel();
  loaded.load(level);
  const { stage } = bench;
  // An import moves and turns no terrain, so their space is the world, as the workbench needs.
  const terrains = flatten(loaded.terrains)
    .filter(({ cutout }) => !cutout)
    .map((source) => {
      const terrain = stage.createTerrain({ name: source.name, fillFrame });
      // The file of one terrain holds the outlines of its cut-outs.
      levelOf(terrain.core).import(source.level.write());
      if (fillFrame) destructibleOf(terrain).load({});
      return terrain;
    });
  bench.gestures.cancel();
  stage.history.change(stage.snapshot, () => stage.setTerrains(terrains));
  return report;
}

/** The names of the art are those of the workbench's pictures. */
export function wholeLevelOf({ terrains }: Stage): string {
  const unmoved = { position: { x: 0, y: 0 }, angle: 0, scale: { x: 1, y: 1 }, hidden: false, disabled: false };
  return writeWholeLevel(
    terrains.map(({ name, core, properties: { spFrame, fillFrame, capFrame } }) => {
      const art = { frame: spFrame ?? undefined, fillFrame: fillFrame ?? undefined, capFrame: capFrame ?? undefined };
      return { ...unmoved, name: say(name), terrain: core, art, cutout: null, props: [], children: [] };
    }),
  );
}
