// What the create menu's items set on a new terrain.
import { assetManager, Vec2 } from 'cc';
import type { Node, SpriteFrame } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import { TerrainRenderMode } from '../../assets/base/band/band-spec';
import { applyPreset } from '../../assets/features/presets/presets';
import { DEFAULT_ART } from './default-art';
import { terrainOn } from './target';

const { TANGENT_MODE: BAND, TANGENT_MODE_CENTER: CENTRED_BAND } = TerrainRenderMode;

export type Art = Record<keyof typeof DEFAULT_ART, SpriteFrame>;

const points = (...xy: number[]): Vec2[] => xy.flatMap((x, i) => (i % 2 ? [] : new Vec2(x, xy[i + 1])));

/** Properties are set in the order written. A template may first give the terrain its shape. */
export const TEMPLATES: Record<string, (art: Art, node: Node) => Partial<CurveTexture2D>> = {
  ground: (art) => ({ spFrame: art.dirt, thickness: 256, physicsOnOff: true, physicsThickness: 256, friction: 0.8 }),
  grass: (art, node) => ({
    spFrame: art.grass,
    renderMode: BAND,
    offset: new Vec2(0, 14),
    syncTarget: node.parent,
    syncOnOff: true,
  }),
  band: (art) => ({
    sortInXDirection: false,
    controlPoints: points(-300, 60, -120, -40, 100, -40, 300, 80),
    spFrame: art.rock,
    renderMode: BAND,
    thickness: 64,
    physicsOnOff: true,
    physicsThickness: 64,
  }),
  island: (art) => ({
    closed: true,
    controlPoints: points(-240, 50, -90, 90, 90, 70, 240, 50, 150, -70, 0, -150, -160, -60),
    spFrame: art.grass,
    fillFrame: art.dirt,
    renderMode: CENTRED_BAND,
    thickness: 40,
    physicsThickness: 4,
    physicsOnOff: true,
  }),
  rope: (art) => ({
    sortInXDirection: false,
    controlPoints: points(-260, 50, -130, -20, 0, -44, 130, -20, 260, 50),
    spFrame: art.rope,
    renderMode: CENTRED_BAND,
    thickness: 16,
    physicsOnOff: true,
    physicsThickness: 16,
  }),
  loopTheLoop(art, node) {
    applyPreset(terrainOn(node)!, 'loopTheLoop', { height: 360 });
    return { spFrame: art.rock, physicsOnOff: true, friction: 0.8 };
  },
};

export async function loadArt(): Promise<Art> {
  const loading = Object.entries(DEFAULT_ART).map(
    ([name, uuid]) =>
      new Promise<[string, SpriteFrame]>((resolve, reject) => {
        assetManager.loadAny<SpriteFrame>(uuid, (error, frame) =>
          error ? reject(new Error(`Cannot load art/${name}.png: ${error.message}`)) : resolve([name, frame]),
        );
      }),
  );
  return Object.fromEntries(await Promise.all(loading)) as Art;
}
