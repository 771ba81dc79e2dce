// What component and engine specs use, the same on the stand-in and on the real engine.
// Each test starts on an empty stage, and fails on a warning or error that it does not take.
export { addNode, has3d, hasBox2d, HEIGHT, isRealEngine, resetStage, stage, step, WIDTH } from './stage/scene.mjs';
export { addSprite, makeFrame, makeTexture } from './stage/textures.mjs';
export { takeErrors, takeWarnings } from './stage/messages.mjs';
export { fixtures, liveResources } from './stage/resources.mjs';
export { drawnMeshes, drawnTriangles } from './stage/meshes.mjs';
export { drawCalls, readPixels, screenshot, webglVersion } from './stage/pixels.mjs';
export { loadPrefab, save, saveAndLoad } from './stage/saving.mjs';
