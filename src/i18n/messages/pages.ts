import type { MessageTable } from './table.ts';

/** The pages of models, coverage and releases, and the page for a wrong address. */
export const pages = {
  'missing.title': ['Page not found', '页面不存在'],
  'missing.lead': [
    'Nothing is at this address. Pinned pages and model pages are never taken down, so check its spelling, or search.',
    '这个地址没有对应的页面。固定版本页面和模型页面不会被删除，请检查拼写，或试试搜索。',
  ],
  'model.summary': [
    'Scores and ranks of {model} in every dimension of {board}.',
    '{model} 在{board}各维度的得分与排名。',
  ],
  'model.removed': ['Removed in {release}.', '已于 {release} 移出榜单。'],
  'model.lastFigures': ['These are its last figures, from {release}.', '以下是它在 {release} 的最后成绩。'],
  'model.reason': ['Reason: {reason}', '原因：{reason}'],
  'model.beside': [
    'This model has figures only outside the main ranking.',
    '该模型只在总榜之外的榜单中有成绩。',
  ],
  'model.aliases': ['Earlier names', '曾用名'],
  'model.website': ['Website', '主页'],
  'model.rankOf': ['{rank} of {count}', '{rank} / {count}'],
  'model.profile': ['Profile by domain', '各领域表现'],
  'model.profileChart': [
    'Bar chart of the domain scores of {model}, with the median and the leader. The table of all dimensions has the figures.',
    '{model} 各领域得分的条形图，并标出中位数和第一名。具体数值见全部维度表。',
  ],
  'model.median': ['Median', '中位数'],
  'model.best': ['Leader', '第一名'],
  'model.strongest': ['Strongest', '强项'],
  'model.weakest': ['Weakest', '弱项'],
  'model.extremes': [
    'By the share of the other models that it beats, a tie counting half.',
    '按胜过其他模型的比例排序，并列各算一半。',
  ],
  'model.all': ['All dimensions', '全部维度'],
  'model.history': ['Over time', '历次成绩'],
  'model.historyChart': [
    'Line chart of the score and rank of {model} by release. The table has the figures.',
    '{model} 各版本得分与名次的折线图，具体数值见表格。',
  ],
  'model.change': ['Change', '变化'],
  'model.break.rule': ['rule changed: not comparable', '规则有调整，不可比'],
  'model.break.test': ['test revised: not comparable', '试题有修订，不可比'],
  'model.absent': ['not listed', '未上榜'],
  'model.as': ['as {name}', '当时名为 {name}'],
  'model.compare': ['Compare with others', '与其他模型对比'],
  'model.renamed': ['{from} is now called {to}.', '{from} 现已更名为 {to}。'],
  'models.lead': [
    'Every model that this board has listed, with its last overall figures.',
    '本榜单收录过的全部模型及其最近的总成绩。',
  ],
  'models.first': ['First listed', '首次上榜'],
  'models.last': ['Last listed', '最后上榜'],
  'models.lastScore': ['Last score', '当时总分'],
  'model.lastIn': ['{tree}: last figures, from {release}', '{tree}：{release} 的最后成绩'],
  'model.stillIn': ['{tree}: in the latest release, {release}', '{tree}：最新版本 {release} 的成绩'],
  'dropped.text': [
    'This dimension is no longer part of the board. Its last figures are in {release}.',
    '该维度已不在榜单中，最后的成绩见 {release}。',
  ],
  'coverage.lead': [
    'Every dimension of the board, and how much of it this release measures.',
    '榜单的全部维度，以及本版本对每个维度的评测情况。',
  ],
  'coverage.show': ['Show', '显示'],
  'coverage.all': ['All', '全部'],
  'coverage.todoOnly': ['TODO only', '只看待评测'],
  'coverage.state': ['State', '状态'],
  'coverage.detail': ['Extent', '评测范围'],
  'releases.lead': [
    'Each release has pinned pages, which show the same figures for ever once it is sealed.',
    '每个版本都有固定页面；版本封存后，页面上的数据永不改变。',
  ],
  'releases.date': ['Date', '日期'],
  'releases.digest': ['Digest', '校验值'],
  'releases.sealed': ['sealed', '已封存'],
  'releases.open': ['may still change', '仍可能变动'],
  'releases.corrected': ['corrected by {release}', '已由 {release} 勘误'],
  'submit.lead': [
    'Results come in as a pull request, which is checked before anyone merges it.',
    '结果通过合并请求提交，合并前会自动校验。',
  ],
  'submit.template': ['Download the template', '下载模板'],
  'submit.fill': [
    'Put your model’s name, its score and the number of questions (n) on each row; pooled totals and intervals need that number. Delete the rows of tests that you did not run.',
    '在每一行填入模型名称、得分和题数（n）；按题数合并的总分和置信区间都需要题数。未运行的测试请删去该行，不要填零。',
  ],
  'submit.place': [
    'Save it in the board’s data folder as the scores of a new release that extends the latest one. If another submission is merged before yours, the check names the release to extend instead:',
    '在榜单的数据目录中新建一个继承最新版本的版本，把它保存为该版本的成绩表。若有其他提交先被合并，自动校验会提示应改为继承哪个版本：',
  ],
  'submit.request': [
    'Open a pull request. The check marks any faulty line, and summarises what your results change.',
    '发起合并请求。自动校验会标出有问题的行，并汇总这些结果带来的变化。',
  ],
  'submit.repository': ['Go to the repository', '前往代码仓库'],
  'submit.noRepository': [
    'This board names no repository. Send the file to its publisher, {publisher}.',
    '本榜单未提供代码仓库，请将文件交给发布方：{publisher}。',
  ],
  'submit.marked': [
    'Results that you report yourself are marked “self-reported”, and readers can filter them out.',
    '自行提交的结果会标注为“自报”，读者可以将其筛除。',
  ],
  'submit.dimensions': ['The dimensions in the template', '模板中的维度'],
  'submit.id': ['Id', '标识'],
} as const satisfies MessageTable;
