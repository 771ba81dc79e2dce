/** Runs in the inspector's page: Creator's file dialogs, and a disk with one file. */
export function fakeDisk() {
  const { Editor } = globalThis;
  const disk = (globalThis.disk = { path: null, text: '', written: [], asked: 0 });
  Editor.Project = { path: 'C:\\game' };
  const answer = (fields) => {
    disk.asked++;
    return { canceled: !disk.path, ...fields };
  };
  Editor.Dialog = {
    select: async () => answer({ filePaths: disk.path ? [disk.path] : [] }),
    save: async ({ path }) => answer({ filePath: disk.path ? path.replaceAll('/', '\\') : '' }),
  };
  const { request } = Editor.Message;
  Editor.Message.request = async (to, ...args) => (to === 'asset-db' ? disk.written.push(args) : request(to, ...args));
  Object.assign(globalThis.files, {
    stat: async () => ({ size: disk.size ?? disk.text.length, isFile: () => true }),
    readFile: async () => (disk.bytes ? Uint8Array.from(disk.bytes) : new TextEncoder().encode(disk.text)),
    writeFile: async (...args) => disk.written.push(args),
  });
}
