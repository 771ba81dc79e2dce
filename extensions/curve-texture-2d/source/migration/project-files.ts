// Reads a project's assets for what a migration needs to know.
import { readFileSync, realpathSync } from 'fs';
import { extname, join, sep } from 'path';
import { textOf, visitFiles } from '../installation/project-uses';
import { readJson } from '../installation/record';
import { messageOf, t, type Text } from '../text';
import { compressUuid } from './class-id';
import { PLUGIN_FILL, PLUGIN_SCRIPTS, PLUGIN_TERRAIN, TELLTALE } from './plugin';
import { SavedFile } from './saved-file';
import { SceneTrees, type SceneTree } from './scene-tree';

export interface Finding {
  file: string;
  /** A node's path, or a line of the file. Empty for the whole file. */
  place: string;
  text: string;
}

export interface Frame {
  /** Of its image. */
  path: string;
  isTrimmed: boolean;
  fullHeight: number;
}

interface Meta {
  uuid?: string;
  subMetas?: Record<string, { importer?: string; userData?: Record<string, number> } | null>;
}

const SAVED = /\.(scene|prefab)$/i;
export const SCRIPT = /(?<!\.d)\.[cm]?[jt]s$/i;
const PLUGIN_FILE_NAME = /\/CurveTexture\.\w+$/;
const PLUGIN_CLASS_NAME = /\bccclass\(\s*["'`]CurveTexture["'`]/;
const SAVED_ASSET = /"cc\.(SceneAsset|Prefab)"/;
const UUID = /"__uuid__"\s*:\s*"([^"]+)/g;

const NOT_SAVED_ASSET: Text = [
  'It holds no scene or prefab. It may be empty, or a Git LFS pointer.',
  '文件中没有场景或预制体。它可能是空文件，或是 Git LFS 指针。',
];
const NOT_UTF8: Text = [
  'It is not UTF-8 text. Save it again as UTF-8.',
  '它不是 UTF-8 文本。请以 UTF-8 编码重新保存。',
];

export class ProjectFiles {
  /** From the project's folder, with forward slashes. Without the .meta files. */
  readonly paths: string[] = [];
  /** By path, with the first cause found. */
  readonly unreadable = new Map<string, Finding>();
  /** By class id, the scripts that have the name of the plugin's terrain but another uuid. */
  readonly namesakes = new Map<string, string>();
  private readonly assets = new Map<string, { path: string; meta: Meta }>();
  private readonly parsed = new Map<string, SavedFile | undefined>();
  /** By the uuid of an asset, the scenes and prefabs that name it. */
  private readonly users = new Map<string, string[]>();
  private readonly uuids = new Map<string, string>();
  /** A scene, prefab or folder that cannot be opened at all. It may hold an instance of any prefab. */
  private unopened?: string;

  constructor(readonly project: string) {
    const visit = (file: string, path: string): void => {
      if (!path.endsWith('.meta')) return void this.paths.push(path);
      const meta = readJson(file) as Meta;
      this.assets.set(String(meta.uuid), { path: path.slice(0, -'.meta'.length), meta });
      this.uuids.set(path.slice(0, -'.meta'.length), String(meta.uuid));
    };
    visitFiles(project, join(project, 'assets'), visit, (path, error) => this.cannotOpen(path, error));
    for (const path of this.paths.filter((each) => SCRIPT.test(each))) {
      const uuid = this.uuids.get(path);
      if (!uuid || PLUGIN_SCRIPTS.includes(uuid)) continue;
      if (PLUGIN_FILE_NAME.test(path) || PLUGIN_CLASS_NAME.test(this.textOf(path)))
        this.namesakes.set(compressUuid(uuid), path);
    }
  }

  get pluginScripts(): string[] {
    return PLUGIN_SCRIPTS.flatMap((uuid) => this.assetPathOf(uuid) ?? []);
  }

  assetPathOf = (uuid: string): string | undefined => this.assets.get(uuid)?.path;

