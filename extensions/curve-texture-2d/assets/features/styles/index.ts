export { EdgeJoin } from '../../base/band/band-spec';
export { StyledTerrain } from './engine/StyledTerrain';
export { EdgeRule, TerrainStyle } from './engine/TerrainStyle';
export { TerrainFill } from './style';
