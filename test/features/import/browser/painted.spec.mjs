// An imported SVG or PNG has colliders where Chromium paints it. IMPORT_SEEDS lengthens the random drawings.
import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../../../../tools/chromium.ts';
import { CORPUS, FIXTURES, imported, piecesOf, svgOf } from '../../../support/imports.mjs';
import { seeded } from '../../../support/shapes.mjs';

const LIMIT = 2;
const SEEDS = Number(process.env.IMPORT_SEEDS ?? 1);

/** In the page. The farthest that paint is from a collider, and a collider from paint, in CSS pixels up to 8. */
async function measure({ svg, png, pieces, hasSlivers }) {
  const image = new Image();
  let size;
  if (svg) {
    const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
    for (const text of root.querySelectorAll('text, foreignObject')) text.remove();
    if (root.width.baseVal.unitType === SVGLength.SVG_LENGTHTYPE_PERCENTAGE) {
      for (const side of ['width', 'height']) root.setAttribute(side, root.viewBox.baseVal[side]);
    }
    size = [root.width.baseVal.value, root.height.baseVal.value];
    image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(root)], { type: 'image/svg+xml' }));
  } else image.src = `data:image/png;base64,${png}`;
  await image.decode();
  size ??= [image.width, image.height];
  const zoom = png ? 1 : Math.max(...size) < 300 ? 8 : 3;
  const [width, height] = size.map((side) => Math.floor(side * zoom));
  // An SVG's paint may be translucent.
  const maskOf = (draw) => {
    const least = png ? 128 : 32;
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    context.scale(zoom, zoom);
    draw(context);
    const { data } = context.getImageData(0, 0, width, height);
    const mask = new Uint8Array(width * height);
    for (let i = 0; i < mask.length; i++) mask[i] = data[4 * i + 3] >= least;
    return mask;
  };
  const painted = maskOf((context) => context.drawImage(image, 0, 0, ...size));
  const solid = maskOf((context) => {
    context.globalCompositeOperation = 'lighter';
    for (const piece of pieces) {
      context.beginPath();
      for (const { x, y } of piece) context.lineTo(x, size[1] - y);
      context.fill();
    }
  });
  const reach = 8 * zoom;
  const steps = Array.from({ length: (2 * reach + 1) ** 2 }, (_, i) => [
    (i % (2 * reach + 1)) - reach,
    Math.floor(i / (2 * reach + 1)) - reach,
  ]);
  steps.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  const farthest = (from, to) => {
    let worst = { px: 0 };
    for (let i = 0; i < from.length && worst.px < 8; i++) {
      if (!from[i] || to[i]) continue;
      const [x, y] = [i % width, Math.floor(i / width)];
      const step = steps.find(([dx, dy]) => x + dx >= 0 && x + dx < width && to[i + dy * width + dx]);
      const px = step ? Math.hypot(...step) / zoom : 8;
      if (px > worst.px) worst = { px, at: [x / zoom, y / zoom].map(Math.round) };
    }
    return worst;
  };
  // Random curves leave tapers that thin out to nothing. They count only where they are a pixel wide.
  const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => dy * width + dx));
  const wide = (mask) => (hasSlivers ? mask.map((own, i) => own && around.every((step) => mask[i + step])) : mask);
  return {
    missing: farthest(wide(painted), solid),
    extra: farthest(wide(solid), painted),
    isPainted: painted.includes(1),
  };
}

/** Twelve paths, one to a square of 200 px. */
function scribbles(seed, paint) {
  const random = seeded(seed);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const paths = Array.from({ length: 12 }, (_, i) => {
    // On a coarse grid, edges often touch and overlap.
    const grid = pick(0.01, 40);
    const at = () => [0, 1].map(() => (40 + Math.round((random() * 120) / grid) * grid).toFixed(2)).join(' ');
    const span = () =>
      pick(`L${at()}`, `L${at()}`, `C${at()} ${at()} ${at()}`, `Q${at()} ${at()}`, `A50 30 20 0 ${pick(0, 1)} ${at()}`);
    const subpath = () => `M${at()}${Array.from({ length: pick(2, 3, 5) }, span).join('')}${pick('', 'z')}`;
    const data = Array.from({ length: pick(1, 2, 3) }, subpath).join('');
    return `<path transform="translate(${200 * (i % 4)} ${200 * Math.floor(i / 4)})" d="${data}" ${paint(pick)}/>`;
  });
  return svgOf(paths.join('\n'), 'width="900" height="700" viewBox="-50 -50 900 700"');
}

describe('an import against what Chromium paints', function () {
  this.timeout(120_000);
  let browser, page;
  before(async () => {
    browser = await launchChromium();
    page = await browser.newPage();
  });
  after(() => browser?.close());

  async function compare(name, bytes, options) {
    const source = name.endsWith('.png') ? { png: bytes.toString('base64') } : { svg: `${bytes}` };
    const result = await page.evaluate(measure, {
      ...source,
      pieces: piecesOf((await imported(name, bytes)).loaded),
      ...options,
    });
    expect(result.isPainted).to.be.true;
    return result;
  }

  async function check(name, bytes, options) {
    const { missing, extra } = await compare(name, bytes, options);
    if (process.env.IMPORT_FIGURES) console.log(name, JSON.stringify({ missing, extra }));
    expect(missing.px, `paint with no collider at ${missing.at}`).to.be.at.most(LIMIT);
    expect(extra.px, `a collider with no paint at ${extra.at}`).to.be.at.most(LIMIT);
  }

  const checkFolder = (folder) => {
    for (const name of readdirSync(folder).filter((each) => /\.(svg|png)$/.test(each))) {
      it(`matches ${name} to ${LIMIT} px`, () => check(name, readFileSync(join(folder, name))));
    }
  };
  checkFolder(FIXTURES);
  if (CORPUS) for (const kind of ['svg', 'png']) checkFolder(join(CORPUS, kind));
  else it('matches the drawings in IMPORT_CORPUS');

  it('notices a level that is 3 px off', async () => {
    const { loaded } = await imported('a.svg', svgOf('<rect x="53" y="50" width="100" height="100"/>'));
    const { missing, extra } = await compare('a.svg', svgOf('<rect x="50" y="50" width="100" height="100"/>'), {
      pieces: piecesOf(loaded),
    });
    expect([missing.px, extra.px]).to.eql([3, 3]);
  });

  for (let seed = 1; seed <= SEEDS; seed++) {
    for (const rule of ['nonzero', 'evenodd']) {
      it(`fills tangled paths by ${rule}, seed ${seed}`, () =>
        check(
          `${rule}-${seed}.svg`,
          scribbles(seed, () => `fill-rule="${rule}"`),
          { hasSlivers: true },
        ));
    }
    it(`strokes tangled paths, seed ${seed}`, () => {
      const paint = (pick) =>
        `fill="none" stroke="black" stroke-width="${pick(1, 4, 12)}" stroke-linejoin="${pick('miter', 'round', 'bevel')}" stroke-linecap="${pick('butt', 'round', 'square')}"`;
      return check(`strokes-${seed}.svg`, scribbles(seed, paint));
    });
  }
});
