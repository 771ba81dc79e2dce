import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { ROOT } from '../paths';

const ART_FOLDERS = [
  'extensions/curve-texture-2d/assets/art',
  'extensions/curve-texture-2d/assets/features/styles/art',
  'assets/art',
];

function filesIn(folder: string, extension: string): string[] {
  const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(extension));
  return names.sort().map((name) => `./${folder}/${name}`);
}

/** Source of a module whose default export maps each file's bare name to that file's default export. */
function indexOf(files: string[], extension: string): string {
  const imports = files.map((file, i) => `import file${i} from ${JSON.stringify(file)};`);
  const entries = files.map((file, i) => `${JSON.stringify(basename(file, extension))}: file${i}`);
  return `${imports.join('\n')}\nexport default { ${entries.join(', ')} };`;
}

/** Lists folders at build time, so that a scene, a feature or a picture is added by adding its file. */
const discovery: Plugin = {
  name: 'discovery',
  setup(bundler) {
    bundler.onResolve({ filter: /^discovered:/ }, ({ path }) => ({
      path: path.split(':')[1],
      namespace: 'discovered',
    }));
    bundler.onLoad({ filter: /./, namespace: 'discovered' }, ({ path }) => {
      const [folders, extension] = path === 'art' ? [ART_FOLDERS, '.png'] : [[`workbench/${path}`], '.ts'];
      const files = folders.flatMap((folder) => filesIn(folder, extension));
      return { contents: indexOf(files, extension), resolveDir: ROOT };
    });
  },
};

/** The licences of the packages that `inputs` come from. The mount's libraries carry theirs in the script itself. */
function licencesOf(inputs: string[]): string {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...packages].sort().map((path) => {
    const read = (name: string) => readFileSync(join(ROOT, path, name), 'utf8').trim();
    const { name, license } = JSON.parse(read('package.json')) as { name: string; license: string };
    const file = readdirSync(join(ROOT, path)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name}\n\n${file ? read(file) : license}\n`;
  });
  return notices.join('\n---\n\n');
}

/** Writes the workbench as static files that work under any address, and straight from the disk. */
export async function buildWorkbench(folder: string): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    metafile: true,
    entryPoints: [join(ROOT, 'workbench/main.ts'), join(ROOT, 'workbench/style.css')],
    outdir: folder,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2020',
    // Inlined, because WebGL refuses pictures that a page opened from the disk loads by address.
    loader: { '.png': 'dataurl' },
    plugins: [discovery],
    logLevel: 'warning',
  });
  writeFileSync(join(folder, 'licences.txt'), licencesOf(Object.keys(metafile.inputs)));
  copyFileSync(join(ROOT, 'workbench/index.html'), join(folder, 'index.html'));
  copyFileSync(join(ROOT, 'extensions/curve-texture-2d/static/icon.png'), join(folder, 'icon.png'));
}
