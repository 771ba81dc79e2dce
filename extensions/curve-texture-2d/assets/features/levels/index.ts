import { LEVELS } from '../../base/terrain/terrain';
import { levelOf } from './level';

LEVELS.code = levelOf;
