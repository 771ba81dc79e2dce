// The commands that work on the extension's files. Each returns what to print.
import {
  CATALOGUE,
  isInstalled,
  type Catalogue,
} from '../../extensions/curve-texture-2d/source/installation/catalogue';
import { usesOfProject } from '../../extensions/curve-texture-2d/source/installation/project-uses';
import type { Files } from '../../extensions/curve-texture-2d/source/installation/record';
import {
  applySlim,
  describeLacking,
  describePlan,
  kilobytes,
  lackingIn,
  openCopy,
  planSlim,
} from '../../extensions/curve-texture-2d/source/installation/slim';
import { applyMigration, planMigration } from '../../extensions/curve-texture-2d/source/migration/migrate';
import { describeMigration } from '../../extensions/curve-texture-2d/source/migration/report';
import { listFeatures, parseFeatures } from './feature-names';
import { install, jsonIn } from './install';
import { checkProject, copiesIn } from './project';

const MAX_LISTED = 10;

export function runFeatures(files: Files): string {
  return listFeatures(jsonIn<Catalogue>(files, CATALOGUE));
}

export function runInstall(project: string, files: Files, typed: { features?: string; downgrade?: boolean }): string {
  const catalogue = jsonIn<Catalogue>(files, CATALOGUE);
  const features = typed.features === undefined ? undefined : parseFeatures(catalogue, typed.features);
  const { folder, replaced, backup, setAside, otherCopies } = install(project, files, { ...typed, features });
  const { version } = jsonIn<{ version: string }>(files, 'package.json');

  const lines = [`Installed CurveTexture2D ${version}${replaced ? ` over ${replaced.version}` : ''} in ${folder}`];
  if (replaced && replaced.folder !== folder) {
    lines.push(`It replaces ${replaced.folder}, because an extension's folder must have the extension's name.`);
  }
  for (const copy of otherCopies) {
    lines.push(`${copy.folder} was another copy, of ${copy.version}, and would clash with it. It is now in ${backup}`);
  }
  if (setAside.length > 0) {
    const listed = [...setAside.slice(0, MAX_LISTED), ...(setAside.length > MAX_LISTED ? ['...'] : [])];
    lines.push(`Your versions of these files are now in ${backup}`, ...listed.map((path) => `  ${path}`));
  }

  const absent = catalogue.features.filter(({ name }) => !isInstalled(folder, name));
  if (absent.length === 0) {
    lines.push('Features: all. "curve-texture-2d slim" leaves out those that the project does not use.');
  } else {
    const present = catalogue.features.filter((feature) => !absent.includes(feature));
    const shown = present.map(({ name }) =>
      features?.includes(name)
        ? name
        : `${name} (needed by ${present.find(({ needs }) => needs.includes(name))?.name})`,
    );
    lines.push(
      `Features: ${shown.sort().join(', ') || 'none'}.`,
      `Left out, which saves ${kilobytes(absent)}: ${absent
        .map(({ name }) => name)
        .sort()
        .join(', ')}.`,
      ...describeLacking(lackingIn(folder, usesOfProject(project, folder, catalogue).reasons(false))),
    );
  }
  return [...lines, 'Open the project in Creator, or restart Creator if it is open.'].join('\n');
}

export function runSlim(project: string): string {
  checkProject(project);
  const folders = copiesIn(project).map(({ folder }) => folder);
  if (folders.length !== 1) {
    const problem = folders.length
      ? `more than one copy of CurveTexture2D: ${folders.join(', ')}`
      : 'no CurveTexture2D';
    throw new Error(`${project} has ${problem}. Run "curve-texture-2d install" on it first.`);
  }
  const copy = openCopy(project, folders[0]);
  const plan = planSlim(copy);
  const lines = [...describePlan(plan), ...applySlim(copy, plan)];
  if (plan.removed.length + plan.restored.size === 0) return ['There is nothing to leave out.', ...lines].join('\n');
  return [...lines, 'Restart Creator if it is open.'].join('\n');
}

export function runMigrate(project: string, isDryRun = false, ignoredFields: string[] = []): string {
  checkProject(project);
  const ignore = ignoredFields.flatMap((names) => names.split(/[\s,]+/));
  const plan = planMigration(project, copiesIn(project)[0]?.folder, ignore);
  if (isDryRun) return [...describeMigration(plan), 'This was a dry run: nothing was changed.'].join('\n');
  const advice = plan.changes.length > 0 ? ['If Creator is open, restart it without saving the open scene.'] : [];
  return [...applyMigration(plan), ...advice].join('\n');
}
