// What can be done with the user's pictures once they are read.
import { texture } from '../app/art';
import { say, type Words } from '../app/language';
import type { Pictures } from '../app/pictures';
import type { Stage } from '../app/stage';
import { setSheet, sheetOf, styleOf } from '../terrain/styles';
import type { Terrain } from '../terrain/terrain';
import { foundArt } from '../terrain/terrain-art';
import { button, element, type Control } from '../ui/dom';
import { noteOn } from './level-file';

export type PictureUse = 'spFrame' | 'fillFrame' | 'style' | 'keep';

/** What a new picture can be to the selected terrain. */
export function pictureUses(terrain: Terrain | undefined): [PictureUse, Words][] {
  const uses: [PictureUse, Words][] = [];
  if (terrain) {
    const name = say(terrain.name);
    uses.push(['spFrame', { en: `The texture of ${name}`, zh: `${name}的纹理` }]);
    if (terrain.source.properties.closed) uses.push(['fillFrame', { en: `The fill of ${name}`, zh: `${name}的填充` }]);
    uses.push(['style', { en: `The style sheet of ${name}`, zh: `${name}的风格图集` }]);
  }
  return [...uses, ['keep', { en: 'A picture for later', zh: '备用图片' }]];
}

/** One undo step. A picture takes the place of any other with its name. Returns what the user should know. */
export function addPictures(stage: Stage, pictures: Pictures, use: PictureUse): Words[] {
  const names = [...pictures.keys()];
  const taken = new Set([...stage.pictures.keys(), ...foundArt(stage.terrains)]);
  const replaced = names.filter((name) => taken.has(name));
  const terrain = use === 'keep' ? undefined : stage.selected;
  const snapshot = () => {
    const restorers = [stage.snapshot(), ...(terrain ? [terrain.snapshot(), snapshotStyle(terrain)] : [])];
    return () => restorers.forEach((restore) => restore());
  };
  stage.history.change(snapshot, () => {
    stage.setPictures(new Map([...stage.pictures, ...pictures]));
    if (!terrain) return;
    // A style would hide the texture.
    wear(terrain, use === 'style' ? names[0] : null);
    if (use !== 'style') terrain.set({ [use]: names[0] });
  });
  return [
    ...noteOn(names, { en: 'Now in the lists of textures and styles', zh: '已加入纹理和风格列表' }),
    ...noteOn(replaced, { en: 'Replaced in this level', zh: '已在此关卡中替换' }),
  ];
}

/** The level's pictures, each with a button that removes it. */
export function pictureList(stage: Stage): Control {
  const rows = Array.from(stage.pictures, ([name, { key }]) => {
    const remove = () => stage.setPictures(new Map([...stage.pictures].filter(([other]) => other !== name)));
    const { element: cross } = button({
      name: { en: `Remove the picture ${name}`, zh: `移除图片 ${name}` },
      icon: 'M6 6l12 12M18 6 6 18',
      once: true,
      press: () => stage.history.change(stage.snapshot, remove),
    });
    const thumbnail = element('img', { src: texture(key).source.resource.src, alt: '' });
    return element('div', { className: 'picture' }, thumbnail, element('span', {}, name), cross);
  });
  return { element: element('div', {}, ...rows) };
}

function wear(terrain: Terrain, sheet: string | null): void {
  if (sheet !== null) setSheet(terrain, sheet);
  styleOf(terrain).load(sheet === null ? null : {});
}

function snapshotStyle(terrain: Terrain): () => void {
  const sheet = sheetOf(terrain);
  return () => wear(terrain, sheet);
}
