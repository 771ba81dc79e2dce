import { mapPoint, Triangles, type Rgba } from '../../extensions/curve-texture-2d/source/editing';
import type { Point } from '../app/camera';
import { say } from '../app/language';
import type { Feature } from '../app/workbench';
import type { Stage } from '../app/stage';
import { cornersOf } from '../terrain/terrain-body';
import { forEachTriangle } from '../terrain/terrain-view';
import { TriangleMesh } from '../terrain/triangle-mesh';
import { element } from '../ui/dom';

const WIRE: Rgba = [255, 255, 255, 130];
const PIECE_EDGE: Rgba = [90, 255, 235, 230];
const PIECE_FILL: Rgba = [20, 120, 160, 90];

function outline(corners: Point[], color: Rgba, out: Triangles): void {
  corners.forEach((from, i) => {
    const to = corners[(i + 1) % corners.length];
    out.line(from.x, from.y, to.x, to.y, 1, color);
  });
}

function drawWireframe({ terrains, camera }: Stage, out: Triangles): void {
  for (const { view, toWorld } of terrains) {
    const inView = (corner: Point) => camera.toView(mapPoint(toWorld, corner));
    for (const mesh of view.meshes) forEachTriangle(mesh, (...corners) => outline(corners.map(inView), WIRE, out));
  }
}

function drawColliders({ terrains, camera }: Stage, out: Triangles): void {
  for (const points of terrains.flatMap(({ body, toWorld }) =>
    Array.from(body.fixtures.keys(), (piece) => cornersOf(piece, toWorld)),
  )) {
    const corners = Array.from({ length: points.length / 2 }, (_, i) =>
      camera.toView({ x: points[2 * i], y: points[2 * i + 1] }),
    );
    if (corners.every(({ x }) => x < 0) || corners.every(({ x }) => x > camera.width)) continue;
    const [a] = corners;
    corners
      .slice(2)
      .forEach((c, i) => out.triangle(a.x, a.y, corners[i + 1].x, corners[i + 1].y, c.x, c.y, PIECE_FILL));
    outline(corners, PIECE_EDGE, out);
  }
}

/** What the level holds, and what is drawn of it. */
function counts({ terrains }: Stage): string[] {
  const total = (numbers: number[]) => numbers.reduce((sum, count) => sum + count, 0).toLocaleString('en');
  const meshes = terrains.flatMap(({ view }) => view.meshes);
  const points = total(terrains.map((terrain) => (terrain.source === terrain ? terrain.surface.curve.count : 0)));
  const pieces = total(terrains.map(({ body }) => body.fixtures.size));
  const vertices = total(meshes.map((mesh) => mesh.vertexCount));
  const some = (count: string | number, one: string, many: string) => `${count} ${String(count) === '1' ? one : many}`;
  return [
    {
      en: `${some(points, 'point', 'points')} · ${some(pieces, 'collider', 'colliders')}`,
      zh: `${points} 个控制点 · ${pieces} 个碰撞体`,
    },
    {
      en: ` · ${vertices} vertices in ${some(meshes.length, 'mesh', 'meshes')} in view`,
      zh: ` · 视野内 ${meshes.length} 个网格、${vertices} 个顶点`,
    },
  ].map(say);
}

/** The wireframe, the collider pieces, and the counts in the status bar. */
const overlays: Feature = (bench) => {
  const triangles = new Triangles();
  const mesh = bench.overlay.addChildAt(new TriangleMesh(), 0);
  const layers = [
    {
      name: { en: 'Wireframe', zh: '线框' },
      icon: 'M4 5h16v14H4zM12 5v14M4 19l8-14m0 14 8-14',
      draw: drawWireframe,
      on: false,
    },
    {
      name: { en: 'Colliders', zh: '碰撞体' },
      icon: 'm3 12 6-6 7 4 5-3v12H3zM9 6v13m7-9v9',
      draw: drawColliders,
      on: false,
    },
  ];
  layers.forEach((layer, i) => {
    const press = () => (layer.on = !layer.on);
    bench.addButton('overlays', 10 + i, { ...layer, labelled: true, press, pressed: () => layer.on });
  });
  bench.on('draw', () => {
    triangles.clear();
    for (const { on, draw } of layers) if (on) draw(bench.stage, triangles);
    mesh.showTriangles(triangles);
  });

  bench.addButton('overlays', 50, {
    name: { en: 'Show everything (F)', zh: '显示全部（F）' },
    icon: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
    press: () => bench.stage.frameAll(),
  });
  bench.on('key', (event) => {
    const wanted =
      event.type === 'keydown' && event.code === 'KeyF' && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (wanted) bench.stage.frameAll();
    return wanted;
  });

  bench.addControl('status', 0, () => {
    const parts = [element('span'), element('span', { className: 'roomy' })];
    const refresh = () =>
      counts(bench.stage).forEach((latest, i) => {
        if (parts[i].textContent !== latest) parts[i].textContent = latest;
      });
    return { element: element('span', {}, ...parts), refresh };
  });
};

export default overlays;
