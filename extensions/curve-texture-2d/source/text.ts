import type { Label } from '../assets/base/terrain/schema';
import { errorText } from './chinese/both';
import { language } from './creator/editor-api';

/** English and Chinese stand side by side, so that neither can be forgotten. */
export type Text = Label;

export const isChinese = (): boolean => language().startsWith('zh');

export function t(text: Text): string {
  return text[isChinese() ? 1 : 0];
}

/** In the editor's language. */
export function messageOf(error: unknown): string {
  return t(errorText(error));
}

/** The error follows its translation, for its stack. */
export function logError(error: unknown): void {
  const message = messageOf(error);
  console.error('[CurveTexture2D]', ...(message === errorText(error)[0] ? [] : [message]), error);
}

/** Names a feature that the project has left out, and says how to restore it. */
export function leftOutText(feature: string): Text {
  return [
    `The "${feature}" feature is left out of this project. To bring it back, choose Extension > CurveTexture2D > Restore All Features.`,
    `本项目已移除“${feature}”功能。如需恢复，请选择“扩展 > CurveTexture2D > 恢复全部功能”。`,
  ];
}
