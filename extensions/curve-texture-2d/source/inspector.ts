// CurveTexture2D's inspector. A feature adds its own section to this list.
import { levelSection } from './inspector/level';
import { defineInspector } from './inspector/panel';
import { pointsSection } from './inspector/points';
import { presetsSection } from './inspector/presets';
import { handlesSection, lookSection, physicsSection, shapeSection, syncSection } from './inspector/properties';
import { statusSection } from './inspector/status';

export const { template, style, $, update, close } = defineInspector([
  statusSection,
  shapeSection,
  pointsSection,
  presetsSection,
  lookSection,
  physicsSection,
  syncSection,
  handlesSection,
  levelSection,
]);
