import type { IProperty } from '@cocos/creator-types/editor/packages/scene/@types/public';
import type { Setting } from '../../assets/base/terrain/schema';
import type { Report } from '../protocol';
import type { Text } from '../text';

export type PropertyDump = IProperty;

export interface ComponentDump {
  value: Record<string, PropertyDump>;
}

/** One component's property values, by name. A reference is `{ uuid }`. */
export type Values = Record<string, unknown>;

/** What the editor adds to a property. A setting's label and option labels are in its schema, and not here. */
export interface PropertyRow {
  label?: Text;
  tooltip?: Text;
  /** Labels for an enum's members, by their names. */
  options?: Record<string, Text>;
  /** For a list of objects: the rows of each one's fields. */
  fields?: Record<string, PropertyRow>;
  /** With several nodes selected, the property shows when this holds for any. */
  applies?(values: Values): boolean;
}

/** What a widget can ask of its panel. */
export interface Panel {
  /** The selected nodes' uuids. */
  readonly nodes: string[];
  /** The points that the next report should hold. */
  rows: { first: number; count: number };
  /** Runs a scene command on the selected nodes, as one undo step, and shows its error if it fails. */
  run(command: string, ...args: unknown[]): Promise<void>;
  /** Waits for some other work, shows its error if it fails, and refreshes. */
  attempt(work: Promise<unknown>): Promise<void>;
  refresh(): Promise<void>;
}

export interface Widget {
  element: HTMLElement;
  update(report: Report, values: Values[]): void;
}

/** A group in the inspector: properties first, then widgets. It hides when all of them do. */
export interface Section {
  /** Without a title the section is always open. */
  title?: Text;
  /** Rows, in order. One may be a setting from the schema of any section of the same inspector. */
  properties?: Record<string, PropertyRow>;
  /** Each of its settings that no section lists gets a row at the end of this one. */
  schema?: Readonly<Record<string, Setting>>;
  /** For the rows that have no `applies` of their own. */
  applies?(values: Values): boolean;
  /** Properties that a widget edits, and that therefore get no row. */
  covers?: string[];
  widgets?: ((panel: Panel) => Widget)[];
  /** CSS for its widgets. */
  style?: string;
}

/** What a feature's terrain-section.ts exports as `section`, for the terrain's own inspector. */
export interface TerrainSection extends Section {
  /** The terrain's section that it follows. */
  after: 'shape' | 'points' | 'look' | 'physics' | 'sync' | 'handles';
}
