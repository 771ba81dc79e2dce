import { Color, director, gfx, Texture2D } from 'cc';
import type { Component, Node, SpriteFrame, Vec2 } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import type { InkBrush } from '../brushes';
import { TEAM_COUNT } from '../cells';
import { DEFAULT_TEAM_COLORS, InkBaker } from '../ink-baker';
import type { InkUpload } from '../ink-baker';
import { InkWorld } from '../ink-world';
import { INK_FIELD_SCHEMA } from '../settings';
import type { InkSettings } from '../settings';
import { checkInteger, checkNumber } from '../../../base/geometry/limits';
import { packColor } from '../../../base/mesh/mesh-data';
import { joinFrameLoop, leaveFrameLoop } from '../../../base/engine/frame-loop';
import type { FrameClient } from '../../../base/engine/frame-loop';
import { fields, links } from './ink-link';
import { problemsOf } from '../../../base/engine/terrain-runtime';
import type { JsonSource } from '../../../base/terrain/terrain';
import type { Problems } from '../../../base/terrain/problems';
import { usableSettings } from '../../../base/terrain/schema';
import { alphaOfTexture, brushOfFrame } from './texture-alpha';

export interface InkProperties extends Component, Readonly<Omit<InkSettings, 'gravityX' | 'gravityY'>> {
  readonly gravity: Readonly<Vec2>;
  readonly teamColors: readonly Readonly<Color>[];
  readonly roundBrushes: readonly SpriteFrame[];
  readonly longBrushes: readonly SpriteFrame[];
}

/** The names from below `root` down to `node`. Siblings of one name are numbered from the second on. */
function pathOf(node: Node, root: Node): string {
  const { parent, name } = node;
  if (node === root || !parent) return '';
  const index = parent.children.filter((child) => child.name === name).indexOf(node);
  return (parent === root ? '' : `${pathOf(parent, root)}/`) + name + (index > 0 ? `#${index + 1}` : '');
}

/** Everything behind one InkField: its ink, and the texture that shows it. */
export class InkRuntime implements FrameClient {
  readonly problems: Problems;
  /** The ink as of the last update. Reading it refreshes nothing. */
  readonly ink = new InkWorld();
  private readonly baker = new InkBaker(this.ink);
  private readonly regions = [new gfx.BufferTextureCopy()];
  private readonly buffers: Uint8Array[] = [];
  private texture: Texture2D | null = null;
  private isStale = true;
  private reportedDensity = 0;
  /** In the editor no ink is laid out until a script asks for some, so that dragging a point stays cheap. */
  private isWanted = !EDITOR_NOT_IN_PREVIEW;

  constructor(private readonly component: InkProperties) {
    this.problems = problemsOf(component, 'InkField');
    this.ink.alphaOf = alphaOfTexture;
    this.ink.problems = this.problems;
  }

  /**
   * The ink with current settings, ignoring moved nodes. Constant time unless a surface was added or a setting changed.
   */
  get configured(): InkWorld {
    if (this.isStale) {
      this.isStale = false;
      this.readProperties();
      this.refreshLinks();
    }
    return this.ink;
  }

  /** The ink, with every surface where its node is now. */
  get world(): InkWorld {
    const ink = this.configured;
    this.isWanted = true;
    this.refreshLinks();
    return ink;
  }

  reconfigure(): void {
    this.isStale = true;
  }

  acceptColors(colors: readonly Readonly<Color>[]): Color[] {
    this.isStale = true;
    if (!EDITOR_NOT_IN_PREVIEW) {
      checkInteger('teamColors.length', colors?.length, 0, TEAM_COUNT);
      colors.forEach((color, i) => checkNumber(`teamColors[${i}].r`, color?.r, 0, 255));
    }
    return colors.map((color) => new Color(color?.r, color?.g, color?.b, 255));
  }

  acceptBrushes(frames: readonly SpriteFrame[]): SpriteFrame[] {
    this.isStale = true;
    if (!EDITOR_NOT_IN_PREVIEW) frames.forEach(brushOfFrame);
    return frames.slice();
  }

  load(): void {
    fields.set(this.component.node, this);
    fields.forEach((field) => field.reconfigure());
  }

  enable(): void {
    joinFrameLoop(this);
  }

