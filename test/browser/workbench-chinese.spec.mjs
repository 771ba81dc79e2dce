import { expect } from 'chai';
import { fixture } from '../support/imports.mjs';
import { drop, told } from '../support/workbench-files.mjs';
import { useWorkbench } from '../support/workbench.mjs';

const level = (...terrains) => JSON.stringify({ format: 'curve-texture-2d', version: 2, terrains });

describe('workbench: in Chinese', function () {
  this.timeout(180_000);
  const open = useWorkbench();

  const answerTo = (user, name, content) => drop(user, name, content).then(() => told(user, name));

  it("gives a bad file's cause in Chinese, and the user's own text as it is", async () => {
    const user = await open({ lang: 'zh' });
    for (const [name, content, cause] of [
      ['empty.json', '', '关卡不是有效的 JSON。内容为空。'],
      [
        'named.json',
        level({ name: 'It is empty.', points: '<b>a list</b>' }),
        '“It is empty.”中：terrains[0].points 必须是列表，实际为 "<b>a list</b>"。',
      ],
      ['path.svg', '<svg height="9"><path d="M0 0 L"/></svg>', '第 1 行的 path：它的路径数据有误：位置 6 处缺少参数。'],
      ['bad.zip', 'PK', '无法解压这个 zip。 zip 数据无效'],
      ['table.csv', '0,0\n9,far\n20,5', '第 2 行："far" 不是数字。'],
    ]) {
      expect(await answerTo(user, name, content)).to.equal(`未能打开 ${name}。${cause}`);
    }
  });

  it("translates this browser's own words for broken JSON", async () => {
    const user = await open({ lang: 'zh' });
    const text = fixture('map.json').toString();
    const broken = [
      '{"a": 1,}',
      '{"a" 1}',
      '{"a": "b',
      '{"a": [1 2]}',
      "{'a': 1}",
      '{"a": x}',
      '{"a": 1} 2',
      '{"a": "\\q"}',
    ];
    for (const [i, json] of [...broken, text.slice(0, 200), text.slice(0, -3)].entries()) {
      const message = await answerTo(user, `${i}.json`, json);
      expect(message).to.include('不是有效的 JSON。');
      expect(message, message).to.not.match(/[a-z]{2} [a-z]{2}/i);
    }
  });
});
