import type { Table } from './table';

/** The messages of the runtime's features, apart from those about files. */
export const FEATURES: Table = {
  message: {
    '{word} on "{}" needs a CurveTexture2D on the same node.': '“{1}”上的{0}需要同一节点上有 CurveTexture2D。',
    'Set its terrain, or put it under a node with a CurveTexture2D.':
      '请设置它的地形，或把它放到带有 CurveTexture2D 的节点下。',
    'It has no effect while the terrain follows another. Put it on that one.':
      '本地形跟随其他地形，因此它不会生效。请把它放到被跟随的地形上。',
    'points must be a list of points, but is {}.': 'points 必须是点的列表，实际为{0}。',
    'A polygon may have up to {#} points, but this one has {#}.': '多边形最多有{0}个点，这个却有{1}个。',
    'The polygon is too intricate. {message}': '多边形过于复杂。{0}',
    'A square of 256 px may hold up to {phrase}.': '每个 256 px 的方格最多容纳{0}。',
    'Its terrain follows another, and so is still drawn. Give it its own points.':
      '它的地形跟随其他地形，因此仍会绘制。请让它使用自己的控制点。',
    'Its terrain must be a loop. Turn on "closed", with at least three points.':
      '它的地形必须是闭合曲线。请开启“闭合”，并至少放置三个控制点。',
    'A cut may touch up to {#} squares of 256 px, and this one touches more.':
      '一次切割最多涉及{0}个 256 px 的方格，这次超出了。',
    'The DestructibleTerrain is disabled, so its ground cannot be cut.': 'DestructibleTerrain 已禁用，无法切割其地面。',
    'Ground was added where the picture in fillFrame is clear, so it is solid but invisible there. Give fillFrame a picture that is painted there too.':
      '添加地面的位置在 fillFrame 图片中是透明的，因此那里有碰撞却不可见。请为 fillFrame 指定在该处也有内容的图片。',
    'This terrain is a cut-out. Cut its parent instead.': '本地形是镂空。请改为切割它的父级地形。',
    'This terrain follows another. Cut that one, and this one is cut with it.':
      '本地形跟随其他地形。请切割被跟随的地形，本地形会随之切割。',
    "A terrain's cuts may touch up to {#} squares of 256 px.": '一个地形的全部切割最多涉及{0}个 256 px 的方格。',
    'A DestructibleTerrain sends DestructibleTerrain.SPLIT, not "{}".':
      'DestructibleTerrain 只发送 DestructibleTerrain.SPLIT，不发送“{0}”。',
    'Loose parts need the Box2D physics module to fall, and vanish without it.':
      '脱落的部分需要 Box2D 物理模块才能掉落，否则会直接消失。',
    'The DestructibleTerrain has been destroyed.': 'DestructibleTerrain 已被销毁。',
    'Its parent has no CurveTexture2D to cut.': '它的父节点上没有可切割的 CurveTexture2D。',
    'Terrains that follow a cut-out are neither drawn nor solid. Give them their own points, or use the rim of a DestructibleTerrain on the ground.':
      '跟随镂空的地形既不会绘制，也没有碰撞。请为它们设置自己的点，或使用地面上 DestructibleTerrain 的切口边缘。',
    'Its parent follows another terrain. Put it under that one.': '它的父级跟随其他地形。请把它放到被跟随的地形下。',
    'Its parent is a cut-out too. Make it a later sibling of that.':
      '它的父级也是镂空。请把它移到与父级同级、排在其后的位置。',
    'The outline of the cut ground could not be found. {message}': '无法求出切割后地面的轮廓。{0}',
    'heightFunction must be a function or null, but is {}.': 'heightFunction 必须是函数或 null，实际为{0}。',
    'sectionAt cannot be used inside heightFunction, on which the sections depend.':
      '手工路段依赖 heightFunction，因此不能在其中调用 sectionAt。',
    'A section must end at least {#} px to the right of its start, not {#} px.':
      '路段的终点至少要在起点右侧{0} px 处，实际为{1} px。',
    'A section is up to {#} px wide, not {#}.': '路段最宽{0} px，实际为{1} px。',
    'An endless level cannot be a section.': '无尽关卡不能用作路段。',
    'There can be {#} sections, not {#}.': '最多有{0}个路段，不能有{1}个。',
    'sections[{#}] is left out. {message}': '已忽略 sections[{0}]。{1}',
    'There can be {#} sections. Remove those left behind.': '最多有{0}个路段。请移除已经过的路段。',
    'The section at x = {#} would overlap the one from {#} to {#}.': '位于 x = {0}的路段会与{1}到{2}的路段重叠。',
    'That much endless ground has at least {#} points, and the limit is {#}.':
      '这么长的无尽地面至少有{0}个点，而上限是{1}个。',
    'The area inside the outline could not be found. {message}': '无法求出轮廓内部的区域。{0}',
    "An outline's coordinates must be finite numbers, but one is {}.": '轮廓的坐标必须是有限数，但其中一个是{0}。',
    'It crosses itself more than {#} times.': '它自相交超过{0}次。',
    'The clipping library stopped with error {}.': '多边形裁剪库因错误{0}而中止。',
    'It has {#} vertices and {#} bumps. {phrase}, so divide the terrain.':
      '它有{0}个顶点和{1}处凸起。{2}，请拆分地形。',
    'It has {#} pieces, and up to {#} can be joined, so divide the terrain.':
      '它有{0}个碎块，而最多只能合并{1}个，请拆分地形。',
    'The heightmap image cannot be read: its texture is empty, destroyed or not loaded.':
      '无法读取高度图：其纹理为空、已销毁或尚未加载。',
    'The heightmap image cannot be read: use a PNG, and turn off its texture compression.':
      '无法读取高度图：请使用 PNG，并关闭其纹理压缩。',
    'The heightmap image cannot be read, or is fully transparent.': '高度图无法读取，或完全透明。',
    'A heightmap has up to {#} texels a side, not {#} by {#}.': '高度图每边最多{0}个像素，实际为{1} × {2}。',
    'A brush needs texels that are at least half opaque.': '笔刷需要有不透明度至少为一半的像素。',
    'There is no InkField on this node or above it.': '此节点及其上级节点都没有 InkField。',
    'Saved ink was left out, for lack of a surface at: {}.': '以下位置没有表面，已忽略为其保存的墨迹：{0}。',
    'The atlas is full, so the density is lowered from {#} to {#}. {message}': '图集已满，密度已从{0}降至{1}。{2}',
    'For sharper ink, raise atlasSize or make less terrain paintable.':
      '如需更清晰的墨迹，请增大 atlasSize，或减少可涂色的地形。',
    'A brush must be a SpriteFrame with a texture.': '笔刷必须是带有纹理的 SpriteFrame。',
    'The brush "{}" needs an uncompressed texture with alpha.': '笔刷“{0}”需要带透明通道的未压缩纹理。',
    'The sheet is in a world already: remove it first.': '这片墨迹已属于一个世界：请先将其移除。',
    'name must be text of up to {#} characters, but is {phrase}.': 'name 必须是不超过{0}个字符的文本，实际为{1}。',
    'normal must have a direction, but is (0, 0).': 'normal 必须有方向，实际为 (0, 0)。',
    'only must be "shape" or "paint", but is {}.': 'only 必须是 "shape" 或 "paint"，实际为{0}。',
    'The layer "{}" is locked.': '图层“{0}”已锁定。',
    'The layer "{}" has been removed.': '图层“{0}”已被移除。',
    'A material takes a SpriteFrame as its frame.': '材质的 frame 必须是 SpriteFrame。',
    'The layer "{}" has none below it to merge into.': '图层“{0}”下方没有可合并的图层。',
    'A hidden layer cannot be merged with a visible one.': '隐藏的图层不能与可见的图层合并。',
    'A terrain has up to {#} materials.': '一个地形最多有{0}种材质。',
    'The dab lies outside the coordinate limits.': '笔触超出了坐标范围。',
    'In the layer "{}", {phrase}. The rest still applies.': '图层“{0}”中，{1}。其余内容仍然生效。',
    'A terrain has up to {#} edit layers.': '一个地形最多有{0}个编辑图层。',
    '{} is not a layer of this terrain.': '{0}不是本地形的图层。',
    'A layer holds up to {#} dabs.': '一个图层最多有{0}个笔触。',
    'In {word}, {phrase}.': '{0}中，{1}。',
    'Only the first {#} materials are used.': '只使用前{0}种材质。',
    'In material {#}, {message}': '材质{0}中，{1}',
    'Nothing can drive round its loop, because its ground fills the loop. Use a tangent render mode and no fill. The vertical mode works too, on an open curve that cannot be cut.':
      '回环被地面填满，无法绕行。请使用切线渲染模式，并且不要填充。若曲线不闭合，且不可切割，也可以使用垂直模式。',
    'It cannot move along a terrain that moves with it.': '它不能沿着随它一起移动的地形移动。',
    'dropThrough takes a Collider2D, not {}.': 'dropThrough 的参数必须是 Collider2D，实际为{0}。',
    'Its nodes have no effect while the ground is generated.': '地面是自动生成的，控制点节点不会生效。',
    'The curve keeps its shape until "{}" is back: {phrase}.': '在“{0}”回到有效位置之前，曲线保持原状：{1}。',
    'The preset must be one of {}, but is {}.': '预设必须是{0}之一，实际为{1}。',
    'filter must be a function or null, but is {}.': 'filter 必须是函数或 null，实际为{0}。',
    'The prop must be a Node, but is {}.': '摆件必须是 Node，实际为{0}。',
    'Only the first {#} props in view are shown. Use a larger spacing.': '只显示视野内的前{0}个摆件。请增大间距。',
    'filter failed at x = {#}, so that prop is shown. {}': 'filter 在 x = {0}处出错，因此仍显示该摆件。{1}',
    'Up to {#} removed props can be saved, not {#}.': '最多保存{0}个已移除的摆件，实际有{1}个。',
    'This PatchSender has been disposed of.': '此 PatchSender 已被释放。',
    'Patches need a CurveTexture2D or a HeadlessTerrain.': '补丁需要 CurveTexture2D 或 HeadlessTerrain。',
    'stylePrefab has no TerrainStyle on its root node.': 'stylePrefab 的根节点上没有 TerrainStyle。',
    'props must be a list of TerrainProps components.': 'props 必须是 TerrainProps 组件的列表。',
    '{} must be a {}, but is {phrase}.': '{0}必须是{1}，实际为{2}。',
    'style has no TerrainStyle on its node.': 'style 的节点上没有 TerrainStyle。',
    'The style prefab has no TerrainStyle on its root node.': '风格预制体的根节点上没有 TerrainStyle。',
    'props[{#}] has no TerrainProps on its node.': 'props[{0}] 的节点上没有 TerrainProps。',
    'Zone {#}: {message}': '区域{0}：{1}',
    'A zone must be an object such as { from, to }, but is {}.': '区域必须是形如 { from, to } 的对象，实际为{0}。',
    'to must be more than from, which is {#}, but is {#}.': 'to 必须大于 from（{0}），实际为{1}。',
    'period must be 0, or {phrase}, but is {#}.': 'period 必须为 0，或{0}，实际为{1}。',
    'A terrain has at most {#} zones.': '一个地形最多有{0}个区域。',
    'Only the first {#} zones are used.': '只使用前{0}个区域。',
    'Zone {#} is left out: {message}': '已忽略区域{0}：{1}',
  },
  phrase: {
    '{#} corners and {#} px of outline': '{0}个拐角和{1} px 的轮廓',
    'Vertices times bumps may be at most {#}': '顶点数与凸起数的乘积不能超过{0}',
    "The brush's width": '笔刷的宽度',
    "The brush's height": '笔刷的高度',
    "The number of the brush's alpha values": '笔刷透明度值的数量',
    "The sum of a transform's numbers": '变换中各数值之和',
    'The number of surfaces in an atlas of {#}': '尺寸为{0}的图集中的表面数量',
    'there are more than {#} dabs': '笔触超过{0}个',
    'dab {#}, {}, cannot be read': '无法读取笔触{0}（{1}）',
    'The layer index': '图层索引',
    'The material index': '材质索引',
    'the strength is {}': '强度为{0}',
    'The id': 'id',
    "at least {#} and the zone's length of {#}": '不小于{0}且不小于区域长度{1}',
  },
};
