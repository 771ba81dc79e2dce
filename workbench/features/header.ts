import { language, say, setLanguage } from '../app/language';
import type { Feature } from '../app/workbench';
import { button, byId, element } from '../ui/dom';

/** Keeps the address in step, so that it can be shared. */
function remember(name: string, value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(null, '', address);
}

/** Scene tabs, undo, the language, and the tool's hint. */
const header: Feature = (bench) => {
  for (const [id, { name, order }] of bench.scenes) {
    const press = () => bench.show(id);
    bench.addControl('scenes', order, () => {
      const tab = button({ name, press, pressed: () => bench.stage.id === id });
      // On a phone the tabs scroll. This runs once the tab is on the page.
      if (bench.stage.id === id) queueMicrotask(() => tab.element.scrollIntoView({ block: 'nearest' }));
      return tab;
    });
  }

  bench.on('scene', () => remember('scene', bench.stage.id));

  const travel = (direction: 'undo' | 'redo') => {
    bench.tell('');
    // In the middle of a drag, undo takes back that drag alone.
    if (!bench.gestures.cancel()) bench.stage.history[direction]();
  };
  bench.addButton('header', 50, {
    name: { en: 'Undo', zh: '撤销' },
    icon: 'M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
    press: () => travel('undo'),
    enabled: () => bench.stage.history.canUndo,
  });
  bench.addButton('header', 51, {
    name: { en: 'Redo', zh: '重做' },
    icon: 'm15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3',
    press: () => travel('redo'),
    enabled: () => bench.stage.history.canRedo,
  });
  bench.on('key', (event) => {
    const key = event.key.toLowerCase();
    if (event.type !== 'keydown' || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return false;
    travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    return true;
  });

  bench.addButton('header', 90, {
    name: { en: '中文', zh: 'English' },
    press() {
      setLanguage(language() === 'en' ? 'zh' : 'en');
      remember('lang', language());
      bench.rebuildControls();
    },
  });
  bench.addButton('header', 95, {
    name: { en: 'Show or hide the panel', zh: '显示或隐藏面板' },
    icon: 'M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M15 4v16',
    press: () => byId('panel').toggleAttribute('hidden'),
  });

  let isTouch = matchMedia('(pointer: coarse)').matches;
  window.addEventListener('pointerup', ({ pointerType }) => {
    isTouch = pointerType === 'touch';
    bench.invalidate();
  });
  bench.addControl('hint', 0, () => {
    const text = element('span');
    return {
      element: text,
      refresh() {
        const { tool } = bench;
        const hint = tool ? say((isTouch && tool.touchHint) || tool.hint) : '';
        if (text.title !== hint) text.textContent = text.title = hint;
      },
    };
  });
};

export default header;
