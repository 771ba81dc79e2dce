// What the create menu's items set on a new terrain.
import { assetManager, Canvas, director, Vec2 } from 'cc';
import type { SpriteFrame } from 'cc';
import type { CurveTexture2D } from '../../assets/base/engine/CurveTexture2D';
import { TerrainRenderMode } from '../../assets/base/band/band-spec';
import { DEFAULT_ART } from '../../assets/base/engine/default-art';
import { findNode, selection } from '../creator/scene-api';
import type { Outcome } from '../protocol';
import { messageOf } from '../text';
import type { Target } from './target';
import type { Workspace } from './workspace';

const { TANGENT_MODE: BAND, TANGENT_MODE_CENTER: CENTRED_BAND } = TerrainRenderMode;

type Art = Record<keyof typeof DEFAULT_ART, SpriteFrame>;

const points = (...xy: number[]): Vec2[] => xy.flatMap((x, i) => (i % 2 ? [] : new Vec2(x, xy[i + 1])));

/** Properties are set in the order written. */
const TEMPLATES: Record<string, ((art: Art, target: Target) => Partial<CurveTexture2D>) | undefined> = {
  ground: (art) => ({ spFrame: art.dirt, thickness: 256, physicsOnOff: true, physicsThickness: 256, friction: 0.8 }),
  grass: (art, { node }) => ({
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
};

async function loadArt(): Promise<Art> {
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

export async function applyTemplate(workspace: Workspace, node: string, name: string): Promise<Outcome> {
  const template = TEMPLATES[name];
  if (!template) return { error: `There is no template called "${name}".` };
  const art = await loadArt().catch(messageOf);
  if (typeof art === 'string') return { error: art };
  const run = (target: Target): void => {
    // A new node may be on the default layer, which a Canvas's camera does not see.
    const { parent } = target.node;
    if (parent?.parent) target.node.layer = parent.layer;
    target.markNodeChanged(target.node, 'layer');
    const properties = template(art, target);
    Object.assign(target.terrain, properties);
    target.markChanged(target.terrain, ...Object.keys(properties));
  };
  return workspace.run({ label: 'Create terrain', run }, [node], []);
}

export function findParent(): string | null {
  const selected = findNode(selection()[0] ?? '');
  const parent = selected?.parent ? selected : director.getScene()?.getComponentInChildren(Canvas)?.node;
  return parent?.uuid ?? null;
}
