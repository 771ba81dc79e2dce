import type { Table } from './table';

/** The messages of the runtime's base. */
export const BASE: Table = {
  message: {
    'The points must be in x order while sortInXDirection is on.': '开启 sortInXDirection 时，控制点必须按 x 排序。',
    'There is no point {}: the curve has no points.': '不存在控制点{0}：曲线没有任何控制点。',
    'A curve holds up to {#} control points, not {#}.': '一条曲线最多有{0}个控制点，不能有{1}个。',
    'controlPoints must be an array of { x, y }, but is {}.': 'controlPoints 必须是 { x, y } 的数组，实际为{0}。',
    'A terrain sends CurveTexture2D.CHANGED and the Contact2DType events, not "{}".':
      '地形只发送 CurveTexture2D.CHANGED 和 Contact2DType 事件，不发送“{0}”。',
    '{word} on "{}": {message}': '“{1}”上的{0}：{2}',
    '{} must be a {} or null, but is {phrase}.': '{0}必须是{1}或 null，实际为{2}。',
    'To get {phrase}, enable the "{phrase}" {phrase}': '如需{0}，请在{2}中勾选“{1}”。',
    '{phrase} must be a finite number from {#} to {#}, but is {}.': '{0}必须是{1}到{2}之间的有限数，实际为{3}。',
    '{phrase} must be a whole number from {#} to {#}, but is {phrase}.': '{0}必须是{1}到{2}之间的整数，实际为{3}。',
    '{phrase} must be a finite number, but is {}.': '{0}必须是有限数，实际为{1}。',
    'CurveTexture2D: {} was set to {#}, and is kept from {#} to {#}.':
      'CurveTexture2D：{0}被设为{1}，已限制在{2}到{3}之间。',
    'The "{}" feature of CurveTexture2D is not installed in this project. To bring it back, choose Extension > CurveTexture2D > Restore All Features in Creator, or run "curve-texture-2d install <project>". Slim afterwards to leave out the others.':
      '本项目未安装 CurveTexture2D 的“{0}”功能。如需恢复，请在 Creator 中选择“扩展 > CurveTexture2D > 恢复全部功能”，或运行“curve-texture-2d install <project>”。之后可再次精简，移除其他功能。',
    'Only the first {#} of {#} control points are used.': '共有{1}个控制点，只使用前{0}个。',
    'Control point {#} at {} is skipped: {phrase}.': '已跳过位于{1}的控制点{0}：{2}。',
    '{phrase} must be a Color, but is {}.': '{0}必须是 Color，实际为{1}。',
    'syncTarget "{}" has no CurveTexture2D to follow.': 'syncTarget“{0}”上没有可跟随的 CurveTexture2D。',
    'Following "{}" would make a cycle: it leads back to this terrain.': '跟随“{0}”会形成循环：它最终又跟随了本地形。',
    'Edits to its control points are ignored while its ground is generated.':
      '地面是自动生成的，对控制点的编辑会被忽略。',
    'Physics may fail at a z scale of 0. Use 1.': 'z 轴缩放为 0 时物理可能失效，请设为 1。',
    'Use a larger frame, or a whole power-of-two texture.': '请换用更大的图，或边长为 2 的幂的整张纹理。',
    'The frame repeats too often to be tiled, and is stretched. {message}':
      '图片重复次数过多，无法平铺，已改为拉伸。{0}',
  },
  phrase: {
    'The number of points to remove': '要删除的控制点数量',
    'The point index': '控制点索引',
    'The shape of point {#}.{}': '控制点{0}的{1}',
    'a {}': '{0}',
    'module in Project > Project Settings > Feature Cropping.': '“项目 > 项目设置 > 功能裁剪”',
    '2D physics': '2D 物理',
    'drawPath MESH in place of batched drawing': '用 drawPath MESH 代替合批绘制',
    'Basic 3D Features': '基础 3D 功能',
    'coordinates must be finite numbers within ±{#}': '坐标必须是 ±{0}以内的有限数',
  },
};
