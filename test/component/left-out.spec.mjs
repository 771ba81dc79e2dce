// The stand-ins that index.ts exports for features that are left out.
import { _decorator, Component, Enum } from 'cc';
import { expect } from 'chai';
import { leftOut, leftOutParts } from '../../extensions/curve-texture-2d/assets/base/terrain/installed.ts';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets/index.ts';
import { addNode, step, takeErrors, takeWarnings } from '../support/stage.mjs';

const ADVICE = /"ink" feature.*Restore All Features.*curve-texture-2d install/;

describe('an export of a left-out feature', () => {
  it('throws the way to restore it when it is called, constructed or added to a node', () => {
    const InkField = leftOut('ink', Component);
    expect(() => InkField()).to.throw(ADVICE);
    expect(() => new InkField()).to.throw(ADVICE);
    expect(() => addNode().addComponent(InkField)).to.throw(ADVICE);
    expect(takeErrors()).to.have.length(1);
  });

  it('logs it once when it is only read', () => {
    const InkField = leftOut('ink', Component);
    const node = addNode();
    node.addComponent(class Other extends Component {});
    expect([InkField.SOME_CONSTANT, node.getComponent(InkField)]).to.eql([undefined, null]);
    expect(takeErrors()).to.have.length(1).and.match(ADVICE);
  });

  it("lets a user's script load that has it as a property's type, as an enum or as a base class", () => {
    const [InkField, InkKind] = [leftOut('ink', Component), leftOut('ink', Component)];
    class Gun extends Component {
      start() {
        this.hasStarted = true;
      }
    }
    _decorator.property(InkField)(Gun.prototype, 'field', { initializer: () => null });
    _decorator.property({ type: Enum(InkKind) })(Gun.prototype, 'kind', { initializer: () => InkKind.WET });
    _decorator.ccclass('LeftOutSpecGun')(Gun);
    _decorator.ccclass('LeftOutSpecField')(class MyField extends InkField {});
    const gun = addNode().addComponent(Gun);
    step();
    expect(gun.hasStarted).to.equal(true);
    const errors = takeErrors();
    expect(errors).not.to.be.empty;
    for (const error of errors) expect(error).to.match(ADVICE);
  });
});

describe('a level with the part of a left-out feature', () => {
  before(() => leftOutParts.set('stains', 'ink'));
  after(() => leftOutParts.delete('stains'));

  it('names the feature, and keeps the part', () => {
    const terrain = addNode().addComponent(CurveTexture2D);
    const level = JSON.parse(terrain.exportLevel());
    terrain.importLevel({ ...level, parts: { 'my-game': 1 } });
    expect(takeWarnings()).to.eql([]);
    terrain.importLevel({ ...level, parts: { stains: [3] } });
    expect(takeWarnings()).to.have.length(1).and.match(ADVICE);
    expect(JSON.parse(terrain.exportLevel()).parts).to.eql({ stains: [3] });
  });
});
