// A splat with its upload against a full upload of the atlas, on a level that fills the atlas; idle work; memory.
import { director, Texture2D } from 'cc';
import { CurveTexture2D } from '../../extensions/curve-texture-2d/assets/base/engine/CurveTexture2D';
import { InkField } from '../../extensions/curve-texture-2d/assets/features/ink/engine/InkField';
import { InkSurface } from '../../extensions/curve-texture-2d/assets/features/ink/engine/InkSurface';
import { race, ratio, type Row } from '../support/measure';
import { allocationsOf, liveBytes, profile } from '../support/probes';
import { addNode, drain, look, settle, tick } from '../support/scene';

const DOWN = { x: 0, y: -1 };
const IDLE_FRAMES = 200;
/** Each timed sample waits for the GPU once, so it must hold enough work to outweigh that wait. */
const SPLATS_A_SAMPLE = 200;
const UPLOADS_A_SAMPLE = 8;

/** A block of terrain, painted all over, that takes nine tenths of the atlas at full density. */
function paintedField(atlasSize: number): InkField {
  const field = Object.assign(addNode('Field').addComponent(InkField), { atlasSize });
  const terrain = addNode('Terrain', field.node).addComponent(CurveTexture2D);
  const side = 0.9 * atlasSize;
  terrain.controlPoints = [0, 1, 2, 3, 4].map((i) => ({ x: (i * side) / 4, y: 8 * (i % 2) }));
  terrain.thickness = side;
  terrain.node.addComponent(InkSurface);
  field.splat(0, { x: side / 2, y: -side / 2 }, DOWN, 4096);
  settle();
  if (field.effectiveDensity !== 1 || field.coverage(0) !== 1) throw new Error('The level was to fit, and be painted.');
  return field;
}

/** Whole splats, inside the terrain and at ever new places, each uploaded by itself. */
function splatting(field: InkField, radius: number): () => void {
  const room = 0.9 * field.atlasSize - 200;
  let count = 0;
  return () => {
    for (let i = 0; i < SPLATS_A_SAMPLE; i++, count++) {
      const position = { x: 100 + ((count * 0.7548777) % 1) * room, y: -100 - ((count * 0.5698403) % 1) * room };
      field.splat(count % 4, position, DOWN, radius);
      field.runtime.upload();
    }
    drain();
  };
}

async function idleRows(field: InkField): Promise<Row[]> {
  const { device } = director.root!;
  const { copyBuffersToTexture } = device;
  let uploads = 0;
  device.copyBuffersToTexture = () => void uploads++;
  for (let frame = 0; frame < 10; frame++) tick();
  device.copyBuffersToTexture = copyBuffersToTexture;
  const frames = (): void => {
    for (let frame = 0; frame < IDLE_FRAMES; frame++) {
      field.runtime.advance(1 / 60);
      field.runtime.beforeDraw();
    }
  };
  const times = await race({ frames });
  const { ours } = await allocationsOf(frames);
  return [
    { name: 'Uploads in 10 idle frames', value: uploads, unit: '', atMost: 0 },
    { name: "An idle field's frame", value: (1000 * times.frames) / IDLE_FRAMES, unit: 'µs' },
    { name: "An idle field's garbage", value: ours / IDLE_FRAMES, unit: 'B a frame' },
  ];
}

export async function run(): Promise<Row[]> {
  look(400, -300, 800);
  const before = await liveBytes();
  const field = paintedField(2048);
  const megabytes = ((await liveBytes()) - before) / 1e6;
  const idle = await idleRows(field);
  const [small, large] = [512, 4096].map(paintedField);
  // Nothing is in view, so that settling draws nothing.
  look(0, 9000, 800);

  const texture = new Texture2D();
  const bytes = new Uint8Array(4 * 2048 * 2048).fill(200);
  texture.reset({ width: 2048, height: 2048, format: Texture2D.PixelFormat.RGBA8888 });
  const full = (): void => {
    for (let i = 0; i < UPLOADS_A_SAMPLE; i++) texture.uploadData(bytes);
    drain();
  };
  const splats = {
    across: splatting(field, 16),
    radius: splatting(field, 32),
    small: splatting(small, 16),
    large: splatting(large, 16),
  };
  const times = await race({ full, ...splats }, { settle, rounds: 15 });
  await profile('splats of radius 32', splats.radius);
  const each = (name: keyof typeof splats): number => times[name] / SPLATS_A_SAMPLE;
  const upload = times.full / UPLOADS_A_SAMPLE;
  return [
    ratio('Full 2048² upload over a splat 32 px across', upload, each('across'), 'ms'),
    ratio('Full 2048² upload over a splat of radius 32 px', upload, each('radius'), 'ms', { atLeast: 20 }),
    ratio('A splat in a 4096² atlas over one in 512²', each('large'), each('small'), 'ms', { atMost: 1.5 }),
    ...idle,
    { name: 'CPU memory of a full 2048² field, with its terrain', value: megabytes, unit: 'MB', atMost: 32 },
  ];
}
