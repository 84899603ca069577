import type { MessageTable } from './table.ts';

/** The failure library, and the paired test that Compare shows. */
export const failures = {
  'failures.title': ['Failure library', '错题库'],
  'failures.lead': [
    'The questions behind the scores, and what each model answered.',
    '分数背后的题目，以及各模型的回答。',
  ],
  'failures.filters': ['Filter the questions', '筛选题目'],
  'failures.release': ['Release', '版本'],
  'failures.dimension': ['Dimension', '维度'],
  'failures.model': ['Model', '模型'],
  'failures.anyModel': ['Any model', '全部模型'],
  'failures.beside': ['Show beside it', '并排对照'],
  'failures.noBeside': ['None chosen', '未选择'],
  'failures.tag': ['Tag', '标签'],
  'failures.anyTag': ['Any tag', '全部标签'],
  'failures.search': ['Search questions and answers', '搜索题目和回答'],
  'failures.views': ['Which questions', '题目范围'],
  'failures.view.wrong': ['All failures', '全部错题'],
  'failures.view.most': ['Most models miss', '多数模型答错'],
  'failures.view.agreed': ['Key in doubt', '标准答案存疑'],
  'failures.about.most': [
    'More than half of the models missed each. The hardest come first.',
    '每题都有超过半数的模型答错，答错的模型越多越靠前。',
  ],
  'failures.about.agreed': [
    'Every model with a record of the question gave the same answer, and it is not the expected one. The key may be wrong.',
    '有作答记录的模型都给出了相同的答案，却与参考答案不同。参考答案可能有误。',
  ],
  'failures.found': ['{count} question.|{count} questions.', '共 {count} 道题。'],
  'failures.nothing': ['No question matches.', '没有符合条件的题目。'],
  'failures.missedAll': [
    '{model} missed {missed} of {count} question.|{model} missed {missed} of {count} questions.',
    '{model} 在 {count} 道题中答错 {missed} 道。',
  ],
  'failures.missedSample': [
    '{model} missed {missed} of the {count} on record.',
    '{model} 有记录的 {count} 道题中答错 {missed} 道。',
  ],
  'failures.partial': [
    'A question counts as missed unless every run has full credit.',
    '只要有一次未得满分，该题即计为答错。',
  ],
  'failures.sample': [
    'These records are only a sample: they illustrate the score, and do not give it.',
    '这些记录只是样例，仅供参考，不用于计算分数。',
  ],
  'failures.private': [
    'This dimension’s questions are private. They count in the scores, and their text is not published.',
    '此维度的题目不公开：计入分数，但不发布题目内容。',
  ],
  'failures.noRelease': [
    'There is no release “{name}”. Choose one above.',
    '没有名为“{name}”的版本，请在上方选择。',
  ],
  'failures.emptyRelease': [
    'Release {name} has no questions on record. Choose another above.',
    '版本 {name} 没有逐题记录，请在上方选择其他版本。',
  ],
  'failures.noDimension': [
    'This release has no questions on record for “{name}”. Choose a dimension above.',
    '此版本没有“{name}”的逐题记录，请在上方选择维度。',
  ],
  'failures.noModel': [
    '{name} has no questions on record here, which does not mean that it missed none.',
    '{name} 在此没有逐题记录，这并不表示它没有答错。',
  ],
  'failures.noItem': ['There is no question “{name}” here.', '这里没有编号为“{name}”的题目。'],
  'failures.loading': ['Loading…', '正在加载…'],
  'failures.searching': ['Searching… {megabytes} MB read', '正在搜索…已读取 {megabytes} MB'],
  'failures.retry': ['Try again', '重试'],
  'failures.more': ['Show more', '显示更多'],
  'failures.download': ['Download as JSON Lines', '下载 JSON Lines'],
  'failures.back': ['All failures in this dimension', '查看此维度的全部错题'],
  'failures.item': ['Question {item}', '题目 {item}'],
  'failures.missedBy': [
    'Missed by {missed} of {count} model|Missed by {missed} of {count} models',
    '{count} 个模型中有 {missed} 个答错',
  ],
  'failures.missedByRecorded': [
    'Missed by {missed} of the {count} model on record|Missed by {missed} of the {count} models on record',
    '有记录的 {count} 个模型中有 {missed} 个答错',
  ],
  'failures.expected': ['Expected', '标准答案'],
  'failures.extracted': ['Read as', '判分所取答案'],
  'failures.picture': ['Picture {number} of question {item}', '题目 {item} 的第 {number} 张图'],
  'failures.notGiven': ['The question’s text is not recorded.', '未记录题目内容。'],
  'failures.empty': ['Empty answer', '回答为空'],
  'failures.noRecord': ['No record of this question', '没有此题的记录'],
  'failures.right': ['Right', '正确'],
  'failures.wrong': ['Wrong', '错误'],
  'failures.partly': ['Scored {score} of 1', '得 {score} 分（满分 1）'],
  'failures.run': ['Run {run}', '第 {run} 次'],
  'failures.unfold': ['Show all', '展开全文'],
  'failures.fold': ['Show less', '收起'],
  'failures.moreModels': ['Show {count} more model|Show {count} more models', '再看 {count} 个模型'],
  'paired.none': [
    'These two models have no questions on record in common, so there is no paired test.',
    '这两个模型没有共同题目的逐题记录，无法做配对检验。',
  ],
  'paired.onlyFailures': [
    'There is no paired test: it needs right answers too, and at least one of these models has only its failures on record.',
    '无法做配对检验：检验还需要答对的记录，而其中至少一个模型只记录了错题。',
  ],
  'paired.separated': [
    '{model} is ahead on their {count} shared questions ({p}).',
    '在 {count} 道共同题目上，{model} 显著领先（{p}）。',
  ],
  'paired.notSeparated': [
    'Not separated on their {count} shared question ({p}).|Not separated on their {count} shared questions ({p}).',
    '在 {count} 道共同题目上，两者差异不显著（{p}）。',
  ],
  'paired.only': [
    'Only {a} is right on {winsA}, and only {b} on {winsB}.',
    '仅 {a} 答对的有 {winsA} 道，仅 {b} 答对的有 {winsB} 道。',
  ],
  'paired.better': [
    '{a} does better on {winsA}, and {b} on {winsB}.',
    '{a} 得分更高的有 {winsA} 道，{b} 得分更高的有 {winsB} 道。',
  ],
  'paired.test.mcnemar': [
    'Exact McNemar test, two-sided, at the 5% level.',
    '双侧 McNemar 精确检验，显著性水平 5%。',
  ],
  'paired.test.t': [
    'Paired t test on the differences, two-sided, at the 5% level.',
    '双侧配对 t 检验，显著性水平 5%。',
  ],
  'paired.test.clustered-t': [
    'Paired t test with errors clustered by related questions, two-sided, at the 5% level.',
    '双侧配对 t 检验（标准误按相关题目聚类），显著性水平 5%。',
  ],
  'paired.test.sign': [
    'Sign test, since the differences do not vary; two-sided, at the 5% level.',
    '各题差值相同，故用双侧符号检验，显著性水平 5%。',
  ],
  'paired.sample': [
    'These records are only a sample, which may have been picked: the test speaks of these questions, and not of the scores.',
    '这些记录只是样例，且可能经过挑选：检验结果只针对这些题目，不代表总分的差异。',
  ],
  'paired.differ': ['Questions on which they differ', '结果不同的题目'],
} as const satisfies MessageTable;
