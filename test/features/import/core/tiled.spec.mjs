import { expect } from 'chai';
import { imported, placesOf, refusal } from '../../../support/imports.mjs';

const mapOf = (objects, more) =>
  JSON.stringify({
    width: 4,
    height: 6,
    tilewidth: 64,
    tileheight: 32,
    layers: [{ type: 'objectgroup', name: 'L', objects }],
    ...more,
  });

describe('importing a Tiled map', () => {
  let map;
  before(async () => (map = await imported('map.tmx')));

  it('places objects by their rotation and the offsets of layers and groups', () => {
    const [rectangle, polygon, line, ellipse] = map.terrains.map(placesOf);
    expect(rectangle).to.eql([
      [100, 280],
      [100, 200],
      [60, 200],
      [60, 280],
    ]);
    expect(polygon).to.eql([
      [200, 220],
      [260, 220],
      [230, 265.5],
    ]);
    expect(line).to.eql([
      [300, 120],
      [350, 140],
      [320, 180],
    ]);
    expect(ellipse).to.eql([
      [520, 180],
      [460, 140],
      [400, 180],
      [460, 220],
    ]);
    expect(map.terrains.map(({ name }) => name)).to.eql(['Höhle 洞', 'Ice 2', 'Ground 3', 'Ground 4']);
    expect(map.terrains.map(({ settings }) => !!settings.filled)).to.eql([true, true, false, true]);
    expect(map.terrains[2].settings).to.include({ renderMode: 'tangent-center', thickness: 8, physicsOnOff: true });
  });

  it("applies properties, an object's over its layer's and its map's", () => {
    expect(map.terrains[0].settings).to.include({ friction: 0.9, oneWay: true });
    expect(map.terrains[1].settings).to.deep.include({
      friction: 0,
      oneWay: false,
      fillColor: '#11223380',
      textureScale: { x: 2, y: 3 },
    });
  });

  it('takes the names of art from properties, and names the object of one that it skips', async () => {
    const listed = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
    const box = (id, values) => ({ id, width: 50, height: 50, properties: listed(values) });
    const polyline = [
      { x: 0, y: 0 },
      { x: 90, y: 0 },
    ];
    const objects = [
      box(1, { 'Rim Frame': 'crust', score: 5 }),
      box(2, { fillFrame: '', style: 'meadow', score: 6 }),
      { id: 3, polyline, properties: listed({ spFrame: 'rope', cap_frame: 'knot' }) },
      box(4, { fillFrame: true }),
    ];
    const { terrains, told } = await imported('a.json', mapOf(objects, { properties: listed({ fillFrame: 'dirt' }) }));
    expect(terrains.map(({ art }) => art)).to.eql([
      { fillFrame: 'dirt', rimFrame: 'crust' },
      { style: 'meadow' },
      { frame: 'rope', capFrame: 'knot' },
      { fillFrame: 'dirt' },
    ]);
    expect(told).to.include('"score" of object 1, "score" of object 2.').and.include('object 4 (fillFrame must be');
  });

  it('lists what it skips', () => {
    for (const words of [
      'Tile layers: layer "Backdrop"',
      'Hidden: layer "Drafts", object 5 "Secret"',
      '"ledge.tx" of object 6',
      'Points: object 7 "Start"',
      'not settings: "score" of ',
      'object 2 (tag must be a number',
    ]) {
      expect(map.told).to.include(words);
    }
  });

  it('gives the same from JSON', async () => {
    expect(await imported('map.json')).to.include({ text: map.text, told: map.told });
  });

  it('projects an isometric map, and turns objects on the screen', async () => {
    const objects = [
      { x: 0, y: 0, width: 128, height: 192 },
      {
        x: 32,
        y: 0,
        rotation: 90,
        polyline: [
          { x: 0, y: 0 },
          { x: 32, y: 0 },
        ],
      },
    ];
    const [whole, turned] = (await imported('a.tmj', mapOf(objects, { orientation: 'isometric' }))).terrains.map(
      placesOf,
    );
    expect(whole).to.eql([
      [192, 160],
      [320, 96],
      [128, 0],
      [0, 64],
    ]);
    expect(turned).to.eql([
      [224, 144],
      [208, 112],
    ]);
  });

  for (const [more, height] of [
    [{ orientation: 'staggered', staggeraxis: 'y' }, 112],
    [{ orientation: 'staggered', staggeraxis: 'x' }, 208],
    [{ orientation: 'hexagonal', staggeraxis: 'y', hexsidelength: 16 }, 152],
  ]) {
    it(`knows the height of ${JSON.stringify(more)}`, async () => {
      const { terrains } = await imported('a.tmj', mapOf([{ width: 9, height: 9 }], more));
      expect(placesOf(terrains[0])[0]).to.eql([0, height]);
    });
  }

  it('numbers an object whose id is no number by its place', async () => {
    const { terrains } = await imported('a.json', mapOf([{ id: { toString: 1 }, x: 0, y: 0, width: 9, height: 9 }]));
    expect(terrains[0].name).to.equal('L 1');
  });

  it('names the fault in a broken map', async () => {
    const broken = mapOf([
      {
        id: 7,
        name: 'Ramp',
        polygon: [
          { x: 0, y: 0 },
          { x: 'far', y: 0 },
        ],
      },
    ]);
    expect(await refusal('a.tmj', broken)).to.match(/^object 7 "Ramp": polygon\[1\].x must be a number.*"far"/);
    expect(await refusal('a.tmj', mapOf([], { orientation: 'round' }))).to.include('orientation must be one of');
    expect(await refusal('a.tmj', mapOf([]).slice(0, -9))).to.include('not valid JSON');
    expect(await refusal('a.json', '{"tiles":[]}')).to.include('not a Tiled map');
    expect(await refusal('a.tsx', '<tileset/>')).to.include('starts with "tileset"');
    expect(await refusal('a.json', map.text)).to.include('a level already');
    const deep = `${'[{"type":"group","layers":'.repeat(200)}[]${'}]'.repeat(200)}`;
    expect(await refusal('a.tmj', mapOf([], { layers: JSON.parse(deep) }))).to.include('nested more than 200 deep');
  });
});
