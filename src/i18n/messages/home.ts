import type { MessageTable } from './table.ts';

/** The front page, and the rankings that are placed in a board's own pages. */
export const home = {
  'nav.home': ['Home', '首页'],
  'home.ranking': ['Leaderboard', '查看榜单'],
  'home.paper': ['Paper', '论文'],
  'home.code': ['Code', '代码'],
  'home.data': ['Data', '数据'],
  'home.equal': ['Equal contribution', '同等贡献'],
  'home.corresponding': ['Corresponding author', '通讯作者'],
  'home.cite': ['Cite this work', '引用本工作'],
  'home.copy': ['Copy BibTeX', '复制 BibTeX'],
  'placed.first': ['First {shown} of {count}', '共 {count} 个，显示前 {shown} 个'],
  'placed.near': ['≈ cannot be told from the leader', '≈ 表示与第一名无法区分高下'],
  'placed.whole': ['Full ranking', '完整榜单'],
  'dataset.about': [
    'The dataset holds every model’s scores in this release and the rules that rank them, and can be downloaded as JSON.',
    '本数据集收录该版本中各模型在每个评测维度上的得分，以及据此计算总分和排名的规则，可下载完整的 JSON 文件，用于核对、引用和进一步分析。',
  ],
} as const satisfies MessageTable;
