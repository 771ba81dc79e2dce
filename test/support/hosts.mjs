// The component, the workbench's terrain and the server's behind one interface. Each is driven as its users drive it.
import { Color, ERigidBody2DType } from 'cc';
import { createSample } from '../../extensions/curve-texture-2d/assets/base/curve/queries.ts';
import { createTile } from '../../extensions/curve-texture-2d/assets/base/mesh/tile.ts';
import { JsonReader } from '../../extensions/curve-texture-2d/assets/features/common/json-reader.ts';
import { hexOf } from '../../extensions/curve-texture-2d/assets/features/common/settings-json.ts';
import { Endless } from '../../extensions/curve-texture-2d/assets/features/endless/endless.ts';
import { saveImage } from '../../extensions/curve-texture-2d/assets/features/heightmap/height-image.ts';
import { Heightmap } from '../../extensions/curve-texture-2d/assets/features/heightmap/heightmap.ts';
import { levelOf } from '../../extensions/curve-texture-2d/assets/features/levels/level.ts';
import { Zones } from '../../extensions/curve-texture-2d/assets/features/zones/zones.ts';
import * as mount from '../../extensions/curve-texture-2d/assets/index.ts';
import { HeadlessInk, HeadlessTerrain } from '../../node/index.ts';
import { Physics, toPixels } from '../../workbench/physics/physics.ts';
import { destructibleOf } from '../../workbench/terrain/cuts.ts';
import { editLayersOf } from '../../workbench/terrain/edit-layers.ts';
import { styleOf } from '../../workbench/terrain/styles.ts';
import { TerrainInk } from '../../workbench/terrain/terrain-ink.ts';
import { Terrain } from '../../workbench/terrain/terrain.ts';
import { addNode, fixtures, makeFrame, makeTexture } from './stage.mjs';
import { addBox } from './terrain.mjs';

/** Coarse, so that laying it out after every edit is quick. */
const INK = { atlasSize: 512, density: 0.1 };
const PICTURE = { width: 128, height: 64 };
const SHEET_SIZE = 64;
const grey = (x, y) => (70 * x + 110 * y) % 256;
const HEIGHTS = { width: 4, height: 2, greys: Uint8Array.from({ length: 8 }, (_, i) => grey(i % 4, i >> 2)) };
const FOLLOWER = { renderMode: 1, thickness: 20, physicsOnOff: true };

/** `values` with each colour that is an object passed through `convert`. */
export const withColors = (values, convert) =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, value?.r === undefined ? value : convert(value)]),
  );

function describeFixture(points, fixture) {
  const corners = points.map(({ x, y }) => `${Math.round(x * 100)} ${Math.round(y * 100)}`).sort();
  return [corners, fixture.GetFriction(), fixture.GetRestitution(), fixture.IsSensor()].join();
}

/** Every host has the members of this one, except that the server has no `pieces`, `follower` or `setFollowing`. */
export function componentHost() {
  const field = Object.assign(addNode('Field').addComponent(mount.InkField), INK);
  const node = addNode('Ground', { parent: field.node });
  const terrain = Object.assign(node.addComponent(mount.CurveTexture2D), { controlPoints: [] });
  const use = (type) => node.getComponent(type) ?? node.addComponent(type);
  const follower = Object.assign(addNode('Follower').addComponent(mount.CurveTexture2D), FOLLOWER);
  const car = addNode('Car');
  const style = Object.assign(node.addComponent(mount.TerrainStyle), { sheet: makeTexture(SHEET_SIZE, SHEET_SIZE) });
  const frame = makeFrame(PICTURE.width, PICTURE.height);
  const image = makeFrame(HEIGHTS.width, HEIGHTS.height, (x, y) => Array(3).fill(grey(x, y)));
  const components = { style: mount.StyledTerrain, endless: mount.EndlessTerrain, heightmap: mount.TerrainHeightmap };
  // A body as large as the world keeps every piece within any `colliderRange`.
  const everywhere = addBox(0, 0, 1e8);
  everywhere.body.type = ERigidBody2DType.Kinematic;
  const piecesOf = (owner) =>
    fixtures()
      .filter(({ collider }) => mount.CurveTexture2D.fromCollider(collider) === owner)
      .map(({ points, fixture }) => describeFixture(points, fixture));
  Object.assign(follower, { controlPoints: [], syncTarget: node, syncOnOff: true });
  // What a level cannot bring.
  Object.assign(use(components.style), { style, enabled: false });
  Object.assign(use(components.endless), { follow: car, enabled: false });
  use(mount.InkSurface);
  return {
    name: 'component',
    /** It has the points, the queries and the level methods, and patches take it. */
    terrain,
    layers: use(mount.TerrainLayers),
    zones: () => use(mount.TerrainZones),
    ink: field,
    /** Makes the ground destructible, and gives what cuts it. */
    cuts: (looseParts) => Object.assign(use(mount.DestructibleTerrain), { looseParts }),
    follower: { terrain: follower, pieces: () => piecesOf(follower) },
    pieces: () => piecesOf(terrain),
    configure: (settings) =>
      Object.assign(
        terrain,
        withColors(settings, ({ r, g, b, a }) => new Color(r, g, b, a)),
      ),
    setPictures: (hasBand, hasFill) =>
      Object.assign(terrain, { spFrame: hasBand ? frame : null, fillFrame: hasFill ? frame : null }),
    /** Null settings switch it off. */
    setFeature(name, settings) {
      Object.assign(use(components[name]), settings && name === 'heightmap' && { image }, settings);
      use(components[name]).enabled = !!settings;
    },
    applyPreset: (name, options) => mount.applyPreset(terrain, name, options),
    streamAround: (x) => car.setPosition(x, 0, 0),
    setFollowing: (isOn) => (follower.syncOnOff = isOn),
    /** Does what a frame does. */
    flush() {
      terrain.flush();
      follower.flush();
      field.settle();
    },
  };
}

