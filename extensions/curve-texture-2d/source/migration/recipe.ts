// What one of the plugin's terrains becomes. Nothing here changes a file.
import { TerrainRenderMode } from '../../assets/base/band/band-spec';
import type { Point } from '../../assets/base/geometry/box';
import { TerrainUVMode } from '../../assets/base/mesh/look';
import { checkSetting, type Setting } from '../../assets/base/terrain/schema';
import { TERRAIN_SCHEMA } from '../../assets/base/terrain/settings';
import type { Text } from '../text';
import { NOTES } from './notes';
import {
  CAP_NODES,
  COLLIDER_NODE,
  DEFAULT_POINTS,
  HANDLE_PARTS,
  handlesOf,
  isPluginTerrain,
  isPoint,
  PLUGIN_EFFECT,
  PLUGIN_FILL,
} from './plugin';
import { readFill, readTerrain, Refusal, RENDERERS, targetOf, type PluginTerrain } from './plugin';
import { curveOf, isCounterClockwise, opened, orderedHandles, sourceOf, type PluginCurve } from './plugin-curve';
import type { Frame } from './project-files';
import { uuidOf, type Fields } from './saved-file';
import type { Item } from './scene-tree';

export const OUR_TERRAIN = '1b8509nP7tGpa9CH5pQvsO7';
export const OUR_POINT_NODES = 'a55b6xAudNPo64C3gmCXxGi';

export interface Surroundings {
  /** Whether a script's property, a joint or a prefab instance depends on it. */
  isReferredTo(item: Item): boolean;
  frameOf(uuid: string): Frame | undefined;
  assetPathOf(uuid: string): string | undefined;
}

const vec2 = ({ x, y }: Point): Fields => ({ __type__: 'cc.Vec2', x, y });
const clearWhite = { __type__: 'cc.Color', r: 255, g: 255, b: 255, a: 0 };
const componentOf = (node: Item | undefined, type: string): Item | undefined =>
  node?.components.find((each) => each.type === type);

/** The plugin's band lies to the right of the direction of travel. Ours lies inside a loop, whichever way that winds. */
function facesOutwards(component: Item): boolean {
  return component.fields._renderMode === TerrainRenderMode.TANGENT_MODE && isCounterClockwise(curveOf(component));
}

function curveFields({ points, curveType, smoothness, closed, sortInXDirection }: PluginCurve): Fields {
  return {
    _points: points.map(vec2),
    _curveType: curveType,
    _smoothness: smoothness,
    _closed: closed,
    _sortInXDirection: sortInXDirection,
  };
}

function isInPlace({ fields: { _lpos, _lscale, _lrot } }: Item): boolean {
  const isAt = (value: unknown, both: number): boolean => !isPoint(value) || (value.x === both && value.y === both);
  return isAt(_lpos, 0) && isAt(_lscale, 1) && Math.abs((_lrot as { w?: number } | undefined)?.w ?? 1) === 1;
}

export class Recipe {
  /** The components that become a `CurveTexture2D`, with its saved fields. */
  readonly terrains = new Map<Item, Fields>();
  /** Fields of other nodes and components. Some keep their values, so that an instance can undo its prefab's patch. */
  readonly patches = new Map<Item, Fields>();
  readonly dropped = new Set<Item>();
  /** The handles that go on driving the curve, through a `CurvePointNodes`. */
  pointNodes?: Item[];
  readonly features = new Set<string>();
  readonly notes: Text[] = [];

  private readonly node: Item;
  private readonly saved: PluginTerrain;
  private readonly curve: PluginCurve;
  private readonly isOutwards: boolean;

