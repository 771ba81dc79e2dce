// Sets mocha up in the real engine's page. It must be imported before any spec.
import 'mocha/mocha.js';
import { mochaOptions } from './reporter.mjs';

const sent = [];
const { reporter, timeout } = mochaOptions((result) => sent.push(window.reportResult(result)));
window.mocha.setup({ ui: 'bdd', reporter, timeout });
window.mocha.fullTrace();

export async function runSpecs(grep) {
  if (grep) window.mocha.fgrep(grep);
  await new Promise((ended) => window.mocha.run(ended));
  await Promise.all(sent);
}
