// The platformer's terrains, which the sample scene and the workbench both show.
import { PointMode, type PointShape } from '../../extensions/curve-texture-2d/assets/base/curve/point-shape';
import { TerrainFill, type StyleSettings } from '../../extensions/curve-texture-2d/assets/features/styles/style';

/** x, y, and whether the point is a corner. */
type Place = readonly [x: number, y: number, isCorner?: boolean];

export interface Platform extends Partial<StyleSettings> {
  name: readonly [english: string, chinese: string];
  style: 'meadow' | 'cavern' | 'frost';
  closed: boolean;
  oneWay?: boolean;
  points: (readonly [x: number, y: number])[];
  shapes: Partial<PointShape>[];
}

const SHARP = true;

function outline(...places: Place[]): Pick<Platform, 'points' | 'shapes'> {
  return {
    points: places.map(([x, y]) => [x, y]),
    shapes: places.map(([, , isCorner]) => (isCorner ? { mode: PointMode.CORNER } : {})),
  };
}

// prettier-ignore
export const PLATFORMS: Platform[] = [
  {
    name: ['Ground', '地面'], style: 'meadow', closed: false, baseLine: -900,
    ...outline(
      [-1500, 130], [-560, 130, SHARP], [-560, -10, SHARP], [-590, -170, SHARP], [-400, -200], [-220, -170], [-40, -215],
      [120, -220, SHARP], [120, -110, SHARP], [380, -110, SHARP], [380, -250, SHARP], [600, -260], [860, -180], [1100, -220],
      [1420, -220], [2400, -220],
    ),
  },
  {
    name: ['Ledge', '平台'], style: 'meadow', closed: true, seed: 3,
    ...outline([-330, 60, SHARP], [-180, 72], [-30, 60, SHARP], [-50, -10], [-170, -52], [-305, -14]),
  },
  {
    name: ['Ice block', '冰台'], style: 'frost', closed: true,
    ...outline([110, 190, SHARP], [350, 190, SHARP], [350, 90, SHARP], [110, 90, SHARP]),
  },
  {
    name: ['Crag', '岩台'], style: 'cavern', closed: true,
    ...outline([460, 60, SHARP], [600, 85], [760, 60, SHARP], [735, -30], [610, -70], [480, -25]),
  },
  {
    name: ['One-way ledge', '单向平台'], style: 'frost', closed: true, oneWay: true,
    ...outline([-530, -40, SHARP], [-455, -32], [-380, -40, SHARP], [-380, -84, SHARP], [-530, -84, SHARP]),
  },
];

// prettier-ignore
export const CAVE: Platform = {
  name: ['Cave', '洞穴'], style: 'cavern', closed: true, fill: TerrainFill.CAVE, margin: 200,
  ...outline([1610, -150, SHARP], [1800, -180], [2020, -150, SHARP], [2040, 20], [1820, 110], [1600, 30]),
};

export const PLAYER_START = { x: -300, y: -130 };
