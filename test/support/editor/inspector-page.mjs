// A page that plays Creator's inspector process. It reaches the scene's page only by JSON messages.

/** Runs in the page. `ui-prop` here draws a plain control for each kind of dump, unfolds lists, and edits booleans. */
function mount({ script, language, modules }) {
  customElements.define(
    'ui-prop',
    class extends HTMLElement {
      render(dump) {
        if (this.getAttribute('type') !== 'dump' || !this.isConnected) throw new Error(`Cannot render ${dump.name}.`);
        const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
        const { type, value, enumList } = dump;
        const name = make('span', { className: 'name', textContent: dump.displayName ?? dump.name });
        const controls = make('div', { className: 'controls' });
        const line = make('div', { className: 'labelled' });
        const nested = make('div', { style: 'padding-left: 10px' });
        name.title = dump.tooltip ?? '';
        line.append(name, controls);
        this.style.display = 'block';
        this.replaceChildren(line, nested);

        if (dump.isArray || !type) {
          if (dump.isArray) controls.append(make('input', { type: 'number', value: value.length }));
          for (const [key, part] of Object.entries(value).filter(([, each]) => each.visible !== false)) {
            const prop = nested.appendChild(make('ui-prop'));
            prop.setAttribute('type', 'dump');
            prop.render({ name: `[${key}]`, ...part });
          }
          return;
        }
        let control;
        if (type === 'Boolean') control = make('input', { type: 'checkbox', checked: value });
        else if (type === 'Enum') control = make('select');
        else if (type === 'Number') control = make('input', { type: 'number', value });
        else if (type === 'String') control = make('input', { type: 'text', value, size: 8 });
        else control = make('button', { textContent: 'uuid' in value ? type : Object.values(value).join(', ') });
        control.append(
          ...(enumList ?? []).map((item) => new Option(item.name, item.value, false, item.value === value)),
        );
        control.onchange = () => globalThis.setProperty(dump.path, control.checked);
        controls.append(control);
      }
    },
  );
  globalThis.Editor = {
    I18n: { getLanguage: () => language },
    Profile: { getProject: async () => modules },
    Message: { request: (...args) => globalThis.request(...args) },
  };
  const module = { exports: {} };
  // Specs that use files fill this in.
  globalThis.files = {};
  new Function('module', 'require', script)(module, (name) => ({ fs: { promises: globalThis.files } })[name]);
  const { template, style, $, update, close } = module.exports;
  const root = document.querySelector('div').attachShadow({ mode: 'open' });
  root.innerHTML = `<style>${style}</style>${template}`;
  const context = {
    $: Object.fromEntries(Object.entries($).map(([name, query]) => [name, root.querySelector(query)])),
  };
  globalThis.panel = { update: update.bind(context), close: close.bind(context) };
}

export async function openInspector(
  browser,
  scene,
  script,
  { language = 'en', modules, ready = /(Points|控制点) \d/, width = 380 } = {},
) {
  const page = await browser.newPage({ viewport: { width, height: 1250 } });
  page.setDefaultTimeout(10000);
  page.on('pageerror', (error) => scene.problems.push(error.stack));
  const inspector = {
    page,
    requests: [],
    /** Creator sends a fresh dump after each change. */
    update: async () =>
      page.evaluate(
        (json) => globalThis.panel.update(JSON.parse(json)),
        await scene.in((s) => JSON.stringify(s.dump())),
      ),
    async close() {
      await page.evaluate(() => globalThis.panel.close());
      await page.close();
    },
  };
  await page.exposeFunction('request', (...args) => {
    inspector.requests.push(args[2]);
    return scene.in((s, sent) => s.Editor.Message.request(...sent), args);
  });
  await page.exposeFunction('setProperty', async (path, value) => {
    await scene.in(
      (s, change) =>
        Promise.all(
          s.creator.selection.map((uuid) => s.Editor.Message.request('scene', 'set-property', { uuid, ...change })),
        ),
      { path, dump: { value } },
    );
    await inspector.update();
  });
  await page.setContent(
    '<body style="background: #2b2b2b; color: #ccc; font: 12px sans-serif; color-scheme: dark"><div></div>',
  );
  await page.evaluate('globalThis.__name = (target) => target');
  await page.evaluate(mount, { script, language, modules });
  await inspector.update();
  if (ready) await page.getByText(ready).waitFor();
  return inspector;
}
