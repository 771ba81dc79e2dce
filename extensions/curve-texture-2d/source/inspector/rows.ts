// Joins the schemas' settings with what the editor adds to them, and labels Creator's property dumps.
import type { Setting } from '../../assets/base/terrain/schema';
import { t } from '../text';
import type { ComponentDump, PropertyDump, PropertyRow, Section } from './section';

export interface Row extends PropertyRow {
  setting?: Setting;
}

/** The rows of one of an inspector's sections, by property name and in order. */
export function rowsOf(section: Section, sections: readonly Section[]): Map<string, Row> {
  const isListed = (name: string): boolean => sections.some(({ properties }) => properties?.[name]);
  const unlisted = Object.keys(section.schema ?? {}).filter((name) => !isListed(name));
  return new Map(
    [...Object.keys(section.properties ?? {}), ...unlisted].map((name) => {
      const setting = sections.find(({ schema }) => schema?.[name])?.schema?.[name];
      return [name, { applies: section.applies, ...section.properties?.[name], setting }];
    }),
  );
}

/** Puts a row's text into a dump, in the editor's language. */
export function labelDump(
  dump: PropertyDump,
  { setting, label = setting?.label, tooltip, options, fields }: Row,
): void {
  if (label) dump.displayName = t(label);
  if (tooltip) dump.tooltip = t(tooltip);
  dump.enumList &&= dump.enumList.map((item: { name: string; value: number }) => {
    const text = setting?.options?.[item.value]?.[1] ?? options?.[item.name];
    return text ? { ...item, name: t(text) } : item;
  });
  for (const [name, row] of Object.entries(fields ?? {})) {
    for (const item of dump.value as { value: ComponentDump['value'] | null }[]) {
      if (item.value?.[name]?.type) labelDump(item.value[name], row);
    }
  }
}
