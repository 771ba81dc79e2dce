import { engineModules } from '../creator/editor-api';
import { croppingWarnings } from '../modules';
import type { TerrainReport } from '../protocol';
import { t } from '../text';
import type { Text } from '../text';
import { element } from './dom';
import type { Section, Widget } from './section';

const MODULES_MAX_AGE_MS = 3000;

function warnings(): Widget {
  const root = element('div');
  let shown = '';
  let modules: string[] | null = null;
  let readAt = -Infinity;
  return {
    element: root,
    update({ terrains }, values) {
      if (Date.now() - readAt > MODULES_MAX_AGE_MS) {
        readAt = Date.now();
        void engineModules().then((list) => (modules = list));
      }
      const usesPhysics = values.some((value) => value.physicsOnOff);
      const all = croppingWarnings(modules, usesPhysics).concat(terrains.flatMap((terrain) => terrain.warnings));
      const lines = new Map(all.map(({ problem, remedy }) => [t(problem) + t(remedy), [t(problem), t(remedy)]]));
      // Rebuilding would drop the user's text selection.
      if (shown === (shown = Array.from(lines.keys()).join())) return;
      root.textContent = '';
      lines.forEach(([problem, remedy]) =>
        root.append(element('div', 'warning', element('b', '', problem), ' ', remedy)),
      );
    },
  };
}

function counts(): Widget {
  const root = element('div', 'counts');
  return {
    element: root,
    update({ terrains }) {
      const [points, vertices, pieces, length] = (['pointCount', 'vertexCount', 'pieceCount', 'length'] as const).map(
        (key) =>
          Math.round(terrains.reduce((sum, terrain: TerrainReport) => sum + terrain[key], 0)).toLocaleString('en'),
      );
      const texts: Text[] = [
        [`Points ${points} ·`, `控制点 ${points} ·`],
        [`Vertices ${vertices} ·`, `顶点 ${vertices} ·`],
        [`Collider pieces ${pieces} ·`, `碰撞块 ${pieces} ·`],
        [`Length ${length} px`, `长度 ${length} 像素`],
      ];
      // A line breaks between two counts, and never between a name and its number.
      root.replaceChildren(...texts.flatMap((text) => [element('span', '', t(text)), ' ']));
    },
  };
}

export const statusSection: Section = { widgets: [warnings, counts] };
