import { Component, js } from 'cc';
import { expect } from 'chai';
import * as api from '../../extensions/curve-texture-2d/assets/index.ts';
import { SavedLayer } from '../../extensions/curve-texture-2d/assets/features/layers/engine/saved-layers.ts';
import { SavedShape } from '../../extensions/curve-texture-2d/assets/base/engine/saved-shape.ts';
import { TerrainArtNames } from '../../extensions/curve-texture-2d/assets/features/whole-levels/engine/TerrainArtNames.ts';
import frozen from '../fixtures/saved-fields.json';

describe('the saved format', () => {
  it('has exactly the frozen class names and fields, to which a release may only add', () => {
    const classes = [...Object.values(api), SavedLayer, SavedShape, TerrainArtNames].filter((type) => type.__values__);
    const ownFields = (type) => type.__values__.filter((field) => !Component.__values__.includes(field));
    const found = Object.fromEntries(classes.map((type) => [js.getClassName(type), ownFields(type).sort().join(' ')]));
    expect(found).to.eql(frozen);
  });
});
