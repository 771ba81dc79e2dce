import { expect } from 'chai';
import { TerrainProps } from '../../../../extensions/curve-texture-2d/assets/index.ts';
import { addGround, colorAt, RED } from '../../../support/alone.mjs';
import { makeFrame, step } from '../../../support/stage.mjs';

describe('the props feature alone', () => {
  it('stands sprites on the ground', () => {
    const props = Object.assign(addGround().addComponent(TerrainProps), { spriteFrames: [makeFrame(16, 16, RED)] });
    step();
    const node = props.nodes.find(({ worldPosition }) => worldPosition.x > 50);
    expect(colorAt(Math.round(node.worldPosition.x), 308)).to.eql(RED);
  });
});
