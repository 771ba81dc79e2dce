import { version } from '../../package.json';
import { ask, callScene, copyText, creatorVersion, engineModules, probeEditor } from '../creator/editor-api';
import { croppingWarnings } from '../modules';
import type { Warning } from '../protocol';
import { t } from '../text';

const NO_ANSWER: Warning = {
  problem: ['The scene script did not answer.', '场景脚本没有响应。'],
  remedy: [
    'Open a scene, or reload the extension in the Extension Manager.',
    '请打开场景，或在扩展管理器中重新加载本扩展。',
  ],
};
const NOT_LOADED: Warning = {
  problem: ['The CurveTexture2D component is not loaded.', 'CurveTexture2D 组件尚未加载。'],
  remedy: [
    'Fix any script error in the console, then restart Creator.',
    '请修复控制台中的脚本错误，然后重启 Creator。',
  ],
};
const CALLS_MISSING: Warning = {
  problem: ['This Creator version lacks editor calls that we use.', '当前 Creator 版本缺少本扩展用到的编辑器接口。'],
  remedy: [
    'If the handles do not work, edit with the point table or with point nodes, and send us this report.',
    '如果控制柄不可用，请改用控制点表格或控制点节点，并把此报告发给我们。',
  ],
};

export async function checkSetup(): Promise<void> {
  const probe = await callScene('probe').catch(() => undefined);
  const modules = await engineModules();
  const calls = Object.entries({ ...probeEditor(), ...probe?.calls });
  const warnings = croppingWarnings(modules, true);
  if (!probe) warnings.push(NO_ANSWER);
  else if (!probe.componentLoaded) warnings.push(NOT_LOADED);
  if (calls.some(([, present]) => !present)) warnings.push(CALLS_MISSING);

  const report = [
    `CurveTexture2D ${version}, Creator ${creatorVersion()}, ${process.platform} ${process.arch}`,
    ...warnings.map(({ problem, remedy }) => `! ${t(problem)} ${t(remedy)}`),
    `Engine modules: ${modules ? modules.join(' ') : 'defaults'}`,
    ...calls.map(([name, present]) => `${present ? 'ok' : 'MISSING'} ${name}`),
  ].join('\n');
  const verdict =
    warnings.length > 0
      ? t(['Something needs attention.', '发现需要处理的问题。'])
      : t(['All is set up.', '环境正常。']);
  if ((await ask(verdict, report, [t(['Copy Report', '复制报告']), t(['Close', '关闭'])])) === 0) copyText(report);
}