  /** For searching. Empty, and reported, if the file cannot be read. */
  textOf(path: string): string {
    try {
      return textOf(join(this.project, path)) ?? '';
    } catch (error) {
      this.cannotOpen(path, error);
      return '';
    }
  }

  frameOf = (uuid: string): Frame | undefined => {
    const [image, part] = uuid.split('@');
    const asset = this.assets.get(image);
    const { width, height, rawWidth, rawHeight } = asset?.meta.subMetas?.[part]?.userData ?? {};
    if (!asset || !rawHeight) return undefined;
    return { path: asset.path, isTrimmed: width !== rawWidth || height !== rawHeight, fullHeight: rawHeight };
  };

  /** The trees of the files that hold the plugin's components, or instances of such files, and of all their prefabs. */
  readTrees(): SceneTree[] {
    const wanted = new Set<string>();
    const signs = [PLUGIN_TERRAIN, PLUGIN_FILL, TELLTALE, ...this.namesakes.keys()];
    for (const path of this.paths.filter((each) => SAVED.test(each))) {
      const text = this.textOf(path);
      if (!SAVED_ASSET.test(text)) this.cannotOpen(path, new Error(t(NOT_SAVED_ASSET)));
      if (signs.some((sign) => text.includes(`"${sign}"`))) wanted.add(path);
      for (const uuid of new Set(Array.from(text.matchAll(UUID), (match) => match[1])))
        if (!this.users.get(uuid)?.push(path)) this.users.set(uuid, [path]);
    }
    const trees = new SceneTrees((uuid) => this.parse(this.assetPathOf(uuid)));
    for (const path of wanted) {
      const file = this.parse(path);
      if (file) trees.treeOf(file);
      for (const user of this.usersOf(path)) wanted.add(user);
    }
    return [...trees.all.values()];
  }

  /** Why a file's terrains must stay: it is shared, or its instances cannot all be found and converted with it. */
  whyLocked = ({ file: { path } }: SceneTree): string | undefined => {
    const real = realpathSync(join(this.project, path));
    if (!real.startsWith(realpathSync(this.project) + sep)) {
      return t([
        `${real} is outside the project, so other projects may use it too.`,
        `${real} 位于项目之外，其他项目可能也在使用它。`,
      ]);
    }
    const anyUser = /\.prefab$/i.test(path) ? this.unopened : undefined;
    const unread = [...this.usersOf(path), `${path}.meta`].find((each) => this.unreadable.has(each)) ?? anyUser;
    return (
      unread &&
      t([
        `Its instances cannot be checked until ${unread} can be read.`,
        `在能够读取 ${unread} 之前，无法检查它的实例。`,
      ])
    );
  };

  private usersOf(path: string): string[] {
    return this.users.get(this.uuids.get(path) ?? '') ?? [];
  }

  private parse(path: string | undefined): SavedFile | undefined {
    if (!path || !SAVED.test(path)) return undefined;
    if (this.parsed.has(path)) return this.parsed.get(path);
    this.parsed.set(path, undefined);
    try {
      const bytes = readFileSync(join(this.project, path));
      const text = bytes.toString();
      if (!bytes.equals(Buffer.from(text))) throw new Error(t(NOT_UTF8));
      this.parsed.set(path, new SavedFile(path, text));
    } catch (error) {
      this.cannotRead(path, error);
    }
    return this.parsed.get(path);
  }

  private cannotOpen(path: string, error: unknown): void {
    if (SAVED.test(path) || !extname(path)) this.unopened ??= path;
    this.cannotRead(path, error);
  }

  private cannotRead(file: string, error: unknown): void {
    if (this.unreadable.has(file)) return;
    const reason = messageOf(error).replace(/\s+/g, ' ');
    this.unreadable.set(file, { file, place: '', text: t([`It cannot be read: ${reason}`, `无法读取：${reason}`]) });
  }
}
