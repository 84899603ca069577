import type { MessageTable } from './table.ts';

/** The method page. */
export const method = {
  'method.lead': [
    'Where the figures come from, and every rule that is applied to them.',
    '数据从何而来，以及对数据使用的每一条规则。',
  ],
  'method.source': ['Whose figures these are', '数据归属'],
  'method.publisher': ['Publisher', '发布方'],
  'method.paper': ['Paper', '论文'],
  'method.totals': ['Scores and totals', '得分与总分'],
  'method.totalsText': [
    'A figure that the publisher gives always stands. Any other total is worked out from its unrounded parts by the rule below, which each ranking also states. A test that was not run is shown as a dash, never as zero, and a planned (TODO) dimension counts in no total.',
    '发布方给出的数值一律保持原样。其余总分按下表的规则由未取整的子项算出，各榜单页面也会注明所用规则。未运行的测试显示为短横线，绝不记为零分；待评测的维度不计入任何总分。',
  ],
  'method.ranks': ['Rounding and ranks', '取整与名次'],
  'method.ranksText': [
    'A figure is reduced to 12 significant digits, then rounded half away from zero. Ranks follow the displayed figure: equal figures share a rank and the next rank is skipped, as in 1, 1, 3. A baseline is shown in its place and takes no rank. Sorting and filtering a table do not change the ranks in it.',
    '数值先保留 12 位有效数字，再四舍五入。名次以显示的数值为准：数值相同则名次并列，其后的名次顺延，如 1、1、3。基线模型按得分列出，但不占名次。排序和筛选不会改变表中的名次。',
  ],
  'method.uncertainty': ['Uncertainty', '不确定性'],
  'method.intervalsText': [
    'Intervals are 95%. A published interval is shown as given. Where each question is right or wrong and their number is known, the interval is Wilson’s. Where questions are graded, repeated or clustered, it comes from their spread, by Student’s t. Otherwise it is 1.96 standard errors either way, if one is given. A total’s interval combines its parts’ intervals in quadrature, each side by itself, assuming that the parts are independent. With no sample size and no error, no interval is shown.',
    '置信水平均为 95%。已发布的置信区间按原值显示。若每题只分对错且题数已知，则使用 Wilson 区间；若题目按程度给分、重复运行或分属题组，则由逐题结果按 t 分布算出；其余情况下，在提供了标准误时取得分上下各 1.96 个标准误。总分的置信区间由各子项的区间按平方和开方合成，上下两侧分别计算，并假定各子项相互独立。既无样本量也无误差时，不给出置信区间。',
  ],
  'method.rangesText': [
    'Two models are told apart only where both have intervals and these do not overlap. A model’s plausible ranks run from just after the models that are clearly better to just before those that are clearly worse.',
    '只有两个模型都有置信区间且互不重叠时，才认为二者可以区分。“可能的名次”从所有明显更好的模型之后起，到所有明显更差的模型之前止。',
  ],
  'method.pairedText': [
    'This is cautious: a paired test on the same questions can separate models whose intervals overlap.',
    '这一判断偏保守：在相同题目上做配对检验，有时能区分区间重叠的模型。',
  ],
  'method.ratingIntervalsText': [
    'Intervals are 95%. A rating’s interval is shown as given. Otherwise it is 1.96 standard errors either way, if one is given. With neither, no interval is shown.',
    '置信水平均为 95%。评分的置信区间按原值显示；没有区间但提供了标准误时，取评分上下各 1.96 个标准误；两者都没有时，不给出置信区间。',
  ],
  'method.items': ['Questions and answers', '题目与回答'],
  'method.itemsText': [
    'An underlined score has per-question records, and links to the questions that the model got wrong. Where the records are the whole run, the score is counted from them or checked against them; otherwise they only illustrate it. Repeated runs are averaged per question, and errors are clustered where questions belong together.',
    '带下划线的得分附有逐题记录，点击可查看该模型答错的题目。若记录涵盖完整的一轮评测，得分即由记录统计或据此核对；否则记录仅作示例。重复运行按题取平均，成组的题目按聚类计算误差。',
  ],
  'method.noItemsText': [
    'These figures come without per-question records that can be shown. So no score links to its failures, and this site has no failure library.',
    '这些数据没有附带可公开的逐题记录，因此得分不会链接到错题，本站也不设错题库。',
  ],
  'method.releases': ['Releases and citing', '版本与引用'],
  'method.sealsText': [
    'Every release has pinned pages, and a digest of its figures and rules. Once a release is sealed the site cannot be built with any of them changed. A mistake is put right by a new release; the old one keeps its figures and links to the correction.',
    '每个版本都有固定页面，以及由其数据和规则算出的校验值。版本一经封存，任何改动都会使站点无法生成。发现错误时会发布新的勘误版本；原版本保留原始数据，并链接到勘误。',
  ],
  'method.causesText': [
    'The changelog explains a move by going from one release to the next in steps, and ranking after each: the rule changes, then the model’s own scores, then the roster, which means who else is listed and how they scored. Scores in newly counted dimensions belong to the rule.',
    '更新记录将两个版本之间的变化分步施加，每一步后重新排名，以此解释名次的变动：先是规则，再是模型自身的成绩，最后是其他模型（哪些模型在榜，以及它们的成绩）。新计入维度的成绩归为规则调整。',
  ],
  'method.dataText': [
    'Everything on this site can be downloaded. The command under the table checks a release’s file against its digest.',
    '本站的全部数据均可下载。表格下方的命令可按校验值核对下载的版本文件。',
  ],
  'method.file': ['File', '文件'],
  'method.holds': ['Holds', '内容'],
  'method.schema': ['Schema', '格式定义'],
  'method.file.releases': ['Every release, with its date and digest', '全部版本及其日期和校验值'],
  'method.file.release': [
    'One release’s tree, models, scores and ranks',
    '单个版本的维度树、模型、得分和名次',
  ],
  'method.file.dimensions': ['The latest dimensions', '最新的维度列表'],
  'method.file.models': ['Every model that has been listed', '收录过的全部模型'],
  'method.file.csv': ['The latest standings, for a spreadsheet', '最新排名，可用电子表格打开'],
} as const satisfies MessageTable;
