// A user's files, for the specs of the workbench.
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { IN_FIREFOX } from './workbench.mjs';

/** A PNG whose texels are `colorAt(x, y)`, as red, green, blue and perhaps alpha. */
export function png(width, height, colorAt) {
  const picture = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    const [r, g, b, a = 255] = colorAt(i % width, Math.floor(i / width));
    picture.data.set([r, g, b, a], 4 * i);
  }
  return PNG.sync.write(picture);
}

const bytesOf = (content) => Buffer.from(content.constructor === Object ? JSON.stringify(content) : content);

/** Waits for a message that has this text, and gives all of it. */
export async function told(user, hasText) {
  const message = user.page.locator('#message', { hasText });
  await message.waitFor();
  await user.drawn();
  return message.textContent();
}

/** Presses a button, and chooses `files` in its picker: bytes, text or JSON by name. */
export async function pick(user, button, files) {
  const chooser =
    user.openPickers.get(button) ??
    (await Promise.all([user.page.waitForEvent('filechooser'), user.button(button)]))[0];
  // Playwright never closes Firefox's picker, so it cannot open again, and takes the later files too.
  if (IN_FIREFOX) user.openPickers.set(button, chooser);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: bytesOf(content) })),
  );
}

export function openFile(user, name, content) {
  return pick(user, 'Open a level file', { [name]: content }).then(() => told(user, name));
}

export function drop(user, name, content) {
  return user.page.evaluate(
    ([fileName, numbers]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(numbers)], fileName));
      window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, [...bytesOf(content)]],
  );
}

/** Playwright sends no event for a blob that Firefox downloads, so the file is taken from the folder. */
async function takeDownload({ downloads }) {
  for (const end = Date.now() + 30_000; Date.now() < end; await setTimeout(100)) {
    // Until a download ends, its file is empty and a .part file stands beside it.
    const [name, ...others] = readdirSync(downloads);
    const path = join(downloads, name ?? '');
    if (!name || others.length > 0 || name.endsWith('.part') || statSync(path).size === 0) continue;
    const bytes = readFileSync(path);
    rmSync(path);
    return { name, bytes };
  }
  throw new Error('Nothing was downloaded.');
}

/** The name and the bytes of what is downloaded. */
export async function save(user, press = () => user.button('Save as a level file')) {
  if (IN_FIREFOX) return press().then(() => takeDownload(user));
  const [download] = await Promise.all([user.page.waitForEvent('download'), press()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const savedText = async (user, press) => String((await save(user, press)).bytes);

export const namesOf = (user) => user.read(({ stage }) => stage.terrains.map(({ name }) => name.en ?? name));

export const hideMessage = (user) => user.read((bench) => bench.tell(''));
