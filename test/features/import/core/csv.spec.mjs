import { expect } from 'chai';
import fc from 'fast-check';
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

  for (const [text, message] of [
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
