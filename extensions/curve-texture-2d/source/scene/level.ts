import { Component } from 'cc';
import type { LevelText } from '../protocol';
import { messageOf } from '../text';
import type { FeatureHolder } from '../../assets/base/engine/terrain-runtime';
import type { Command } from './commands';
import type { Target } from './target';

const savedFields = (type: unknown): string[] => (type as { __values__?: string[] }).__values__ ?? [];

/** Each feature component's part of the level, as text. */
function partsOn({ node, terrain }: Target): Map<Component, string | undefined> {
  terrain.runtime.syncFeatures();
  const holders: readonly FeatureHolder[] = node.components;
  const withParts = holders.filter((holder) => holder.attached?.part);
  return new Map(withParts.map((holder) => [holder, JSON.stringify(holder.attached?.part?.write())]));
}

/** Only what differs is touched, because on a prefab instance each touch becomes an override. */
function importLevel(target: Target, text: string): void {
  const { terrain } = target;
  const { core } = terrain;
  const [before, carried, parts] = [core.settings, core.host.store._carriedParts, partsOn(target)];
  terrain.importLevel(text);
  const { settings } = core;
  target.editor.selection = [];
  target.touchPoints();
  for (const name of Object.keys(settings) as (keyof typeof settings)[]) {
    if (JSON.stringify(settings[name]) !== JSON.stringify(before[name])) target.touch(terrain, `_${name}`);
  }
  if (core.host.store._carriedParts !== carried) target.touch(terrain, '_carriedParts');
  partsOn(target).forEach((part, holder) => {
    if (part === parts.get(holder)) return;
    const own = savedFields(holder.constructor).filter((field) => !savedFields(Component).includes(field));
    target.touch(holder, 'enabled', ...own);
  });
}

export const importLevelCommand: Command = { label: 'Import level', run: importLevel };

export function exportLevel(target: Target | undefined): LevelText {
  try {
    return target ? { name: target.node.name, text: target.terrain.exportLevel() } : { error: 'The terrain is gone.' };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
