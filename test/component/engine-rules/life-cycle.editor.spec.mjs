import { _decorator, Component } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { expect } from 'chai';
import { addNode, isRealEngine, step } from '../../support/stage.mjs';

class Asleep extends Component {
  frames = 0;

  update() {
    this.frames++;
  }
}
class Awake extends Asleep {}
_decorator.executeInEditMode(Awake);

describe('engine rules: edit mode', () => {
  it('runs components marked executeInEditMode', () => {
    expect(EDITOR_NOT_IN_PREVIEW).to.equal(true);
    const [asleep, awake] = [Asleep, Awake].map((type) => addNode().addComponent(type));
    step(2);
    // A web build has the editor's rules compiled out, so there only our scripts see the flag.
    expect([asleep.frames, awake.frames]).to.eql([isRealEngine ? 2 : 0, 2]);
  });
});
