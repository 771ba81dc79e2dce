// Zones, materials and props have no ids, so the names that are kept for them find them again by their looks.

/** A zone, a painted material or a `TerrainProps`. Any number may share a name, or have none. */
export interface ArtOwner {
  name: string;
  /** Its settings, as text. */
  values: string;
}

/** For each of `now`, its index in `before`, or -1 for a new one. The surest matches are made first. */
export function matchOwners(before: readonly ArtOwner[], now: readonly ArtOwner[]): number[] {
  const tests: ((old: ArtOwner, owner: ArtOwner, isInPlace: boolean) => boolean)[] = [
    (old, owner) => old.name === owner.name && old.values === owner.values,
    (old, owner) => old.name === owner.name && old.name !== '',
    (old, owner) => old.values === owner.values,
    (old, owner) => old.name === owner.name,
    (_old, _owner, isInPlace) => isInPlace && before.length === now.length,
  ];
  const found = now.map(() => -1);
  const taken = new Set<number>();
  for (const isSame of tests) {
    now.forEach((owner, i) => {
      if (found[i] < 0) found[i] = before.findIndex((old, at) => !taken.has(at) && isSame(old, owner, at === i));
      taken.add(found[i]);
    });
  }
  return found;
}
