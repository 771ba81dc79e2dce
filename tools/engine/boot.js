// Runs in the page: starts the engine without the build's game, then loads the entry module.
// `window.engine` is the `cc` module, `window.entry` the entry's exports, and `window.booted` settles after both.
/* global System */
window.booted = (async () => {
  const { webgl, play } = document.body.dataset;
  // The engine picks WebGL 2 whenever this class exists.
  if (webgl === '1') window.WebGL2RenderingContext = undefined;
  // WebGL 1 stands for the weakest devices, which have only 16-bit indices.
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    return name.endsWith('OES_element_index_uint') ? null : getExtension.call(this, name);
  };

  const canvas = document.getElementById('GameCanvas');
  canvas.width = window.innerWidth;
  canvas.height = window.innerHeight;

  const cc = await System.import('cc');
  window.engine = cc;
  const compiling = fetch('/compile', { method: 'POST', body: Object.keys(cc).join(' ') });
  await cc.game.init({ debugMode: cc.DebugMode.WARN, settingsPath: 'settings.json' });
  const compiled = await compiling;
  if (!compiled.ok) throw new Error(await compiled.text());

  if (play === 'true') await new Promise((started) => cc.game.run(started));
  window.entry = await import('/bundle.mjs');
})();
