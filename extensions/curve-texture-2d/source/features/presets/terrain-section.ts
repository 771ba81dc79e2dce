import { completeSettings } from '../../../assets/base/terrain/schema';
import { PRESET_SCHEMA } from '../../../assets/features/presets/presets';
import type { PresetName, PresetOptions } from '../../../assets/features/presets/presets';
import type { Text } from '../../text';
import { button, element, labelled, NumberField } from '../../inspector/dom';
import type { Panel, TerrainSection, Widget } from '../../inspector/section';

const LABELS: Record<PresetName, Text> = {
  hills: ['Hills', '山丘'],
  dunes: ['Dunes', '沙丘'],
  mountains: ['Mountains', '山脉'],
  steps: ['Steps', '台阶'],
  ramp: ['Ramp', '跳台'],
  loop: ['Loop', '闭合岛'],
  loopTheLoop: ['Loop-the-Loop', '回环'],
};
const TOOLTIPS: Partial<Record<keyof PresetOptions, Text>> = {
  seed: ['Another whole number gives another shape.', '换一个整数即可得到不同的形状。'],
  width: ['In pixels.', '单位为像素。'],
  height: ['In pixels.', '单位为像素。'],
};
const REPLACES: Text = ['Replaces every point with this shape.', '用这个形状替换所有控制点。'];
const MAKES_BAND: Text = [
  'Replaces every point with this shape, and makes the terrain a thin, unsorted band with Drivable Loops on.',
  '用这个形状替换所有控制点，并把地形设为不排序的细条带，同时开启“可通行回环”。',
];

/** Kept from one selection to the next. */
const options = completeSettings(PRESET_SCHEMA);

function presetButtons(panel: Panel): Widget {
  const field = (name: keyof PresetOptions): HTMLElement => {
    const made: NumberField = new NumberField((value) => made.show((options[name] = value)));
    made.input.name = `preset-${name}`;
    made.show(options[name]);
    const { label } = PRESET_SCHEMA[name];
    return labelled(label, TOOLTIPS[name] ?? label, made.input);
  };
  const buttons = Object.entries(LABELS).map(([name, label]) =>
    button(label, name === 'loopTheLoop' ? MAKES_BAND : REPLACES, () => panel.run('applyPreset', name, options)),
  );
  const root = element(
    'div',
    '',
    ...(Object.keys(PRESET_SCHEMA) as (keyof PresetOptions)[]).map(field),
    element('div', 'buttons', ...buttons.slice(0, 3)),
    element('div', 'buttons', ...buttons.slice(3, 6)),
    element('div', 'buttons', ...buttons.slice(6)),
  );
  return {
    element: root,
    update: ({ terrains }) => void (root.hidden = !terrains.some(({ source }) => source === 'own')),
  };
}

export const section: TerrainSection = { title: ['Presets', '预设'], after: 'points', widgets: [presetButtons] };
