import { expect } from 'chai';
import { webglVersion } from '../support/stage.mjs';

describe('a spec tagged webgl1', () => {
  it('runs on WebGL 1', () => {
    expect(webglVersion()).to.equal(1);
  });
});
