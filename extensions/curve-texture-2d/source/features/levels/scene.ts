import type { Component } from 'cc';
import type { FeatureHolder } from '../../../assets/base/engine/terrain-runtime';
import { onlyTerrainIn, openJson } from '../../../assets/features/levels/level-text';
import { savedFields, savedText } from '../../scene/saved-fields';
import type { SceneFeature } from '../../scene/scene-feature';
import type { Target } from '../../scene/target';

/** Each feature component's part of the level as text, or its saved fields if the part belongs to the terrain. */
function partsOn({ node, terrain }: Target): Map<Component, string | undefined> {
  terrain.runtime.syncFeatures();
  const holders: readonly FeatureHolder[] = node.components;
  const textOf = (holder: FeatureHolder): string =>
    holder.attached?.part ? JSON.stringify(holder.attached.part.write()) : savedText(holder);
  return new Map(holders.filter((holder) => holder.attached).map((holder) => [holder, textOf(holder)]));
}

/** Only what differs is marked as changed, because on a prefab instance each mark becomes an override. */
function importLevel(target: Target, text: string): void {
  const { terrain } = target;
  const { core } = terrain;
  const [before, carried, parts] = [core.settings, core.host.store._carriedParts, partsOn(target)];
  terrain.importLevel(text);
  const imported = onlyTerrainIn(openJson('level', text)).get('parts');
  for (const feature of Object.values(target.features)) feature.levelImported?.(target, imported);
  const { settings } = core;
  target.editor.selection = [];
  target.markPointsChanged();
  for (const name of Object.keys(settings) as (keyof typeof settings)[]) {
    if (JSON.stringify(settings[name]) !== JSON.stringify(before[name])) target.markChanged(terrain, `_${name}`);
  }
  if (core.host.store._carriedParts !== carried) target.markChanged(terrain, '_carriedParts');
  partsOn(target).forEach((part, holder) => {
    if (part === parts.get(holder)) return;
    target.markChanged(holder, 'enabled', ...savedFields(holder));
  });
}

export const feature: SceneFeature = {
  isInstalled: (terrain) => !!terrain.editingKit.levels.code,
  commands: {
    importLevel: { label: 'Import level', run: importLevel },
    exportLevel: {
      label: 'Export level',
      run: ({ node, terrain }) => ({ name: node.name, text: terrain.exportLevel() }),
    },
  },
};
