import { expect } from 'chai';
import { imported, placesOf, refusal, svgOf } from '../../../support/imports.mjs';

const draw = (body, attributes) => imported('a.svg', svgOf(body, attributes));
const refuse = (body, attributes) => refusal('a.svg', svgOf(body, attributes));
const SQUARE = '<rect x="10" y="20" width="30" height="40"/>';

describe('importing an SVG', () => {
  it('puts the bottom left corner of the page at the origin, with y up', async () => {
    const [terrain] = (await draw(SQUARE)).terrains;
    expect(placesOf(terrain)).to.eql([
      [10, 280],
      [40, 280],
      [40, 240],
      [10, 240],
    ]);
    expect(terrain.settings).to.include({ closed: true, filled: true, physicsOnOff: true, fillColor: '#000000ff' });
  });

  for (const [page, corner] of [
    ['width="2in" height="1in" viewBox="0 0 200 100"', [9.6, 76.8]],
    ['width="100%" height="100%" viewBox="5 5 200 100"', [5, 85]],
    ['width="400" viewBox="0 0 200 100"', [20, 160]],
    ['width="400" height="100" viewBox="0,0,200,100"', [110, 80]],
    ['style="width:150pt;height:75pt"', [10, 80]],
    ['', [10, 40]],
  ]) {
    it(`measures the page <svg ${page}>`, async () => {
      expect(placesOf((await draw(SQUARE, page)).terrains[0])[0]).to.eql(corner);
    });
  }

  it('takes the names of art from data attributes, in place of the colours', async () => {
    const { terrains } = await draw(
      `<g data-fill-frame="dirt"><circle r="50" stroke="red" stroke-width="9" data-sp-frame="grass"/></g>${SQUARE}`,
    );
    expect(terrains.map(({ art, settings }) => [art, settings.fillColor ?? settings.color])).to.eql([
      [{ fillFrame: 'dirt' }, undefined],
      [{ frame: 'grass' }, undefined],
      [undefined, '#000000ff'],
    ]);
  });

  it('keeps small circles round', async () => {
    for (let r = 6; r <= 40; r++) {
      const { terrains, loaded } = await draw(`<circle r="${r}"/>`);
      expect(loaded.terrains[0].getCurvePoints().length, `sides at ${r}`).to.be.at.least(r <= 16 ? 16 : 12);
      expect(terrains[0].points.length, `points at ${r}`).to.be.at.most(r < 20 ? 16 : 4);
    }
  });

  it('keeps curves as few points with handles, also where a hole is cut', async () => {
    const circle = (r) => `M${200 - r} 150a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;
    const { terrains } = await draw(
      `<path id="Target" fill-rule="evenodd" d="${[140, 100, 60, 20].map(circle).join('')}"/>`,
    );
    expect(terrains.map(({ name }) => name)).to.eql(['Target 1', 'Target 2']);
    for (const { points, children } of terrains) {
      expect(children.map(({ cutout }) => cutout)).to.eql(['carve']);
      for (const each of [points, children[0].points])
        expect(each.map(({ mode }) => mode)).to.eql(Array(4).fill('smooth'));
    }
  });

  it('adds points to overlapping curves only where they cross', async () => {
    const { terrains } = await draw(
      '<path d="M0 150a90 90 0 0 1 180 0a90 90 0 0 1-180 0zm120 0a90 90 0 0 1 180 0a90 90 0 0 1-180 0z"/>',
    );
    expect(terrains.map(({ points }) => points.length)).to.eql([8]);
  });

  it('makes a stroke a centred band of its width, in the order drawn', async () => {
    const [band] = (
      await draw(
        '<path d="M50 0Q30 40 0 0" transform="scale(2)" fill="none" stroke="red" stroke-width="3" stroke-linecap="round"/>',
      )
    ).terrains;
    expect(band.settings).to.include({ renderMode: 'tangent-center', thickness: 6, caps: 'round', color: '#ff0000ff' });
    expect(placesOf(band)).to.eql([
      [100, 300],
      [0, 300],
    ]);
  });

  it('gives a filled shape a band for a wide outline, and none for a hairline', async () => {
    const outlined = (width) => draw(`<circle id="Sun" r="50" stroke="red" stroke-width="${width}"/>`);
    expect((await outlined(6)).terrains.map(({ name }) => name)).to.eql(['Sun', 'Sun outline']);
    const { terrains, told } = await outlined(1);
    expect(terrains).to.have.length(1);
    expect(told).to.include('Outlines of filled shapes, up to 1.5 px wide: circle "Sun"');
  });

  it('ends the band of a sliver where that is 0.08 px wide', async () => {
    const [band] = (await draw('<path d="M0 100H200V100.8z"/>')).terrains;
    expect(Math.min(...band.points.map(({ x }) => x))).to.be.closeTo(20, 2);
  });

  it('adds nothing for a path that ends a hair off its start, unless a mitre there shows', async () => {
    const drop = (end) =>
      draw(
        `<path fill="none" stroke="red" stroke-width="6" stroke-miterlimit="80" d="m99 99q-40 0-40-40t40-40t40 40q0 40 ${end}z"/>`,
      );
    const clean = await drop('-40 40');
    expect((await drop('-39.999 40.0002')).text).to.equal(clean.text);
    expect((await drop('-40.001 40.0001')).terrains[0].children).to.have.length(2);
  });

  it('follows an id that is percent-encoded, and one with a percent sign of its own', async () => {
    const { terrains, told } = await draw(`<defs><circle id="岩 1" r="9"/><circle id="50%" r="9"/>
      <linearGradient id="é"><stop stop-color="red"/></linearGradient></defs>
      <use href="#%E5%B2%A9%201" fill="url(#%C3%A9)"/><use href="#50%"/>`);
    expect(terrains.map(({ name, settings }) => `${name} ${settings.fillColor}`)).to.eql([
      '岩 1 #ff0000ff',
      '50% #000000ff',
    ]);
    expect(told).to.equal('');
  });

  describe('with a clip path or a mask', () => {
    const ROPE = '<path id="Rope" d="M-20 99Q99 150 200 99" fill="none" stroke="red" stroke-width="9"/>';
    const clipped = (clip, body) => draw(`<clipPath id="c">${clip}</clipPath><g clip-path="url(#c)">${body}</g>`);

    it('keeps the curves of both', async () => {
      const { terrains, told } = await clipped('<circle cx="150" cy="99" r="80"/>', '<circle cx="99" cy="99" r="80"/>');
      expect([terrains.map(({ points }) => points.length), told]).to.eql([[4], '']);
    });

    it('changes nothing if it cuts nothing off, or only what is beyond the page', async () => {
      const { text } = await draw(ROPE + SQUARE);
      for (const clip of ['<rect width="400" height="300"/>', '<rect x="-26" width="233" height="135"/>'])
        expect((await clipped(clip, ROPE + SQUARE)).text, clip).to.equal(text);
    });

    it('tells of a stroke that it cuts, and of a shape that it hides', async () => {
      const { terrains, told } = await clipped('<rect x="50" width="99" height="300"/>', ROPE + SQUARE);
      expect(terrains.map(({ name, settings }) => [name, settings.filled])).to.eql([['Rope', true]]);
      expect(told).to.include('path "Rope" on line 1 is clipped').and.include('Hidden: rect on line 1');
    });

    it('lists one that is not plain shapes, and leaves the shape whole', async () => {
      const whole = (await draw(SQUARE)).terrains;
      for (const [kind, name, source] of [
        ['Clip paths', 'clip-path', '<clipPath id="c"><text>A</text></clipPath>'],
        ['Clip paths', 'clip-path', '<clipPath id="c" clip-path="url(#c)"><circle r="30"/></clipPath>'],
        ['Masks', 'mask', '<mask id="c"><circle r="30" fill="gray"/></mask>'],
        ['Masks', 'mask', '<mask id="c"><circle r="30" fill="white" stroke="white"/></mask>'],
      ]) {
        const { terrains, told } = await draw(`${source}<g ${name}="url(#c)">${SQUARE}</g>`);
        expect(terrains, source).to.eql(whole);
        expect(told).to.include(`${kind}: g on line 1`);
      }
    });

    it('applies one that contains itself once', async () => {
      const { terrains, told } = await clipped('<rect width="20" height="99" clip-path="url(#c)"/>', SQUARE);
      expect(Math.max(...terrains[0].points.map(({ x }) => x))).to.equal(20);
      expect(told).to.include('Clip paths: rect on line 1');
    });

    it('refuses too many uses of a large one', async () => {
      const uses = (count) => `<g clip-path="url(#c)">${SQUARE.repeat(count)}</g>`;
      const teeth = `<clipPath id="c"><path d="M0 0v200${'l3 3l3-3'.repeat(1500)}V0z"/></clipPath>`;
      expect((await draw(teeth + uses(50))).terrains).to.have.length(50);
      expect(await refuse(teeth + uses(4000))).to.include('more than 1,000,000 straight pieces');
      const empty = `<clipPath id="c">${'<g/>'.repeat(50000)}</clipPath>`;
      const moved = [1, 2, 3, 4].map((x) => `<g transform="translate(${x})">${uses(1)}</g>`);
      expect(await refuse(empty + moved.join(''))).to.include('more than 200,000 elements');
    }).timeout(20_000);
  });

  it('takes names and colours', async () => {
    const { terrains, told } = await imported('use.svg');
    expect(terrains[0].settings.fillColor).to.equal('#800080ff');
    expect(told).to.include('Links to nothing: "#nothing"');
    const named = await draw(
      '<g id="Cliff" opacity=".5"><rect width="9" height="9" fill="rgb(0 255 0 / 50%)"/>' +
        '<rect id="r1" inkscape:label="崖 &amp; &lt;b>" width="9" height="9"/></g>',
    );
    expect(named.terrains.map(({ name }) => name)).to.eql(['Cliff', '崖 & <b>']);
    expect(named.terrains[0].settings.fillColor).to.equal('#00ff0040');
  });

  it('reads a name that Illustrator escapes', async () => {
    const { terrains } = await draw('<circle id="_x31_st_x2F_top_x0020_ledge" r="9"/><circle id="at_x_1" r="9"/>');
    expect(terrains.map(({ name }) => name)).to.eql(['1st/top ledge', 'at_x_1']);
  });

  it('keeps a shape that is painted with a pattern, a hatch or a mesh gradient', async () => {
    for (const tag of ['pattern', 'hatch', 'meshgradient']) {
      const { terrains, told } = await draw(`<defs><${tag} id="p"/></defs><circle id="Rock" r="9" fill="url(#p)"/>`);
      expect(terrains[0].settings.fillColor).to.equal('#808080ff');
      expect(told).to.include('which become grey: circle "Rock"');
    }
  });

  it('lists what it skips by name and line, and opens nothing', async () => {
    const { terrains, report } = await draw(`<style>@import url(more.css);</style><script id="code">throw 1</script>
      <text>Start <tspan>here</tspan></text><image id="sky" href="sky.png"/>
      <use href="other.svg#rock"/><g id="Draft" display="none">${SQUARE}</g>
      <rect id="glow" width="9" height="9" filter="url(#f)" clip-path="url(#c)" mask="url(#m)"/>`);
    expect(terrains.map(({ name }) => name)).to.eql(['glow']);
    expect(report).to.have.members(
      [
        'Style rules: "@import url(more.css)"',
        'Scripts: script "code" on line 1',
        'Text: text "Start here" on line 2',
        'Images: image "sky" on line 2',
        'Other files: "other.svg#rock"',
        'Hidden: g "Draft" on line 3',
        'Links to nothing: "#c", "#m"',
        ...['Filters', 'Clip paths', 'Masks'].map((kind) => `${kind}: rect "glow" on line 4`),
      ].map((line) => `Skipped. ${line}.`),
    );
  });

  it('reads a file the same with a byte order mark, CRLF, UTF-16 or a prefix on its tags', async () => {
    const text = svgOf(`\n<text>😀</text>\n<rect id="Höhle" width="9" height="9"/>\n<text>b</text>`);
    const clean = await imported('a.svg', text);
    const prefixed = text.replace(/<(\/?)(?=\w)/g, '<$1s:').replace('xmlns', 'xmlns:s');
    for (const other of [`\uFEFF${text.replace(/\n/g, '\r\n')}`, Buffer.from(`\uFEFF${text}`, 'utf16le'), prefixed]) {
      expect(await imported('a.svg', other)).to.include({ text: clean.text, told: clean.told });
    }
    expect(
      (
        await imported(
          'a.svg',
          Buffer.from(text, 'latin1').filter((byte) => byte),
        )
      ).told,
    ).to.include('Save the file as UTF-8');
  });

  for (const [body, message] of [
    ['<g>', /not valid XML.*line 1/],
    ['\n<path id="Hill" d="M0 0L10"/>', /path "Hill" on line 2: Its path data is broken/],
    ['<polygon points="0 0 10 0 5"/>', /pairs of numbers/],
    ['<rect width="1,5" height="9"/>', /Its width must be a length, but is "1,5"/],
    ['<g transform="rotate(1 2)"/>', /Its transform must be/],
    ['<rect width="1e9" height="9"/>', /beyond ±10,000,000 px/],
    ['<circle r="1e999"/>', /beyond ±10,000,000 px/],
    ['<g id="a"><use href="#a"/></g>', /g "a" on line 1 contains itself/],
    ['<text>Only words</text>', /no shape that can become a terrain.\nSkipped. Text: text "Only words"/],
  ]) {
    it(`names the fault in ${body.trim()}`, async () => expect(await refuse(body)).to.match(message));
  }

  it('expands entities within entities', async () => {
    const entities = '<!DOCTYPE svg [<!ENTITY a "R &amp; D"><!ENTITY b \'&a; &#50;\'>]>';
    const { terrains } = await imported('a.svg', entities + svgOf('<circle id="&b;" r="9"/>'));
    expect(terrains[0].name).to.equal('R & D 2');
  });

  describe('past a limit', () => {
    const series = (count, each) => Array.from({ length: count }, (_, i) => each(i)).join('');

    it('refuses entities that multiply, and those in other files', async () => {
      const withEntities = (entities, used) =>
        refusal('a.svg', `<!DOCTYPE svg [${entities}]>${svgOf(`<desc>${used}</desc>`)}`);
      const tree = (depth, width) =>
        `<!ENTITY e0 "ha">${series(depth, (i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(width)}">`)}`;
      expect(await withEntities(tree(12, 10), '&e12;')).to.include('entities are nested more than 8 deep');
      expect(await withEntities(tree(6, 100), '&e6;')).to.include('more than 8,000,000 characters');
      expect(await withEntities('<!ENTITY file SYSTEM "notes.txt">', '&file;')).to.include(
        'is in another file, which is not opened',
      );
    });

    it('refuses a use that multiplies', async () => {
      const groups = series(30, (i) => `<g id="g${i + 1}">${`<use href="#g${i}"/>`.repeat(10)}</g>`);
      expect(await refuse(`<defs><g id="g0"/>${groups}</defs><use href="#g30"/>`)).to.include(
        'more than 200,000 elements',
      );
      const path = `<path id="p" d="M0 0${'h1v1'.repeat(5000)}"/>`;
      expect(await refuse(path + '<use href="#p"/>'.repeat(5000))).to.include('more than 250,000 points');
    });

    it('refuses a long value that use repeats, and a huge stretched stroke', async () => {
      const long = `<g id="a" transform="${'scale(1) '.repeat(5000)}"/>`;
      expect(await refuse(long + '<use href="#a"/>'.repeat(5000))).to.include('more than 20,000,000 steps');
      const wavy = `<path transform="scale(4 1)" fill="none" stroke="red" stroke-width="9" d="M0 0${'q15 50 30 0'.repeat(2000)}"/>`;
      expect(await refuse(wavy)).to.include('more than 10,000 straight pieces');
    });

    it('counts no elements in CDATA or in a comment', async () => {
      const data = '<a'.repeat(200001);
      expect((await draw(`<desc><![CDATA[${data}]]></desc><!--${data}-->${SQUARE}`)).terrains).to.have.length(1);
    });

    it('takes nesting up to 200 deep', async () => {
      const nested = (depth) => '<g>'.repeat(depth - 2) + SQUARE + '</g>'.repeat(depth - 2);
      expect((await draw(nested(200))).terrains).to.have.length(1);
      for (const depth of [201, 100000]) expect(await refuse(nested(depth))).to.include('nested more than 200 deep');
    });

    it('refuses too many elements, shapes, holes or steps of styling', async () => {
      expect(await refuse('<g/>'.repeat(200000))).to.include('more than 200,000 elements');
      expect(await refuse(SQUARE.repeat(10001))).to.include('more than 10,000 terrains');
      const holes = series(1001, (i) => `M${10 * (i % 40) + 5} ${10 * Math.floor(i / 40) + 5}v5h5v-5z`);
      expect(await refuse(`<path d="M0 0H500V500H0z${holes}"/>`)).to.include('more than 1,000 holes');
      expect(
        await refuse(`<style>${series(5000, (i) => `[a${i}]{fill:red}`)}</style>${'<g/>'.repeat(5000)}`),
      ).to.include('steps');
    });
  });
});
