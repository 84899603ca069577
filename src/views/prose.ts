import type { ReleaseFacts } from '../../schemas/api.ts';
import type { Text } from '../../schemas/text.ts';
import type { Board } from '../board/board.ts';
import type { Placement } from '../board/markdown/placements.ts';
import { correctionsOf } from '../board/order.ts';
import type { Prose } from '../board/prose.ts';
import { createTranslator } from '../i18n/translator.ts';
import { pathsIn } from '../routes/paths.ts';
import { overviewPath } from '../routes/overview.ts';
import type { ChartKind } from '../scoring/chart-kinds.ts';
import { notesOf } from './plain-table.ts';
import { tableOf, type Table } from './table.ts';

/** A ranking or a chart in a maintainer's page. */
export interface Placed {
  /** Its rows are those that are shown. */
  table: Table;
  /** How many rows the whole ranking has. */
  count: number;
  chart: ChartKind | undefined;
  release: ReleaseFacts;
  /** The release that its links stay in, if the page names one. */
  kept: string | undefined;
  corrections: string[];
  /** The whole ranking's page, relative to a language's root. */
  path: string;
}

export interface ProseView {
  title: Text;
  /** HTML, and what is placed in it, for each of the board's languages. */
  parts: ReadonlyMap<string, (string | Placed)[]>;
}

/** The rows down to rank `top`. A tie is never cut, since its order means nothing. */
function topOf(table: Table, top: number): Table {
  const end = table.scored
    ? table.rows.findLastIndex(({ standing }) => (standing?.rank ?? Infinity) <= top) + 1
    : 0;
  const rows = table.rows.slice(0, end || top);
  return { ...table, rows, notes: notesOf(table, rows) };
}

export async function place(
  board: Board,
  placement: Placement,
  facts: readonly ReleaseFacts[],
): Promise<Placed> {
  const { info, top, chart } = placement;
  const release = await board.load(info);
  const own = facts.find(({ id }) => id === info.id);
  if (!own) throw new Error(`Release ${info.id} was not published`);
  const dimension = release.outline.byId.get(placement.dimension ?? '');
  const table = tableOf(release, dimension ?? release.outline.headline, board.settings, !dimension);
  const kept = placement.pinned ? info.id : undefined;
  const paths = pathsIn(kept);
  return {
    table: top === undefined ? table : topOf(table, top),
    count: table.rows.length,
    chart,
    release: own,
    kept,
    corrections: correctionsOf(board.releases, info.id),
    path: dimension ? paths.dimension(release, dimension) : paths.page(overviewPath(board.settings)),
  };
}

/** `facts` are those of every release. */
export async function proseView(
  board: Board,
  { name, title, sources }: Prose,
  facts: readonly ReleaseFacts[],
  base: string,
): Promise<ProseView> {
  const { renderMarkdown } = await import('../board/markdown/render.ts');
  const texts = Object.fromEntries(Object.entries(sources).map(([key, { markdown }]) => [key, markdown]));
  const parts = new Map<string, (string | Placed)[]>();
  for (const [language, messages] of board.messages) {
    const markdown = createTranslator(messages, language).text(texts);
    const { html, placements } = renderMarkdown(board, name, markdown, base);
    const own: (string | Placed)[] = [];
    for (const [index, text] of html.entries()) {
      const placement = placements[index];
      own.push(text, ...(placement ? [await place(board, placement, facts)] : []));
    }
    parts.set(language, own);
  }
  return { title, parts };
}

/** The files from `entries` folders that a page with this text needs. */
export function entriesOf(view: ProseView | undefined, language: string): string[] {
  const charted = view?.parts.get(language)?.some((part) => typeof part !== 'string' && part.chart);
  return view ? ['prose.css', ...(charted ? ['charts.js'] : [])] : [];
}
