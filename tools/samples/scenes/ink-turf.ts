import { Curve } from '../../../extensions/curve-texture-2d/assets/base/curve/curve';
import { Surface } from '../../../extensions/curve-texture-2d/assets/base/curve/surface';
import { SurfaceCurve, symmetric } from '../../../extensions/curve-texture-2d/source/editing';
import { backed, hudButton, hudLabel, node, script, sprite, stage, terrain, transform, vec2, widget } from '../kit';
import { color, TerrainRenderMode } from '../kit';
import type { Entry, SceneNode, XY } from '../kit';

// The left half of each shape. The symmetry operation makes the rest, so neither team has the better side.
// prettier-ignore
const GROUND: XY[] = [[-760, 130], [-640, 100], [-585, -60], [-520, -200], [-380, -228], [-220, -236], [-100, -205], [0, -185]];
// prettier-ignore
const ISLAND: XY[] = [[0, -10], [-80, 14], [-135, 76], [-80, 100], [0, 104]];
// prettier-ignore
const LEDGE: XY[] = [[0, -40], [-60, -26], [-95, 12], [-50, 24], [0, 24]];

const TEAM_COLORS = [0xff6a13, 0x2f5bff];
const BAR = { width: 420, height: 22 };

function mirrored(half: XY[], closed: boolean): XY[] {
  const curve = new Curve();
  curve.configure({ closed });
  curve.setPoints(half.map(([x, y]) => ({ x, y })));
  const surface = new Surface(curve);
  const points = symmetric('left-right', { x: 0, y: 0 })(new SurfaceCurve(() => surface), new Set());
  return points.map(({ x, y }) => [x, y]);
}

/** A terrain with no texture is a plain rectangle. */
function box(left: number, width: number, height: number, tint: number): Entry {
  const points = [left, left + width].map((x): XY => [x, height / 2]);
  return terrain({ points, thickness: height, color: color(tint), gizmoVisibleOnOff: false });
}

function island(name: string, half: XY[], x: number, y: number): SceneNode {
  const look = { closed: true, fillFrame: 'rock', renderMode: TerrainRenderMode.TANGENT_MODE };
  const place = { x, y, scale: [x > 0 ? -1 : 1, 1] as [number, number] };
  return node(name, place, terrain({ points: mirrored(half, true), ...look }), script('InkSurface'));
}

export function scene(): SceneNode[] {
  const field = script('InkField');
  const floor = terrain({ points: mirrored(GROUND, false), spFrame: 'rock', thickness: 500 });
  const players = TEAM_COLORS.map((tint, team) => {
    const mover = script('SampleInkPlayer', { field });
    const body = script('InkBody', backed({ team, foot: vec2(0, -20), wakeRadius: 24 }));
    const place = { x: team === 0 ? -420 : 420, y: -200 };
    return {
      node: node(team === 0 ? 'Player' : 'Rival', place, sprite('player', 44, 44, { tint }), body, mover),
      mover,
    };
  });
  const shots = node('Shots', {});
  const bars = TEAM_COLORS.map((tint, team) => {
    const place = { x: (team - 0.5) * BAR.width };
    return node(`Bar ${team}`, place, box(-team * BAR.width, BAR.width, BAR.height, tint));
  });
  const track = node('Track', {}, box(-BAR.width / 2 - 4, BAR.width + 8, BAR.height + 8, 0x2b2a3d));
  const scoreBar = node(
    'Score bar',
    { x: 400, y: 322 },
    transform(BAR.width, BAR.height),
    widget({ top: 27, right: 30 }),
    track,
    bars,
  );
  const score = hudLabel('Score', '', { right: 30, top: 60 });
  const left = hudButton('Left', '◀', { left: 24, bottom: 20 });
  const right = hudButton('Right', '▶', { left: 148, bottom: 20 });
  const jump = hudButton('Jump', ['JUMP', '跳跃'], { right: 24, bottom: 20 });
  const [player, rival] = players.map(({ mover }) => mover);
  const arena = node(
    'Arena',
    {},
    field,
    script('SampleInkGame', { player, rival, shots, bars, score: score.label }),
    script('SampleInkControls', { player, left, right, jump }),
    node('Ground', {}, floor, script('InkSurface')),
    island('Island', ISLAND, 0, 0),
    island('Left ledge', LEDGE, -320, -70),
    island('Right ledge', LEDGE, 320, -70),
    players.map((each) => each.node),
    shots,
  );
  return stage({
    title: ['Ink turf', '涂地对战'],
    hint: [
      'Move with ← →, jump with ↑, and hold the pointer to shoot. Your own ink is fast.',
      '用 ← → 移动，↑ 跳跃，按住屏幕射击。在自己的墨水里跑得更快。',
    ],
    world: [arena],
    hud: [scoreBar, score.node, left, right, jump],
  });
}
