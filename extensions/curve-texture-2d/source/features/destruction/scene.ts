// The scene side of DestructibleTerrain and TerrainCutout.
import { isValid, js } from 'cc';
import type { CurveTexture2D } from '../../../assets/base/engine/CurveTexture2D';
import { Box } from '../../../assets/base/geometry/box';
import { lengthOf } from '../../../assets/base/geometry/polygons';
import type { Problems } from '../../../assets/base/terrain/problems';
import type { JsonReader } from '../../../assets/features/common/json-reader';
import { boundsOf, isInside } from '../../../assets/features/destruction/areas';
import { CutoutMode } from '../../../assets/features/destruction/cutouts';
import type { Cut } from '../../../assets/features/destruction/cuts';
import { readCuts } from '../../../assets/features/destruction/cuts-format';
import type { DestructibleTerrain } from '../../../assets/features/destruction/engine/DestructibleTerrain';
import { joinNotes, mapPoint, Refusal } from '../../editing';
import type { Affine } from '../../editing';
import { mapBetween } from '../../scene/neighbours';
import type { PickArea, SceneFeature } from '../../scene/scene-feature';
import type { Target } from '../../scene/target';
import type { Text } from '../../text';
import { CUT_NOTE, holesOf, JOIN_NOTE, joinCuts, mapCuts, mapRings } from './carry-cuts';
import {
  adoptCutouts,
  createCutout,
  cutoutOn,
  cutoutsOf,
  GROUND,
  keepLoadedCutouts,
  loadedCutoutsOf,
} from './cutout-nodes';
import type { DestructionReport, ProblemList } from './report';

/** Pixels. Followers, such as grass, are cut with their ground and may stand this far outside it. */
const FOLLOWER_REACH = 128;

function groundOf({ node }: CurveTexture2D): DestructibleTerrain | null {
  const component = js.getClassByName(GROUND) && node.getComponent(GROUND);
  return component && isValid(component, true) ? (component as DestructibleTerrain) : null;
}

const hasUnreadCuts = (ground: DestructibleTerrain | null): boolean => !!ground?.problems.current.has('bad-cuts');
const hasCuts = (ground: DestructibleTerrain | null): boolean => !!ground?.feature.cells.size;

const movedCutoutsOf = (terrain: CurveTexture2D, map: Affine): Cut[] =>
  loadedCutoutsOf(terrain).map(({ rings, adds }) => ({ rings: mapRings(rings, map), adds }));

function report({ node, terrain }: Target): DestructionReport {
  const listOf = (owner: { problems: Problems } | null): ProblemList => Array.from(owner?.problems.current ?? []);
  const [ground, cutout] = [groundOf(terrain), cutoutOn(node)];
  return {
    hasSavedCuts: hasCuts(ground) || hasUnreadCuts(ground),
    groundProblems: listOf(ground),
    cutoutProblems: listOf(cutout?.enabled ? cutout : null),
  };
}

function clearCuts(target: Target): void {
  const ground = groundOf(target.terrain);
  if (!ground || !(hasCuts(ground) || hasUnreadCuts(ground))) return;
  ground.reset();
  target.markChanged(ground, '_cuts');
}

/** Keeps the saved cuts on a curve whose points have all moved. */
function pointsShifted(target: Target, dx: number, dy: number): void {
  const ground = groundOf(target.terrain);
  const shift: Affine = [1, 0, 0, 1, dx, dy];
  keepLoadedCutouts(target, movedCutoutsOf(target.terrain, shift));
  if (!ground || !hasCuts(ground)) return;
  ground.feature.replace(mapCuts(ground.feature.cells, shift));
  target.markChanged(ground, '_cuts');
}

/** Whether a cut-out makes a hole in `part`, or comes close to. */
function carves(cutout: CurveTexture2D, part: CurveTexture2D): boolean {
  const map = mapBetween(cutout.node, part.node);
  if (!map || cutoutOn(cutout.node)?.mode === CutoutMode.ADD) return false;
  const box = new Box();
  for (const { x, y } of cutout.getCurvePoints().map((point) => mapPoint(map, point))) box.addPoint(x, y);
  const { x, y, width, height } = part.runtime.area.rectangle;
  return box.grow(FOLLOWER_REACH, FOLLOWER_REACH).touches(new Box().set(x, y, x + width, y + height));
}

