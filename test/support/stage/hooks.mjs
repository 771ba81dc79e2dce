// Gives every component and engine test a fresh stage, and fails it on any message it did not take.
import { js } from 'cc';
import { captureMessages, takeErrors, takeWarnings } from './messages.mjs';
import { trackGpuResources } from './resources.mjs';
import { resetStage, step } from './scene.mjs';
import { addSprite, makeFrame } from './textures.mjs';

captureMessages();
// The engine keeps the buffers that its first frame makes. They must not look like the first test's leak.
resetStage();
addSprite(makeFrame(1, 1));
step();
trackGpuResources();

function takeMessages() {
  return [...takeWarnings(), ...takeErrors()];
}

function failOnMessages() {
  const messages = takeMessages();
  if (messages.length > 0) throw new Error(`Unexpected warning or error:\n${messages.join('\n')}`);
}

before('loading the scripts logs nothing', failOnMessages);

before("every terrain takes the variant's draw path, unless it has its own", () => {
  const drawPath = ['AUTOMATIC', 'MESH', 'BATCHED'].indexOf(globalThis.specVariant.drawPath);
  const prototype = js.getClassByName('CurveTexture2D')?.prototype;
  if (drawPath < 0 || !prototype) return;
  const { onLoad } = prototype;
  prototype.onLoad = function () {
    onLoad.call(this);
    this.drawPath ||= drawPath;
  };
});

// The check wraps the test itself, because a failing `afterEach` would count the test twice and end the run.
beforeEach(function () {
  resetStage();
  takeMessages();
  const body = this.currentTest.fn;
  this.currentTest.fn = async function () {
    await body.call(this);
    failOnMessages();
    resetStage();
    failOnMessages();
  };
});
