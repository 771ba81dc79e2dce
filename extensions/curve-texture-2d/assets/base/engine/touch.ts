// The engine finds a touch's node by its UITransform, and throws on a listening node that has none.
import { geometry, isValid, Mat4, Node, UITransform, Vec2, Vec3 } from 'cc';
import type { Component, Mask } from 'cc';

interface Shape extends Component {
  contains(x: number, y: number): boolean;
}

const POINTER_EVENTS =
  'touch-start touch-move touch-end touch-cancel mouse-down mouse-move mouse-up mouse-wheel mouse-enter mouse-leave'.split(
    ' ',
  );

const shapes = new WeakMap<Node, Shape>();

function isMasked(node: Node, world: Vec3): boolean {
  for (let at = node.parent; at; at = at.parent) {
    const mask = at.getComponent('cc.Mask') as Mask | null;
    if (mask?.enabled && !mask.isHit(new Vec2(world.x, world.y))) return true;
  }
  return false;
}

function hitTest(this: UITransform, screen: Vec2, windowId = 0): boolean {
  const { node } = this;
  const shape = shapes.get(node) as Shape;
  if (!isValid(shape)) return UITransform.prototype.hitTest.call(this, screen, windowId);
  const toLocal = Mat4.invert(new Mat4(), node.worldMatrix);
  return !!node.scene.renderScene?.cameras.some((camera) => {
    const isOnScreen = !!camera.window?.swapchain && camera.systemWindowId === windowId;
    if (!shape.enabled || !camera.enabled || !isOnScreen || !(camera.visibility & node.layer)) return false;
    const { o, d } = camera.screenPointToRay(new geometry.Ray(), screen.x, screen.y);
    d.add(o).transformMat4(toLocal);
    o.transformMat4(toLocal);
    const at = o.lerp(d, o.z / (o.z - d.z));
    return (
      Number.isFinite(at.x + at.y) && shape.contains(at.x, at.y) && !isMasked(node, at.transformMat4(node.worldMatrix))
    );
  });
}

/** Makes the touches and the mouse of a node hit only its shape. A node that never listens gets no UITransform. */
export function takeTouchesOnShape(shape: Shape): void {
  const { node } = shape;
  const isWatched = shapes.has(node);
  const useShape = (): void => node.getComponents(UITransform).forEach((each) => replace(each, 'hitTest', hitTest));
  const prepare = (): void => {
    if (!node.getComponent(UITransform)) node.addComponent(UITransform).setContentSize(0, 0);
  };
  shapes.set(node, shape);
  if (POINTER_EVENTS.some((type) => node.hasEventListener(type))) prepare();
  useShape();
  if (isWatched) return;
  node.on('component-added', useShape);
  for (const name of ['on', 'once'] as const) {
    replace(node, name, (...args: Parameters<Node['on']>) => {
      if (POINTER_EVENTS.includes(args[0])) prepare();
      return Node.prototype[name].apply(node, args);
    });
  }
}

/** Not enumerable, because the engine learns from one destroyed object which fields to clear in all of its class. */
function replace(owner: unknown, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}
