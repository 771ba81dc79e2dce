import { isValid } from 'cc';
import type { Component, Node } from 'cc';
import type { LevelPart, PartFormat, PartSlot } from '../terrain/level-part';

/** A companion whose state travels in level files and patches. */
export interface PartComponent<Data> extends Component {
  /** Always the same object. It must work before `onLoad` too, as on an inactive node. */
  readonly levelPart: LevelPart<Data>;
}

/** By name, because the editor runs a script again when it reloads it. */
const kinds = new Map<string, (node: Node) => PartSlot>();

/** Call it once, below the component's class. A level that has the part adds the component where it is missing. */
export function registerLevelPart<Data>(format: PartFormat<Data>, type: new () => PartComponent<Data>): void {
  kinds.set(format.name, (node) => ({
    format,
    find: () => node.getComponents(type).find((component) => isValid(component, true))?.levelPart ?? null,
    create: () => node.addComponent(type).levelPart,
  }));
}

export function partSlotsOn(node: Node): PartSlot[] {
  return Array.from(kinds.values(), (slotOn) => slotOn(node));
}
