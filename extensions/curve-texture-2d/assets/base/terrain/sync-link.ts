import { isValid } from 'cc';
import type { Node } from 'cc';
import type { Surface } from '../curve/surface';
import { removeFrom } from '../geometry/buffers';
import type { Problems } from './problems';

export interface SyncHost {
  readonly problems: Problems;
  /** The surface of the terrain's own points. */
  readonly ownSurface: Surface;
  /** The node to follow, while following is on. */
  wantedTarget(): Node | null;
  linkOn(node: Node): SyncLink | null;
  surfaceSwapped(): void;
  /** Its own surface is about to be read. */
  keepShaped(): void;
}

/** Which surface a terrain shows. A follower holds the very object of the terrain that its chain ends at. */
export class SyncLink {
  private target: SyncLink | null = null;
  private readonly followers: SyncLink[] = [];
  private followed: Surface | null = null;
  /** The last shape of a target that was destroyed. */
  private relic: Surface | null = null;
  /** Whose own surface is shown. A relic has none. */
  private source: SyncHost | null = null;
  private isStale = true;

  constructor(private readonly host: SyncHost) {}

  get surface(): Surface {
    this.connect();
    return this.followed ?? this.host.ownSurface;
  }

  /** Makes this follower known to its target, which it must be to get that one's last shape. */
  connect(): void {
    if (this.isStale) this.resolve();
    this.source?.keepShaped();
  }

  /** Why `node` cannot be followed, or null. A cycle counts only with `isOn`. */
  objectionTo(node: Node, isOn: boolean): string | null {
    let link = this.host.linkOn(node);
    if (!link) return `syncTarget "${node.name}" has no CurveTexture2D to follow.`;
    for (const seen = new Set<SyncLink>(); link && !seen.has(link); link = isOn ? link.wantedLink() : null) {
      if (link === this) return `Following "${node.name}" would make a cycle: it leads back to this terrain.`;
      seen.add(link);
    }
    return null;
  }

  /** The sync properties have changed. */
  retarget(): void {
    // At once, or the old target would leave its last shape here if it were destroyed before the next rebuild.
    this.leaveTarget();
    this.relic = null;
    this.invalidate();
  }

  /** Looks for the target again if there is none: its node may have a terrain by now. */
  reconnect(): void {
    if (!this.target && this.wantedLink()) this.retarget();
  }

  destroy(): void {
    const relic = this.followers.length > 0 ? this.surface.snapshot() : null;
    for (const follower of this.followers.splice(0)) {
      follower.target = null;
      follower.relic = relic;
      follower.invalidate();
    }
    this.leaveTarget();
  }

  private leaveTarget(): void {
    if (this.target) removeFrom(this.target.followers, this);
    this.target = null;
  }

  private invalidate(): void {
    if (this.isStale) return;
    this.isStale = true;
    this.host.surfaceSwapped();
    for (const follower of this.followers) follower.invalidate();
  }

  private wantedLink(): SyncLink | null {
    const node = this.host.wantedTarget();
    return node && isValid(node) ? this.host.linkOn(node) : null;
  }

  private resolve(): void {
    this.isStale = false;
    this.leaveTarget();
    const node = this.relic ? null : this.host.wantedTarget();
    const objection = node && isValid(node) ? this.objectionTo(node, true) : null;
    this.target = node && this.wantedLink();
    // Even a refused follower listens, because a change further on can break the cycle.
    this.target?.followers.push(this);
    this.host.problems.report('sync-cycle', this.target ? objection : null);
    this.host.problems.report('sync-no-terrain', this.target ? null : objection);
    const shown = this.target?.surface ?? null;
    this.followed = this.relic ?? (objection ? null : shown);
    this.source = this.followed ? (this.target?.source ?? null) : this.host;
  }
}
