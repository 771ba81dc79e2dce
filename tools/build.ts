// `npm run build`: everything generated that Creator needs before it opens the project.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths';

for (const step of ['build-vendor.ts', 'build-editor.ts', 'build-node.ts']) {
  const script = join(__dirname, step);
  if (existsSync(script)) execFileSync(process.execPath, ['--import', 'tsx', script], { cwd: ROOT, stdio: 'inherit' });
}
