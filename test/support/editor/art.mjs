import { assetManager, ImageAsset, SpriteFrame, Texture2D } from 'cc';
import { DEFAULT_ART } from '../../../extensions/curve-texture-2d/source/scene/default-art.ts';
import dirt from '../../../extensions/curve-texture-2d/assets/art/dirt.png';
import grass from '../../../extensions/curve-texture-2d/assets/art/grass.png';
import rock from '../../../extensions/curve-texture-2d/assets/art/rock.png';
import rope from '../../../extensions/curve-texture-2d/assets/art/rope.png';

/** The default frames by name. Also answers `loadAny` for their uuids a moment later, as the editor's library does. */
export async function serveDefaultArt() {
  const frames = {};
  for (const [name, src] of Object.entries({ dirt, grass, rock, rope })) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const texture = Object.assign(new Texture2D(), { image: new ImageAsset(image) });
    frames[name] = Object.assign(new SpriteFrame(name), { texture, _uuid: DEFAULT_ART[name] });
  }
  assetManager.loadAny = (uuid, done) => {
    const frame = Object.values(frames).find((each) => each.uuid === uuid);
    setTimeout(() => done(frame ? null : new Error(`No asset ${uuid}`), frame));
  };
  return frames;
}
