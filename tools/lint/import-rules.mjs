// ESLint rules for the way that imports run. docs/architecture.md explains the layout.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

const EXTENSION = 'extensions/curve-texture-2d';

/** What the rules need to know of a path from the project's root. */
function placeOf(path) {
  const [, side, rest = ''] = new RegExp(`^${EXTENSION}/(assets|source)(?:/(.*))?$`).exec(path) ?? [];
  const isIndex = /^((base|features\/[^/]+)\/)?index(\.ts)?$|^$/.test(rest);
  return {
    side,
    isBase: rest.startsWith('base/'),
    feature: /^features\/([^/]+)/.exec(rest)?.[1],
    isEngine: side === 'assets' && /(^|\/)engine\//.test(rest),
    isIndex: side === 'assets' && isIndex,
  };
}

/** The features that `feature` declares that it needs, and those that they need. */
function needsOf(root, feature) {
  const manifest = join(root, EXTENSION, 'assets/features', feature, 'feature.json');
  const { needs = [] } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')) : {};
  return needs.flatMap((name) => [name, ...needsOf(root, name)]);
}

/** Why the file at `fromPath` may not import `toPath`, or null. A package is given by its name. */
function wrongDirection(root, fromPath, toPath) {
  const [from, to] = [placeOf(fromPath), placeOf(toPath)];
  const usesEngine = /^cc(\/|$)/.test(toPath) || to.isEngine;
  if (/^(node|workbench)\//.test(fromPath)) return usesEngine ? 'This host has no engine.' : null;
  if (from.side === 'source') {
    if (to.side !== 'source' || !to.feature || to.feature === from.feature) return null;
    if (!from.feature) return "The editor's shared code knows no feature's folder.";
  } else if (from.side !== 'assets') return null;
  else if (usesEngine && !from.isEngine && !from.isIndex) return 'Only files in an engine/ folder may use the engine.';
  else if (/^cc(\/|$)/.test(toPath)) return null;
  else if (to.side !== 'assets') return 'The mount ships alone. Libraries go in the vendor/ folder of a feature.';
  else if (to.isIndex && !from.isIndex) return 'Import the file itself: an index loads all that it lists.';
  else if (from.isBase && to.feature) return 'The base knows no feature.';
  if (!from.feature || !to.feature || from.feature === to.feature) return null;
  const isDeclared = needsOf(root, from.feature).includes(to.feature);
  return isDeclared ? null : `Add "${to.feature}" to "needs" in the feature.json of ${from.feature}.`;
}

function resolve(file, name) {
  const path = join(dirname(file), name);
  return [`${path}.ts`, join(path, 'index.ts'), path].find((each) => each.endsWith('.ts') && existsSync(each)) ?? path;
}

const known = new Map();

/** Read again when the file changes, since an editor keeps the linter running. */
function importsOf(file) {
  const time = file.endsWith('.ts') && statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (!time) return [];
  if (known.get(file)?.time !== time) {
    const names = ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName);
    known.set(file, { time, files: names.filter((name) => name.startsWith('.')).map((name) => resolve(file, name)) });
  }
  return known.get(file).files;
}

/** The chain of imports that leads from `file` to `goal`, or null. Imports of types count. */
function importChain(goal, file, seen = new Set()) {
  if (file === goal) return [file];
  if (seen.has(file)) return null;
  seen.add(file);
  for (const next of importsOf(file)) {
    const way = importChain(goal, next, seen);
    if (way) return [file, ...way];
  }
  return null;
}

/** A rule that reports what `faultOf(file, importedName, root)` gives for each import and re-export. */
function importRule(faultOf) {
  const create = (context) => ({
    'ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration, ImportExpression'({ source }) {
      const message = typeof source?.value === 'string' && faultOf(context.filename, source.value, context.cwd);
      if (message) context.report({ node: source, message });
    },
  });
  return { create };
}

const pathIn = (root, file) => relative(root, file).split(sep).join('/');

export const rules = {
  direction: importRule((file, name, root) =>
    wrongDirection(root, pathIn(root, file), name.startsWith('.') ? pathIn(root, resolve(file, name)) : name),
  ),
  'no-circle': importRule((file, name, root) => {
    const way = name.startsWith('.') && importChain(file, resolve(file, name));
    return way && `Imports run in a circle: ${way.map((each) => pathIn(root, each)).join(' → ')}`;
  }),
};
