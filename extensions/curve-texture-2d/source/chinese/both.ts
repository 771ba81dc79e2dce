import type { Label } from '../../assets/base/terrain/schema';
import { Refusal } from '../editing/notes';
import { toChinese } from './translate';

/** A message in English and in Chinese. */
export function inBoth(english: string): Label {
  return [english, toChinese(english)];
}

/** What was thrown, in English and in Chinese. */
export function errorText(error: unknown): Label {
  return error instanceof Refusal ? error.text : inBoth(error instanceof Error ? error.message : String(error));
}
