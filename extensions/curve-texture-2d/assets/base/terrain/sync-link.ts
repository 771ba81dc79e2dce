import type { Surface } from '../curve/surface';
import { removeFrom } from '../geometry/buffers';
import type { Problems } from './problems';

export interface SyncHost {
  readonly problems: Problems;
  /** The surface of the terrain's own points. */
  readonly ownSurface: Surface;
  findTarget(): SyncTarget | null;
  /** Called when the terrain switches to another surface. */
  invalidateLook(): void;
  /** Called before the terrain's own surface is read. */
  beforeRead(): void;
}

/** What a terrain is set to follow. */
export interface SyncTarget {
  /** For messages. */
  readonly name: string;
  /** Null if the target is not a terrain. */
  readonly link: SyncLink | null;
}

/** Decides which surface a terrain shows. A follower shares the `Surface` object of the last terrain in its chain. */
export class SyncLink {
  /** The terrain that owns the surface being shown. Null while `lastShape` is shown. */
  source: SyncHost | null = null;
  private target: SyncLink | null = null;
  private readonly followers: SyncLink[] = [];
  private followed: Surface | null = null;
  /** The last shape of a target that was destroyed. */
  private lastShape: Surface | null = null;
  private isStale = true;

  constructor(private readonly host: SyncHost) {}

  get surface(): Surface {
    this.connect();
    return this.followed ?? this.host.ownSurface;
  }

  get isFollowed(): boolean {
    return this.followers.length > 0;
  }

  /** Registers this follower with its target, so that it gets the last shape if the target is destroyed. */
  connect(): void {
    if (this.isStale) this.resolve();
    this.source?.beforeRead();
  }

  /** Why `target` cannot be followed, or null. A cycle counts only with `isOn`. */
  whyNotFollow(target: SyncTarget, isOn: boolean): string | null {
    let link = target.link;
    if (!link) return `syncTarget "${target.name}" has no CurveTexture2D to follow.`;
    for (const seen = new Set<SyncLink>(); link && !seen.has(link); link = isOn ? link.wantedLink() : null) {
      if (link === this) return `Following "${target.name}" would make a cycle: it leads back to this terrain.`;
      seen.add(link);
    }
    return null;
  }

  /** The sync properties have changed. */
  retarget(): void {
    // Leave now. Otherwise, if the old target were destroyed before the next rebuild, it would set `lastShape`.
    this.leaveTarget();
    this.lastShape = null;
    this.invalidate();
  }

  /** Looks for the target again if there is none: its node may have a terrain by now. */
  reconnect(): void {
    if (!this.target && this.wantedLink()) this.retarget();
  }

  destroy(): void {
    const lastShape = this.followers.length > 0 ? this.surface.snapshot() : null;
    this.followers.splice(0).forEach((follower) => {
      follower.target = null;
      follower.lastShape = lastShape;
      follower.invalidate();
    });
    this.leaveTarget();
  }

  private leaveTarget(): void {
    if (this.target) removeFrom(this.target.followers, this);
    this.target = null;
  }

  private invalidate(): void {
    if (this.isStale) return;
    this.isStale = true;
    this.host.invalidateLook();
    this.followers.forEach((follower) => follower.invalidate());
  }

  private wantedLink(): SyncLink | null {
    return this.host.findTarget()?.link ?? null;
  }

  private resolve(): void {
    this.isStale = false;
    this.leaveTarget();
    const wanted = this.lastShape ? null : this.host.findTarget();
    const refusal = wanted && this.whyNotFollow(wanted, true);
    this.target = wanted && wanted.link;
    // Even a refused follower listens, because a change further on can break the cycle.
    this.target?.followers.push(this);
    this.host.problems.report('sync-cycle', this.target ? refusal : null);
    this.host.problems.report('sync-no-terrain', this.target ? null : refusal);
    const shown = this.target?.surface ?? null;
    this.followed = this.lastShape ?? (refusal ? null : shown);
    this.source = this.followed ? (this.target?.source ?? null) : this.host;
  }
}
