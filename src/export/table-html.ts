import { isolate } from '../i18n/isolate.ts';
import type { Translator } from '../i18n/translator.ts';
import { titleOf } from '../views/measures.ts';
import { plainTable, type Shown } from '../views/plain-table.ts';
import type { Labels, Table } from '../views/table.ts';
import type { Provenance } from './charts/svg.ts';
import { escapeHtml } from './html.ts';

const text = (words: string) => isolate(words, escapeHtml(words));

/**
 * A ranking for somebody else's page, with its notes and its source. Styles are attributes, since many editors
 * drop a style sheet, and leave fonts and colours to that page.
 */
export function tableHtml(
  table: Table,
  from: Provenance,
  labels: Labels,
  t: Translator,
  options: Shown = {},
): string {
  const { columns, rows, notes } = plainTable(table, labels, t, options);
  const row = (cells: readonly string[], tag: 'th' | 'td') => {
    const written = cells.map((cell, index) => {
      const style = `padding:.25em .5em;text-align:${columns[index]?.numeric ? 'right' : 'left'}`;
      return `<${tag}${tag === 'th' ? ' scope="col"' : ''} style="${style}">${text(cell)}</${tag}>`;
    });
    return `<tr style="border-bottom:1px solid #8886">${written.join('')}</tr>`;
  };
  const title = t('ranking.title', { dimension: titleOf(table.ranking.dimension, t) });
  const source = text(
    t('parenthesis', { text: from.board, note: t('credit.release', { release: from.release }) }),
  );
  const foot = [
    from.url ? `<a href="${escapeHtml(from.url)}">${source}</a>` : source,
    rows.length < table.rows.length &&
      text(t('filter.shown', { shown: rows.length, count: table.rows.length })),
    !from.sealed && text(t('release.unsealed')),
  ];
  const lines = [
    `<figure class="bangdan" lang="${escapeHtml(t.language)}" style="margin:1em 0;overflow-x:auto">`,
    '<table style="border-collapse:collapse;font-variant-numeric:tabular-nums">',
    `<caption style="font-weight:bold;text-align:left">${text(title)}</caption>`,
    `<thead>${row(
      columns.map(({ heading }) => heading),
      'th',
    )}</thead>`,
    '<tbody>',
    ...rows.map((cells) => row(cells, 'td')),
    '</tbody>',
    '</table>',
    notes.length > 0 && `<ol>${notes.map((note) => `<li>${text(note)}</li>`).join('')}</ol>`,
    `<figcaption>${foot.filter(Boolean).join(' · ')}</figcaption>`,
    '</figure>',
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
