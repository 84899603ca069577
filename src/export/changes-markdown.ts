import type { Translator } from '../i18n/translator.ts';
import type { ChangeReport } from '../scoring/change-report.ts';
import { FOLD_ABOVE, sectionsOf } from '../views/change-sections.ts';
import { escapeMarkdown } from './markdown.ts';

export function changesMarkdown(report: ChangeReport, t: Translator): string {
  const blocks = sectionsOf(report, t).map(({ heading, count, lines, kind }) => {
    if (kind === 'count') return escapeMarkdown(t('label.value', { label: heading, value: count }));
    const items = lines.map(
      (line) =>
        `- ${escapeMarkdown(line.map((phrase) => (typeof phrase === 'string' ? phrase : phrase.text)).join(''))}`,
    );
    const title = t('parenthesis', { text: heading, note: count });
    return count > FOLD_ABOVE
      ? `<details>\n<summary>${title}</summary>\n\n${items.join('\n')}\n\n</details>`
      : `### ${title}\n\n${items.join('\n')}`;
  });
  const title = escapeMarkdown(t('changes.title', { from: report.from, to: report.to }));
  return `## ${title}\n\n${blocks.join('\n\n') || t('changes.none')}\n`;
}
