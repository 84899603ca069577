import type { MessageTable } from './table.ts';

/** The Compare page. */
export const compare = {
  'compare.title': ['Compare models', '模型对比'],
  'compare.lead': [
    'Two to six models side by side, on every dimension. Removed models can be compared too.',
    '并排对比二至六个模型的各项成绩，已移除的模型也可以加入。',
  ],
  'compare.add': ['Add a model', '添加模型'],
  'compare.need': [
    'Add one more model to compare.|Add two or more models, here or by ticking them in any ranking.',
    '还需添加至少 {count} 个模型。也可以在任意榜单中勾选。',
  ],
  'compare.count': ['Comparing {count} models.', '正在对比 {count} 个模型。'],
  'compare.full': ['Six is the most: remove one to add another.', '最多六个，移除一个后才能继续添加。'],
  'compare.elsewhere': ['not in this release', '本版本未收录'],
  'compare.from': ['figures from {release}', '数据来自 {release}'],
  'compare.removed': [
    '{model} has been removed from the board. These are its last figures, from {release}.',
    '{model} 已从榜单移除，这里是它在 {release} 的最后成绩。',
  ],
  'compare.absent': [
    '{model} is not in this release. Its figures are from {release}.',
    '本版本未收录 {model}，其成绩来自 {release}。',
  ],
  'compare.broken': [
    '† The test or the rule differs between the releases, so this figure is shown and not compared.',
    '† 两个版本的试题或规则不同，该成绩仅作展示，不参与比较。',
  ],
  'compare.notComparable': ['not comparable', '不可比'],
  'compare.partial': ['lacks a part', '缺少子项'],
  'compare.summary': ['At a glance', '概览'],
  'compare.expensesOn': ['Cost and speed on', '花费与速度取自'],
  'compare.profile': ['Domain profile', '领域画像'],
  'compare.profileText': ['The figures are in the table below.', '具体数据见下表。'],
  'compare.domains': ['Domains', '各领域'],
  'compare.record': ['Wins and losses', '胜负'],
  'compare.recordText': [
    'Wins – ties – losses of the row’s model against the column’s, on the finest dimensions that both have.',
    '行中模型对列中模型的 胜 – 平 – 负，按两者都有成绩的最细一级维度统计。',
  ],
  'compare.every': ['Every dimension', '全部维度'],
  'compare.order': ['Order', '排序'],
  'compare.byGap': ['Largest differences first', '差距从大到小'],
  'compare.byTree': ['As in the tree', '按维度层级'],
  'compare.gap': ['Difference', '差距'],
  'compare.best': [
    'The best of a row is bold, and the difference is from best to worst.',
    '每行最好的成绩以粗体显示，差距为最好与最差之差。',
  ],
  'compare.intervals': ['Small figures are 95% intervals.', '小字为 95% 置信区间。'],
  'compare.noIntervals': [
    'These scores come with no intervals, so a small difference may be chance.',
    '这些成绩没有置信区间，较小的差距可能出于偶然。',
  ],
  'compare.paired': ['On the same questions', '逐题对比'],
  'compare.pair': ['Pair', '对比对象'],
  'compare.versus': ['{a} and {b}', '{a} 与 {b}'],
} as const satisfies MessageTable;
