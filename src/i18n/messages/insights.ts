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
    'Correlation and unevenness need {count} models with a score in every domain, and two domains in which their scores differ. This release has fewer.',
    '相关性和不均衡度至少需要 {count} 个在所有领域都有成绩的模型，以及两个得分有差异的领域，本版本不满足。',
  ],
  'insights.anisotropy': ['Do the domains agree?', '各领域的表现一致吗？'],
  'insights.anisotropyFinding': [
    'The {domains} domains whose scores vary have a mean correlation of {mean}, so the anisotropy index is {index}. At 0 one ranking would serve for every domain. At 1 the domains would be uncorrelated on average, and above 1 opposed.',
    '得分有差异的 {domains} 个领域之间，平均相关系数为 {mean}，各向异性指数为 {index}。指数为 0 表示一份排名适用于所有领域，为 1 表示平均而言各领域互不相关，大于 1 表示此消彼长。',
  ],
  'insights.first': ['Who can come first?', '谁有可能排第一？'],
  'insights.firstFinding': [
    'Of the {models} models that have every domain, one comes first however the domains are weighted.|Of the {models} models that have every domain, exactly {count} can come first, alone or tied, under some weighting of the domains.',
    '在所有领域都有成绩的 {models} 个模型中，恰有 {count} 个能在某种领域权重下排第一（含并列）。',
  ],
  'insights.firstAtLeast': [
    'Of the {models} models that have every domain, at least {count} can come first, alone or tied, under some weighting of the domains. The board is too large to settle this for every model.',
    '在所有领域都有成绩的 {models} 个模型中，至少有 {count} 个能在某种领域权重下排第一（含并列）。榜单规模过大，未能逐一判定全部模型。',
  ],
  'insights.firstNote': [
    'Judged by unrounded totals. Each link opens Choose with a weighting that puts its model first.',
    '按未经舍入的总分判定。点击权重可在选型页查看该模型排第一的结果。',
  ],
  'insights.over': [
    'Pearson’s correlation, over the {count} ranked models that have every domain.',
    '皮尔逊相关系数，基于在所有领域都有成绩的 {count} 个模型。',
  ],
  'insights.leftOut': ['{count} without one left out.', '另有 {count} 个因缺少领域成绩而未计入。'],
  'insights.matrix': ['Correlation between domains', '领域间的相关系数'],
  'insights.unevenness': ['How even is each model?', '各模型是否偏科？'],
  'insights.mostUneven': [
    'No model is more uneven than {model}. Against the other models, it is strongest in {strongest} and weakest in {weakest}.',
    '没有比 {model} 更不均衡的模型：与其他模型相比，它的{strongest}最强，{weakest}最弱。',
  ],
  'insights.even': [
    'Every model stands about equally far from the average in every domain.',
    '每个模型在各领域与平均水平的距离都基本相同。',
  ],
  'insights.boundsNote': [
    'Unevenness is 0 for a model that stands equally far from the average in every domain. No weighting of the domains takes a model’s rank outside its bounds, though it may not reach them.',
    '若模型在每个领域与平均水平的距离都相同，不均衡度为 0。无论怎样设置领域权重，名次都不会超出所列界限，但未必能达到两端。',
  ],
  'insights.rescaled': [
    'The domains are not known to share a scale, so each was rescaled to 0–100 first.',
    '各领域的量纲不一致或未说明，已先分别换算为 0–100 分。',
  ],
  'insights.saturation': ['Which dimensions are saturated?', '哪些维度已经饱和？'],
  'insights.saturationFinding': [
    'In {count} of {judged} dimensions the leaders lie within 1% of the scale.',
    '{judged} 个维度中，有 {count} 个维度的领先模型相差不超过量程的 1%。',
  ],
  'insights.unsaturated': [
    'In every dimension with enough models to judge, the leaders span more than 1% of the scale.',
    '在模型数量足以判断的每个维度中，领先模型的分差都超过量程的 1%。',
  ],
  'insights.wider.apart': [
    'In {count} with a wider gap, the intervals tell the first leader from the last.',
    '分差更大的维度中，有 {count} 个可凭置信区间区分领先模型的首尾两名。',
  ],
  'insights.wider.overlapping': [
    'In {count} with a wider gap, the first and last leaders’ intervals overlap, so the gap may be chance.',
    '分差更大的维度中，有 {count} 个的首尾两名置信区间重叠，分差可能出于偶然。',
  ],
  'insights.wider.unknown': [
    'In {count} with a wider gap, an interval is lacking, so it is not known whether the gap is chance.',
    '分差更大的维度中，有 {count} 个缺少置信区间，无法判断分差是否出于偶然。',
  ],
  'insights.saturationNote': [
    'Saturated: the leaders (the first tenth, and at least three) lie within 1% of the scale.',
    '饱和：领先模型（前十分之一，至少三个）之间的分差不超过量程的 1%。',
  ],
  'insights.agreement': ['Do other boards agree?', '与其他榜单一致吗？'],
  'insights.agreementFinding': [
    'This board’s order can be set against one other ranking that it lists: {most}.|This board’s rank correlation with {count} other rankings runs from {most} down to {least}.',
    '本站收录了一个可与总榜比较次序的其他排名：{most}。|总榜与本站收录的 {count} 个其他排名的秩相关系数，高至 {most}，低至 {least}。',
  ],
  'insights.agreementNote': [
    'Spearman’s correlation over the models in both: 1 is the same order, 0 no relation. Few shared models, or figures of different dates, make it less sure.',
    '斯皮尔曼相关系数，基于两边都有的模型：1 表示次序相同，0 表示无关。共有模型较少或数据日期不同时，结果的可信度较低。',
  ],
  'insights.column.unevenness': ['Unevenness', '不均衡度'],
  'insights.column.ranks': ['Bounds on its rank', '名次界限'],
  'insights.column.ranksAmong': ['Bounds on its rank among these {count}', '在这 {count} 个模型中的名次界限'],
  'insights.column.weighting': ['A weighting that puts it first', '使其排第一的一组权重'],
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
    'Your total is Σ wᵢ·sᵢ ÷ Σ wᵢ over the dimensions that you pick, and a model that lacks one has none. Where their scales or directions differ, each score first becomes 100 × (s − worst) ÷ (best − worst), between the ends of its range, or of the ranked models where it has none. Cost and time are averaged with the same weights, over the dimensions that publish them. A limit includes its own value, and an unknown figure passes none. The monthly bill is cost × your calls ÷ the calls that the cost buys, and assumes that your calls resemble those of the test.',
    '你的总分为所选维度的 Σ wᵢ·sᵢ ÷ Σ wᵢ，缺少任一维度的模型没有总分。若各维度的量纲或方向不同，先将每个得分换算为 100 ×（s − 最差）÷（最好 − 最差），两端取自其取值范围，无范围时取自参与排名的模型。花费和耗时在公布了它们的维度上按相同权重平均。限制包含上限本身，数据未知则视为不满足。月度账单为 花费 × 你的调用次数 ÷ 该花费对应的调用次数，并假定你的调用与测试时的调用相仿。',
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
    '胜负按两个模型都有成绩的最细一级维度统计，并列规则与榜单相同。差距按其占量程的比例排序。来自其他版本的成绩，若测试或规则不同，则不参与相减和胜负统计。',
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
  'formula.unevenness.title': ['Unevenness and bounds on a rank', '不均衡度与名次界限'],
  'formula.first.title': ['Who can come first', '谁有可能排第一'],
  'formula.first': [
    'For each model that has every domain, a linear programme looks for weights of 0 or more under which no other such model has a better weighted mean. Totals are unrounded, so in Choose a model that only just falls short can still share first place.',
    '对每个在所有领域都有成绩的模型，用线性规划寻找一组非负权重，使其他此类模型的加权平均都不优于它。判定使用未经舍入的总分，因此在选型页中，差距极小的模型仍可能并列第一。',
  ],
  'formula.bounds': [
    'Each domain score becomes z = (s − mean) ÷ standard deviation, across those models. A model’s unevenness is √(Σ (zᵢ − z̄)² ÷ k) over its k domains; its strongest and weakest have the highest and lowest z. Its rank can be no better than just after the models that beat it in every domain by more than rounding hides, and no worse than just after those that beat it in any. Where it cannot come near first place, the best is 2 or more.',
    '先在上述模型中将各领域得分换算为 z =（s − 均值）÷ 标准差。模型的不均衡度为其 k 个领域的 √(Σ (zᵢ − z̄)² ÷ k)，z 最高和最低的即为最强和最弱领域。名次最好也排在每个领域都胜过它（差距大于舍入误差）的模型之后，最差则紧随在任一领域胜过它的模型之后；若无法接近第一，最好名次不高于第 2。',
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
