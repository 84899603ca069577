import type { Translator } from '../i18n/translator.ts';
import { byCodeUnit } from '../scoring/figure.ts';
import type { Table } from './table.ts';

/** The controls for the typed columns that can tell a table's rows apart. The base is a facet. */
export function factFiltersOf({ columns, rows }: Table, t: Translator) {
  return columns.flatMap(({ key, fact }) => {
    if (!fact || fact.type === 'link' || fact.type === 'base') return [];
    const values = rows.map(({ model, standing }) => fact.value(model, standing));
    if (new Set(values.map(String)).size < 2) return [];
    const tags = fact.type === 'tags' ? values.flatMap((value) => value ?? []).map(String) : [];
    const heading = fact.heading(t);
    const label = fact.type === 'size' ? t('parenthesis', { text: heading, note: 'B' }) : heading;
    return [{ key, type: fact.type, label, tags: [...new Set(tags)].sort(byCodeUnit) }];
  });
}
