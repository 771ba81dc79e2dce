// Opens the frozen scene and watches it play. Commit 3815f78 ran the same steps to write saved-v1-behaviour.json.
import { deserialize, Details, director, Node, Prefab, Sprite, UITransform } from 'cc';
import FROST from '../../extensions/curve-texture-2d/assets/features/styles/art/frost.prefab';
import FROST_META from '../../extensions/curve-texture-2d/assets/features/styles/art/frost.prefab.meta';
import { drawnMeshes, fixtures, makeFrame, makeTexture, stage, step } from './stage.mjs';

/** `assetOf` gives the asset for a uuid. */
export function load(entries, assetOf) {
  const details = new Details();
  const loaded = deserialize(structuredClone(entries), details);
  details.uuidList.forEach((uuid, i) => (details.uuidObjList[i][details.uuidPropList[i]] = assetOf(uuid)));
  return loaded;
}

/** The assets below the scene's Features node, by uuid. But for the shipped style, a uuid here is a plain name. */
export function makeAssets() {
  const stripe = (x, y) => [255, 255, 255, y >= 8 && y < 24 ? 255 : 0];
  const crate = new Node('Crate');
  crate.addComponent(UITransform);
  crate._prefab = Object.assign(new Prefab._utils.PrefabInfo(), { root: crate });
  const assets = {
    sheet: makeTexture(512, 512),
    frostSheet: makeTexture(512, 512),
    crate: Object.assign(new Prefab(), { data: crate }),
    roundBrush: makeFrame(32, 32, (x, y) => stripe(y, x)),
    longBrush: makeFrame(32, 32, stripe),
  };
  const frames = ['fill', 'strip', 'otherStrip', 'startCap', 'endCap', 'outerCorner', 'innerCorner', 'bush', 'tree'];
  for (const name of frames) assets[name] = makeFrame(/strip/i.test(name) ? 64 : 32, 32);
  assets[FROST_META.uuid] = load(FROST, () => assets.frostSheet);
  return assets;
}

/** Runs the scene with only its Features node on, seen by the stage's camera. Returns that node. */
export function openFeatures(entries, assets) {
  const { scene } = load(entries, (uuid) => assets[uuid] ?? null);
  for (const root of scene.children) root.active = root.name === 'Features';
  stage.canvas.parent = scene;
  director.runSceneImmediate(scene);
  return scene.getChildByName('Features');
}

const round = (value, places = 2) => Number(value.toFixed(places)) + 0;
const pose = ({ worldPosition: { x, y }, angle, scale }) => [x, y, angle, scale.x].map((value) => round(value));

/** The area and the centre of some convex polygons, which stay the same however they are cut up. */
function extentOf(polygons) {
  let [area, x, y] = [0, 0, 0];
  for (const [a, ...rest] of polygons) {
    for (let i = 1; i < rest.length; i++) {
      const [b, c] = [rest[i - 1], rest[i]];
      const part = Math.abs((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
      area += part;
      x += (part * (a.x + b.x + c.x)) / 3;
      y += (part * (a.y + b.y + c.y)) / 3;
    }
  }
  return [area, x / area, y / area].map((value) => round(value));
}

function watchStyles(root, assets) {
  step(2);
  const nameOf = (texture) =>
    Object.keys(assets).find((name) => (assets[name].texture ?? assets[name]).getGFXTexture?.() === texture);
  return Object.fromEntries(
    ['Cave', 'Frosty'].map((name) => {
      const node = root.getChildByName(name);
      const parts = {};
      for (const { texture, triangles } of drawnMeshes(node)) {
        for (const triangle of triangles) (parts[`${nameOf(texture)} ${triangle[0].color}`] ??= []).push(triangle);
      }
      const own = fixtures().filter(({ collider }) => collider.node.isChildOf(node));
      parts.collider = own.map(({ points }) => points);
      return [name, Object.fromEntries(Object.entries(parts).map(([part, polygons]) => [part, extentOf(polygons)]))];
    }),
  );
}

function watchProps(root, assets) {
  step(2);
  const kindOf = (node) =>
    Object.keys(assets).find((name) => assets[name] === node.getComponent(Sprite)?.spriteFrame) ?? node.name;
  return root
    .getChildByName('Props')
    .getComponent('TerrainProps')
    .nodes.map((node) => [kindOf(node), ...pose(node)]);
}

function watchMovers(root) {
  return [1, 30, 60].map((frames) => {
    step(frames);
    return ['Shuttle', 'Cart'].map((name) => pose(root.getChildByName(name)));
  });
}

function watchPointNodes(root) {
  const points = (name) =>
    root
      .getChildByName(name)
      .getComponent('CurveTexture2D')
      .controlPoints.map(({ x, y }) => [round(x), round(y)]);
  step();
  const opened = ['Contained', 'Listed'].map(points);
  root.getChildByPath('Contained/Points/Point 2').setPosition(15, 70);
  root.getChildByName('Anchor 1').setPosition(420, 480);
  step();
  return { opened, moved: ['Contained', 'Listed'].map(points) };
}

function watchInk(root) {
  const field = root.getChildByName('Ink').getComponent('InkField');
  const body = field.getComponentInChildren('InkBody');
  const coverage = () => [0, 1, 2, 3].map((team) => round(field.coverage(team), 5));
  step();
  const before = body.owner;
  field.splat(2, { x: 200, y: 200 }, { x: 0, y: -500 }, 40);
  field.splat(1, { x: 300, y: 200 }, { x: 500, y: -300 }, 25);
  field.splat(3, { x: 450, y: 270 }, { x: 500, y: -200 }, 25);
  const splatted = coverage();
  field.shoot(0, { x: 120, y: 330 }, { x: 60, y: 0 }, { range: 10 });
  step(10);
  const shot = [round(field.shots[0].position.x), round(field.shots[0].position.y)];
  step(60);
  field.settle();
  const owners = [190, 170].map((y) =>
    Array.from({ length: 100 }, (_, i) => field.ownerAt({ x: 100 + 5 * i, y }, 0) ?? '.').join(''),
  );
  return {
    underfoot: [before, body.owner],
    density: field.effectiveDensity,
    splatted,
    shot,
    settled: coverage(),
    owners,
  };
}

/** By feature, a function of the newly opened Features node and the assets. It returns plain data. */
export const WATCHERS = {
  styles: watchStyles,
  props: watchProps,
  mover: watchMovers,
  'point nodes': watchPointNodes,
  ink: watchInk,
};
