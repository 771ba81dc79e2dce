export type Language = 'en' | 'zh';

/** A text in every language. Each module keeps its own beside the code that shows them. */
export type Words = Record<Language, string>;

let current: Language = 'en';

export function language(): Language {
  return current;
}

export function setLanguage(next: Language): void {
  current = next;
}

/** The text in the current language. A plain string is the same in all. */
export function say(words: Words | string): string {
  return typeof words === 'string' ? words : words[current];
}
