// What Cut and Join tell the user.
import type { Label } from '../../assets/base/terrain/schema';

/** An edit that cannot be made. Nothing has changed when it is thrown. */
export class Refusal extends Error {
  constructor(readonly text: Label) {
    super(text[0]);
  }
}

export const REASONS = {
  atEnd: [
    'Cut between the ends of the curve: each part needs two points.',
    '请在曲线两端之间剪断：每一部分至少需要两个控制点。',
  ],
  offCurve: ['To cut, click a point, the curve or the edge of the ground.', '请点击控制点、曲线或地表来剪断。'],
  noEnds: [
    'Only an open curve of two points or more can be joined. Cut a loop open first.',
    '只能连接至少有两个控制点的开放曲线。闭合曲线请先剪开。',
  ],
  generated: ['A generated terrain has no points of its own to join.', '程序生成的地形没有自己的控制点，无法连接。'],
  itself: [
    "Click another terrain to join it, or one of this one's ends to close it.",
    '请点击另一地形以连接，或点击本地形的端点以闭合。',
  ],
} as const satisfies Record<string, Label>;

export const NOTES = {
  corners: [
    'A coarsely drawn span got a point at each of its corners, to keep its shape.',
    '有一段曲线细分较粗，为保持形状，已在其各拐角处添加控制点。',
  ],
  unsorted: ['Sort by X is now off, to keep the shape.', '为保持形状，已关闭“按 X 排序”。'],
  texture: [
    'A texture that runs along the curve has shifted, since it counts from the start.',
    '沿曲线铺设的纹理从起点算起，因此位置有所偏移。',
  ],
  stretched: ['A stretched texture is fitted to the new length.', '整体拉伸的纹理已按新的长度重新拉伸。'],
  style: ["The style's edge art is laid out anew there.", '该处的风格边缘图案已重新排布。'],
  fill: [
    'An open curve has no inside to fill. Only a style fills under it, down to its base line.',
    '开放曲线没有可填充的内部，只有风格会填充其下方直到基线。',
  ],
  bandAdded: ["The band had no texture, so it takes the fill's.", '条带原本没有纹理，现改用填充纹理。'],
  bandRemoved: [
    "The band had the fill's texture, so the loop is drawn without it.",
    '条带与填充的纹理相同，闭合后不再绘制条带。',
  ],
  side: ['The solid side of a stretch has changed over.', '有一段曲线的实心一侧已换到另一边。'],
} as const satisfies Record<string, Label>;

export function movedNote(pixels: number): Label {
  const most = Math.ceil(pixels);
  return [
    `The heightmap or the edit layers now shape the ground differently, by up to ${most} px.`,
    `高度图或编辑图层对地面的作用有所变化，最多相差 ${most} 像素。`,
  ];
}

export function replacedNotes(labels: readonly Label[]): Label[] {
  const names = distinct(labels);
  const note: Label = [
    `The added stretch takes this terrain's values for: ${names.map((name) => name[0]).join(', ')}.`,
    `并入的一段改用本地形的以下设置：${names.map((name) => name[1]).join('、')}。`,
  ];
  return names.length > 0 ? [note] : [];
}

/** Several sentences as one text. */
export function joinNotes(notes: readonly Label[]): Label {
  const all = distinct(notes);
  return [all.map((note) => note[0]).join(' '), all.map((note) => note[1]).join('')];
}

/** The notes that `work` returns, or the reason why it refused. */
export function notesOrRefusal(work: () => Label[]): Label[] {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return [error.text];
    throw error;
  }
}

function distinct(labels: readonly Label[]): Label[] {
  return Array.from(new Map(labels.map((label) => [label[0], label])).values());
}
