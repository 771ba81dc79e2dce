import { isValid } from 'cc';
import type { Node } from 'cc';
import { beginRecordingByMessage } from '../creator/editor-api';
import { announceChange, beginRecording, canRecord, repaint } from '../creator/scene-api';

/** The one open recording. Steps nest, so that a button on several terrains is undone at once. */
export class UndoStep {
  private depth = 0;
  private keep = false;
  private endRecording: ((keep: boolean) => unknown) | null = null;
  private readonly changed = new Map<Node, Set<string>>();

  begin(nodes: string[], label: string): void {
    if (this.depth === 0) this.endRecording = beginRecording(nodes, label);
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
      this.changed.forEach((paths, node) => {
        if (kept && isValid(node, true)) paths.forEach((path) => announceChange(node, path));
      });
    } catch (error) {
      console.error('[CurveTexture2D]', error);
    }
    this.changed.clear();
    this.keep = false;
    this.endRecording = null;
    repaint();
    return endRecording?.(kept);
  }

  /** Runs `work` as one step, which is kept if anything was marked as changed. */
  async around(nodes: string[], label: string, work: () => void): Promise<void> {
    const byMessage = canRecord() ? null : await beginRecordingByMessage(nodes);
    this.begin(nodes, label);
    if (byMessage) this.endRecording = byMessage;
    try {
      work();
    } finally {
      await this.end(this.changed.size > 0);
    }
  }
}
