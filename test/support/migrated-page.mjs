// Runs in the engine's page: loads a scene with its prefabs, and tells what its terrains are like.
import { _decorator, Camera, Component, deserialize, Details, director, Node, PolygonCollider2D } from 'cc';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets/index.ts';
import { makeFrame, readPixels, resetStage, screenshot, step } from './stage.mjs';

/** A game's own script, with a reference to anything. */
class Keeper extends Component {
  thing = null;
}
_decorator.property(Object)(Keeper.prototype, 'thing', { initializer: () => null });
_decorator.ccclass('Keeper')(Keeper);

const [RED, GREEN, BLUE, YELLOW] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 0, 255],
];
const ART = {
  ground: () => makeFrame(512, 512, () => BLUE),
  // Green above, red below.
  surface: () => makeFrame(512, 32, (_x, y) => (y < 16 ? GREEN : RED)),
  cap: () => makeFrame(64, 32, () => YELLOW),
};

function load(files, name, assets) {
  const details = new Details();
  const asset = deserialize(JSON.parse(files[name]), details);
  details.uuidList.forEach((uuid, i) => {
    assets[uuid] ??= ART[uuid.split('@')[0]]?.() ?? load(files, `${uuid}.prefab`, assets);
    details.uuidObjList[i][details.uuidPropList[i]] = assets[uuid];
  });
  asset.onLoaded();
  return asset;
}

export function open(files, name, frames = 2) {
  const camera = resetStage().camera.node;
  const { scene } = load(files, name, {});
  camera.parent = null;
  director.runSceneImmediate(scene);
  camera.parent = scene;
  if (!scene.getComponentInChildren(Camera)) throw new Error('The camera is lost.');
  step(frames);
}

const pathOf = (node) => (node.parent.name === 'Canvas' ? node.name : `${pathOf(node.parent)}/${node.name}`);
const all = (type) => director.getScene().getComponentsInChildren(type);
const pairs = (points) => points.map(({ x, y }) => [x, y]);

/** By path below the Canvas. */
export function terrains(...names) {
  const describe = (terrain) => ({
    ...Object.fromEntries(names.map((name) => [name, JSON.parse(JSON.stringify(terrain[name]))])),
    points: pairs(terrain.controlPoints),
    curve: pairs(terrain.getCurvePoints()),
    children: terrain.node.children.filter(({ name }) => !name.includes(':')).map(({ name }) => name),
    at: pairs([terrain.node.position])[0],
    pieces: all(PolygonCollider2D)
      .filter((piece) => piece.enabledInHierarchy && CurveTexture2D.fromCollider(piece) === terrain)
      .map((piece) => ({ points: pairs(piece.worldPoints), friction: piece.friction, group: piece.group })),
  });
  return Object.fromEntries(all(CurveTexture2D).map((terrain) => [pathOf(terrain.node), describe(terrain)]));
}

export function kept() {
  return all(Keeper).map(({ thing }) =>
    thing instanceof Node ? pathOf(thing) : `${pathOf(thing.node)} ${thing instanceof CurveTexture2D}`,
  );
}

export function move(path, x, y) {
  director.getScene().getChildByPath(`Canvas/${path}`).setPosition(x, y, 0);
  step();
}

export async function colours(name, places) {
  step();
  const { at } = readPixels();
  await screenshot(name);
  const names = { '255,0,0': 'red', '0,255,0': 'green', '0,0,255': 'blue', '255,255,0': 'yellow', '0,0,0': 'black' };
  return places.map(([x, y]) => names[at(x, y)] ?? String(at(x, y)));
}
