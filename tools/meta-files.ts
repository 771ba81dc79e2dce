// Makes .meta files in the form that Creator 3.8.0 writes. Later editors upgrade them and keep the uuid.
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { PNG } from 'pngjs';
import { SPRITE_FRAME_ID, TEXTURE_ID, uuidOf } from './asset-ids';
import { MOUNT, projectPath, SAMPLES, walk } from './paths';

interface Meta {
  ver: string;
  importer: string;
  imported: boolean;
  uuid: string;
  files: string[];
  subMetas: Record<string, Meta & { id: string; name: string; displayName: string }>;
  userData: Record<string, unknown>;
}

const IMPORTERS: Record<string, [importer: string, version: string, files: string[]] | undefined> = {
  '.ts': ['typescript', '4.0.23', []],
  '.js': ['javascript', '4.0.23', []],
  '.mjs': ['javascript', '4.0.23', []],
  '.json': ['json', '2.0.1', ['.json']],
  '.md': ['text', '1.0.1', ['.json']],
  '.txt': ['text', '1.0.1', ['.json']],
  '.scene': ['scene', '1.1.45', ['.json']],
  '.prefab': ['prefab', '1.1.45', ['.json']],
  '.mtl': ['material', '1.0.20', ['.json']],
};

function meta(importer: string, ver: string, uuid: string, files: string[], userData = {}): Meta {
  return { ver, importer, imported: true, uuid, files, subMetas: {}, userData };
}

function untrimmedFrame(width: number, height: number, textureUuid: string): Record<string, unknown> {
  const [x, y] = [width / 2, height / 2];
  return {
    trimType: 'none',
    trimThreshold: 1,
    rotated: false,
    offsetX: 0,
    offsetY: 0,
    trimX: 0,
    trimY: 0,
    width,
    height,
    rawWidth: width,
    rawHeight: height,
    borderTop: 0,
    borderBottom: 0,
    borderLeft: 0,
    borderRight: 0,
    isUuid: true,
    imageUuidOrDatabaseUri: textureUuid,
    atlasUuid: '',
    packable: false,
    pixelsToUnit: 100,
    pivotX: 0.5,
    pivotY: 0.5,
    meshType: 0,
    vertices: {
      rawPosition: [-x, -y, 0, x, -y, 0, -x, y, 0, x, y, 0],
      indexes: [0, 1, 2, 2, 1, 3],
      uv: [0, height, width, height, 0, 0, width, 0],
      nuv: [0, 0, 1, 0, 0, 1, 1, 1],
      minPos: [-x, -y, 0],
      maxPos: [x, y, 0],
    },
  };
}

function imageMeta(file: string, uuid: string): Meta {
  const { width, height, alpha } = PNG.sync.read(readFileSync(file));
  const displayName = basename(file, '.png');
  const textureUuid = `${uuid}@${TEXTURE_ID}`;
  const frameUuid = `${uuid}@${SPRITE_FRAME_ID}`;
  const texture = meta('texture', '1.0.22', textureUuid, ['.json'], {
    wrapModeS: 'clamp-to-edge',
    wrapModeT: 'clamp-to-edge',
    minfilter: 'linear',
    magfilter: 'linear',
    mipfilter: 'none',
    anisotropy: 0,
    isUuid: true,
    imageUuidOrDatabaseUri: uuid,
    visible: false,
  });
  const frame = meta('sprite-frame', '1.0.12', frameUuid, ['.json'], untrimmedFrame(width, height, textureUuid));
  const userData = { type: 'sprite-frame', redirect: frameUuid, hasAlpha: alpha, fixAlphaTransparencyArtifacts: false };
  return {
    ...meta('image', '1.0.26', uuid, ['.json', '.png'], userData),
    subMetas: {
      [TEXTURE_ID]: { ...texture, id: TEXTURE_ID, name: 'texture', displayName },
      [SPRITE_FRAME_ID]: { ...frame, id: SPRITE_FRAME_ID, name: 'spriteFrame', displayName },
    },
  };
}

/** A fresh .meta for a file or folder, under the uuid it already has, if any. */
function metaFor(file: string): Meta {
  const uuid = uuidOf(file);
  if (statSync(file).isDirectory()) return meta('directory', '1.2.0', uuid, []);
  const extension = extname(file);
  if (extension === '.png') return imageMeta(file, uuid);
  const known = IMPORTERS[extension];
  if (!known) throw new Error(`${projectPath(file)}: no importer is listed for "${extension}" in tools/meta-files.ts.`);
  const [importer, version, files] = known;
  return meta(
    importer,
    version,
    uuid,
    files,
    extension === '.prefab' ? { syncNodeName: basename(file, extension) } : {},
  );
}

/** Every file and folder that Creator imports. */
export function assetPaths(folders = [SAMPLES, MOUNT]): string[] {
  return folders.flatMap(walk).filter((path) => !path.endsWith('.meta'));
}

/** True when an image was redrawn at another size after its .meta was written. */
function isResized(file: string): boolean {
  if (extname(file) !== '.png') return false;
  const saved = (JSON.parse(readFileSync(`${file}.meta`, 'utf8')) as Meta).subMetas[SPRITE_FRAME_ID]?.userData;
  const { width, height } = PNG.sync.read(readFileSync(file));
  return saved !== undefined && (saved.rawWidth !== width || saved.rawHeight !== height);
}

/** The assets whose .meta is missing or describes an image of another size. */
export function assetsNeedingMeta(folders?: string[]): string[] {
  return assetPaths(folders).filter((path) => !existsSync(`${path}.meta`) || isResized(path));
}

/** Writes the .meta of each of `assetsNeedingMeta`, and returns them. No uuid ever changes. */
export function writeMetas(folders?: string[]): string[] {
  const paths = assetsNeedingMeta(folders);
  for (const path of paths) writeFileSync(`${path}.meta`, `${JSON.stringify(metaFor(path), null, 2)}\n`);
  return paths;
}