  /** Throws the reason if the terrain cannot be converted. */
  constructor(
    readonly component: Item,
    private readonly around: Surroundings,
  ) {
    this.node = component.node;
    this.saved = readTerrain(component);
    if ([this.node, ...this.node.children].some((node) => node.rootOf && !node.inner)) {
      throw new Refusal([
        'Its node or a child, which may be a point, is an instance of a prefab that is missing or cannot be read.',
        '它的节点或某个子节点（可能是控制点）是预制体实例，而该预制体缺失或无法读取。',
      ]);
    }
    this.curve = curveOf(component);
    this.isOutwards = facesOutwards(component);
    if (this.isOutwards) this.notes.push(NOTES.opened);
    if (this.curve.points === DEFAULT_POINTS) this.notes.push(NOTES.noPoints);

    const shape = curveFields(this.isOutwards ? opened(this.curve) : this.curve);
    const look = this.look();
    const physics = this.physics(
      { ...shape, _renderMode: look._renderMode, _spFrame: look._spFrame },
      !!look._capFrame,
    );
    this.convert(component, { ...shape, ...look, ...physics, ...this.following() });
    this.fill();
    this.handles();
    for (const cap of this.node.children.filter(({ name }) => CAP_NODES.includes(name))) {
      if (this.isSpare(cap, RENDERERS)) this.drop(cap);
      else throw this.inUse(cap.name);
    }
  }

  private look(): Fields {
    const { saved, curve } = this;
    const isVertical = saved._renderMode === TerrainRenderMode.VERTICAL_MODE;
    const isGrid = saved.isOlder ? isVertical : saved._renderUVMode === 0;
    const capFrame = saved._headTailFixedOnOff && !curve.closed ? saved._headTailFrame : null;
    // On such a loop the top of the plugin's art faces inwards, and the top of ours faces outwards.
    const isTurned =
      !isGrid && saved._renderMode === TerrainRenderMode.TANGENT_MODE_CENTER && isCounterClockwise(curve);
    if (capFrame) this.features.add('trims');
    if (!componentOf(this.node, 'cc.UIMeshRenderer')) this.notes.push(NOTES.drawOrder);
    this.checkArt(saved._spFrame, saved._spEffectAsset);
    return {
      _renderMode: saved._renderMode,
      _uvMode: isGrid ? TerrainUVMode.GRID : TerrainUVMode.LENGTH,
      _spFrame: saved._spFrame,
      _capFrame: capFrame,
      _thickness: saved.isOlder && !isVertical ? 0 : saved._thickness,
      _offset: vec2(saved._offset),
      _updownFix: saved._updownFix !== isTurned,
      _alphaThreshold: saved._alphaThreshold,
      _gizmoVisibleOnOff: saved._visibleOnOff,
    };
  }

  private checkArt(frame: Fields | null, effect: Fields | null): void {
    const found = this.around.frameOf(uuidOf(frame) ?? '');
    if (!frame) this.notes.push(NOTES.noTexture);
    if (found?.isTrimmed) this.notes.push(NOTES.trimmed(found.path));
    const uuid = uuidOf(effect);
    if (uuid && uuid !== PLUGIN_EFFECT) this.notes.push(NOTES.ownEffect(this.around.assetPathOf(uuid) ?? uuid));
  }

  private following(): Fields {
    const { _syncOnOff, _syncTarget } = this.saved;
    const target = targetOf(this.component);
    this.copyPlace(this.node, ['_lpos', '_lscale']);
    if (!target) return { _syncOnOff, _syncTarget };
    const isCutOff = !this.isOutwards && facesOutwards(target);
    if (!this.isOutwards) this.notes.push(isCutOff ? NOTES.cutOff : NOTES.follower(target.node.name));
    return { _syncOnOff: !this.isOutwards && !isCutOff, _syncTarget };
  }

