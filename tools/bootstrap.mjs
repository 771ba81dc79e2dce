// Runs a TypeScript tool on a clone in any state: installs what is missing, builds, then starts the tool.
// It is plain JavaScript with no dependency, because it runs before anything is installed.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const options = { cwd: root, stdio: 'inherit' };

function stopUnless(succeeded, message) {
  if (succeeded) return;
  console.error(message);
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
stopUnless(major > 20 || (major === 20 && minor >= 19), `Node 20.19 or later is needed; this is ${process.version}.`);

const isInstalled = (name) => existsSync(join(root, 'node_modules', name, 'package.json'));
if (Object.keys(manifest.devDependencies).every(isInstalled)) {
  const build = spawnSync(process.execPath, ['--import', 'tsx', 'tools/build.ts'], options);
  stopUnless(build.status === 0, 'The build failed.');
} else {
  console.log('Installing dependencies...');
  // The `prepare` script builds. Windows starts npm only through a shell.
  const install = spawnSync('npm ci --include=dev --no-audit --no-fund', { ...options, shell: true });
  stopUnless(install.status === 0, '`npm ci` failed.');
}

const tool = spawn(process.execPath, ['--import', 'tsx', ...process.argv.slice(2)], options);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => tool.kill(signal));
tool.on('exit', (code) => process.exit(code ?? 1));
