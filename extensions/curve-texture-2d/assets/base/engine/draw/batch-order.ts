// A draw call ends when the next renderer's vertices are in another buffer, and the engine puts each renderer in the
// first gap that fits. Adding, removing and resizing terrains mixes them up, so they are sometimes moved back into
// drawing order.
import { Director, director } from 'cc';
import type { RenderData } from 'cc';
import { List } from '../../geometry/buffers';

const FRAMES_BETWEEN_MOVES = 30;

const drawn = new List<RenderData>();
let drawnFrame = -1;
let movedFrame = -Infinity;

/** Gives `renderData` a new place for its vertices, and new `indices`. */
export function resizeChunk(renderData: RenderData, vertices: number, indices: number): void {
  renderData.resize(vertices, indices);
  // Native draws from `ib`, which later web versions lack.
  renderData.indices = renderData.chunk.ib ?? new Uint16Array(indices);
  // Otherwise native would transform and recolour `dataLength` vertices itself.
  renderData.dataLength = 0;
}

/** Call it for each patch, in drawing order. */
export function noteDrawn(renderData: RenderData): void {
  const frame = director.getTotalFrames();
  if (frame !== drawnFrame) drawn.clear();
  drawnFrame = frame;
  const previous = drawn.count > 0 ? drawn.items[drawn.count - 1] : renderData;
  drawn.push(renderData);
  const couldJoin = previous.textureHash === renderData.textureHash && previous.material === renderData.material;
  if (couldJoin && previous.chunk.bufferId > renderData.chunk.bufferId && frame >= movedFrame + FRAMES_BETWEEN_MOVES) {
    movedFrame = frame;
    director.once(Director.EVENT_AFTER_DRAW, moveIntoOrder);
  }
}

function moveIntoOrder(): void {
  // A patch may have been drawn under two roots, or freed since.
  const patches = Array.from(new Set(drawn.toArray())).filter(({ vertexCount }) => vertexCount > 0);
  const saved = patches.map(({ chunk, vertexCount, indices }) => ({
    vertexCount,
    vb: chunk.vb.slice(),
    corners: (indices as Uint16Array).map((index) => index - chunk.vertexOffset),
  }));
  const plugs: RenderData['chunk'][] = [];
  let buffer = 0;
  for (const patch of patches) patch.resize(0, 0);
  patches.forEach((patch, i) => {
    const { vertexCount, vb, corners } = saved[i];
    // Fill the gaps in earlier buffers for now, so that this patch does not go before the previous patch's buffer.
    for (;;) {
      const gap = patch.accessor.allocateChunk(vertexCount, 0) as RenderData['chunk'];
      if (gap.bufferId >= buffer) {
        patch.accessor.recycleChunk(gap);
        break;
      }
      plugs.push(gap);
    }
    resizeChunk(patch, vertexCount, corners.length);
    const { chunk } = patch;
    chunk.vb.set(vb);
    patch.indices?.set(corners.map((corner) => corner + chunk.vertexOffset));
    buffer = chunk.bufferId;
  });
  for (const plug of plugs) plug.vertexAccessor.recycleChunk(plug);
}
