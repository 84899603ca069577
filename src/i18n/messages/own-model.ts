import type { MessageTable } from './table.ts';

/** The reader's own model. */
export const ownModel = {
  'own.title': ['Your own model', '你自己的模型'],
  'own.mark': ['unverified, local', '未经验证，仅限本机'],
  'own.lead': [
    'Drop score files or their folder on this page: a table, or the output of a tool such as lm-eval, Inspect, OpenCompass or EvalScope. It is read and kept in this browser, and sent nowhere.',
    '把成绩文件或其文件夹拖到本页即可：表格，或 lm-eval、Inspect、OpenCompass、EvalScope 等工具的输出。文件只在本浏览器中读取和保存，不会上传。',
  ],
  'own.file': ['Score files', '成绩文件'],
  'own.pick': ['Pick files', '选择文件'],
  'own.reading': ['Reading…', '正在读取…'],
  'own.unreadable': [
    'This could not be read as scores. Give a tool’s output, or a table with a column of model names and a column of figures for each dimension.',
    '无法从中读出成绩。请提供评测工具的输出，或一张表格：一列模型名称，每个维度各一列数字。',
  ],
  'own.mistyped': [
    '“{cell}” is not a number, so the column {column} gives no score. Correct the file and pick it again.',
    '“{cell}”不是数字，因此未能从 {column} 列读出成绩。请修改文件后重新选择。',
  ],
  'own.details': ['The reader’s messages', '读取程序的原始提示（英文）'],
  'own.table': ['Table in {file}', '{file} 中的表格'],
  'own.tableAt': ['line {line}', '第 {line} 行'],
  'own.otherMetric': [
    'The file measures {file}, and the board {board}.',
    '文件的指标是 {file}，榜单的指标是 {board}。',
  ],
  'own.which': ['Model in the file', '文件中的模型'],
  'own.name': ['Show it as', '显示名称'],
  'own.column': ['In the file', '文件中的列'],
  'own.skip': ['Leave out', '不使用'],
  'own.dimensionOf': ['Dimension for {column}', '{column} 对应的维度'],
  'own.scaleOf': ['Scale of {column}', '{column} 的量纲'],
  'own.scale.ask': ['Say which…', '请选择…'],
  'own.scale.same': ['As it stands', '保持原值'],
  'own.scale.up': ['× 100', '× 100'],
  'own.scale.down': ['÷ 100', '÷ 100'],
  'own.placedAs': ['Placed as', '采用的得分'],
  'own.fault.scale': ['A share or a percentage? Say which scale.', '是比例还是百分数？请选择量纲。'],
  'own.fault.range': ['Out of range ({range}).', '超出范围（{range}）。'],
  'own.fault.counts': ['Contradicts its own counts or interval.', '与其题数或置信区间不符。'],
  'own.fault.twice': ['Another column has this dimension.', '另一列已对应此维度。'],
  'own.costs': ['The file’s costs are in {unit}', '文件中花费的单位是 {unit}'],
  'own.price': ['The file’s price, {price}, is in {unit}', '文件中的价格 {price} 的单位是 {unit}'],
  'own.matched': ['{count} of {total} columns matched.', '{total} 列中已对应 {count} 列。'],
  'own.faults': ['{count} needs attention.|{count} need attention.', '{count} 列有待处理。'],
  'own.confirm': ['Place this model', '确认并加入'],
  'own.cancel': ['Cancel', '取消'],
  'own.clear': ['Clear it from this browser', '从本浏览器清除'],
  'own.kept': [
    '{model} is placed with {count} score.|{model} is placed with {count} scores.',
    '已加入 {model}，共 {count} 项成绩。',
  ],
  'own.dropped': [
    '{count} more cannot be placed in this release, whose test or rule differs.',
    '另有 {count} 项因本版本的试题或规则不同而无法使用。',
  ],
  'own.caveat': [
    'It takes no rank, and is comparable only if you ran the same questions in the same way.',
    '它不参与排名；只有用相同的题目和方法评测，成绩才可比较。',
  ],
  'own.noStorage': [
    'This browser refused to store it. Allow site data and try again.',
    '浏览器拒绝保存。请允许本站存储数据后重试。',
  ],
  'own.place': [
    'would take rank {place} beside {count} model|would take rank {place} beside {count} models',
    '在 {count} 个模型中相当于第 {place} 名',
  ],
  'own.lacking': [
    'no total, for want of a score on {dimensions}',
    '缺少以下维度的成绩，因此没有总分：{dimensions}',
  ],
  'own.over': ['outside the limits', '超出限制'],
  'own.include': ['Include {model}', '加入 {model}'],
} as const satisfies MessageTable;
