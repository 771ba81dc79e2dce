import { completeSettings } from '../../extensions/curve-texture-2d/assets/base/terrain/schema.ts';
import { STYLE_SCHEMA } from '../../extensions/curve-texture-2d/assets/features/styles/style.ts';
import { lookStyle } from '../../extensions/curve-texture-2d/assets/features/styles/styled.ts';

/** The look of a terrain that is drawn in `art`. */
export const styleLook = (art, settings) => ({ style: lookStyle(art, completeSettings(STYLE_SCHEMA, settings)) });
