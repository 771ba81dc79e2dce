import { Component } from 'cc';
import type { PartComponent } from '../../assets/base/engine/level-parts';
import type { LevelText } from '../protocol';
import { messageOf } from '../text';
import type { Command } from './commands';
import type { Target } from './target';

const savedFields = (type: unknown): string[] => (type as { __values__?: string[] }).__values__ ?? [];

/** Each companion's part of the level, as text. */
function partsOn({ node }: Target): Map<Component, string | undefined> {
  const companions = node.components.filter((each): each is PartComponent<unknown> => 'levelPart' in each);
  return new Map(companions.map((companion) => [companion, JSON.stringify(companion.levelPart.write())]));
}

/** Only what differs is touched, because on a prefab instance each touch becomes an override. */
function importLevel(target: Target, text: string): void {
  const { terrain } = target;
  const [before, carried, parts] = [terrain.level.write(), terrain.level.host.carried, partsOn(target)];
  terrain.importLevel(text);
  const { settings } = terrain.level.write();
  target.editor.selection = [];
  target.touchPoints();
  for (const name of Object.keys(settings)) {
    if (JSON.stringify(settings[name]) !== JSON.stringify(before.settings[name])) target.touch(terrain, `_${name}`);
  }
  if (terrain.level.host.carried !== carried) target.touch(terrain, '_carriedParts');
  partsOn(target).forEach((part, companion) => {
    if (part === parts.get(companion)) return;
    const own = savedFields(companion.constructor).filter((field) => !savedFields(Component).includes(field));
    target.touch(companion, 'enabled', ...own);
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
