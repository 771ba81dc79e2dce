// The mocha options of every host. Results leave as plain data, and tools/test.ts prints them.

const LIBRARY_FRAME = /^\s+at .*(node_modules|node:internal)/;

function preview(value) {
  try {
    return String(JSON.stringify(value)).slice(0, 600);
  } catch {
    return String(value);
  }
}

function describeError(error) {
  const frames = String(error.stack ?? '')
    .split('\n')
    .filter((line) => /^\s+at /.test(line) && !LIBRARY_FRAME.test(line) && !error.message.includes(line));
  const isAbridged = error.showDiff && typeof error.expected === 'object';
  return [
    `${error.name}: ${error.message}`,
    ...(isAbridged ? [`actual:   ${preview(error.actual)}`, `expected: ${preview(error.expected)}`] : []),
    ...(error.cause instanceof Error ? [`Caused by ${describeError(error.cause)}`] : frames.slice(0, 8)),
  ].join('\n');
}

export function mochaOptions(send) {
  function Reporter(runner) {
    runner.on('pass', (test) => send({ state: 'passed', title: test.fullTitle(), milliseconds: test.duration }));
    runner.on('pending', (test) => send({ state: 'skipped', title: test.fullTitle() }));
    runner.on('fail', (test, error) => send({ state: 'failed', title: test.fullTitle(), error: describeError(error) }));
  }
  // The limit only catches hangs. Speed is the benchmark's business.
  return { ui: 'bdd', reporter: Reporter, timeout: 120_000, fullTrace: true };
}
