import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { CATALOGUE } from './art/catalogue';
import { ROOT } from './paths';

for (const [path, draw] of Object.entries(CATALOGUE)) {
  const picture = draw();
  const png = new PNG({ width: picture.width, height: picture.height });
  png.data = Buffer.from(picture.toBytes());
  const file = PNG.sync.write(png, { deflateStrategy: 0, filterType: 0 });
  const filtered = PNG.sync.write(png, { deflateStrategy: 0 });
  // Flat colours pack best unfiltered, gradients filtered.
  const smallest = filtered.length < file.length ? filtered : file;
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), smallest);
  console.log(`${path}  ${picture.width}x${picture.height}  ${(smallest.length / 1024).toFixed(1)} KB`);
}
