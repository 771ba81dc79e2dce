import type { Table } from './table';

/** The messages about level files, patches and other saved data. */
export const LEVELS: Table = {
  message: {
    '{phrase} must be {phrase}, but is {phrase}.': '{0}必须是{1}，实际为{2}。',
    'The {source} is not valid JSON. {message}': '{0}不是有效的 JSON。{1}',
    'The {source} is given as bytes, but this platform has no TextDecoder. Give it as text.':
      '{0}以字节形式传入，但此平台没有 TextDecoder。请改用文本传入。',
    'The {source} is not Unicode text. Save it as UTF-8.': '{0}不是 Unicode 文本。请保存为 UTF-8。',
    'It is empty.': '内容为空。',
    'Save it as UTF-8 text.': '请保存为 UTF-8 文本。',
    'Line {#}: {message}': '第{0}行：{1}',
    '{phrase} cannot be used. {message}': '{0}无法使用。{1}',
    'it is not saved ink.': '这不是保存的墨迹。',
    'The ink cannot be restored: {message}': '无法恢复墨迹：{0}',
    '{phrase} must be a list.': '{0}必须是列表。',
    'The {source} is too large: it has {#} bytes, and the limit is 32 MB ({#}).':
      '{0}过大：共{1}字节，上限为 32 MB（{2}字节）。',
    'The level {phrase}, and one plain terrain is needed here. Load it with a TerrainLevel, or in Node a HeadlessLevel.':
      '该关卡{0}，而这里需要单个普通地形。请用 TerrainLevel 加载，在 Node 中则用 HeadlessLevel。',
    'The {source} has version {#}, and this CurveTexture2D reads up to {#}. Update it.':
      '{0}的版本是{1}，而当前的 CurveTexture2D 最高只能读取版本{2}。请升级。',
    'The level\'s part "{}" is kept, but has no effect. {message}': '关卡的部件“{0}”会保留，但不会生效。{1}',
    "The curve would have over {#} samples. Lower smoothness, raise the heightmap's worldScale, or use a shorter curve or fewer fine dabs.":
      '曲线的采样点将超过{0}个。请降低 smoothness、调大高度图的 worldScale，或缩短曲线、减少细密的笔触。',
    'The edit layers would take over {#} steps, because too many dabs lie on the same ground. Clear a layer, or use fewer or smaller dabs.':
      '同一处地面上的笔触过多，编辑图层的计算将超过{0}步。请清空某个图层，或使用更少、更小的笔触。',
    "The curve would have over {#} overlaps, because too much of it lies within its own thickness. Lower thickness or smoothness, raise the heightmap's worldScale, or spread the points out.":
      '曲线落在自身厚度内的部分过多，重叠将超过{0}处。请降低 thickness 或 smoothness、调大高度图的 worldScale，或把控制点分散开。',
    "The colliders would have over {#} pieces. Raise colliderTolerance, the heightmap's worldScale or the period of zones with a friction, or use a shorter curve.":
      '碰撞体将超过{0}块。请调大 colliderTolerance、高度图的 worldScale 或带摩擦系数的区域的 period，或缩短曲线。',
    'The styled edges would be over {#} px long. Use a shorter curve, or no style.':
      '样式边缘的长度将超过{0}像素。请缩短曲线，或不使用样式。',
    'The cuts would take over {#} corners to work out. Use fewer or smaller cuts and cut-outs, or overlap them less.':
      '计算切口所需的顶点将超过{0}个。请使用更少、更小的切口和镂空，或减少它们的重叠。',
    'The heightmap and the edit layers are left out. {message}': '高度图和编辑图层未生效。{0}',
    'The curve passes through one square of 256 px too often: it makes {#} strips there. Spread the points out.':
      '曲线穿过同一个 256 像素方格的次数过多，在其中形成了{0}条条带。请把控制点分散开。',
    'The frames could repeat over {#} times in view. Raise textureScale, or use fewer terrains.':
      '图片在视野内的重复次数可能超过{0}次。请调大 textureScale，或减少地形。',
    'There could be over {#} props in view. Raise spacing, or lower rowSize or margin.':
      '视野内的摆件可能超过{0}个。请调大 spacing，或调小 rowSize 或 margin。',
    'The ink would lie on over {#} triangles. Make less terrain paintable, lower smoothness, or use larger frames.':
      '墨水覆盖的三角形将超过{0}个。请减少可涂色的地形、降低 smoothness，或使用更大的图片。',
    'A surface takes no ink. {message}': '有一个表面无法涂色。{0}',
    'Only the first {#} places in view are tried for props. Use a larger spacing, or a smaller margin.':
      '只尝试了视野内的前{0}个摆件位置。请增大间距，或减小视野余量。',
    'The zones that repeat are left out. {message}': '重复的区域未生效。{0}',
    'In "{}" and the terrains before it: {message}': '在“{0}”及其之前的地形中：{1}',
    'The terrain has been destroyed.': '地形已被销毁。',
    '{} needs {}, which may be {}.': '{0}需要有{1}，其值可以是{2}。',
    'Art must be a SpriteFrame, a Prefab, a TerrainStyle or a Material, but is {phrase}.':
      '美术资源必须是 SpriteFrame、Prefab、TerrainStyle 或 Material，实际为{0}。',
    'Not saved: {phrase}. {phrase} or children.': '未保存：{0}。{1}或其子节点上的摆件。',
    'name must be text of 1 to {#} characters, but is {}.': 'name 必须是 1 到{0}个字符的文本，实际为{1}。',
    'The TerrainLevel has been destroyed.': 'TerrainLevel 已被销毁。',
    'The file "{}" is not loaded. {message}': '未加载文件“{0}”。{1}',
    'Move it to a node outside the terrains, or into a prefab.': '请把它移到地形之外的节点上，或放进预制体。',
    'The style "{}" is on "{}", which a load would destroy. {message}':
      '风格“{0}”位于“{1}”上，加载时该节点会被销毁。{2}',
    'The art table lacks {phrase}, so plain colour is drawn. Saving keeps the names.':
      '美术资源表中缺少{0}，因此以纯色绘制。保存时会保留这些名称。',
    'The level cannot be saved. "{}" is turned about x or y. Mirror it by its scale.':
      '无法保存关卡。“{0}”绕 x 轴或 y 轴旋转过。请改用缩放来镜像。',
    'The level has children nested over {#} deep.': '关卡的子级嵌套超过{0}层。',
    'The level has over {#} terrains.': '关卡的地形超过{0}个。',
    'The level has over {#} points.': '关卡的控制点超过{0}个。',
    'In "{}": {message}': '“{0}”中：{1}',
    '{} follows "{}", but {phrase}.': '{0}跟随“{1}”，但{2}。',
    '{} follows terrains that lead back to it.': '{0}跟随的地形最终又跟随了它自己。',
    '{} follows a chain of over {#} terrains.': '{0}的跟随链超过{1}个地形。',
    '{} has over {#} cut-outs.': '{0}的镂空超过{1}个。',
    '{} is a cut-out, {phrase}.': '{0}是镂空，{1}。',
    'The level cannot be saved. {message}': '无法保存关卡。{0}',
    '"{}" follows "{}", which is not in the level.': '“{0}”跟随的“{1}”不在关卡中。',
    '"{}" follows a terrain that has been destroyed. Remove it, or turn off its syncOnOff.':
      '“{0}”跟随的地形已被销毁。请移除它，或关闭它的 syncOnOff。',
  },
  source: {
    level: '关卡',
    file: '文件',
    patch: '补丁',
    section: '路段',
    'saved ink': '保存的墨迹',
    'saved list of level parts': '保存的关卡部件列表',
    'saved set of props': '保存的摆件记录',
  },
  phrase: {
    'The {source}': '{0}',
    'The saved cuts': '保存的切割',
    'The saved cuts.{}': '保存的切割中的{0}',
    'The imported heightmap': '导入的高度图',
    'The imported heightmap.{}': '导入的高度图中的{0}',
    missing: '空缺',
    'an object': '对象',
    'a list': '列表',
    'a number': '数字',
    'a name': '名称',
    'a digit': '数字字符',
    'a dab': '笔触',
    'a list of {#}': '含{0}项的列表',
    'a list of up to {#} items': '不超过{0}项的列表',
    'a number from {#} to {#}': '{0}到{1}之间的数字',
    'a whole number from {#} to {#}': '{0}到{1}之间的整数',
    'true or false': 'true 或 false',
    'text of up to {#} characters': '不超过{0}个字符的文本',
    'one of "{}"': '"{0}" 之一',
    'a colour such as "#80c040ff"': '形如 "#80c040ff" 的颜色',
    'a list of at least one outline': '至少含一条轮廓的列表',
    'a list of at least three x, y pairs': '至少含三对 x、y 的列表',
    'outlines that cover less': '覆盖范围更小的轮廓',
    'false in a section': 'false（在路段中）',
    'a list of 2 to {#} points in a section': '含 2 到{0}个点的列表（在路段中）',
    '{#} bytes as base64': '以 base64 表示的{0}个字节',
    "a tile's number of texels": '图块的像素数',
    "a tile's place": '图块的位置',
    "a tile's size": '图块的大小',
    'the number of texels': '像素数',
    "an edit layer's id": '编辑图层的 id',
    'a layer with fewer than {#} dabs': '笔触少于{0}个的图层',
    '"{}" in a level file': '"{0}"（关卡文件的标识）',
    'holds {#} terrains': '含有{0}个地形',
    'has a terrain with children or cut-outs': '的地形带有子级或镂空',
    'has a terrain that is turned or scaled': '的地形经过旋转或缩放',
    'the number {#}': '数字{0}',
    'nested at most {#} deep': '嵌套不超过{0}层的数据',
    'a part that this terrain can edit': '本地形可以编辑的部件',
    "an index in the terrain's {#} props": '该地形{0}组摆件中的一个索引',
    'no longer than {} ({#})': '不长于{0}（{1}项）的列表',
    "A file holds the terrains whose parent is the level or a terrain, and the props on a terrain's node":
      '文件只保存父节点是关卡或地形的地形，以及地形节点',
    '{} and {#} more': '{0}及另外{1}项',
    'several terrains are called so. Give one an "id"': '有多个地形叫这个名字。请给其中一个设置 "id"',
    'no terrain is called so': '没有叫这个名字的地形',
    'so it must be among the children of the terrain that it cuts': '因此必须是被它切割的地形的子级',
    'and so is its parent. Make it a later sibling of that': '它的父级也是镂空。请把它移到与父级同级、排在其后的位置',
    'but its parent follows another terrain. Put it under that one': '但它的父级跟随其他地形。请把它放到被跟随的地形下',
    'so it needs points of its own, and cannot follow': '因此需要自己的控制点，不能跟随其他地形',
    'so it needs "closed" and at least three points': '因此需要 "closed" 和至少三个控制点',
    'but its parent has others in parts.cuts.cutouts. Use one of the two ways':
      '但它的父级在 parts.cuts.cutouts 中还有其他镂空。两种方式请只用一种',
  },
};
