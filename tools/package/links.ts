// Keeps a Markdown page's relative links working when files move.
import { posix } from 'node:path';

/** Code, which is left alone; a Markdown link or picture; or an HTML one. */
const LINK = /```[^]*?```|`[^`\n]*`|(!?)\[((?:[^[\]]|\[[^\]]*\])*)\]\(([^)\s]+)\)|\b(src|href)="([^"]+)"/g;

function isRelative(target: string): boolean {
  return !/^([a-z][a-z+.-]*:|#|\/)/i.test(target);
}

/** The paths that a page's relative links and pictures lead to, from the same root as `page`. */
export function linkedPaths(text: string, page: string): string[] {
  const paths: string[] = [];
  relink(text, page, (path) => (paths.push(path), path));
  return paths.filter((path) => path !== page);
}

/** `placeOf` gives a file's new path, or undefined if it is left out. A link to such a file becomes plain text. */
export function relink(text: string, page: string, placeOf: (path: string) => string | undefined): string {
  const newFolder = posix.dirname(placeOf(page) ?? page);
  const move = (target: string): string | undefined => {
    if (!isRelative(target)) return target;
    const [path] = target.split('#');
    const place = placeOf(posix.join(posix.dirname(page), path).replace(/\/$/, ''));
    return place && (posix.relative(newFolder, place) || '.') + target.slice(path.length);
  };
  return text.replace(
    LINK,
    (whole, mark?: string, words?: string, target?: string, attribute?: string, url?: string) => {
      if (url) return `${attribute}="${move(url) ?? url}"`;
      if (!target) return whole;
      const [inner, moved] = [relink(words ?? '', page, placeOf), move(target)];
      return moved ? `${mark}[${inner}](${moved})` : inner;
    },
  );
}
