import type { Table } from './table';

/** Errors that the editor side and the workbench throw in English. Most of theirs have the Chinese beside them. */
export const EDITOR: Table = {
  message: {
    'Cannot read {}: {message}': '无法读取{0}：{1}',
    'There is no kind of terrain called "{}".': '没有名为“{0}”的地形种类。',
    'There is no command called "{}".': '没有名为“{0}”的命令。',
    'There is no picture called "{}".': '没有名为“{0}”的图片。',
    'Cannot load art/{}.png: {message}': '无法加载 art/{0}.png：{1}',
    'it is not a list of entries that starts with a cc.SceneAsset or a cc.Prefab':
      '它不是以 cc.SceneAsset 或 cc.Prefab 开头的条目列表',
    'it refers to entry {}, which it does not have': '它引用了不存在的条目{0}',
    '{}: the prefab instances add up to over {#} nodes and components.': '{0}：预制体实例的节点和组件合计超过{1}个。',
  },
  phrase: {
    'The moved cuts.{}': '移动后的切割中的{0}',
  },
};
