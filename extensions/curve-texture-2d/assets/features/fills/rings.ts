import type { Region, Ring } from '../../base/geometry/polygons';

export function ringsOf(regions: Region[]): Ring[] {
  const rings: Ring[] = [];
  for (const region of regions) for (const ring of region) rings.push(ring);
  return rings;
}

export function reversed(ring: Ring): Ring {
  return ring.map((_, i) => ring[ring.length - 2 - i + 2 * (i % 2)]);
}
