import { Work } from '../extensions/curve-texture-2d/assets/features/common/work';
import { InkSheet } from '../extensions/curve-texture-2d/assets/features/ink/ink-sheet';
import { InkWorld } from '../extensions/curve-texture-2d/assets/features/ink/ink-world';
import { checkCoordinate, checkFinite, checkNumber } from '../extensions/curve-texture-2d/assets/base/geometry/limits';
import { createTile } from '../extensions/curve-texture-2d/assets/base/mesh/tile';
import type { HeadlessTerrain } from './headless-terrain';
import { plainProblems } from './plain-host';

/** What a server must be told of a terrain's node and frames. The transform is the node's in the world. */
export interface InkSurfaceOptions {
  /** Its name in saved ink: the path of its node below the field's, such as `Level/Ground`. */
  id?: string;
  x?: number;
  y?: number;
  /** Degrees, counter-clockwise. */
  angle?: number;
  scaleX?: number;
  scaleY?: number;
  /** The height of `spFrame`. Leave it out if the terrain has none. */
  frameHeight?: number;
  /** Whether the terrain has a `fillFrame`. */
  filled?: boolean;
}

interface Member {
  sheet: InkSheet;
  options: InkSurfaceOptions;
  /** The terrain's look that the sheet's was made from. */
  look: unknown;
}

const tileOf = (size: number) => createTile({ texture: null, textureWidth: size, textureHeight: size });

/** `InkField` without an engine, to keep the score on a server. Call `advance` to let time pass. */
export class HeadlessInk extends InkWorld {
  /** @internal */
  problems = plainProblems();
  private readonly members = new Map<HeadlessTerrain, Member>();

  /** Makes a terrain paintable, or changes the options that are given. Edits to the terrain are followed. */
  setSurface(terrain: HeadlessTerrain, changes: InkSurfaceOptions = {}): void {
    const known = this.members.get(terrain);
    const options = { ...known?.options, ...changes };
    const { id = '', x = 0, y = 0, angle = 0, scaleX = 1, scaleY = 1, frameHeight = 1 } = options;
    for (const [name, value] of Object.entries({ x, y, scaleX, scaleY })) checkCoordinate(name, value);
    checkNumber('frameHeight', frameHeight, 1, 16384);
    const radians = (checkFinite('angle', angle) * Math.PI) / 180;
    const [sine, cosine] = [Math.sin(radians), Math.cos(radians)];
    if (!known) new InkSheet(terrain.core.surface, terrain.core.look).addWork(new Work());
    const sheet = known?.sheet ?? this.add(new InkSheet(terrain.core.surface));
    sheet.id = id;
    sheet.setTransform(cosine * scaleX, sine * scaleX, -sine * scaleY, cosine * scaleY, x, y);
    const hasNewArt = 'frameHeight' in changes || 'filled' in changes;
    this.members.set(terrain, { sheet, options, look: hasNewArt ? null : known?.look });
  }

  /** Its ink goes with it. */
  removeSurface(terrain: HeadlessTerrain): void {
    const member = this.members.get(terrain);
    if (member) this.remove(member.sheet);
    this.members.delete(terrain);
  }

  /** @internal */
  layOut(): void {
    for (const [{ core }, member] of this.members) {
      // A game's frame does these two. Reading the version is what notices a cut-out that has moved.
      void core.surface.cutter?.version;
      core.prepareShape();
      if (core.look === member.look) continue;
      member.look = core.look;
      const { frameHeight, filled } = member.options;
      const tiles = { tile: frameHeight ? tileOf(frameHeight) : null, fillTile: filled ? tileOf(128) : null };
      member.sheet.setShape(core.surface, core.lookWith(tiles));
    }
    super.layOut();
  }
}
