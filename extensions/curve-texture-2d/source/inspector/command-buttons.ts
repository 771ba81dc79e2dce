import type { Text } from '../text';
import { button, element } from './dom';
import type { Panel, Widget } from './section';

export interface CommandButton {
  label: Text;
  tooltip: Text;
  /** The name of a scene command, then its arguments. */
  run: [string, ...unknown[]];
}

/** A row of buttons, each one undo step, shown while a selected terrain takes its points from `source`. */
export function commandButtons(source: string, commands: CommandButton[]): (panel: Panel) => Widget {
  return (panel) => {
    const buttons = commands.map(({ label, tooltip, run }) => button(label, tooltip, () => panel.run(...run)));
    const root = element('div', 'buttons', ...buttons);
    return {
      element: root,
      update({ terrains }) {
        root.hidden = !terrains.some((terrain) => terrain.source === source);
      },
    };
  };
}
