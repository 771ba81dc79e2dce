// Replaces a set of files, all or none: a prefab and the overrides of its instances only make sense together.
import { accessSync, chmodSync, constants, existsSync, mkdirSync, readdirSync, readFileSync } from 'fs';
import { realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'fs';
import { dirname, join } from 'path';
import { freeBackupFolder } from '../installation/record';
import { messageOf, t } from '../text';

export interface Change {
  path: string;
  before: string;
  after: string;
}

/** In the backup. It exists only while the project may hold both old and new files. */
const UNFINISHED = 'unfinished';

const howToRecover = (backup: string): string =>
  t([
    `A migration stopped half way. Copy the assets folder of ${backup} over the project's, delete its "${UNFINISHED}" folder, and migrate again.`,
    `上次迁移中途停止。请用 ${backup} 中的 assets 目录覆盖项目的同名目录，删除其中的“${UNFINISHED}”目录，然后重新迁移。`,
  ]);

export function refuseIfUnfinished(project: string): void {
  const backups = readdirSync(project).filter((name) => name.startsWith('curve-texture-2d-backup-'));
  const stopped = backups.find((name) => existsSync(join(project, name, UNFINISHED)));
  if (stopped) throw new Error(howToRecover(join(project, stopped)));
}

/** Files are replaced by renaming, so the folder counts too. An administrator's rights do not override the mark. */
export function isReadOnly(file: string): boolean {
  if (!existsSync(file)) return false;
  const real = realpathSync(file);
  try {
    for (const path of [real, dirname(real)]) accessSync(path, constants.W_OK);
  } catch {
    return true;
  }
  return (statSync(real).mode & 0o222) === 0;
}

/** Returns the new folder that holds the old files. */
export function replaceFiles(project: string, changes: Change[], rename = renameSync): string {
  const backup = freeBackupFolder(project);
  const draft = join(backup, UNFINISHED, 'draft');
  const put = (path: string, text: string): void => {
    const target = realpathSync(join(project, path));
    writeFileSync(draft, text);
    chmodSync(draft, statSync(target).mode);
    rename(draft, target);
  };
  const done: Change[] = [];
  mkdirSync(backup);
  try {
    for (const { path, before } of changes) {
      if (readFileSync(join(project, path), 'utf8') !== before) {
        throw new Error(t([`${path} has changed since it was read.`, `${path} 在读取之后被修改过。`]));
      }
      mkdirSync(dirname(join(backup, path)), { recursive: true });
      writeFileSync(join(backup, path), before);
    }
    mkdirSync(dirname(draft));
    for (const change of changes) {
      put(change.path, change.after);
      done.push(change);
    }
  } catch (error) {
    let state = t(['Nothing was changed.', '没有做任何修改。']);
    try {
      for (const { path, before } of done) put(path, before);
      rmSync(backup, { recursive: true });
    } catch {
      state = howToRecover(backup);
    }
    throw new Error(`${t(['Cannot migrate: ', '无法迁移：'])}${messageOf(error)}\n${state}`, { cause: error });
  }
  rmSync(dirname(draft), { recursive: true });
  return backup;
}
