export { InkBody } from './engine/InkBody';
export { InkField } from './engine/InkField';
export { InkSurface } from './engine/InkSurface';
export type { InkShot, InkShotOptions } from './shots';