  /** The fill stays a terrain of its own, without colliders. With a `fillFrame` of its own, the loop would be solid. */
  private fill(): void {
    const fill = this.saved._innerMeshSprite;
    if (!fill?.item('node') || !this.saved._headTailCloseOnoff || !this.curve.closed) return;
    if (fill.type !== PLUGIN_FILL) {
      throw new Refusal([`Its fill has the unknown class ${fill.type}.`, `它的填充属于未知的类 ${fill.type}。`]);
    }
    const { _spriteFrame, _effectAsset, _updownFix } = readFill(fill);
    this.checkArt(_spriteFrame, _effectAsset);
    this.features.add('fills');
    if (fill.node.fields._parent === this.node.fields._parent) this.copyPlace(fill.node, ['_lpos']);
    this.convert(fill, {
      ...curveFields(this.curve),
      _fillFrame: _spriteFrame,
      _filled: true,
      _updownFix,
      _syncOnOff: !this.isOutwards,
      _syncTarget: this.node,
    });
  }

  /** Returns the terrain's own physics fields. `shape` is what a collider's shape depends on. */
  private physics(shape: Fields, hasCaps: boolean): Fields {
    const { saved, node, around } = this;
    const holder = node.children.find(({ name }) => name === COLLIDER_NODE);
    const collider = componentOf(holder, 'cc.PolygonCollider2D');
    const body = componentOf(holder, 'cc.RigidBody2D');
    const {
      _friction = 0.2,
      _restitution = 0,
      _density = 1,
      _sensor = false,
      _group = 1,
      _offset,
      tag = 0,
    } = collider?.fields ?? {};
    const { _type = 0, _group: bodyGroup = 1, enabledContactListener } = body?.fields ?? {};
    const isTangent = saved._renderMode !== TerrainRenderMode.VERTICAL_MODE;
    const times = isTangent && !saved.isOlder ? 2 : 1;
    const shift = isPoint(_offset) ? _offset : { x: 0, y: 0 };
    const { x, y } = saved._offsetCollider;
    const frame = around.frameOf(uuidOf(saved._spFrame) ?? '');
    const isOff = holder?.fields._active === false || [collider, body].some((each) => each?.fields._enabled === false);
    const fields = {
      _physicsOnOff: saved._physcisOnOff && !isOff,
      _physicsThickness: saved._physicsThickness || (frame?.isTrimmed ? frame.fullHeight : 0),
      _offsetCollider: vec2({ x: times * x + shift.x, y: times * y + shift.y }),
      _friction,
      _restitution,
      _density,
      _sensor,
      // The engine gives a collider of the default group its body's.
      _group: _group === 1 ? bodyGroup : _group,
      _tag: tag,
    };
    if (saved._physcisOnOff && saved.isOlder && isTangent && (x || y)) this.notes.push(NOTES.olderOffset);
    if (!holder) return fields;

    // Our colliders would take in the caps, and would join a body on the terrain's node.
    const mustStayApart =
      hasCaps || !!componentOf(node, 'cc.RigidBody2D') || _type !== 0 || !!enabledContactListener || !isInPlace(holder);
    if (this.isSpare(holder, ['cc.PolygonCollider2D', 'cc.RigidBody2D']) && !(saved._physcisOnOff && mustStayApart)) {
      this.drop(holder);
      return fields;
    }
    const hasScripts = holder.components.some(({ type }) => !type.startsWith('cc.'));
    if (collider && saved._physcisOnOff && !hasScripts && !around.isReferredTo(collider)) {
      const own = { _physicsOnOff: true, _color: clearWhite, _syncOnOff: true, _syncTarget: node };
      this.convert(collider, { ...shape, ...fields, ...own });
      this.notes.push(NOTES.colliderApart);
    } else this.notes.push(NOTES.colliderKept);
    return { ...fields, _physicsOnOff: false };
  }

