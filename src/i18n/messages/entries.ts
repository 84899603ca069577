import type { MessageTable } from './table.ts';

/** Declared columns, base models, tracks and measures. */
export const entries = {
  'track.label': ['Track', '赛道'],
  'measure.label': ['Measure', '指标'],
  'measure.usual': ['Each dimension’s default', '各维度的默认指标'],
  'column.released': ['Released', '发布日期'],
  'column.base': ['Base model', '基座模型'],
  'column.choose': ['Columns', '显示列'],
  'filter.facts': ['More filters', '更多筛选'],
  'filter.min': ['From', '下限'],
  'filter.max': ['To', '上限'],
  'filter.contains': ['Contains', '包含'],
  'filter.allOf': ['{label}: all that are ticked', '{label}：同时满足所选项'],
  'filter.fold': ['Best per base model', '每个基座模型只看最佳'],
  'filter.folded': ['ranks are those of the whole ranking', '名次仍为完整榜单中的名次'],
  'base.entries': ['Entries built on this model', '基于该模型的条目'],
  'base.unscored': [
    'This model has no score of its own here. These entries are built on it.',
    '该模型本身没有成绩，以下条目基于它构建。',
  ],
} as const satisfies MessageTable;
