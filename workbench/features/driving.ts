import type { Words } from '../app/language';
import type { Feature, Workbench } from '../app/workbench';
import type { Stage } from '../app/stage';
import { parkingPlace } from '../files/opening';
import type { Car } from '../physics/car';
import { button, type ButtonOptions, type Control } from '../ui/dom';

const KEYS: Record<string, number> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };
/** Pixels above its centre. Ground up to here is what an overturned car lies on. */
const ROOF_HEIGHT = 40;
/** Faster than this downwards, with no ground to land on, the car has fallen off the world. */
const LOST_SPEED = 1500;
/** The share of the way to its goal that the camera covers in a second is 1 - e^-rate. */
const FOLLOW_RATE = 4;

/** A start whose ground has gone moves to the ground that there is. */
function restart(stage: Stage, car: Car): void {
  if (!stage.putCar(car.start.x, car.start.y)) car.place((car.start = parkingPlace(stage) ?? car.start));
}

function follow(bench: Workbench, car: Car, seconds: number): void {
  const { camera } = bench;
  const goal = camera.chase(car.position, car.velocity);
  const [dx, dy] = [goal.x - camera.x, goal.y - camera.y];
  if (Math.hypot(dx, dy) * camera.zoom < 2) return;
  const share = 1 - Math.exp(-FOLLOW_RATE * seconds);
  camera.x += dx * share;
  camera.y += dy * share;
  bench.invalidate();
}

/** Keys, pedals and the chase camera, for scenes that have a car. */
const driving: Feature = (bench) => {
  /** The direction of each key and pedal that is down. */
  const held = new Map<string, number>();
  const hold = (control: string, direction: number, down: boolean) => {
    if (down) held.set(control, direction);
    else held.delete(control);
    if (down) bench.stage.following = true;
    bench.invalidate();
  };
  window.addEventListener('blur', () => held.clear());

  const reset = (toStart: boolean) => {
    const { stage } = bench;
    if (!stage.car) return;
    const { x, y } = stage.car.position;
    if (toStart || !stage.putCar(x, y + ROOF_HEIGHT)) restart(stage, stage.car);
    stage.following = true;
  };

  bench.on('key', (event) => {
    const down = event.type === 'keydown';
    if (down && (!bench.stage.car || event.ctrlKey || event.metaKey || event.altKey)) return false;
    if (event.code in KEYS) hold(event.code, KEYS[event.code], down);
    else if (event.code === 'KeyR' && down) reset(event.shiftKey);
    else return false;
    return down;
  });

  bench.on('step', () => {
    const { car } = bench.stage;
    if (!car) return;
    car.throttle = Math.sign([...held.values()].reduce((sum, direction) => sum + direction, 0));
    car.drive();
  });

  bench.on('frame', (seconds) => {
    const { stage } = bench;
    const { car } = stage;
    if (!car) return;
    if (held.size > 0) bench.invalidate();
    const { x, y } = car.position;
    if (!car.isShelved && car.velocity.y < -LOST_SPEED && stage.groundAt(x, y) === null) {
      restart(stage, car);
      // If the start has no ground under it either, the car is held there, so that it does not fall for ever.
      if (stage.groundAt(car.start.x) === null) car.freeze();
    }
    // The view stands still under a drag, or the point would run away from the pointer.
    if (stage.following && !bench.gestures.active) follow(bench, car, seconds);
  });

  const pedal = (direction: number, side: 'left' | 'right', name: Words, icon: string): Control => {
    const control = button({ name, icon, press() {}, pressed: () => [...held.values()].includes(direction) });
    const { element } = control;
    element.className = 'pedal';
    element.style[side] = 'var(--inset)';
    element.onpointerdown = ({ pointerId }) => {
      element.setPointerCapture(pointerId);
      hold(side, direction, true);
    };
    element.onlostpointercapture = () => hold(side, direction, false);
    element.oncontextmenu = (event) => event.preventDefault();
    // Rebuilding the controls removes the old pedal, which then never reports its release.
    held.delete(side);
    return control;
  };
  const left = { en: 'Drive left (← or A)', zh: '向左开（← 或 A）' };
  const right = { en: 'Drive right (→ or D)', zh: '向右开（→ 或 D）' };
  bench.addControl('hud', 0, () => bench.stage.car && pedal(-1, 'left', left, 'm14 5-7 7 7 7'));
  bench.addControl('hud', 0, () => bench.stage.car && pedal(1, 'right', right, 'm10 5 7 7-7 7'));

  const carButton = (order: number, options: ButtonOptions) =>
    bench.addControl('overlays', order, () => bench.stage.car && button(options));
  carButton(60, {
    name: { en: 'Put the car on its wheels (R)', zh: '扶正小车（R）' },
    icon: 'M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 3.5v5h5',
    press: () => reset(false),
  });
  carButton(61, {
    name: { en: 'Back to the start (Shift+R)', zh: '回到起点（Shift+R）' },
    icon: 'M6 21V4m0 1h12l-3 4 3 4H6',
    press: () => reset(true),
  });
  carButton(62, {
    name: { en: 'Follow the car', zh: '镜头跟随小车' },
    icon: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14m0-3v6m0 8v6M2 12h6m8 0h6',
    press: () => (bench.stage.following = !bench.stage.following),
    pressed: () => bench.stage.following,
  });
};

export default driving;
