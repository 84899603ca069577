import type { MessageTable } from './table.ts';

/** The Insights page, and the method page's formulas for it and for Choose and Compare. */
export const insights = {
  'insights.title': ['Insights', '榜单洞察'],
  'insights.lead': [
    'What the scores say when taken together. The definitions are this site’s own, not the publisher’s.',
    '把成绩放在一起能看出什么。各项指标由本站定义，并非发布方的口径。',
  ],
  'insights.formula': ['Formula', '公式'],
  'insights.shown': ['Showing release {release}.', '正在显示版本 {release}。'],
  'insights.tooFew': [
    'Correlation and unevenness need two domains and {count} models with a score in every domain. This release has fewer.',
    '相关性和不均衡度至少需要两个领域，以及 {count} 个在所有领域都有成绩的模型，本版本不满足。',
  ],
  'insights.anisotropy': ['Do the domains agree?', '各领域的表现一致吗？'],
  'insights.anisotropyFinding': [
    'The {domains} domains have a mean correlation of {mean}, so the anisotropy index is {index}: at 0 one ranking would serve for every domain, and at 1 a score in one would say nothing of another.',
    '{domains} 个领域之间的平均相关系数为 {mean}，各向异性指数为 {index}：指数为 0 表示一份排名适用于所有领域，为 1 表示各领域的成绩互不相关。',
  ],
  'insights.over': [
    'Pearson’s correlation, over the {count} ranked models that have every domain.',
    '皮尔逊相关系数，基于在所有领域都有成绩的 {count} 个模型。',
  ],
  'insights.leftOut': ['{count} without one left out.', '另有 {count} 个因缺少领域成绩而未计入。'],
  'insights.matrix': ['Correlation between domains', '领域间的相关系数'],
  'insights.unevenness': ['How even is each model?', '各模型是否偏科？'],
  'insights.unevennessFinding': [
    '{model} is the most uneven, strongest in {strongest} and weakest in {weakest}; only one model comes first, whichever weighting is tried.|{model} is the most uneven, strongest in {strongest} and weakest in {weakest}; {count} models come first under some weighting of the domains.',
    '{model} 最不均衡，{strongest}最强，{weakest}最弱；改变各领域的权重后，共有 {count} 个模型曾排第一。',
  ],
  'insights.unevennessNote': [
    'Unevenness is 0 for a model that stands equally far from the average in every domain. Ranks are among these models, under equal weights and {count} random weightings.',
    '若模型在每个领域与平均水平的距离都相同，不均衡度为 0。名次范围是在等权重和 {count} 组随机权重下，于这些模型之间的名次。',
  ],
  'insights.rescaled': [
    'The domains are not known to share a scale, so each was rescaled to 0–100 first.',
    '各领域的量纲不一致或未说明，已先分别换算为 0–100 分。',
  ],
  'insights.saturation': ['Which dimensions are saturated?', '哪些维度已经饱和？'],
  'insights.saturationFinding': [
    '{count} of {judged} dimensions no longer separates the leaders.|{count} of {judged} dimensions no longer separate the leaders.',
    '{judged} 个维度中有 {count} 个已无法区分领先的模型。',
  ],
  'insights.unsaturated': [
    'Every dimension with enough models to judge still separates the leaders.',
    '模型数量足以判断的维度都仍能区分领先的模型。',
  ],
  'insights.saturationNote': [
    'Saturated: the leaders (the first tenth, and at least three) lie within 1% of the scale.',
    '饱和：领先模型（前十分之一，至少三个）之间的分差不超过量程的 1%。',
  ],
  'insights.agreement': ['Do other boards agree?', '与其他榜单一致吗？'],
  'insights.agreementFinding': [
    'This board’s order can be set against one other ranking that it lists: {most}.|This board’s order is closest to {most} and furthest from {least}.',
    '本站收录了一个可与总榜比较次序的其他排名：{most}。|在本站收录的 {count} 个其他排名中，与总榜次序最接近的是 {most}，相差最大的是 {least}。',
  ],
  'insights.agreementNote': [
    'Spearman’s correlation over the models in both: 1 is the same order, 0 no relation. Few shared models, or figures of different dates, make it less sure.',
    '斯皮尔曼相关系数，基于两边都有的模型：1 表示次序相同，0 表示无关。共有模型较少或数据日期不同时，结果的可信度较低。',
  ],
  'insights.column.unevenness': ['Unevenness', '不均衡度'],
  'insights.column.ranks': ['Ranks across weightings', '不同权重下的名次'],
  'insights.column.strongest': ['Strongest', '最强领域'],
  'insights.column.weakest': ['Weakest', '最弱领域'],
  'insights.column.best': ['Best score', '最高分'],
  'insights.column.tied': ['Tied first', '并列第一'],
  'insights.column.leaders': ['Leaders', '领先模型数'],
  'insights.column.gap': ['Gap among them', '其间分差'],
  'insights.column.rho': ['Rank correlation', '秩相关系数'],
  'insights.column.shared': ['Models in both', '共有模型数'],
  'formula.choosing': ['Choosing and comparing', '选型与对比'],
  'formula.total': [
    'Your total is Σ wᵢ·sᵢ ÷ Σ wᵢ over the dimensions that you pick, and a model that lacks one has none. Where their scales or directions differ, each score first becomes 100 × (s − worst) ÷ (best − worst), between the ends of its range, or of the ranked models where it has none. Cost and time are averaged with the same weights, over the dimensions that publish them. A limit includes its own value, and an unknown figure passes none. The monthly bill is cost × your calls ÷ the calls that the cost buys, and assumes that your calls resemble the test’s questions.',
    '你的总分为所选维度的 Σ wᵢ·sᵢ ÷ Σ wᵢ，缺少任一维度的模型没有总分。若各维度的量纲或方向不同，先将每个得分换算为 100 ×（s − 最差）÷（最好 − 最差），两端取自其取值范围，无范围时取自参与排名的模型。花费和耗时在公布了它们的维度上按相同权重平均。限制包含上限本身，数据未知则视为不满足。月度账单为 花费 × 你的调用次数 ÷ 该花费对应的调用次数，并假定你的调用与测试题目相仿。',
  ],
  'formula.shake': [
    'To shake the weights, each is multiplied by 2ᵘ, with u uniform between −1 and 1, {count} times from a fixed seed. The winner stays first where no other model within the limits has a better total.',
    '权重扰动：每个权重乘以 2ᵘ，u 在 −1 到 1 之间均匀分布，以固定种子重复 {count} 次。若限制范围内没有其他模型的总分更好，即算作仍居第一。',
  ],
  'formula.frontier': [
    'A ranked model is on the Pareto frontier if no other is at least as good in both displayed score and cost (or time), and better in one.',
    '若没有其他模型在显示得分和花费（或耗时）上都不差、且至少一项更好，该模型即位于帕累托前沿。',
  ],
  'formula.compare': [
    'Wins and losses count the finest dimensions on which both models have a score, by the board’s rule for ties. Differences are ordered by their share of the scale. A figure from another release is never subtracted or counted where the test or the rule differs.',
    '胜负按两个模型都有成绩的最细一级维度统计，并列规则与榜单相同。差距按其占量程的比例排序。来自其他版本的成绩，若试题或规则不同，则不参与相减和胜负统计。',
  ],
  'formula.insights': [
    'These are this site’s own definitions, not the publisher’s or any paper’s. Each uses ranked models only, needs at least {count} of them, and turns round scores where lower is better.',
    '以下指标由本站定义，并非发布方或任何论文的口径。各项只使用参与排名的模型，至少需要 {count} 个；越低越好的得分会先取反。',
  ],
  'formula.anisotropy.title': ['Anisotropy index', '各向异性指数'],
  'formula.anisotropy': [
    'A = 1 − r̄, where r̄ is the mean of Pearson’s correlation over all pairs of domains, across the models that have every domain. A domain in which all models score the same is left out.',
    'A = 1 − r̄，其中 r̄ 为所有领域两两之间皮尔逊相关系数的平均值，基于在所有领域都有成绩的模型。所有模型得分相同的领域不计入。',
  ],
  'formula.unevenness.title': ['Unevenness and range of ranks', '不均衡度与名次范围'],
  'formula.unevenness': [
    'Each domain score becomes z = (s − mean) ÷ standard deviation, across those models. A model’s unevenness is √(Σ (zᵢ − z̄)² ÷ k) over its k domains; its strongest and weakest have the highest and lowest z. Its range is its best and worst rank by the weighted mean of the domains, under equal weights and {count} weightings drawn uniformly from a fixed seed. More extreme weightings can reach beyond it.',
    '先在上述模型中将各领域得分换算为 z =（s − 均值）÷ 标准差。模型的不均衡度为其 k 个领域的 √(Σ (zᵢ − z̄)² ÷ k)，z 最高和最低的即为最强和最弱领域。名次范围是在等权重以及以固定种子均匀抽取的 {count} 组权重下，按各领域加权平均所得的最好与最差名次；更极端的权重可能超出此范围。',
  ],
  'formula.saturation.title': ['Saturation', '饱和'],
  'formula.saturation': [
    'Of n models the leaders are the first max(3, ⌈n ÷ 10⌉). A finest dimension of the headline tree is saturated where the first and the last leader differ by at most 1% of its range, or of the models’ own range where it has none.',
    '在 n 个模型中，领先模型为前 max(3, ⌈n ÷ 10⌉) 个。若总榜中某个最细一级维度的第一个与最后一个领先模型相差不超过其取值范围的 1%（无范围时取各模型得分的范围），该维度即为饱和。',
  ],
  'formula.agreement.title': ['Agreement with other boards', '与其他榜单的一致性'],
  'formula.agreement': [
    'Spearman’s ρ is Pearson’s correlation of two rankings’ places, among the models in both, with tied models sharing the mean place. The headline ranking is set against each ranking outside its tree that names a source other than the publisher.',
    '斯皮尔曼系数 ρ 是两个排名在共有模型中名次的皮尔逊相关系数，并列者取平均名次。总榜会与其维度树之外、注明了其他来源的每个排名逐一比较。',
  ],
} as const satisfies MessageTable;
