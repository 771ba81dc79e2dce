import { LEVELS } from '../../base/terrain/levels-slot';
import { levelOf } from './level';

LEVELS.code = levelOf;
