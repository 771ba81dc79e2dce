/**
 * Chinese by English pattern. In a pattern, any text `{}`, a number `{#}` and a `{word}` stay as they are, and
 * `{<kind>}` is translated in turn. The Chinese refers to them in order, as `{0}`, `{1}` and so on.
 */
export type Table = Partial<Record<Kind, Record<string, string>>>;

/** A `source` or a `place` must be in a table. The other kinds stay as they are if they are not. */
export type Kind = 'message' | 'phrase' | 'unit' | 'source' | 'place';

export const HOLE = /\{(#|word|message|phrase|unit|source|place|)\}/;
