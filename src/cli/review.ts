import type { Command } from 'commander';
import { groups } from 'd3-array';
import type { Board } from '../board/board.ts';
import { newRelease, revisionsBetween, type Revision } from '../board/review.ts';
import { DataError } from '../diagnostics/errors.ts';
import { changesMarkdown } from '../export/changes-markdown.ts';
import { escapeMarkdown } from '../export/markdown.ts';
import type { Translator } from '../i18n/translator.ts';
import { loadBoard } from '../store/load.ts';
import { sectionsOf } from '../views/change-sections.ts';
import { printDiagnostics } from './report.ts';
import { example, translatorOf } from './source.ts';

type Reworded = Extract<Revision, { kind: 'reworded' }>;

/** One edit may reach many releases, and is listed once. */
function editsMarkdown(heading: string, revisions: Reworded[]): string[] {
  const lines = revisions.flatMap(({ id, edits }) =>
    edits.map(({ what, from, to }) => ({
      id,
      text: from === to ? what : `${what}: ${from ?? 'none'} → ${to ?? 'none'}`,
    })),
  );
  const items = groups(lines, ({ text }) => text).map(
    ([text, own]) => `- ${escapeMarkdown(`${text} (${own.map(({ id }) => id).join(', ')})`)}\n`,
  );
  return items.length === 0 ? [] : [`## ${heading}\n\n${items.join('')}`];
}

function markdownOf(revision: Exclude<Revision, Reworded>, t: Translator): string {
  const id = escapeMarkdown(revision.id);
  if (revision.kind === 'deleted') return `## ${id} is deleted\n\nIts pinned pages will be gone.\n`;
  if (revision.kind === 'unsealed')
    return `## ${id} is no longer sealed\n\nIts pinned pages may be cited, and can now change.\n`;
  if (revision.kind === 'resealed')
    return `## ${id} has another seal\n\nThe digest in its citations no longer matches.\n`;
  if (!revision.report) return `## ${id} is new\n\nNo release comes before it.\n`;
  if (revision.kind === 'new') return changesMarkdown(revision.report, t);
  if (sectionsOf(revision.report, t).length === 0)
    return `## ${id} is edited\n\nNo score or rank differs, but its digest does: see its date, prices, sample sizes and other details.\n`;
  const { report } = revision;
  return changesMarkdown({ ...report, from: `${report.from} as it was`, to: `${report.to} as edited` }, t);
}

/** A change may be the one that starts or repairs the board. The copy is only data: its config is never run. */
async function soundCopy(folder: string): Promise<Board | undefined> {
  try {
    return (await loadBoard(folder, { config: false })).board;
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    printDiagnostics(error.diagnostics, 0);
    return undefined;
  }
}

async function run(earlier: string, { data }: { data: string }): Promise<void> {
  const { board } = await loadBoard(data);
  const before = await soundCopy(earlier);
  const t = translatorOf(board, 'en');
  const blocks = before
    ? []
    : ['The earlier copy is missing or has errors, so it cannot be compared. This is the latest release.\n'];
  const reworded: Reworded[] = [];
  for await (const revision of before
    ? revisionsBetween(before, board)
    : [await newRelease(board, board.info())])
    if (revision.kind === 'reworded') reworded.push(revision);
    else blocks.push(markdownOf(revision, t));
  blocks.push(
    ...editsMarkdown(
      'Changes that reach sealed pages',
      reworded.filter(({ sealed }) => sealed),
    ),
    ...editsMarkdown(
      'Changes to releases that are not sealed',
      reworded.filter(({ sealed }) => !sealed),
    ),
  );
  process.stdout.write(blocks.join('\n') || 'No release’s figures or rules differ.\n');
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description(
      'print what changed since an earlier copy: releases, seals and all that reaches a sealed page',
    )
    .argument('<earlier>', 'the earlier copy of the data folder, such as a pull request’s target')
    .option('--data <dir>', 'the data folder', 'data')
    .addHelpText('after', example('bangdan review ../main/data --data data'))
    .action(run);
}
