// A filled loop must cost what an edit touches and what the view shows, however large it is.
import { Rect, SpriteFrame, Vec2 } from 'cc';
import {
  CurveTexture2D,
  StyledTerrain,
  TerrainFill,
  TerrainRenderMode,
  TerrainStyle,
} from '../../extensions/curve-texture-2d/assets';
import { BAND_DEPTH, cycle, DRAG, SMOOTHNESS, SPACING, type Point } from '../support/hills';
import { race, ratio, type Row } from '../support/measure';
import { profile } from '../support/probes';
import { addNode, drawCalls, look, settle, whiteFrame } from '../support/scene';

const SCREEN = 1280;
/** One screen of any terrain here must fit one draw call. */
const MAX_VERTICES = 60_000;
const BAND = whiteFrame(512, BAND_DEPTH);
const SHEET = whiteFrame(512, 512);
const SMALL_FRAME = Object.assign(new SpriteFrame(), { texture: SHEET.texture, packable: false });
SMALL_FRAME.rect = new Rect(16, 16, 16, 16);
const STYLE = Object.assign(addNode('Style').addComponent(TerrainStyle), { sheet: SHEET.texture });

/** A round loop whose top is at the origin. Point 0 is its lowest. */
function loop(count: number, radius: number, bumps = 0): Point[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    const along = i - count / 2;
    const reach = radius + bumps * (2 * Math.sin(0.7 * along) + Math.sin(1.9 * along));
    return { x: reach * Math.sin(angle), y: -radius - reach * Math.cos(angle) };
  });
}

function create(points: Point[], settings: Partial<CurveTexture2D>, style?: Partial<StyledTerrain>): CurveTexture2D {
  const node = addNode('Filled');
  const terrain = Object.assign(node.addComponent(CurveTexture2D), { smoothness: SMOOTHNESS, physicsOnOff: false });
  Object.assign(terrain, settings);
  if (style) Object.assign(node.addComponent(StyledTerrain), { style: STYLE }, style);
  terrain.controlPoints = points.map(({ x, y }) => new Vec2(x, y));
  settle();
  return terrain;
}

async function timeMove(count: number, isStyled: boolean, showsAll: boolean): Promise<number> {
  const radius = (count * SPACING) / (2 * Math.PI);
  const points = loop(count, radius, 40);
  if (showsAll) look(0, -radius, 4.5 * radius);
  else look(0, 0, SCREEN);
  const plain = { renderMode: TerrainRenderMode.TANGENT_MODE, spFrame: BAND, fillFrame: SHEET };
  const terrain = create(points, { ...plain, closed: true, physicsOnOff: true }, isStyled ? {} : undefined);
  // Several points, because the cost of one depends on how it lies in the cells.
  const nextIndex = cycle([-4, -2, 0, 2, 4].map((step) => count / 2 + step));
  const nextHeight = cycle(DRAG);
  const move = (): void => {
    const index = nextIndex();
    terrain.setPoint(index, points[index].x, points[index].y + nextHeight());
    terrain.flush();
  };
  const { work } = await race({ work: () => [0, 1, 2, 3, 4].forEach(move) }, { settle, rounds: 15 });
  if (count > 100) await profile(`move one point, ${isStyled ? 'styled' : 'plain'}, all: ${showsAll}`, move);
  terrain.node.destroy();
  settle();
  return work / 5;
}

/** What is drawn for one screen at the origin. */
function countVertices(name: string, terrain: CurveTexture2D): Row {
  const meshes = terrain.core.mesh!.meshes.toArray();
  if (meshes.length === 0 || meshes.some(({ overflowed }) => overflowed)) throw new Error(`${name}: it is not tiled.`);
  const value = meshes.reduce((sum, { vertexCount }) => sum + vertexCount, 0);
  const detail = `${drawCalls()} draw calls`;
  terrain.node.destroy();
  settle();
  return { name, value, unit: 'vertices', detail, atMost: MAX_VERTICES };
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const showsAll of [false, true]) {
    for (const isStyled of [false, true]) {
      // They would share a frame and a Box2D world, so the small one runs before and after, and its better time counts.
      const before = await timeMove(100, isStyled, showsAll);
      const large = await timeMove(1000, isStyled, showsAll);
      const small = Math.min(before, await timeMove(100, isStyled, showsAll));
      const name = `Move one point, ${isStyled ? 'styled' : 'plain'}, ${showsAll ? 'all' : 'one screen'} in view`;
      rows.push(ratio(name, large, small, 'ms', { atMost: 2 }));
    }
  }
  look(0, -200, SCREEN);
  for (const across of [2000, 20_000, 40_000, 400_000]) {
    const island = create(loop(24, across / 2), { closed: true }, {});
    rows.push(countVertices(`Styled island, ${across.toLocaleString('en-US')} px across`, island));
  }
  const span = [-50_000, 50_000].map((x) => ({ x, y: 0 }));
  const cave = { fill: TerrainFill.CAVE, margin: 100_000 };
  rows.push(
    countVertices('100,000 px span, 16 px frame', create(span, { spFrame: SMALL_FRAME, thickness: 128 })),
    countVertices('Base line 100,000 px down', create(span, {}, { baseLine: -100_000 })),
    countVertices('Cave margin of 100,000 px', create(loop(24, 400), { closed: true }, cave)),
  );
  return rows;
}
