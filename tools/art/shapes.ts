export type Point = [x: number, y: number];

/** A signed distance field, negative inside, with y pointing down. */
export interface Shape {
  distance: (x: number, y: number) => number;
  /** Left, top, right, bottom. A shape without a box is tested at every pixel, once. */
  box?: [number, number, number, number];
}

export const clamp = (value: number, min = 0, max = 1) => Math.min(max, Math.max(min, value));
export const length = (x: number, y: number) => Math.sqrt(x * x + y * y);

export const field = (distance: Shape['distance']): Shape => ({ distance });
export const EVERYWHERE = field(() => -1e6);

export function circle(cx: number, cy: number, radius: number): Shape {
  return {
    distance: (x, y) => length(x - cx, y - cy) - radius,
    box: [cx - radius, cy - radius, cx + radius, cy + radius],
  };
}

export function ellipse(cx: number, cy: number, rx: number, ry: number): Shape {
  return {
    distance(x, y) {
      const level = length((x - cx) / rx, (y - cy) / ry);
      const slope = length((x - cx) / (rx * rx), (y - cy) / (ry * ry));
      return slope === 0 ? -Math.min(rx, ry) : (level * (level - 1)) / slope;
    },
    box: [cx - rx, cy - ry, cx + rx, cy + ry],
  };
}

export function rect(left: number, top: number, right: number, bottom: number, radius = 0): Shape {
  return {
    distance(x, y) {
      const dx = Math.max(left - x, x - right) + radius;
      const dy = Math.max(top - y, y - bottom) + radius;
      return length(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - radius;
    },
    box: [left, top, right, bottom],
  };
}

/** A round-ended stroke through flat x, y pairs, whose radius runs from `startRadius` to `endRadius`. */
export function line(xy: number[], startRadius: number, endRadius = startRadius): Shape {
  const segments = xy.length / 2 - 1;
  const xs = xy.filter((_, i) => i % 2 === 0);
  const ys = xy.filter((_, i) => i % 2 === 1);
  const reach = Math.max(startRadius, endRadius);
  return {
    distance(x, y) {
      let nearest = Infinity;
      for (let i = 0; i < segments; i++) {
        const dx = xs[i + 1] - xs[i];
        const dy = ys[i + 1] - ys[i];
        const t = clamp(((x - xs[i]) * dx + (y - ys[i]) * dy) / (dx * dx + dy * dy));
        const radius = startRadius + ((endRadius - startRadius) * (i + t)) / segments;
        nearest = Math.min(nearest, length(x - xs[i] - t * dx, y - ys[i] - t * dy) - radius);
      }
      return nearest;
    },
    box: [Math.min(...xs) - reach, Math.min(...ys) - reach, Math.max(...xs) + reach, Math.max(...ys) + reach],
  };
}

/** Flat x, y pairs along a quadratic Bézier curve, for `line` or `polygon`. */
export function bend(x0: number, y0: number, x1: number, y1: number, x2: number, y2: number): number[] {
  return Array.from({ length: 9 }, (_, i) => i / 8).flatMap((t) => [
    (1 - t) * (1 - t) * x0 + 2 * t * (1 - t) * x1 + t * t * x2,
    (1 - t) * (1 - t) * y0 + 2 * t * (1 - t) * y1 + t * t * y2,
  ]);
}

/** A polygon from flat x, y pairs, grown by `radius`, which rounds its corners. */
export function polygon(xy: number[], radius = 0): Shape {
  const edge = line([...xy, xy[0], xy[1]], 0);
  const distance = (x: number, y: number) => {
    let inside = false;
    for (let i = 0, j = xy.length - 2; i < xy.length; j = i, i += 2) {
      if (xy[i + 1] > y === xy[j + 1] > y) continue;
      if (x < xy[i] + ((xy[j] - xy[i]) * (y - xy[i + 1])) / (xy[j + 1] - xy[i + 1])) inside = !inside;
    }
    return (inside ? -1 : 1) * edge.distance(x, y);
  };
  return grow({ distance, box: edge.box }, radius);
}

/** Everything under the graph of `height`. */
export function below(height: (x: number) => number): Shape {
  return field((x, y) => (height(x) - y) / length(1, height(x + 0.5) - height(x - 0.5)));
}

export function grow({ distance, box }: Shape, by: number): Shape {
  return { distance: (x, y) => distance(x, y) - by, box: box && [box[0] - by, box[1] - by, box[2] + by, box[3] + by] };
}

export function move({ distance, box }: Shape, dx: number, dy: number): Shape {
  return {
    distance: (x, y) => distance(x - dx, y - dy),
    box: box && [box[0] + dx, box[1] + dy, box[2] + dx, box[3] + dy],
  };
}

export function ring(shape: Shape, halfWidth: number): Shape {
  return grow({ distance: (x, y) => Math.abs(shape.distance(x, y)), box: shape.box }, halfWidth);
}

export function union(...shapes: Shape[]): Shape {
  const side = (index: number) => shapes.map(({ box }) => box![index]);
  return {
    distance: (x, y) => shapes.reduce((nearest, shape) => Math.min(nearest, shape.distance(x, y)), Infinity),
    box: shapes.every(({ box }) => box)
      ? [Math.min(...side(0)), Math.min(...side(1)), Math.max(...side(2)), Math.max(...side(3))]
      : undefined,
  };
}

export function intersect(a: Shape, b: Shape): Shape {
  return { distance: (x, y) => Math.max(a.distance(x, y), b.distance(x, y)), box: a.box ?? b.box };
}

export function subtract(a: Shape, b: Shape): Shape {
  return { distance: (x, y) => Math.max(a.distance(x, y), -b.distance(x, y)), box: a.box };
}
