import type { Settings } from '../../../schemas/board.ts';
import { currencyOf } from '../../tables/money.ts';
import { withRole, type Column } from './columns.ts';

export function costOf(columns: Column[]): Settings['cost'] {
  const money = withRole(columns, 'cost', 'price');
  const currency = money.map(({ unit }) => currencyOf(unit)).find(Boolean);
  if (currency === undefined) return undefined;
  return money.some(({ role, per }) => role === 'cost' && per === 1000)
    ? { currency, unit: { en: '1,000 questions', 'zh-CN': '千次' }, calls: 1000 }
    : { currency };
}
