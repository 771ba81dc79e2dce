// The runtime logs in English only, and the engine's `warn` cannot be intercepted. So its problems are looked up.
import { Component, director, js } from 'cc';
import type { Problems } from '../../assets/base/terrain/problems';
import { toChinese } from '../chinese/translate';
import { isChinese } from '../text';

const POLL_MS = 2000;

/** The member that holds a component's `problems`, where it does not hold them itself. */
const HOLDERS: Record<string, string | undefined> = {
  CurveTexture2D: 'runtime',
  InkField: 'runtime',
  InkSurface: 'link',
};

function problemLines(component: Component): string[] {
  const kind = js.getClassName(component);
  const member = HOLDERS[kind];
  const holder: { problems?: Problems } = member ? Reflect.get(component, member) : component;
  const messages = holder.problems?.current;
  // A user's own component may have `problems` of another sort.
  if (!(messages instanceof Map)) return [];
  return Array.from(messages.values(), (message) => `${kind} on "${component.node.name}": ${message}`);
}

/** In a Chinese editor, repeats each new problem of the scene's components in the console. Returns what stops it. */
export function repeatProblemsInChinese(): () => void {
  let logged = new Set<string>();
  const timer = setInterval(() => {
    if (!isChinese()) return;
    const lines = new Set(director.getScene()?.getComponentsInChildren(Component).flatMap(problemLines));
    lines.forEach((line) => logged.has(line) || console.info(toChinese(line)));
    logged = lines;
  }, POLL_MS);
  return () => clearInterval(timer);
}
