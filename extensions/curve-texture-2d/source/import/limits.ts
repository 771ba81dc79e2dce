// The limits of an import, beside those of a level file. docs/import.md states them.

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
/** In an XML file, and again in an SVG once each `use` is replaced by what it shows. */
export const MAX_ELEMENTS = 200000;
/** Of elements, with those that `use` brings, and of Tiled's groups. */
export const MAX_DEPTH = 200;
/** Characters that XML entities stand for, in all. */
export const MAX_ENTITY_TEXT = 8000000;
/** Characters in one path, list of points or style sheet. */
export const MAX_VALUE_TEXT = 8000000;
/** Steps taken to match style rules to elements, and to read long values. */
export const MAX_STYLE_STEPS = 20000000;
/** Read from the file, in all. So many Bézier points nearly fill a level file. */
export const MAX_IMPORT_POINTS = 250000;
/** The straight pieces of clip paths and masks: those near each shape that is cut, and a tenth of all for each contour. */
export const MAX_CLIPPING = 1000000;
export const MAX_PICTURE_SIDE = 32768;
export const MAX_TEXELS = 8192 * 8192;
/** Texels' left and right sides that lie on a picture's outlines. */
export const MAX_OUTLINE_SIDES = 2000000;
export const MAX_ROWS = 200000;

/** Throws "<subject> more than <limit> <things>, which is the limit." */
export function checkLimit(count: number, limit: number, subject: string, things: string, advice = ''): void {
  if (count <= limit) return;
  const message = `${subject} more than ${limit.toLocaleString('en-US')} ${things}, which is the limit. ${advice}`;
  throw new RangeError(message.trim());
}

export function checkFileSize(bytes: number): void {
  checkLimit(bytes / 1024 / 1024, MAX_FILE_BYTES / 1024 / 1024, 'The file has', 'MB');
}
