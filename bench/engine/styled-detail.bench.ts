// Styled hills seen from far away, with a `detailError` of one screen pixel against full detail.
import { StyledTerrain, TerrainStyle } from '../../extensions/curve-texture-2d/assets';
import { hills, SPACING } from '../support/hills';
import { ratio, type Row } from '../support/measure';
import { ours } from '../support/ours';
import { addNode, look, settle, whiteFrame } from '../support/scene';

const POINTS = 200;

export function run(): Promise<Row[]> {
  look((POINTS * SPACING) / 2, 0, POINTS * SPACING);
  const { component, node } = ours(hills(POINTS), { mode: 'vertical', colliders: false });
  const style = Object.assign(addNode('Style').addComponent(TerrainStyle), { sheet: whiteFrame(512, 512).texture });
  node.addComponent(StyledTerrain).style = style;
  const [full, thinned] = [0, 1].map((detailError) => {
    component.detailError = detailError;
    settle();
    return component.runtime.terrain.mesh!.meshes.toArray().reduce((sum, { vertexCount }) => sum + vertexCount, 0);
  });
  const name = 'Vertices of 20,000 px of styled hills on one screen, thinned against not';
  return Promise.resolve([ratio(name, thinned, full, 'vertices', { atMost: 0.75 })]);
}
