import { language } from './creator/editor-api';

/** English and Chinese stand side by side, so that neither can be forgotten. */
export type Text = readonly [english: string, chinese: string];

export function t(text: Text): string {
  return text[language().startsWith('zh') ? 1 : 0];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
