import { standIn } from 'cc';
import { HTML5, JSB, NATIVE } from 'cc/env';
import { expect } from 'chai';

describe('a spec tagged native', () => {
  it('finds the flags of a native build', () => {
    expect([NATIVE, JSB, HTML5]).to.eql([true, true, false]);
    expect([standIn.native, globalThis.specVariant.native]).to.eql([true, true]);
  });
});
