import { isValid } from 'cc';
import type { Node } from 'cc';
import { beginRecordingByMessage } from '../creator/editor-api';
import { announceChange, beginRecording, canRecord, findNode, repaint } from '../creator/scene-api';
import { logError } from '../text';
import { instanceRootOf, Structure } from './structure';

/** Unless an instance's root is recorded too, undo leaves its overrides, and reopening brings the edit back. */
function withInstanceRoots(nodes: string[]): string[] {
  const roots = nodes.flatMap((uuid) => instanceRootOf(findNode(uuid))?.uuid ?? []);
  return Array.from(new Set([...nodes, ...roots]));
}

/** The one open recording. Steps nest, so that a button on several terrains is undone at once. */
export class UndoStep {
  private depth = 0;
  private keep = false;
  private endRecording: ((keep: boolean) => unknown) | null = null;
  private structure = new Structure([]);
  private readonly changed = new Map<Node, Set<string>>();

  begin(nodes: string[], label: string): void {
    if (this.depth === 0) {
      this.endRecording = beginRecording(withInstanceRoots(nodes), label);
      this.structure = new Structure(nodes.flatMap((uuid) => findNode(uuid) ?? []));
    }
    this.depth++;
  }

  markChanged(node: Node, propPath: string): void {
    this.changed.set(node, (this.changed.get(node) ?? new Set<string>()).add(propPath));
  }

  /** Prefab overrides are written by the announcements, so those come before the recording ends. */
  end(keep: boolean): unknown {
    this.keep ||= keep;
    if (--this.depth > 0) return;
    const { endRecording, keep: kept } = this;
    try {
      if (kept) this.structure.announceAdditions();
      this.changed.forEach((paths, node) => {
        if (kept && isValid(node, true)) paths.forEach((path) => announceChange(node, path));
      });
    } catch (error) {
      logError(error);
    }
    this.changed.clear();
    this.structure = new Structure([]);
    this.keep = false;
    this.endRecording = null;
    repaint();
    return endRecording?.(kept);
  }

  /** Runs `work` as one step, which is kept if anything was added, removed or marked as changed. */
  async around<Result>(nodes: string[], label: string, work: () => Result): Promise<Result> {
    const byMessage = canRecord() ? null : await beginRecordingByMessage(withInstanceRoots(nodes));
    this.begin(nodes, label);
    if (byMessage) this.endRecording = byMessage;
    try {
      return work();
    } finally {
      await this.end(this.changed.size > 0 || this.structure.hasChanged);
    }
  }
}
