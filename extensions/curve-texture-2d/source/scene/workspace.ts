import type { Component, Node } from 'cc';
import { findNode } from '../creator/scene-api';
import { snapToNeighbours } from '../editing';
import type { Outcome, ViewSettings } from '../protocol';
import { messageOf } from '../text';
import { neighboursOf } from './neighbours';
import type { Command, NodeCommand, SceneFeatures, ToolFactory } from './scene-feature';
import { propertyPath } from './structure';
import { Target, terrainOn } from './target';
import { DEFAULT_TOOL, POINT_TOOLS } from './tools';
import { UndoStep } from './undo-step';

/** The terrains being edited and the settings they share. The scene view and the inspector both work through it. */
export class Workspace {
  readonly settings: ViewSettings = {
    tool: DEFAULT_TOOL,
    snap: false,
    snapToTerrains: true,
    gridSize: 32,
    axis: 'free',
  };
  /** The nodes in the inspector. A locked inspector keeps showing a node that is no longer selected. */
  inspected: string[] = [];
  private readonly targets = new Map<string, Target>();
  private readonly step = new UndoStep();
  private readonly tools: Record<string, ToolFactory | undefined> = { ...POINT_TOOLS };

  constructor(readonly features: SceneFeatures) {
    for (const { tools } of Object.values(features)) Object.assign(this.tools, tools);
  }

  addTools(tools: Record<string, ToolFactory>): void {
    Object.assign(this.tools, tools);
  }

  /** The terrains on these nodes, up to date with script reloads, undo and the settings. */
  open(nodes: readonly string[]): Target[] {
    return nodes.flatMap((uuid) => {
      const terrain = terrainOn(findNode(uuid));
      let target = this.targets.get(uuid);
      if (!target || target.terrain !== terrain) {
        const selection = target?.editor.selection ?? [];
        this.drop(uuid);
        if (!terrain) return [];
        target = new Target(terrain, this.step, this.features);
        target.editor.selection = selection;
        const { session } = target.editor;
        session.findSnap = (at, pointer) =>
          this.settings.snapToTerrains ? snapToNeighbours(session, neighboursOf(terrain), at, pointer) : null;
        this.targets.set(uuid, target);
      }
      this.applySettings(target);
      return [target];
    });
  }

  keepOnly(nodes: readonly string[]): void {
    for (const uuid of Array.from(this.targets.keys())) if (!nodes.includes(uuid)) this.drop(uuid);
  }

  configure(change: Partial<ViewSettings>): void {
    const { tool, gridSize } = { ...this.settings, ...change };
    if (this.tools[tool] && gridSize > 0) Object.assign(this.settings, change);
  }

  async run(command: Command, nodes: string[], args: unknown[]): Promise<Outcome> {
    try {
      this.finishGestures();
      const targets = this.open(nodes).filter((target) => target.source === (command.source ?? target.source));
      if (targets.length === 0) return {};
      const recorded = targets.flatMap((target) => command.nodes?.(target) ?? [target.node]);
      const runAll = (): unknown => targets.map((target) => command.run(target, ...(args as never[])))[0];
      return { result: await this.record(recorded, command.label, runAll) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  }

  async runOnNode(command: NodeCommand, uuid: string, args: unknown[]): Promise<Outcome> {
    try {
      const node = findNode(uuid);
      return node ? { result: await command(this, node, ...(args as never[])) } : {};
    } catch (error) {
      return { error: messageOf(error) };
    }
  }

  markChanged(component: Component, fields: readonly string[]): void {
    for (const field of fields) this.step.markChanged(component.node, propertyPath(component, field));
  }

  /** Runs `work` as one undo step. It may change these nodes, their components and their lists of children. */
  async record<Result>(nodes: Node[], label: string, work: () => Result): Promise<Result> {
    this.finishGestures();
    const uuids = nodes.map(({ uuid }) => uuid);
    return this.step.around(uuids, label, work);
  }

  /** The features that the project has left out, as far as the terrains on these nodes can tell. */
  leftOut(nodes: readonly string[]): string[] {
    const [target] = this.open(nodes);
    return Object.keys(this.features).filter(
      (name) => target && this.features[name].isInstalled?.(target.terrain) === false,
    );
  }

  private finishGestures(): void {
    this.targets.forEach((target) => target.isAlive && target.editor.finish());
  }

  private drop(uuid: string): void {
    const target = this.targets.get(uuid);
    this.targets.delete(uuid);
    target?.dispose();
  }

  private applySettings(target: Target): void {
    const { tool: name, snap, gridSize, axis } = this.settings;
    Object.assign(target.editor.settings, { snap, gridSize, axis });
    target.editor.noticeOutsideEdits();
    if (target.editor.gesture) return;
    const tool = this.tools[name]?.(target) ?? this.tools[DEFAULT_TOOL]?.(target);
    target.hasTool = !!tool;
    if (tool) target.editor.tool = tool;
  }
}
