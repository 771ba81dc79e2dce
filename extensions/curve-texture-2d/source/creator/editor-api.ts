// Every use of the `Editor` global, in any process.
/// <reference types="@cocos/creator-types/editor" />
import { EXTENSION } from '../protocol';
import type { SceneMethods } from '../protocol';

function editor(): Partial<typeof Editor> {
  return typeof Editor === 'undefined' ? {} : Editor;
}

export function language(): string {
  return editor().I18n?.getLanguage?.() ?? 'en';
}

export function creatorVersion(): string {
  return editor().App?.version ?? 'unknown';
}

export function projectPath(): string {
  return Editor.Project.path;
}

export function callScene<Method extends keyof SceneMethods>(
  method: Method,
  ...args: Parameters<SceneMethods[Method]>
): Promise<Awaited<ReturnType<SceneMethods[Method]>> | undefined> {
  return Editor.Message.request('scene', 'execute-scene-script', { name: EXTENSION, method, args });
}

export function sendToMain(message: string, ...args: string[]): void {
  Editor.Message.send(EXTENSION, message, ...args);
}

export function selectedNodes(): string[] {
  return editor().Selection?.getSelected?.('node') ?? [];
}

export function selectNodes(nodes: string[]): void {
  editor().Selection?.clear?.('node');
  if (nodes.length > 0) editor().Selection?.select?.('node', nodes);
}

export function deselectNodes(nodes: string[]): void {
  editor().Selection?.unselect?.('node', nodes);
}

/** Undo by messages, as the built-in inspectors do it. It needs no `cce`, but is asynchronous, so a drag cannot use it. */
export async function beginRecordingByMessage(nodes: string[]): Promise<(keep: boolean) => Promise<void>> {
  const id: unknown = await Editor.Message.request('scene', 'begin-recording', nodes);
  return async (keep) => {
    await Editor.Message.request('scene', keep ? 'end-recording' : 'cancel-recording', id);
  };
}

export async function isSceneUnsaved(): Promise<boolean> {
  return !!(await Editor.Message.request('scene', 'query-dirty'));
}

export async function refreshAssets(url: string): Promise<void> {
  await Editor.Message.request('asset-db', 'refresh-asset', url);
}

/** Where the asset with this uuid is, if the project has it. */
export async function assetUrl(uuid: string): Promise<string | null> {
  return (await Editor.Message.request('asset-db', 'query-url', uuid)) || null;
}

interface ModuleList {
  includeModules?: string[];
}

/** The engine modules that builds include. Null when the project keeps Creator's defaults, or they cannot be read. */
export async function engineModules(): Promise<string[] | null> {
  const modules: (ModuleList & { globalConfigKey?: string; configs?: Record<string, ModuleList> }) | undefined =
    await editor()
      .Profile?.getProject?.('engine', 'modules')
      .catch(() => undefined);
  const list = (modules?.configs?.[modules.globalConfigKey ?? 'defaultConfig'] ?? modules)?.includeModules;
  return Array.isArray(list) && list.length > 0 ? list : null;
}

/** Returns the index of the button pressed. The last button is the one that Esc presses. */
export async function ask(message: string, detail: string, buttons: string[]): Promise<number> {
  const options = { title: 'CurveTexture2D', detail, buttons, default: 0, cancel: buttons.length - 1 };
  return (await Editor.Dialog.info(message, options)).response;
}

const JSON_FILES = [{ name: 'JSON', extensions: ['json'] }];

/** The path of a file, or undefined if the user cancels. */
export async function askFileToOpen(title: string, path: string, filters = JSON_FILES): Promise<string | undefined> {
  return (await Editor.Dialog.select({ title, path, type: 'file', filters })).filePaths?.[0];
}

export async function askFileToSave(title: string, path: string): Promise<string | undefined> {
  return (await Editor.Dialog.save({ title, path, filters: JSON_FILES })).filePath || undefined;
}

export function copyText(text: string): void {
  editor().Clipboard?.write?.('text', text);
}

export function probeEditor(): Record<string, boolean> {
  const { Message, Selection, Profile, Dialog, I18n, Clipboard } = editor();
  return {
    'Editor.Message.request': !!Message?.request,
    'Editor.Selection.getSelected': !!Selection?.getSelected,
    'Editor.Profile.getProject': !!Profile?.getProject,
    'Editor.Dialog.info': !!Dialog?.info,
    'Editor.I18n.getLanguage': !!I18n?.getLanguage,
    'Editor.Clipboard.write': !!Clipboard?.write,
  };
}
