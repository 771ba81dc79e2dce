// Runs in the engine's page. It does the work of Creator's importers: assets are made from source files and their metas.
import { deserialize, director, ImageAsset, js, JsonAsset, Rect, Size, SpriteFrame, TextAsset, Texture2D } from 'cc';
import { Component, Details, Vec2 } from 'cc';
import type { Asset, Scene, SceneAsset } from 'cc';
import { parseUuidList } from '../uuid-list';
import uuidList from '../uuids.txt';

interface Meta {
  uuid: string;
  subMetas: Record<string, Meta & { importer: string } & { userData: Record<string, string & number & boolean> }>;
}
type SavedEntry = Record<string, unknown> & { __type__: string };

const paths = parseUuidList(uuidList);
const assets = new Map<string, Promise<Asset>>();

async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(`/project/${path}`);
  if (!response.ok) throw new Error(`Cannot load ${path}. Run "npm run samples".`);
  return response;
}

/** The bundler takes in every script that the pattern matches, and runs one when it is asked for. */
async function importScripts(): Promise<void> {
  await import('../../../extensions/curve-texture-2d/assets/index');
  for (const path of paths.values()) {
    const name = /^assets\/(.*)\.ts$/.exec(path)?.[1];
    if (name) await import(`../../../assets/${name}.ts`);
  }
}

/** Early 3.8 engines lack these, and show the samples' labels without an outline. */
const LABEL_OUTLINE = /^_(enableOutline|outlineColor|outlineWidth)$/;

/**
 * Checks classes and fields, because the engine silently skips an unknown field and leaves a gap for an unknown class.
 */
function checkEntries(path: string, entries: SavedEntry[]): void {
  for (const { __type__, _id, ...fields } of entries) {
    const type = js.getClassById(__type__) as unknown as { __values__: string[]; prototype: object } | undefined;
    if (!type) throw new Error(`${path} holds the class ${__type__}, which no script defines.`);
    const isOurs = !__type__.startsWith('cc.');
    if (!isOurs && !(type.prototype instanceof Component)) continue;
    const mayLack = (field: string): boolean => __type__ === 'cc.Label' && LABEL_OUTLINE.test(field);
    const unknown = Object.keys(fields).find((field) => !type.__values__.includes(field) && !mayLack(field));
    if (unknown) throw new Error(`${path} sets ${unknown}, which ${js.getClassName(type)} does not save.`);
  }
}

async function loadEntries(path: string): Promise<Asset> {
  const entries = (await (await fetchFile(path)).json()) as SavedEntry[];
  checkEntries(path, entries);
  const details = new Details();
  const asset = deserialize(entries, details) as Asset;
  const owners = details.uuidObjList as unknown as Record<string, Asset>[];
  for (const [i, uuid] of (details.uuidList as string[]).entries()) {
    owners[i][(details.uuidPropList as string[])[i]] = await loadAsset(uuid);
  }
  asset.onLoaded();
  return asset;
}

async function loadImage(path: string): Promise<ImageAsset> {
  const image = new Image();
  image.src = `/project/${path}`;
  await image.decode();
  return new ImageAsset(image);
}

async function loadImagePart({ importer, userData: data }: Meta['subMetas'][string]): Promise<Asset> {
  const source = await loadAsset(data.imageUuidOrDatabaseUri);
  if (importer === 'texture') {
    const { Filter, WrapMode } = Texture2D;
    const wrap = (mode: string): number => (mode === 'repeat' ? WrapMode.REPEAT : WrapMode.CLAMP_TO_EDGE);
    const filter = (mode: string): number => (mode === 'nearest' ? Filter.NEAREST : Filter.LINEAR);
    const texture = new Texture2D();
    texture.setWrapMode(wrap(data.wrapModeS), wrap(data.wrapModeT));
    texture.setFilters(filter(data.minfilter), filter(data.magfilter));
    texture.image = source as ImageAsset;
    return texture;
  }
  const frame = new SpriteFrame();
  frame.reset({
    texture: source as Texture2D,
    rect: new Rect(data.trimX, data.trimY, data.width, data.height),
    originalSize: new Size(data.rawWidth, data.rawHeight),
    offset: new Vec2(data.offsetX, data.offsetY),
    isRotate: data.rotated,
  });
  frame.packable = data.packable;
  return frame;
}

async function importAsset(uuid: string): Promise<Asset> {
  const [fileUuid, part] = uuid.split('@');
  const path = paths.get(fileUuid);
  if (!path) throw new Error(`No asset has the uuid ${uuid}. Run "npm run samples".`);
  const meta = (await (await fetchFile(`${path}.meta`)).json()) as Meta;
  if (meta.uuid !== fileUuid) throw new Error(`The .meta of ${path} no longer has the uuid ${fileUuid}.`);
  if (part) return loadImagePart(meta.subMetas[part]);
  if (path.endsWith('.png')) return loadImage(path);
  if (path.endsWith('.prefab')) return loadEntries(path);
  const text = await (await fetchFile(path)).text();
  if (path.endsWith('.json')) return Object.assign(new JsonAsset(), { json: JSON.parse(text) as object });
  return Object.assign(new TextAsset(), { text });
}

function loadAsset(uuid: string): Promise<Asset> {
  if (!assets.has(uuid)) assets.set(uuid, importAsset(uuid));
  return assets.get(uuid) as Promise<Asset>;
}

/** Replaces the running scene with assets/scenes/<name>.scene. */
export async function loadSample(name: string): Promise<Scene> {
  await importScripts();
  const scene = ((await loadEntries(`assets/scenes/${name}.scene`)) as SceneAsset).scene as Scene;
  director.runSceneImmediate(scene);
  return scene;
}
