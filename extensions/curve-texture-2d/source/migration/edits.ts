// Turns a recipe into edits of one file: of its own entries, and of the overrides of its prefab instances.
import { createHash } from 'crypto';
import { COMMON_FIELDS, Refusal } from './plugin';
import { OUR_POINT_NODES, OUR_TERRAIN, type Recipe } from './recipe';
import { idOf, isSameJson, type Fields, type SavedFile } from './saved-file';
import { Item, type Override } from './scene-tree';

/** The id of the `CurvePointNodes` beside a terrain. It is derived, so that instances can name it. */
const idBeside = (id: unknown): string =>
  createHash('sha256').update(`point-nodes:${id}`).digest('base64').slice(0, 22);

function written(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(written);
  if (!(value instanceof Item)) return value;
  if (value.id !== undefined) return { __id__: value.id };
  throw new Refusal([
    `It would need a new reference to ${value.name}, which is inside a prefab instance.`,
    `它需要新增对 ${value.name} 的引用，而该节点位于预制体实例内部。`,
  ]);
}

/** Whether an instance gets `value` from its prefab, where the field holds `inner`. */
function isInherited(value: unknown, inner: unknown): boolean {
  if (inner instanceof Item) return value instanceof Item && value.inner === inner;
  return !(value instanceof Item) && isSameJson(value, inner);
}

/** The overrides that turn `inner` into `fields`. As in Creator, a list has one for its length and one for each item. */
function differences(fields: Fields, inner: Fields): [path: string[], value: unknown][] {
  return Object.entries(fields).flatMap(([key, value]): [string[], unknown][] => {
    const old = inner[key];
    if (!Array.isArray(value) || !Array.isArray(old)) return isInherited(value, old) ? [] : [[[key], written(value)]];
    const items = value.flatMap((each, i): [string[], unknown][] =>
      isInherited(each, old[i]) ? [] : [[[key, String(i)], written(each)]],
    );
    return value.length === old.length ? items : [[[key, 'length'], value.length], ...items];
  });
}

export class Edits {
  private readonly steps: (() => void)[] = [];

  /**
   * Changes nothing yet. Throws if the file cannot hold the result.
   * @param inner the recipe of the same terrain in its prefab, if this one is an instance's.
   */
  constructor(
    private readonly file: SavedFile,
    private readonly overridesOf: (item: Item) => Override[],
    recipe: Recipe,
    inner: Recipe | undefined,
  ) {
    for (const item of recipe.dropped) {
      if (item.id !== undefined) this.steps.push(() => file.remove(item.id as number));
      this.removeOverrides(item, () => true);
    }
    for (const [item, fields] of recipe.terrains)
      this.convert(item, fields, item.inner && inner?.terrains.get(item.inner));
    for (const [item, fields] of recipe.patches) this.patch(item, fields, item.inner && inner?.patches.get(item.inner));

    const { component, pointNodes } = recipe;
    if (pointNodes && inner) {
      const localID = [...component.localID.slice(0, -1), idBeside(component.localID[component.localID.length - 1])];
      this.override(component.instance as Item, localID, { nodes: pointNodes }, { nodes: inner.pointNodes });
    } else if (pointNodes) this.addPointNodes(component, written(pointNodes));
  }

  apply(): void {
    this.steps.forEach((step) => step());
  }

  /** The entry keeps its index and its ids, so every reference to it holds. */
  private convert(item: Item, { _syncTarget, ...fields }: Fields, inner: Fields | undefined): void {
    // The plugin's own `_syncTarget` has our name and meaning, so it stays, with any override that leads across prefabs.
    const keepsTarget = _syncTarget === (item.fields._syncTarget ?? null);
    if (inner) {
      this.removeOverrides(item, (key) => !COMMON_FIELDS.includes(key) && key !== '_syncTarget');
      return this.override(
        item.instance as Item,
        item.localID,
        keepsTarget ? fields : { ...fields, _syncTarget },
        inner,
      );
    }
    const id = item.id as number;
    const old = this.file.entries[id];
    const target = keepsTarget ? (old._syncTarget ?? null) : written(_syncTarget);
    const { _id, ...common } = Object.fromEntries(Object.entries(old).filter(([key]) => COMMON_FIELDS.includes(key)));
    this.removeOverrides(item, (key) => key !== '_syncTarget');
    this.steps.push(() =>
      this.file.replace(id, { ...common, __type__: OUR_TERRAIN, ...fields, _syncTarget: target, _id }),
    );
  }

  private patch(item: Item, fields: Fields, inner: Fields = {}): void {
    if (!item.inner) {
      this.steps.push(() => this.file.assign(item.id as number, fields));
      return;
    }
    for (const [key, value] of Object.entries(fields)) {
      const inherited = { ...item.inner.fields, ...inner };
      const isOverridden = this.overridesOf(item).some((each) => each.key === key);
      if (isSameJson(value, isOverridden ? item.fields[key] : inherited[key])) continue;
      this.removeOverrides(item, (each) => each === key);
      this.override(item.instance as Item, item.localID, { [key]: value }, inherited);
    }
  }

  private addPointNodes(terrain: Item, nodes: unknown): void {
    const { file } = this;
    const { node, __editorExtras__, _enabled = true, _id } = file.entries[terrain.id as number];
    const info = terrain.item('__prefab');
    // A component that was added to an instance is listed by the instance, and not by its node.
    const mount = terrain.node.instance
      ?.list('mountedComponents')
      .find((each) => each.list('components').includes(terrain));
    const [holder, key] = mount ? [mount.id as number, 'components'] : [idOf(node) as number, '_components'];
    this.steps.push(() => {
      const __prefab = info ? file.add({ __type__: 'cc.CompPrefabInfo', fileId: idBeside(info.fields.fileId) }) : null;
      const common = { _name: '', _objFlags: 0, __editorExtras__, node, _enabled, __prefab };
      const added = file.add({
        __type__: OUR_POINT_NODES,
        ...common,
        container: null,
        nodes,
        _id: _id && idBeside(_id),
      });
      this.append(holder, key, added);
    });
  }

  private override(instance: Item, localID: string[], fields: Fields, inner: Fields): void {
    const { file } = this;
    const changes = differences(fields, inner);
    if (changes.length === 0) return;
    this.steps.push(() => {
      const targetInfo = file.add({ __type__: 'cc.TargetInfo', localID });
      const added = changes.map(([propertyPath, value]) =>
        file.add({ __type__: 'CCPropertyOverrideInfo', targetInfo, propertyPath, value }),
      );
      this.append(instance.id as number, 'propertyOverrides', added);
    });
  }

  private removeOverrides(item: Item, isStale: (key: string) => boolean): void {
    for (const { id, key } of this.overridesOf(item)) if (isStale(key)) this.steps.push(() => this.file.remove(id));
  }

  private append(id: number, key: string, added: unknown): void {
    this.file.assign(id, { [key]: ((this.file.get(id)[key] ?? []) as unknown[]).concat(added) });
  }
}
