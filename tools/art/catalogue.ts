import { barrel, blast, blueTank, clod, dot, drill, redTank, scorch, shell, water } from './artillery';
import { grass, rope } from './bands';
import { dirt, ice, mud, rock, sand, snow } from './grounds';
import { icon } from './icon';
import type { Picture } from './picture';
import { ball, bomb, carBody, coin, crate, fuelCan, jumpSign, plain, player, wheel } from './props';
import { boulder, bush, cloud, farHills, farPeaks, heightmap, pine, sky, snowman, tree } from './scenery';
import { CAVERN, FROST, MEADOW, styleAtlas } from './styles';

const SHIPPED = 'extensions/curve-texture-2d/assets/art';
const STYLES = 'extensions/curve-texture-2d/assets/features/styles/art';
const SAMPLES = 'assets/art';

/** Every generated image, by its path in the repository. */
export const CATALOGUE: Record<string, () => Picture> = {
  [`${SHIPPED}/dirt.png`]: dirt,
  [`${SHIPPED}/rock.png`]: rock,
  [`${SHIPPED}/snow.png`]: snow,
  [`${SHIPPED}/sand.png`]: sand,
  [`${SHIPPED}/mud.png`]: mud,
  [`${SHIPPED}/ice.png`]: ice,
  [`${SHIPPED}/grass.png`]: grass,
  [`${SHIPPED}/rope.png`]: rope,
  [`${STYLES}/style-meadow.png`]: () => styleAtlas(MEADOW),
  [`${STYLES}/style-cavern.png`]: () => styleAtlas(CAVERN),
  [`${STYLES}/style-frost.png`]: () => styleAtlas(FROST),
  [`${SAMPLES}/car-body.png`]: carBody,
  [`${SAMPLES}/wheel.png`]: wheel,
  [`${SAMPLES}/ball.png`]: ball,
  [`${SAMPLES}/crate.png`]: crate,
  [`${SAMPLES}/coin.png`]: coin,
  [`${SAMPLES}/bomb.png`]: bomb,
  [`${SAMPLES}/player.png`]: player,
  [`${SAMPLES}/fuel-can.png`]: fuelCan,
  [`${SAMPLES}/jump-sign.png`]: jumpSign,
  [`${SAMPLES}/plain.png`]: plain,
  [`${SAMPLES}/tree.png`]: tree,
  [`${SAMPLES}/pine.png`]: pine,
  [`${SAMPLES}/snowman.png`]: snowman,
  [`${SAMPLES}/bush.png`]: bush,
  [`${SAMPLES}/boulder.png`]: boulder,
  [`${SAMPLES}/cloud.png`]: cloud,
  [`${SAMPLES}/sky.png`]: sky,
  [`${SAMPLES}/far-hills.png`]: farHills,
  [`${SAMPLES}/far-peaks.png`]: farPeaks,
  [`${SAMPLES}/heightmap.png`]: heightmap,
  [`${SAMPLES}/red-tank.png`]: redTank,
  [`${SAMPLES}/blue-tank.png`]: blueTank,
  [`${SAMPLES}/barrel.png`]: barrel,
  [`${SAMPLES}/shell.png`]: shell,
  [`${SAMPLES}/drill.png`]: drill,
  [`${SAMPLES}/clod.png`]: clod,
  [`${SAMPLES}/blast.png`]: blast,
  [`${SAMPLES}/dot.png`]: dot,
  [`${SAMPLES}/scorch.png`]: scorch,
  [`${SAMPLES}/water.png`]: water,
  'extensions/curve-texture-2d/static/icon.png': icon,
};