  private handles(): void {
    const { saved, around, component } = this;
    const handles = handlesOf(this.node);
    const isMoved = handles.some(
      (handle) => componentOf(handle, 'cc.RigidBody2D') || [handle, ...handle.components].some(around.isReferredTo),
    );
    const drives = !targetOf(component) && handles.length > 0 && (saved._editWhenRun || isMoved);
    if (drives && isMoved && this.isOutwards) {
      throw new Refusal([
        'Its band lies outside a loop whose handles move. Ours can lie only inside such a loop.',
        '它的条带位于闭合曲线外侧，且控制点会移动。本扩展的条带只能位于这种曲线的内侧。',
      ]);
    }
    if (!drives || this.isOutwards) {
      for (const handle of handles) {
        if (this.isSpare(handle, HANDLE_PARTS)) this.drop(handle);
        else this.patch(handle, { _active: false });
      }
      if (handles.some((handle) => !this.dropped.has(handle))) this.notes.push(NOTES.handlesOff);
      return;
    }
    this.pointNodes = orderedHandles(component);
    this.features.add('point-nodes');
    if (!saved._editWhenRun) this.notes.push(NOTES.handlesKept);
    for (const handle of handles) {
      const isActive = handle.fields._active !== false;
      if (!isActive && !this.holdsOnly(handle, HANDLE_PARTS)) {
        throw new Refusal([
          `Its handle ${handle.name} is inactive and holds more than a picture. Only an active node can be a point of ours.`,
          `它的控制点 ${handle.name} 未激活，且带有其他内容。只有激活的节点才能作为本扩展的控制点。`,
        ]);
      }
      if (!isActive) this.patch(handle, { _active: true });
      const sprite = componentOf(handle, 'cc.Sprite');
      if (!sprite) continue;
      const _enabled = isActive && saved._editWhenRun && sprite.fields._enabled !== false;
      this.patch(sprite, { _enabled });
      if (_enabled) this.notes.push(NOTES.handlesDrawn);
    }
  }

  private convert(component: Item, fields: Fields): void {
    for (const [name, setting] of Object.entries(TERRAIN_SCHEMA)) {
      if (`_${name}` in fields) checkSetting(name, setting as Setting, fields[`_${name}`]);
    }
    const { components, name } = component.node;
    const isTerrain = (each: Item): boolean =>
      [OUR_TERRAIN, component.type].includes(each.type) || isPluginTerrain(each) || this.terrains.has(each);
    if (components.some((each) => each !== component && isTerrain(each))) {
      throw new Refusal([`The node ${name} would have two terrains.`, `节点 ${name} 上会出现两个地形。`]);
    }
    this.terrains.set(component, fields);
    for (const renderer of components.filter(({ type }) => RENDERERS.includes(type))) {
      if (this.around.isReferredTo(renderer)) throw this.inUse(renderer.type);
      if (renderer.fields._enabled === false) this.notes.push(NOTES.rendererOff);
      this.dropped.add(renderer);
    }
  }

  private patch(item: Item, fields: Fields): void {
    this.patches.set(item, { ...this.patches.get(item), ...fields });
  }

  /** The plugin passes a place down each chain on loading, so the saved values may be stale. It leaves z alone. */
  private copyPlace(node: Item, keys: string[]): void {
    const model = sourceOf(this.component).node;
    for (const key of keys) {
      const [own, wanted] = [node.fields[key], model.fields[key]];
      if (isPoint(own) && isPoint(wanted)) this.patch(node, { [key]: { ...own, x: wanted.x, y: wanted.y } });
    }
  }

  private holdsOnly({ children, components }: Item, types: string[]): boolean {
    return children.length === 0 && components.every(({ type }) => type === 'cc.UITransform' || types.includes(type));
  }

  /** Whether a node is only the plugin's: nobody has added to it, or depends on it. */
  private isSpare(node: Item, types: string[]): boolean {
    return !node.rootOf && this.holdsOnly(node, types) && ![node, ...node.components].some(this.around.isReferredTo);
  }

  private drop(node: Item): void {
    for (const item of [node, ...node.components]) this.dropped.add(item);
  }

  private inUse(name: string): Refusal {
    return new Refusal([
      `Its ${name} would have to go, but something refers to it or was added to it.`,
      `它的 ${name} 需要被移除，但有其他对象引用了它，或其上添加了内容。`,
    ]);
  }
}
