import { expect } from 'chai';
import { CurveTexture2D, PatchReceiver, PatchSender } from '../../extensions/curve-texture-2d/assets/index.ts';
import { allHosts } from '../support/hosts.mjs';
import { HILL, plainPoints } from '../support/levels.mjs';
import { addNode, step } from '../support/stage.mjs';

const bytesOf = (text) => new TextEncoder().encode(text);
/** The bytes in the middle of a larger buffer, as a pooled Node Buffer has them. */
function viewOf(View, text) {
  const { buffer, length } = bytesOf(`!!!!${text}!!!!`);
  return new View(buffer, 4, length - 8);
}

const FORMS = {
  text: (text) => text,
  'text with a byte order mark': (text) => `\uFEFF${text}`,
  'an ArrayBuffer': (text) => bytesOf(text).buffer,
  'bytes with a byte order mark': (text) => bytesOf(`\uFEFF${text}`),
  'UTF-16 bytes': (text) => Uint16Array.from(`\uFEFF${text}`, (letter) => letter.charCodeAt(0)),
  'a part of a buffer': (text) => viewOf(Uint8Array, text),
  'a DataView': (text) => viewOf(DataView, text),
  'parsed JSON': (text) => JSON.parse(text),
  ...(globalThis.Buffer && { 'a Buffer': (text) => globalThis.Buffer.from(text) }),
};

describe('what every host reads', () => {
  for (const [form, convert] of Object.entries(FORMS)) {
    it(`takes a level, a patch and saved ink as ${form}`, () => {
      const [source] = allHosts();
      source.terrain.setPoints(HILL);
      source.layers.addLayer('雪 é');
      source.ink.splat(1, HILL[1], { x: 0, y: -1 }, 80);
      const [level, ink, sender] = [source.terrain.exportLevel(), source.ink.save(), new PatchSender(source.terrain)];
      const coverage = source.ink.coverage(1);
      source.terrain.setPoint(1, 90, 70);
      const [patch] = sender.takePatches();
      expect(coverage).to.be.above(0);
      for (const host of allHosts()) {
        host.terrain.importLevel(convert(level));
        host.flush();
        host.ink.restore(convert(ink));
        expect([host.terrain.exportLevel(), host.ink.coverage(1)], host.name).to.eql([level, coverage]);
        expect(new PatchReceiver(host.terrain).apply(convert(patch)), host.name).to.equal('applied');
        expect(host.terrain.exportLevel(), host.name).to.equal(source.terrain.exportLevel());
      }
    });
  }

  it('says that bytes are not text, whatever they were meant to be', () => {
    const bytes = Uint8Array.of(0x7b, 0xc3, 0x28);
    for (const { terrain, ink } of allHosts()) {
      expect(() => terrain.importLevel(bytes)).to.throw('The level is not Unicode text');
      expect(() => new PatchReceiver(terrain).apply(bytes)).to.throw('The patch is not Unicode text');
      expect(() => ink.restore(bytes)).to.throw('The saved ink is not Unicode text');
    }
  });
});

describe('patches', () => {
  for (const target of ['component', 'node']) {
    it(`say so when the terrain's ${target} has been destroyed`, () => {
      const [terrain, unused] = [0, 1].map(() => addNode().addComponent(CurveTexture2D));
      const [sender, receiver] = [new PatchSender(terrain), new PatchReceiver(terrain)];
      const snapshot = sender.snapshot();
      for (const each of [terrain, unused]) (target === 'node' ? each.node : each).destroy();
      step();
      for (const call of [
        () => sender.takePatches(),
        () => sender.snapshot(),
        () => receiver.apply(snapshot),
        () => terrain.exportLevel(),
        () => terrain.importLevel(snapshot),
        () => new PatchSender(unused),
        () => new PatchReceiver(unused),
      ]) {
        expect(call, String(call)).to.throw('The terrain has been destroyed.');
      }
      sender.dispose();
    });
  }

  const UNSORTED = [HILL[3], HILL[0], HILL[4], HILL[1], HILL[2]];
  for (const [name, sorting, unsorting] of [
    ['closed', false, true],
    ['sortInXDirection', true, false],
  ]) {
    it(`keep a copy's points in order when ${name} changes under endless ground`, () => {
      const copies = allHosts();
      allHosts().forEach((source, i) => {
        const { terrain: copy } = copies[(i + 1) % copies.length];
        source.terrain.setPoints(UNSORTED, [{ width: 2 }]);
        source.setFeature('endless', {});
        const [sender, receiver] = [new PatchSender(source.terrain), new PatchReceiver(copy)];
        receiver.apply(sender.snapshot());
        const send = () => sender.takePatches().forEach((patch) => expect(receiver.apply(patch)).to.equal('applied'));
        for (const value of [unsorting, sorting, unsorting]) {
          source.configure({ [name]: value });
          send();
          expect(plainPoints(copy.controlPoints), source.name).to.eql(value === sorting ? HILL : UNSORTED);
        }
        source.setFeature('endless', null);
        send();
        expect(copy.exportLevel()).to.equal(source.terrain.exportLevel());
        expect(plainPoints(copy.getCurvePoints())).to.eql(plainPoints(source.terrain.getCurvePoints()));
      });
    });
  }
});
