// Finds the English messages in the source, as patterns with `{}` for each inserted value.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { ROOT, walk } from '../../tools/paths.ts';

const EXTENSION = 'extensions/curve-texture-2d';
/** Here any text with a space is a message. Elsewhere Chinese stands beside the English, so only errors are looked at. */
const ENGLISH_ONLY = /\/(assets|source\/import)\//;
/** The arguments that become part of a message even if they are one word. */
const WORD_ARGUMENTS = { checkLimit: 3, refuse: 0, openJson: 0, parseJson: 0, decodeText: 0, checkSize: 0 };
const CHINESE = /[\u3000-\u9fff\uff00-\uffef]/;

const isSum = (node) => ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken;
const isText = (node) =>
  ts.isStringLiteralLike(node) ||
  ts.isTemplateExpression(node) ||
  (isSum(node) && [node.left, node.right].some(isText));

function patternOf(node) {
  if (!isText(node)) return '{}';
  if (isSum(node)) return patternOf(node.left) + patternOf(node.right);
  return (
    node.text ?? [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('{}')
  );
}

/** As in `['Seed', '种子']`, `{ en, zh }` and `note(english, chinese)`. */
function hasChineseBeside(node) {
  const siblings = node.parent?.elements ?? node.parent?.arguments ?? [];
  if (siblings.length === 2 && siblings[0] === node) return isText(siblings[1]) && CHINESE.test(siblings[1].getText());
  if (!ts.isPropertyAssignment(node)) return false;
  return node.name.getText() === 'en' || (isText(node.initializer) && CHINESE.test(node.initializer.getText()));
}

const calleeOf = ({ parent }) => (parent.arguments ? parent.expression.getText().split('.').pop() : '');

function isError(node) {
  if (ts.isConditionalExpression(node.parent)) return isError(node.parent);
  return /^(\w*Error|tell)$/.test(calleeOf(node)) || node.parent.name?.getText() === 'error';
}

/** Every text in the runtime, the editor side and the workbench, as `{ file, pattern, isMessage }`. */
export function textsInSource() {
  const texts = [];
  for (const path of [`${EXTENSION}/assets`, `${EXTENSION}/source`, 'workbench'].flatMap((at) =>
    walk(join(ROOT, at)),
  )) {
    const file = relative(ROOT, path).replaceAll('\\', '/');
    if (!file.endsWith('.ts') || /\/(vendor|chinese)\/|\.d\.ts$/.test(file)) continue;
    const visit = (node) => {
      if (hasChineseBeside(node)) return;
      if (isText(node) && !(isSum(node.parent) && isText(node.parent))) {
        const pattern = patternOf(node);
        const isWord = node.parent.arguments?.[WORD_ARGUMENTS[calleeOf(node)]] === node;
        const isShown = isWord || isError(node) || (ENGLISH_ONLY.test(file) && pattern.includes(' '));
        texts.push({ file, pattern, isMessage: isShown && /[a-z]/i.test(pattern) && !CHINESE.test(pattern) });
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return texts;
}
