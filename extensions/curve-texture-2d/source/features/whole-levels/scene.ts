// The scene side of TerrainLevel.
import { js } from 'cc';
import type { Component, Node } from 'cc';
import type { TerrainLevel } from '../../../assets/features/whole-levels/engine/TerrainLevel';
import { editedRoot } from '../../creator/scene-api';
import { savedFields, savedText } from '../../scene/saved-fields';
import type { Recorder, SceneFeature } from '../../scene/scene-feature';
import { canRemove, isSaved, removeNode } from '../../scene/structure';
import { leftOutText, t } from '../../text';
import type { LevelReport } from './report';

const LEVEL = 'TerrainLevel';

function levelOn(node: Node): TerrainLevel {
  const level = js.getClassByName(LEVEL) && node.getComponent(LEVEL);
  if (!level) throw new Error(t(leftOutText('whole-levels')));
  return level as TerrainLevel;
}

function describeLevel(_workspace: Recorder, node: Node): LevelReport {
  const { terrains, missingArt } = levelOn(node);
  return { name: node.name, terrainCount: terrains.length, missingArt };
}

/** One undo step, if `work` adds or removes a child of `nodes`, or changes one of `watched`. */
function record<Result>(workspace: Recorder, label: string, watched: Component[], work: () => Result): Promise<Result> {
  // The edited root holds the list of references into prefab instances.
  const nodes = new Set([...watched.map(({ node }) => node), editedRoot() as Node]);
  return workspace.record([...nodes], label, () => {
    const before = watched.map((component) => savedText(component));
    const result = work();
    watched.forEach((each, i) => savedText(each) === before[i] || workspace.markChanged(each, savedFields(each)));
    return result;
  });
}

async function importWholeLevel(workspace: Recorder, node: Node, text: string): Promise<LevelReport> {
  const level = levelOn(node);
  const fixed = level.terrains.find((terrain) => !canRemove(terrain.node))?.node.name;
  if (fixed !== undefined) {
    throw new Error(
      t([
        `"${fixed}" belongs to a prefab, so it cannot be replaced here. Import in the prefab, or unlink this instance.`,
        `“${fixed}”属于预制体，无法在此替换。请在预制体中导入，或先解除此实例的关联。`,
      ]),
    );
  }
  await record(workspace, 'Import level', [level], () => {
    level.replace(text, removeNode);
    level.listMissingArt();
  });
  return describeLevel(workspace, node);
}

async function exportWholeLevel(workspace: Recorder, node: Node): Promise<LevelReport> {
  const level = levelOn(node);
  const text = await record(workspace, 'Export level', [level], () => level.save());
  return { ...describeLevel(workspace, node), text, leftOut: level.leftOut };
}

async function applyLevelArt(workspace: Recorder, node: Node): Promise<LevelReport> {
  const level = levelOn(node);
  const holders = node.getComponentsInChildren('TerrainArtNames').flatMap((each) => [each.node, ...each.node.children]);
  const components = new Set(holders.filter(isSaved).flatMap((holder) => holder.components));
  // The engine's own components hold no art of a level.
  const watched = [...components].filter((each) => !js.getClassName(each).startsWith('cc.'));
  await record(workspace, 'Apply art', [level, ...watched], () => level.applyArt());
  return describeLevel(workspace, node);
}

export const feature: SceneFeature = {
  nodeCommands: { describeLevel, importWholeLevel, exportWholeLevel, applyLevelArt },
};
