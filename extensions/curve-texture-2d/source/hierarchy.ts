// The hierarchy panel's Create menu.
import { CREATABLES } from './create-menu';
import { sendToMain } from './creator/editor-api';
import { t } from './text';

export function onCreateMenu(): { label: string; submenu: { label: string; click(): void }[] }[] {
  const submenu = Object.entries(CREATABLES).map(([kind, { label }]) => ({
    label: t(label),
    click: () => sendToMain('create', kind),
  }));
  return [{ label: 'CurveTexture2D', submenu }];
}
