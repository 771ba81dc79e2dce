// Finds the features that files use. It matches text and parses nothing, so it errs towards finding a use.
import { TERRAIN_SCHEMA } from '../../assets/base/terrain/settings';
import { t } from '../text';
import type { Feature } from './catalogue';

/** Why each feature is wanted: the first sign that was found. */
export type Reasons = Map<string, string>;

const SCRIPT = /\.[cm]?[jt]sx?$/i;
const WORD = /[A-Za-z_$][\w$]*/g;
const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<=["'`])[\w+/]{22,23}(?=["'`@\\])/gi;
/** A quoted name, unless it is a key whose value is the default. Saved fields have an underscore in front. */
const SAVED_NAME = /"_?([A-Za-z]\w*)\\?"(?!\s*:\s*(?:null|false|0(?![.\d])|""))/g;
const DEEP_IMPORT = /["'`]([^"'`\n]{0,200}?)\bfeatures\/([\w-]+)/g;
/** The start of a class name that is put together at run time. */
const NAME_PREFIX = /(?:Components?(?:InChildren)?|getClassByName)\(\s*["'`](\w*)(?:["'`]\s*\+|\$\{)/g;
const OUR_INDEX = String.raw`["'][^"'\n]*curve-texture-2d(?:/assets)?(?:/index(?:\.ts)?)?/?["']`;
const NAMESPACE = new RegExp(String.raw`\bimport\s*\*\s*as\s+([\w$]+)\s+from\s*${OUR_INDEX}`, 'g');
const WHOLE_MODULE = new RegExp(
  String.raw`(?:\b(?:import|require)\s*\(|\bexport\s*\*\s*as\s+\S+\s+from)\s*${OUR_INDEX}`,
);
/** A level, also as text in a string, or the parts that a saved terrain carries for features that it lacked. */
const LEVEL = /\bformat\W{1,12}curve-texture-2d["'`\\]|"_carriedParts"\s*:\s*"\{/;
const OUTSIDE_SOURCE =
  /\b(?:fetch|XMLHttpRequest|WebSocket|loadRemote|getItem|getStorage\w*|readFile\w*|downloadFile|axios|fileUtils|request|onmessage)\b/;

const matches = (text: string, pattern: RegExp, group = 0): Set<string> =>
  new Set(Array.from(text.matchAll(pattern), (match) => match[group]));

/** Whether a script can reach exports without naming them, as in `api[name]`. */
function takesWholeIndex(text: string): boolean {
  const rest = text.replace(NAMESPACE, '');
  const isPassedOn = (name: string): boolean =>
    new RegExp(String.raw`(?<![\w$])${name.replace(/\$/g, '\\$')}(?![\w$]|\s*\??\.\s*\w)`).test(rest);
  return WHOLE_MODULE.test(text) || [...matches(text, NAMESPACE, 1)].some(isPassedOn);
}

export class UseFinder {
  private readonly sure: Reasons = new Map();
  private readonly unsure: Reasons = new Map();
  private hasLevelFile = false;
  private levelLoader: string | undefined;
  private wholeLevelLoader: string | undefined;
  /** Where a script first reads from outside the project. It may pass what it reads to any other script. */
  private outsideSource: string | undefined;

  constructor(private readonly features: Feature[]) {}

  /** `isInMount`: its relative imports lead to our files. */
  read(file: string, text: string, isInMount = false): void {
    const isScript = SCRIPT.test(file);
    const words = matches(text, WORD);
    const settings = isScript ? words : matches(text, SAVED_NAME, 1);
    const ids = matches(text, ID);
    const isLevel = LEVEL.test(text);
    const importsUs = isScript && text.includes('curve-texture-2d');
    const folders = Array.from(text.matchAll(DEEP_IMPORT))
      .filter(([, start]) => isInMount || start.includes('curve-texture-2d') || (isScript && !start.startsWith('.')))
      .map(([, , folder]) => folder);
    this.hasLevelFile ||= isLevel && !/\.(scene|prefab)$/i.test(file);

    for (const feature of this.features) {
      const { name, values, types, classes, serves = [], mayServe = [], levelPart, loadsLevelsBy = [] } = feature;
      const names = [...classes, ...(isScript ? values : []), ...(importsUs ? types : [])];
      const word = names.find((each) => words.has(each)) ?? serves.find((each) => settings.has(each));
      if (word) this.note(name, t([`${file} names ${word}`, `${file} 中出现了 ${word}`]));
      // These are everyday words, so they count only in a script that is about terrain.
      const hint = (!isScript || words.has('CurveTexture2D')) && mayServe.find((each) => settings.has(each));
      if (hint) {
        const reason = t([`${file} names ${hint}, which may need it`, `${file} 中出现了 ${hint}，可能需要它`]);
        this.suspect(reason, (each) => each === feature);
      }
      if (feature.ids.some((id) => ids.has(id))) {
        this.note(name, t([`${file} has one of its components or assets`, `${file} 使用了它的组件或资源`]));
      }
      if (folders.includes(name)) this.note(name, t([`${file} names its folder`, `${file} 引用了它的目录`]));
      if (isLevel && feature.readsLevelFiles) this.note(name, t([`${file} holds a level`, `${file} 含有关卡`]));
      const hasKey = (key: string): boolean => isLevel && new RegExp(String.raw`\b${key}[\\"']*\s*:`).test(text);
      if (levelPart && hasKey(levelPart)) {
        this.note(
          name,
          t([`${file} holds a level with the part "${levelPart}"`, `${file} 的关卡含有“${levelPart}”部分`]),
        );
      }
      const key = feature.wholeLevelKeys?.find(hasKey);
      if (key && hasKey('terrains')) {
        this.note(name, t([`${file} holds a level with "${key}"`, `${file} 的关卡含有“${key}”`]));
      }
      if (isScript && loadsLevelsBy.some((each) => words.has(each))) this.levelLoader ??= file;
      if (isScript && feature.loadsWholeLevelsBy?.some((each) => words.has(each))) this.wholeLevelLoader ??= file;
    }
    if (!isScript) return;
    const source = OUTSIDE_SOURCE.exec(text)?.[0];
    if (source) this.outsideSource ??= `${file}: ${source}`;
    this.readHiddenUses(file, text);
  }

  note(feature: string, reason: string): void {
    if (!this.sure.has(feature)) this.sure.set(feature, reason);
  }

  /** Keeps the features for which no use can be ruled out. */
  suspect(reason: string, isAffected: (feature: Feature) => boolean = () => true): void {
    for (const { name } of this.features.filter(isAffected)) if (!this.unsure.has(name)) this.unsure.set(name, reason);
  }

  /** The features that are used, and with `withUnsure` those that may be. Each brings those that it needs. */
  reasons(withUnsure: boolean): Reasons {
    const loader = this.wholeLevelLoader ?? this.levelLoader;
    if (loader && (this.outsideSource || !this.hasLevelFile)) this.suspectLevelParts(loader);
    const reasons = new Map([...(withUnsure ? this.unsure : []), ...this.sure]);
    for (const name of reasons.keys()) {
      for (const need of this.features.find((feature) => feature.name === name)?.needs ?? []) {
        if (!reasons.has(need)) reasons.set(need, t([`${name} needs it`, `${name} 依赖它`]));
      }
    }
    return reasons;
  }

  private readHiddenUses(file: string, text: string): void {
    if (takesWholeIndex(text)) {
      this.suspect(
        t([`${file} takes the whole index, and may use any export`, `${file} 导入了整个 index，可能用到任何导出`]),
        ({ values }) => values.length > 0,
      );
    }
    for (const prefix of matches(text, NAME_PREFIX, 1)) {
      this.suspect(t([`${file} puts a class name together`, `${file} 在运行时拼接类名`]), ({ classes }) =>
        classes.some((name) => name.startsWith(prefix)),
      );
    }
  }

  private suspectLevelParts(file: string): void {
    const sign = this.outsideSource ? ` (${this.outsideSource})` : '';
    this.suspect(
      t([`${file} may load levels from outside the project${sign}`, `${file} 可能从项目之外加载关卡${sign}`]),
      ({ levelPart, wholeLevelKeys, serves = [], mayServe = [] }) =>
        !!levelPart ||
        !!(wholeLevelKeys && this.wholeLevelLoader) ||
        [...serves, ...mayServe].some((name) => name in TERRAIN_SCHEMA),
    );
  }
}
