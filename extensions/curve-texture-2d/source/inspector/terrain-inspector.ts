// CurveTexture2D's inspector. The build passes in the terrain-section.ts of each feature that has one.
import { leftOutText, t } from '../text';
import { element } from './dom';
import { pointsSection } from './points';
import { handlesSection, lookSection, physicsSection, shapeSection, syncSection } from './properties';
import type { Panel, Section, TerrainSection, Widget } from './section';
import { statusSection } from './status';

const OWN_SECTIONS: Record<TerrainSection['after'], Section> = {
  shape: shapeSection,
  points: pointsSection,
  look: lookSection,
  physics: physicsSection,
  sync: syncSection,
  handles: handlesSection,
};

/** A feature's widgets. While the project leaves the feature out they are disabled, and a note says how to restore it. */
function featureWidgets(feature: string, widgets: Widget[]): Widget {
  const controls = element('fieldset', '', ...widgets.map((widget) => widget.element));
  const note = element('div', 'hint');
  const root = element('div', '', controls, note);
  return {
    element: root,
    update(report, values) {
      for (const widget of widgets) widget.update(report, values);
      root.hidden = widgets.every((widget) => widget.element.hidden);
      controls.disabled = report.leftOut.includes(feature);
      note.hidden = !controls.disabled;
      if (controls.disabled) note.textContent ||= t(leftOutText(feature));
    },
  };
}

export function terrainSections(features: Record<string, { section: TerrainSection }>): Section[] {
  const added = Object.entries(features).map(([name, { section }]) => {
    const { widgets } = section;
    const create = (panel: Panel): Widget =>
      featureWidgets(
        name,
        (widgets ?? []).map((each) => each(panel)),
      );
    return { ...section, widgets: widgets && [create] };
  });
  return [
    statusSection,
    ...Object.entries(OWN_SECTIONS).flatMap(([name, own]) => [own, ...added.filter(({ after }) => after === name)]),
  ];
}
