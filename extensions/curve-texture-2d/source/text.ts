import type { Label } from '../assets/base/terrain/schema';
import { language } from './creator/editor-api';

/** English and Chinese stand side by side, so that neither can be forgotten. */
export type Text = Label;

export function t(text: Text): string {
  return text[language().startsWith('zh') ? 1 : 0];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Names a feature that the project has left out, and says how to restore it. */
export function leftOutText(feature: string): Text {
  return [
    `The "${feature}" feature is left out of this project. To bring it back, choose Extension > CurveTexture2D > Restore All Features.`,
    `本项目已移除“${feature}”功能。如需恢复，请选择“扩展 > CurveTexture2D > 恢复全部功能”。`,
  ];
}
