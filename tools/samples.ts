// `npm run samples [names]`: writes the sample scenes and prefabs, the missing metas, and new lines of the uuid list.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeMetas } from './meta-files';
import { projectPath } from './paths';
import { sampleFiles, sampleNames } from './samples/definitions';
import { freezeUuids } from './samples/frozen-uuids';

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !sampleNames().includes(name));
if (unknown) {
  console.error(`There is no sample "${unknown}". The samples are: ${sampleNames().join(', ')}.`);
  process.exit(1);
}

for (const [file, text] of sampleFiles(asked.length > 0 ? asked : undefined)) {
  if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  console.log(`Wrote ${projectPath(file)}`);
}
for (const file of writeMetas()) console.log(`Wrote ${projectPath(file)}.meta`);
for (const path of freezeUuids()) console.log(`Froze the uuid of ${path}`);
