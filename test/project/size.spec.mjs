import { expect } from 'chai';
import { BASE_LIMIT, emitGame, mountFiles, totalBytes } from '../../tools/package/script-size.ts';

describe('the size in a game', function () {
  this.timeout(180_000);

  it(`is at most ${BASE_LIMIT} bytes without features`, async () => {
    const files = new Map([...mountFiles()].filter(([path]) => !path.startsWith('features/')));
    expect(totalBytes(await emitGame(files))).to.be.at.most(BASE_LIMIT);
  });
});
