export { fitStroke } from './stroke';
