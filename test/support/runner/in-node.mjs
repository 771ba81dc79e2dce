// A child process of tools/test.ts that runs spec files in Node.
import Mocha from 'mocha';
import { register } from 'node:module';
import { mochaOptions } from './reporter.mjs';

register('./mount-loader.mjs', import.meta.url);

const { files, grep, dryRun } = JSON.parse(process.argv[2]);
const mocha = new Mocha({ ...mochaOptions((result) => process.send(result)), dryRun });
if (grep) mocha.fgrep(grep);
for (const file of files) mocha.addFile(file);

try {
  await mocha.loadFilesAsync();
  await new Promise((ended) => mocha.run(ended));
} catch (error) {
  process.send({ state: 'failed', title: 'loading the spec files', error: error.stack });
}
process.send('complete', () => process.exit());
