import { say, type Words } from '../app/language';
import { button, element } from './dom';

/** Asks in a dialog. Gives undefined if it is cancelled. */
export function ask<Answer>(question: Words, answers: [Answer, Words][]): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const choices = [...answers, [undefined, { en: 'Cancel', zh: '取消' }] as const];
    const buttons = choices.map(
      ([answer, name]) => button({ name, press: () => (resolve(answer), dialog.close()) }).element,
    );
    const dialog = element(
      'dialog',
      {},
      element('p', {}, say(question)),
      element('div', { className: 'row' }, ...buttons),
    );
    dialog.onclose = () => (resolve(undefined), dialog.remove());
    // The keys belong to the dialog, not to the level behind it.
    dialog.onkeydown = (event) => event.stopPropagation();
    document.body.appendChild(dialog).showModal();
  });
}
