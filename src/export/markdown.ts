import { isolate } from '../i18n/isolate.ts';

/** Text that Markdown shows as it stands, in a paragraph or a table cell. */
export function escapeMarkdown(text: string): string {
  const escaped = text
    .replace(/\s*[\r\n]\s*/g, ' ')
    .replace(
      /[\\`*[\]<>|~&$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[#=]|^[+-](?=\s)|(?<=^\d+)[.)](?=\s)/gu,
      '\\$&',
    );
  return isolate(escaped);
}

export interface MarkdownColumn {
  heading: string;
  numeric?: boolean;
}

export function markdownTable(
  columns: readonly MarkdownColumn[],
  rows: readonly (readonly string[])[],
): string {
  const line = (cells: readonly string[]) => `| ${cells.join(' | ')} |\n`;
  return (
    line(columns.map(({ heading }) => escapeMarkdown(heading))) +
    line(columns.map(({ numeric }) => (numeric ? '---:' : '---'))) +
    rows.map((row) => line(row.map(escapeMarkdown))).join('')
  );
}
