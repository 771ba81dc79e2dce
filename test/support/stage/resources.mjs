import { director, gfx, PhysicsSystem2D } from 'cc';

const PIXELS_PER_METRE = 32;
const buffers = new Set();
const textures = new Set();
const batchedChunks = new Set();

/** The batcher's buffers start with room for one vertex or index. It keeps them for good, so its chunks count instead. */
const isBatchers = ({ size, stride }) => size === stride && (stride === 36 || stride === 2);

function track(device, factory, live) {
  const create = device[factory];
  device[factory] = (info) => {
    const resource = create.call(device, info);
    // A view shares another resource's memory.
    if (info.buffer || info.texture || isBatchers(info)) return resource;
    const { destroy } = resource;
    resource.destroy = () => {
      live.delete(resource);
      destroy.call(resource);
    };
    live.add(resource);
    return resource;
  };
}

function trackChunks(accessor) {
  const { allocateChunk, recycleChunk } = accessor;
  accessor.allocateChunk = (vertices, indices) => {
    const chunk = allocateChunk.call(accessor, vertices, indices);
    if (vertices > 0) batchedChunks.add(chunk);
    return chunk;
  };
  accessor.recycleChunk = (chunk) => {
    batchedChunks.delete(chunk);
    recycleChunk.call(accessor, chunk);
  };
}

/** Starts counting the GPU resources that `liveResources` reports. */
export function trackGpuResources() {
  track(director.root.device, 'createBuffer', buffers);
  track(director.root.device, 'createTexture', textures);
  trackChunks(director.root.batcher2D.switchBufferAccessor());
}

function bodies() {
  const found = [];
  const world = PhysicsSystem2D.instance.physicsWorld.impl;
  for (let body = world?.GetBodyList(); body; body = body.GetNext()) found.push(body);
  return found;
}

function rawFixtures() {
  return bodies().flatMap((body) => {
    const found = [];
    for (let fixture = body.GetFixtureList(); fixture; fixture = fixture.GetNext()) found.push(fixture);
    return found;
  });
}

/** Every fixture in Box2D, as `{ collider, points, fixture }`. `points` are a polygon's `{ x, y }` in world pixels. */
export function fixtures() {
  return rawFixtures().map((fixture) => {
    const { m_vertices: vertices = [], m_count: count } = fixture.GetShape();
    const points = vertices.slice(0, count).map((vertex) => {
      const { x, y } = fixture.GetBody().GetWorldPoint(vertex, { x: 0, y: 0 });
      return { x: x * PIXELS_PER_METRE, y: y * PIXELS_PER_METRE };
    });
    return { collider: fixture.m_userData?.collider, points, fixture };
  });
}

/**
 * Counts of what is alive, to compare before and after. The engine makes some buffers on first use and keeps them,
 * so run the work once before taking the first count.
 */
export function liveResources() {
  const isMeshBuffer = (buffer) => buffer.usage & (gfx.BufferUsageBit.VERTEX | gfx.BufferUsageBit.INDEX);
  const meshBuffers = [...buffers].filter(isMeshBuffer);
  return {
    meshBuffers: meshBuffers.length + batchedChunks.size,
    meshBytes: [...meshBuffers, ...batchedChunks].reduce((sum, { size, vb }) => sum + (size ?? vb.byteLength), 0),
    uniformBuffers: buffers.size - meshBuffers.length,
    textures: textures.size,
    fixtures: rawFixtures().length,
    bodies: bodies().filter((body) => body.m_userData).length,
  };
}
