import { completeSettings, integer, point, real } from '../../base/terrain/schema';
import { SEED } from '../random/random';
import type { Schema } from '../../base/terrain/schema';
import { TEAM_COUNT } from './cells';

/** The numbers that decide what ink does. A server must use the same ones as its clients. */
export interface InkSettings {
  /** The width and height of the ink texture, in texels, from 256 to 4096. */
  atlasSize: number;
  /** Texels to a world pixel, from 0.01 to 4. It is lowered when the atlas is full. */
  density: number;
  /** The random seed for brushes and drips. A whole number. */
  seed: number;
  /** A hit that is more than this many degrees from the surface's normal uses a long brush. */
  grazingAngle: number;
  /** How many times longer a long brush gets when the hit is along the surface, from 1 to 8. */
  maxStretch: number;
  /** Ink flows down slopes that are steeper than this, in degrees. */
  flowAngle: number;
  /** How far ink can flow down a wall, in steps of one world pixel. Up to 1000. 0 turns flow off. */
  flowSteps: number;
  /** World pixels a second squared. Shots fall with it, and ink runs along it. */
  gravityX: number;
  gravityY: number;
  /** The time that ripples take to fade, in seconds. */
  wakeTime: number;
}

export const MAX_RADIUS = 4096;
const MAX_GRAVITY = 1e6;

/** The component has gravity as one property. */
export const INK_FIELD_SCHEMA = {
  seed: SEED,
  atlasSize: integer(['Atlas Size', '图集尺寸'], 2048, 256, 4096, 256),
  density: real(['Density', '纹素密度'], 1, 0.01, 4, 0.05),
  grazingAngle: real(['Grazing Angle', '掠射角'], 55, 0, 90, 1),
  maxStretch: real(['Max Stretch', '最大拉伸'], 2, 1, 8, 0.1),
  flowAngle: real(['Flow Angle', '流淌坡度'], 30, 0, 90, 1),
  flowSteps: real(['Flow Steps', '流淌步数'], 64, 0, 1000, 1),
  wakeTime: real(['Wake Time', '尾迹时长'], 0.7, 0.01, 60, 0.1),
  gravity: point(['Gravity', '重力'], 0, -1500, MAX_GRAVITY),
};

const { gravity, ...numbers } = INK_FIELD_SCHEMA;

export const INK_SCHEMA: Schema<InkSettings> = {
  ...numbers,
  gravityX: real(gravity.label, gravity.fallback.x, gravity.min, gravity.max),
  gravityY: real(gravity.label, gravity.fallback.y, gravity.min, gravity.max),
};

export const DEFAULT_INK_SETTINGS: Readonly<InkSettings> = completeSettings(INK_SCHEMA);

export const INK_BODY_SCHEMA = {
  team: integer(['Team', '队伍'], 0, 0, TEAM_COUNT - 1),
  foot: point(['Foot', '脚底位置']),
  wakeRadius: real(['Wake Radius', '尾迹半径'], 20, 0, MAX_RADIUS, 1),
};

/** Rounded, because JavaScript engines differ in the last bits of a sine. */
export function sineOf(degrees: number): number {
  return Math.round(Math.sin((degrees * Math.PI) / 180) * 1e6) / 1e6;
}