/** The workbench calls its core directly, so this only renames. */
function componentApiOf({ core }) {
  return {
    core,
    get controlPoints() {
      return core.curve.getPoints();
    },
    get length() {
      return core.queries.length;
    },
    setPoints: (points, shapes = []) => core.setPoints(points, shapes),
    setPoint: (...given) => core.setPoint(...given),
    insertPoint: (...given) => core.insertPoint(...given),
    removePoint: (index) => core.removePoint(index),
    getPointShape: (index) => core.getPointShape(index),
    setPointShape: (index, shape) => core.setPointShape(index, shape),
    getCurvePoints: () => core.queries.getCurvePoints(),
    sampleAt: (distance) => core.queries.sampleAt(distance, createSample()),
    nearest: (x, y) => core.queries.nearest(x, y, createSample()),
    heightAt: (x) => core.queries.heightAt(x),
    raycast: (from, to) => core.queries.raycast(from.x, from.y, to.x, to.y, createSample()),
    contains: (x, y) => core.area.contains(x, y),
    spanAt: (distance) => core.queries.spanAt(distance),
    exportLevel: () => levelOf(core).export(),
    importLevel: (level) => levelOf(core).import(level),
  };
}

export function workbenchHost() {
  const tileOf = (name) => {
    const { width, height } = name.startsWith('style-') ? { width: SHEET_SIZE, height: SHEET_SIZE } : PICTURE;
    return createTile({ texture: name, textureWidth: width, textureHeight: height });
  };
  const surroundings = { physics: new Physics(), view: null, tileOf, changed() {} };
  const ground = new Terrain({ name: 'Ground' }, surroundings);
  const follower = new Terrain({ name: 'Follower', ...FOLLOWER, syncTarget: ground }, surroundings);
  const ink = new TerrainInk(INK);
  const features = {
    style: styleOf(ground),
    endless: ground.core.useFeature(Endless),
    heightmap: ground.core.useFeature(Heightmap),
  };
  const piecesOf = ({ body }) =>
    Array.from(body.fixtures.values(), (fixture) => {
      const { m_vertices: corners, m_count: count } = fixture.GetShape();
      return describeFixture(corners.slice(0, count).map(toPixels), fixture);
    });
  const updateInk = () => {
    ink.setTerrains([ground]);
    // The workbench numbers its sheets, and the other hosts name theirs.
    ink.sheets[0].id = 'Ground';
  };
  updateInk();
  return {
    name: 'workbench',
    terrain: componentApiOf(ground),
    layers: editLayersOf(ground).stack,
    zones: () => ground.core.useFeature(Zones),
    ink,
    cuts(looseParts) {
      destructibleOf(ground).load({ looseParts });
      return destructibleOf(ground);
    },
    follower: { terrain: componentApiOf(follower), pieces: () => piecesOf(follower) },
    pieces: () => piecesOf(ground),
    configure: (settings) => ground.set(settings),
    setPictures: (hasBand, hasFill) =>
      ground.set({ spFrame: hasBand ? 'dirt' : null, fillFrame: hasFill ? 'dirt' : null }),
    setFeature(name, settings) {
      if (name === 'heightmap') features.heightmap.store.heights = HEIGHTS;
      features[name].load(settings);
    },
    applyPreset(name, options) {
      const { points, shapes, closed, settings } = mount.createPreset(name, options);
      ground.set({ closed, ...settings });
      ground.core.setPoints(points, shapes);
    },
    streamAround: (x) => (features.endless.store.followX = x),
    setFollowing: (isOn) => follower.set({ syncTarget: isOn ? ground : null }),
    flush() {
      ground.flushColliders();
      follower.flushColliders();
      updateInk();
      ink.settle();
    },
  };
}

export function serverHost() {
  const terrain = new HeadlessTerrain();
  const ink = new HeadlessInk(INK);
  ink.setSurface(terrain, { id: 'Ground' });
  return {
    name: 'server',
    terrain,
    layers: terrain.layers,
    zones: () => terrain.zones,
    ink,
    cuts: (looseParts) => Object.assign(terrain.destructible, { looseParts }),
    configure: (settings) => terrain.configure(withColors(settings, hexOf)),
    setPictures: (hasBand, filled) =>
      ink.setSurface(terrain, { frameHeight: hasBand ? PICTURE.height : undefined, filled }),
    // A server gets a feature only as the part of a level or of a patch.
    setFeature(name, settings) {
      const part = settings && name === 'heightmap' ? { ...settings, image: saveImage(HEIGHTS) } : settings;
      terrain.level.readPart(name, new JsonReader(part))();
    },
    applyPreset(name, options) {
      const { points, shapes, closed, settings } = mount.createPreset(name, options);
      terrain.configure({ closed, ...settings });
      terrain.setPoints(points, shapes);
    },
    streamAround: (x) => terrain.streamAround(x),
    flush: () => ink.settle(),
  };
}

/** The component, which is the reference, comes first. */
export const allHosts = () => [componentHost(), workbenchHost(), serverHost()];
