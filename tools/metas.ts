// `npm run metas`: gives every new file and folder in assets/ and the mount its .meta.
import { writeMetas } from './meta-files';
import { projectPath } from './paths';

const written = writeMetas();
for (const path of written) console.log(`${projectPath(path)}.meta`);
console.log(`Wrote ${written.length} .meta files.`);