const isCut = (terrain: CurveTexture2D): boolean =>
  hasCuts(groundOf(terrain)) || cutoutsOf(terrain).length + loadedCutoutsOf(terrain).length > 0;

function didCut(first: CurveTexture2D, second: CurveTexture2D): Text[] {
  const ground = groundOf(second);
  if (ground && hasCuts(ground)) ground.feature.replace(holesOf(ground.feature.cells));
  ground?.feature.carving.cutouts.load(loadedCutoutsOf(first).filter(({ adds }) => !adds));
  return isCut(first) ? [CUT_NOTE] : [];
}

const planJoin: SceneFeature['planJoin'] = (target, other, { toOwn }) => {
  const [ours, theirs] = [target.terrain, other].map(groundOf);
  const joined = joinCuts(ours?.feature ?? null, theirs?.feature ?? null, toOwn);
  if (hasUnreadCuts(theirs) || (joined && hasUnreadCuts(ours))) {
    throw new Refusal([
      'One of the terrains has saved cuts that cannot be read, and a join would lose them. Clear them first.',
      '其中一个地形的已保存挖填无法读取，连接会使其丢失。请先清除。',
    ]);
  }
  const loaded = [...loadedCutoutsOf(target.terrain), ...movedCutoutsOf(other, toOwn)];
  const settingsOf = ({ looseParts, rimFrame, rimColor, rimThickness }: DestructibleTerrain) =>
    ({ looseParts, rimFrame, rimColor, rimThickness }) as const;
  const textOf = (ground: DestructibleTerrain): string =>
    JSON.stringify({ ...settingsOf(ground), rimFrame: ground.rimFrame?.uuid });
  const keepsSettings = !ours || !theirs || textOf(ours) === textOf(theirs);
  return {
    component: keepsSettings ? GROUND : undefined,
    notes: [target.terrain, other].some(isCut) ? [JOIN_NOTE] : [],
    commit() {
      keepLoadedCutouts(target, loaded);
      if (!theirs) return;
      const add = () => target.node.addComponent(GROUND) as DestructibleTerrain;
      const ground = ours ?? Object.assign(add(), settingsOf(theirs), { enabled: theirs.enabled });
      if (!joined) return;
      ground.enabled = joined.isActive;
      ground.feature.replace(joined.cells);
      target.markChanged(ground, 'enabled', '_cuts');
    },
  };
};

function levelImported(target: Target, parts: JsonReader): void {
  if (!js.getClassByName(GROUND)) return;
  const part = parts.get('cuts');
  const { made, others } = adoptCutouts(target.terrain, part.isMissing ? [] : readCuts(part).cutouts);
  const notes: Text[] = [];
  if (made > 0) notes.push(["The level's cut-outs are now child nodes.", '关卡中的镂空已成为子节点。']);
  if (others > 0) {
    notes.push([
      'This terrain also keeps cut-outs of its own, which the level does not have.',
      '本地形还保留了关卡中没有的镂空。',
    ]);
  }
  target.tell(joinNotes(notes));
}

/** A cut-out draws nothing, so it is picked by its shape. */
function pickArea(terrain: CurveTexture2D): PickArea | null {
  if (!cutoutOn(terrain.node)?.enabledInHierarchy) return null;
  const { chain } = terrain.core.surface;
  return {
    contains(x, y, reach = 0) {
      const near = terrain.nearest(x, y)?.position;
      return !!near && (lengthOf(near.x - x, near.y - y) <= reach || (chain.closed && isInside(chain.toRings(), x, y)));
    },
    get rectangle() {
      const { minX, minY, maxX, maxY } = boundsOf([terrain.getCurvePoints().flatMap(({ x, y }) => [x, y])]);
      return { x: minX, y: minY, width: Math.max(0, maxX - minX), height: Math.max(0, maxY - minY) };
    },
  };
}

export const feature: SceneFeature = {
  isInstalled: () => !!js.getClassByName(GROUND),
  commands: { clearCuts: { label: 'Clear saved cuts', run: clearCuts } },
  creators: { cutout: createCutout },
  shapers: { of: cutoutsOf, isNeededBy: carves },
  report,
  pickArea,
  pointsShifted,
  didCut,
  planJoin,
  levelImported,
};
