import { expect } from 'chai';
import { PatchReceiver, PatchSender } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, landingHeight } from '../../../support/alone.mjs';

describe('the replication feature alone', () => {
  it('keeps a copy equal', () => {
    const [source, copy] = [addGround(), addGround()];
    const [sender, receiver] = [new PatchSender(source), new PatchReceiver(copy)];
    source.setPoint(1, 400, 250);
    expect(sender.takePatches().map((patch) => receiver.apply(patch))).to.eql(['applied']);
    expect(landingHeight(400, 310)).to.be.closeTo(250, 1);
  });
});
