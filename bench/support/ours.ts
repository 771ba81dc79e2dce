import { Vec2 } from 'cc';
import { CurveTexture2D, TerrainRenderMode } from '../../extensions/curve-texture-2d/assets';
import type { Setup, Terrain } from './contender';
import { BAND_DEPTH, GROUND_DEPTH, SMOOTHNESS, type Point } from './hills';
import { addNode, whiteFrame } from './scene';

const FRAMES = { vertical: whiteFrame(512, GROUND_DEPTH), centred: whiteFrame(512, BAND_DEPTH) };

const toVectors = (points: Point[]): Vec2[] => points.map(({ x, y }) => new Vec2(x, y));

export function ours(points: Point[], { mode, colliders }: Setup): Terrain & { component: CurveTexture2D } {
  const node = addNode('Ours');
  const component = node.addComponent(CurveTexture2D);
  component.renderMode = mode === 'vertical' ? TerrainRenderMode.VERTICAL_MODE : TerrainRenderMode.TANGENT_MODE_CENTER;
  component.spFrame = FRAMES[mode];
  component.smoothness = SMOOTHNESS;
  component.physicsOnOff = colliders;
  component.controlPoints = toVectors(points);
  component.flush();
  return {
    node,
    component,
    prepare(next) {
      const vectors = toVectors(next);
      return () => {
        component.controlPoints = vectors;
        component.flush();
      };
    },
    movePoint(index, x, y) {
      component.setPoint(index, x, y);
      component.flush();
    },
    destroy: () => node.destroy(),
  };
}
