import { expect } from 'chai';
import fc from 'fast-check';
import { isLevelFile } from '../../../../extensions/curve-texture-2d/source/import/import-file.ts';
import { imported, placesOf, refusal } from '../../../support/imports.mjs';

const placesIn = async (text, options) => placesOf((await imported('hill.csv', text, options)).terrains[0]);
const POINTS = [
  [0, 10.5],
  [400, -32],
  [1250.25, 7],
];
const HEIGHTS = [
  [0, 10.5],
  [32, 8],
  [64, 7.25],
];

describe('importing a table', () => {
  for (const [how, text, places = POINTS] of [
    ['no header', '0,10.5\n400,-32\n1250.25,7'],
    ['a byte order mark and CRLF', '\uFEFFx,y\r\n0,10.5\r\n400,-32\r\n1250.25,7\r\n'],
    ['semicolons and decimal commas', 'X;Y\n0;10,5\n400;-32\n1.250,25;7'],
    ['tabs, as UTF-16', Buffer.from('\uFEFF0\t10,5\n400\t−32\n1\u00a0250,25\t7', 'utf16le')],
    ['a header in Windows-1252', Buffer.from('Länge;Höhe\n0;10,5\n400;-32\n1250,25;7', 'latin1')],
    ['quoted decimal commas', '0,"10,5"\n400,-32\n"1250,25",7'],
    [
      'a title, empty rows and an empty column',
      'Level 2; first draft,,\nVersion,3,\n,,\n,x,y\n\n,0,10.5\n,,\n,400,-32\n,"1,250.25",7\n,,\n',
    ],
    ['other columns, in any order', 'id,Y (px),note,X (px)\n1,10.5,"start, at\nlast",0\n2,-32,,400\n3,7,end,1250.25'],
    ['a stated delimiter and a sum', 'sep=;\n0;10.5\n400;-32\n1250.25;7\nTotal;-14.5'],
    ['full-width digits and a row of units', 'x,y\npx,px\n０,１０.５\n400,-32\n1250.25,7\nSurvey of 2024'],
    ['x running backwards', '1250.25,7\n400,-32\n0,10.5'],
    [
      'whole numbers',
      '0,12\n50,25\n100,31',
      [
        [0, 12],
        [50, 25],
        [100, 31],
      ],
    ],
    ['heights alone', 'My hill\n\n10.5\n8\n7.25', HEIGHTS],
    ['heights with decimal commas', '10,5\n8\n7,25', HEIGHTS],
    ['heights with a fixed number of decimals', 'Height\n10,50\n8,00\n7,25', HEIGHTS],
    ['numbered heights', 'index,height\n0,10.5\n1,8\n2,7.25', HEIGHTS],
    ['heights in a row', 'Heights;10,5;8;7,25;;', HEIGHTS],
    [
      'rising heights with decimal commas',
      'Height\n7,25\n8,00\n10,50',
      HEIGHTS.map(([x], i) => [x, HEIGHTS[2 - i][1]]),
    ],
    ['a title that could name a column', 'Heights,\n,\n0,10.5\n400,-32\n1250.25,7'],
    ['such a title over an unknown header', 'Elevation\nalong,up\n0,10.5\n400,-32\n1250.25,7'],
    ['a Chinese header', '序号,Y坐标,X坐标\n1,10.5,0\n2,-32,400\n3,7,1250.25'],
    ['Chinese commas', '纵坐标，横坐标\n10.5，0\n-32，400\n7，1250.25'],
    ['heights numbered in Chinese', '序号,高度\n1,10.5\n2,8\n3,7.25', HEIGHTS],
    ['heights numbered in an unnamed column', ',height\n0,10.5\n1,8\n2,7.25', HEIGHTS],
    [
      'thousands after a no-break space',
      '1\u00a0020\n1\u202f100',
      [
        [0, 1020],
        [32, 1100],
      ],
    ],
    ['heights with three decimals', '10.500\n8.000\n7.250', HEIGHTS],
  ]) {
    it(`reads ${how}`, async () => expect(await placesIn(text)).to.eql(places));
  }

  it('reads any table with a header back, in every dialect', () => {
    const rows = fc.array(fc.integer({ min: -999999, max: 999999 }), { minLength: 2, maxLength: 6 });
    const dialect = [
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('.', ','),
      fc.constantFrom('\n', '\r\n', '\n\n', '\r'),
    ];
    const property = fc.asyncProperty(
      rows,
      ...dialect,
      fc.constantFrom([], [['Hills, v2']]),
      async (heights, delimiter, mark, end, title) => {
        const places = heights.map((height, i) => [i * 50.5, height / 100]);
        const cell = (value) => (typeof value === 'number' ? `${value}`.replace('.', mark) : value);
        const line = (row) =>
          row
            .map(cell)
            .map((text) => (text.includes(delimiter) ? `"${text}"` : text))
            .join(delimiter);
        expect(await placesIn([...title, ['x', 'y'], ...places].map(line).join(end))).to.eql(places);
      },
    );
    return fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('makes ground, a band where x turns back, and a filled loop where the rows close', async () => {
    const terrainOf = async (text) => (await imported('hill.csv', `x,y\n${text}`)).terrains[0];
    expect(await terrainOf('0,0\n90,5')).to.deep.include({ name: 'hill', settings: { physicsOnOff: true } });
    expect((await terrainOf('0,0\n90,5\n40,60')).settings).to.include({
      sortInXDirection: false,
      renderMode: 'tangent',
    });
    const loop = await terrainOf('0,0\n90,5\n40,60\n0,0');
    expect([loop.settings.filled, loop.points.length]).to.eql([true, 3]);
  });

  it('knows the .txt that Excel saves from a level that is named so', async () => {
    const table = Buffer.from('\uFEFFx\ty\r\n0\t1\r\n50\t2\r\n', 'utf16le');
    const level = Buffer.from((await imported('hill.txt', table)).text);
    expect([table, level].map((bytes) => isLevelFile('hill.txt', bytes))).to.eql([false, true]);
  });

  it('takes the spacing and the decimal mark as options', async () => {
    expect(await placesIn('5\n6', { spacing: 100 })).to.eql([
      [0, 5],
      [100, 6],
    ]);
    expect(await placesIn('0;1.234\n9;5', { decimal: 'comma' })).to.eql([
      [0, 1234],
      [9, 5],
    ]);
    expect(await placesIn('0;1.234\n9;5', { decimal: 'point' })).to.eql([
      [0, 1.234],
      [9, 5],
    ]);
  });

  // "高度,距离" as Excel saves it on a Chinese Windows.
  const gbk = (rest) => Buffer.concat([Buffer.from('b8dfb6c82cbee0c0eb', 'hex'), Buffer.from(rest)]);

  it('tells what it had to guess, and only that', async () => {
    const told = async (text) => (await imported('a.csv', text)).told;
    expect(await told('Step,Height\n1,100\n2,120')).to.include('"Step" is read as x, and "Height" as y');
    expect(await told('Höhe\n10,5\n11,5')).to.include('"10,5" is read as x and y');
    expect(await told('1O\n20\n30')).to.include('Skipped. Lines: 1 "1O"');
    expect(await told('Height\n10\n\n30\n40\n""\n50')).to.include('among the heights, which leave no gap: 3, 6.');
    expect(await told(gbk('\n100,0\n120,50'))).to.include('save the file as "CSV UTF-8"');
    expect(await told('x,y\n0,10\n\n50,20\n90,5')).to.equal('');
    expect(await told('Height\n\n10\n\n30\n\n40\n\n')).to.not.include('Skipped');
  });

  it('blames the encoding when it cannot read a header', async () => {
    expect(await refusal('a.csv', gbk(',n\n9,0,1\n8,50,2'))).to.match(/which numbers are x and y.*"CSV UTF-8"/);
  });

  for (const [text, message] of [
    ['Hill\n100 100\n150 120', /^Line 2: "100 100" has a space between numbers/],
    ['950\n1.020\n1.100', /^Line 2: "1.020" may have a decimal mark or a thousands separator/],
    ['x,y\n5,0\n5,100', /Every point has x = 5/],
    ['0;1.234\n9;5', /^Line 1: "1.234" may have a decimal mark or a thousands separator/],
    ['12,5\n11,5\n13,2', /^Line 1: "12,5" may be an x and a y, or a height with a decimal comma/],
    ['0;1.5\n9;2,5', /^Line 2: "2,5" does not have a decimal point, as line 1 has/],
    ['x,y\n0,1\n\n9,#REF!\n20,3', /^Line 4: "#REF!" is not a number/],
    ['x,y\n#REF!,#REF!\n9,1\n20,3', /^Line 2: "#REF!" is not a number/],
    ['height\n9\n1\n#DIV/0!', /^Line 4: "#DIV\/0!" is not a number/],
    ['x,y\n0,1\n9,\n20,3', /^Line 3: a number is missing/],
    ['x,y\n0,1,5\n9,2,5', /^Line 2 has more cells than line 1/],
    ['x,y\nabout 0,1\n9,2\n20,3', /^Line 2: "about 0" is not a number/],
    ['height\nn/a\n9\n2', /^Line 2: "n\/a" is not a number/],
    ['1,2,3\n4,5,6', /^Line 1 does not show which numbers are x and y/],
    ['x,y\n0,"1\n9,2', /^Line 2: a quote is never closed/],
    ['0,1\n9,1e9', /^Line 2: the point lies beyond/],
    ['x,y\n5,5', /one point/],
    ['words\nonly', /No numbers were found/],
    [' \n', /empty/],
    ['PK\x03\x04\0\0', /save it as plain SVG or CSV/],
    ['1\n'.repeat(100001), /more than 100,000 points/],
  ]) {
    it(`refuses ${JSON.stringify(text.slice(0, 30))}`, async () =>
      expect(await refusal('a.csv', text)).to.match(message));
  }
});
