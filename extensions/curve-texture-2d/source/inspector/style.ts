export const ROW_HEIGHT = 24;

// The variables are Creator's theme. The fallbacks are close to its dark one.
export const STYLE = `
[hidden] { display: none !important; }
.root { position: relative; }
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
details { margin-top: 6px; }
summary { padding: 3px 0; font-weight: bold; cursor: pointer; outline: none; user-select: none; }
details > .body { padding-left: 10px; }
ui-prop, .labelled, .buttons, .hint, .counts, .points { margin-top: 4px; }
.labelled { display: flex; }
.labelled > .name {
  flex: none; width: var(--left-width, 35%); line-height: 20px; overflow: hidden; text-overflow: ellipsis;
}
.controls, .buttons { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; }
.controls { flex: 1; min-width: 0; }
.controls > button, .buttons > button, .controls > select { flex: 1 1 auto; }
.controls > input[type='number'] { flex: 1; width: 0; }
button, select, input[type='number'] {
  box-sizing: border-box; height: 20px; min-width: 0; padding: 0 4px; font: inherit; color: inherit; outline: none;
  border: 1px solid var(--color-normal-border, #171717); border-radius: 2px;
  background: var(--color-normal-fill-emphasis, #1f1f1f);
}
input::-webkit-inner-spin-button { display: none; }
button { padding: 0 8px; white-space: nowrap; cursor: pointer; background: var(--color-default-fill, #454545); }
button:hover:enabled { filter: brightness(1.25); }
button[aria-pressed='true'] { color: #fff; background: var(--color-info-fill, #227f9b); }
button:disabled { cursor: default; opacity: 0.4; }
button:focus-visible, select:focus, input:focus { border-color: var(--color-focus-border, #fd942b); }
.hint, .counts { line-height: 1.4; opacity: 0.75; }
.counts > span { white-space: nowrap; }
.warning {
  margin-top: 4px; padding: 4px 8px; line-height: 1.4; user-select: text;
  border-left: 3px solid #e8a33d; background: #e8a33d22;
}
.warning.error { position: sticky; top: 0; z-index: 1; color: #fff; border-color: #e5484d; background: #6b2327; }
.point {
  display: grid; grid-template-columns: 28px 1.2fr 1.2fr minmax(60px, 1.3fr) minmax(36px, 0.8fr) minmax(56px, 1.2fr) 25px;
  gap: 2px; align-items: center;
  box-sizing: border-box; width: 100%; height: ${ROW_HEIGHT}px; padding-right: 2px;
}
.point > input[type='color'] { height: 18px; padding: 0; }
.point > * { width: 100%; min-width: 0; }
/* The browser's own arrow would cover a third of so narrow a list. */
.point > select {
  appearance: none; padding: 0 9px 0 2px; background-repeat: no-repeat; background-position: right 2px center;
  background-size: 6px 4px; background-image: conic-gradient(from -37deg at bottom, currentColor 74deg, #0000 0);
}
.point > .index { text-align: center; line-height: ${ROW_HEIGHT}px; cursor: pointer; user-select: none; }
.point.heading { padding-right: 12px; text-align: center; opacity: 0.75; }
.point.selected { background: #ffb02055; }
.scroller { overflow: hidden scroll; background: #0002; }
.scroller::-webkit-scrollbar { width: 10px; }
.scroller::-webkit-scrollbar-thumb { border-radius: 5px; background: #8888; }
.scroller > div { position: relative; }
.scroller .point { position: absolute; }
`;
