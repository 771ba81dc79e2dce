// Tests with known outcomes, for the specs of the runner itself. Each title says how it must be counted.
import { error, warn } from 'cc';
import { addNode, step, takeWarnings } from '../../stage.mjs';

it('failed: a warning nobody takes', () => warn('careless'));
it('failed: a logged error', () => error('broken'));
it('failed: an error while the stage is cleared', () => {
  addNode().addComponent('cc.UIOpacity').onDisable = () => error('late');
  step();
});
it('failed: an uncaught exception', () =>
  new Promise((ended) => {
    setTimeout(() => {
      throw new Error('nobody catches this');
    });
    setTimeout(ended, 200);
  }));
it('skipped: skips itself', function () {
  this.skip();
});
it('passed: a warning that is taken', () => {
  warn('expected');
  if (takeWarnings().join() !== 'expected') throw new Error('The warning was not captured.');
});