  /** Frees the texture and the meshes. The ink stays, and can still be painted and scored. */
  disable(): void {
    leaveFrameLoop(this);
    for (const link of links) if (link.field === this) link.hide();
    this.dropTexture();
  }

  destroy(): void {
    fields.forEach((field, node) => field === this && fields.delete(node));
    for (const link of links) if (link.field === this) link.refresh();
  }

  advance(seconds: number): void {
    // Advance even when idle, so that the ticks of shots stay in step with the clock.
    (this.ink.isIdle ? this.ink : this.world).advance(Math.max(0, seconds));
  }

  save(): string {
    return this.worldWithIds().save();
  }

  restore(saved: JsonSource): void {
    const missing = this.worldWithIds().restore(saved);
    if (missing.length > 0)
      this.problems.log(`Saved ink was left out, for lack of a surface at: ${missing.join(', ')}.`);
  }

  beforeDraw(): void {
    const ink = this.configured;
    this.refreshLinks();
    if (!this.isWanted) return;
    this.reportDensity();
    if (this.texture && this.texture.width !== ink.settings.atlasSize) this.dropTexture();
    this.upload();
    for (let i = 0; this.texture && i < links.length; i++) if (links[i].field === this) links[i].draw(this.texture);
  }

  /** Sends the texels that have changed to the GPU. */
  upload(): void {
    this.baker.bake(this.uploadRectangle);
  }

  private readonly uploadRectangle: InkUpload = (x, y, width, height, bytes) => {
    const { texOffset, texExtent } = this.regions[0];
    const image = (this.texture ?? this.createTexture()).getGFXTexture() as gfx.Texture;
    texOffset.x = x;
    texOffset.y = y;
    texExtent.width = width;
    texExtent.height = height;
    this.buffers[0] = bytes;
    director.root?.device.copyBuffersToTexture(this.buffers, image, this.regions);
  };

  private createTexture(): Texture2D {
    const { atlasSize } = this.ink.settings;
    const texture = new Texture2D();
    texture.setWrapMode(Texture2D.WrapMode.CLAMP_TO_EDGE, Texture2D.WrapMode.CLAMP_TO_EDGE);
    texture.reset({ width: atlasSize, height: atlasSize, format: Texture2D.PixelFormat.RGBA8888 });
    return (this.texture = texture);
  }

  private dropTexture(): void {
    this.texture?.destroy();
    this.texture = null;
    this.baker.invalidate();
  }

  private refreshLinks(): void {
    for (let i = 0; i < links.length; i++) links[i].refresh();
  }

  private worldWithIds(): InkWorld {
    const { world } = this;
    for (const { field, sheet, component } of links) {
      if (field === this && sheet) sheet.id = pathOf(component.node, this.component.node);
    }
    return world;
  }

  private readProperties(): void {
    const { component, problems, ink } = this;
    const { teamColors } = component;
    const { gravity, atlasSize, ...numbers } = usableSettings(INK_FIELD_SCHEMA, component, problems);
    ink.configure({ ...numbers, gravityX: gravity.x, gravityY: gravity.y });
    problems.attempt('atlas-too-small', () => ink.configure({ atlasSize }), undefined);
    DEFAULT_TEAM_COLORS.forEach(([r, g, b], team) => {
      const color = teamColors?.[team] ?? { r, g, b };
      this.baker.setColor(team, packColor(color.r, color.g, color.b, 0));
    });
    ink.roundBrushes = this.readBrushes('roundBrushes');
    ink.longBrushes = this.readBrushes('longBrushes');
  }

  private readBrushes(name: 'roundBrushes' | 'longBrushes'): InkBrush[] {
    return this.problems.attempt(`bad-value:${name}`, () => this.component[name].map(brushOfFrame), []);
  }

  private reportDensity(): void {
    const { density, settings } = this.ink;
    if (density === this.reportedDensity) return;
    this.reportedDensity = density;
    const lowered = `The atlas is full, so the density is lowered from ${settings.density} to ${density.toPrecision(2)}.`;
    const remedy = 'For sharper ink, raise atlasSize or make less terrain paintable.';
    this.problems.report('atlas-full', density < settings.density ? `${lowered} ${remedy}` : null);
  }
}
