// What the scene script tells the two inspectors, and how they show a component's problems.
import { inBoth } from '../../chinese/both';
import { element } from '../../inspector/dom';
import type { Widget } from '../../inspector/section';
import type { Report } from '../../protocol';
import { t } from '../../text';
import type { Text } from '../../text';

export type ProblemList = [code: string, message: string][];

export interface DestructionReport {
  /** Also true for cuts that cannot be read. */
  hasSavedCuts: boolean;
  groundProblems: ProblemList;
  cutoutProblems: ProblemList;
}

/** By a problem's code. The component's message follows, because it names the cause. */
const HEADINGS: Record<string, Text | undefined> = {
  'bad-value': ['A value cannot be used, so its default is.', '有一个值无效，已改用默认值。'],
  'bad-cuts': ['The saved cuts are kept, but have no effect.', '已保存的挖填无法读取，仍会保留，但不会生效。'],
  follower: ['Nothing is cut.', '不会切割任何内容。'],
  'no-ground': ['Nothing is cut.', '不会切割任何内容。'],
  'bad-shape': ['Nothing is cut.', '不会切割任何内容。'],
};

export const reportsIn = ({ terrains }: Report): DestructionReport[] =>
  terrains.map(({ features }) => features.destruction as DestructionReport);

export function problemsWidget(list: 'groundProblems' | 'cutoutProblems'): () => Widget {
  return () => {
    const root = element('div');
    let shown = '';
    return {
      element: root,
      update(report) {
        const problems = new Map(reportsIn(report).flatMap((each) => each[list].map(([code, text]) => [text, code])));
        // Rebuilding would drop the user's text selection.
        if (shown === (shown = Array.from(problems.keys()).join())) return;
        root.textContent = '';
        problems.forEach((code, message) => {
          const heading = element('b', '', t(HEADINGS[code.split(':')[0]] ?? ['', '']));
          root.append(element('div', 'warning', heading, ' ', t(inBoth(message))));
        });
      },
    };
  };
}
