import type { MarkdownIt } from 'markdown-it';
import { quote, quoteSome } from '../../diagnostics/diagnostic.ts';
import { didYouMean } from '../../diagnostics/nearest.ts';
import { CHART_KINDS, type ChartKind } from '../../scoring/chart-kinds.ts';
import type { Mistake } from '../static-images.ts';
import type { ReleaseInfo } from '../releases.ts';
import { lineOf } from './notation.ts';

/** A ranking or a chart that a page asks for. */
export interface Placement {
  info: ReleaseInfo;
  /** Whether the page names the release, and so does not follow the latest. */
  pinned: boolean;
  /** Without one, the overview. */
  dimension: string | undefined;
  top: number | undefined;
  /** Without one, the table. */
  chart: ChartKind | undefined;
}

const OPTIONS = new Map([
  ['ranking', ['dimension', 'release', 'top']],
  ['chart', ['kind', 'dimension', 'release']],
]);
/** Wider than what is valid, so that a slip is reported and not printed. */
const ATTEMPT = /^[:：]{2,} *((ranking|chart)\b|\w+ *\{)/i;
const OPTION = /(\w+) *= *(?:["“]([^"”]*)["”]|'([^']*)'|([^\s,"']+))[\s,]*/g;

/** A line such as `::ranking{top=10}`, as a `placement` token. */
export function placements(parser: MarkdownIt): void {
  parser.block.ruler.before(
    'fence',
    'placement',
    (state, start, _, silent) => {
      const content = lineOf(state, start);
      if (!ATTEMPT.test(content)) return false;
      if (silent) return true;
      state.line = start + 1;
      Object.assign(state.push('placement', '', 0), { content, map: [start, state.line] });
      return true;
    },
    { alt: ['paragraph', 'blockquote', 'list'] },
  );
}

function unknown(what: string, name: string, known: readonly string[], where = ''): Mistake {
  return {
    code: 'bad-placement',
    message: `there is no ${what} ${quote(name)}${where}`,
    remedy: `${didYouMean(name, known)}Use one of ${quoteSome([...known])}.`,
  };
}

const mistake = (message: string, remedy: string) => ({ code: 'bad-placement', message, remedy });

export function readPlacement(line: string, releases: readonly ReleaseInfo[]): Placement | Mistake {
  const [, block, list = ''] = /^::(\w+) *(?:\{(.*)\})?$/.exec(line) ?? [];
  if (block === undefined || list.replace(OPTION, '').trim() !== '')
    return mistake(
      `${quote(line)} cannot be read`,
      'Write it like ::ranking{dimension=maths top=10}, on a line of its own.',
    );
  const allowed = OPTIONS.get(block);
  if (!allowed) return unknown('block', block, [...OPTIONS.keys()]);
  const options = new Map<string, string>();
  for (const [, key = '', double, single, bare = ''] of list.matchAll(OPTION)) {
    if (!allowed.includes(key)) return unknown('option', key, allowed, ` for a ${block}`);
    if (options.has(key)) return mistake(`${quote(key)} is given twice`, 'Keep one.');
    options.set(key, (double ?? single ?? bare).normalize('NFC'));
  }
  return placementOf(block, Object.fromEntries(options), releases);
}

export type PlacementOptions = Partial<Record<'release' | 'dimension' | 'top' | 'kind', string>>;

export function placementOf(
  block: string,
  { release, dimension, top, kind = CHART_KINDS[0] }: PlacementOptions,
  releases: readonly ReleaseInfo[],
): Placement | Mistake {
  const info = releases.findLast(({ id }) => id === (release ?? id));
  if (!info) return unknown('release', release ?? '', releases.map(({ id }) => id).reverse());
  if (dimension !== undefined && !info.tree.byId.has(dimension))
    return unknown('dimension', dimension, [...info.tree.byId.keys()], ` in release ${quote(info.id)}`);
  if (top !== undefined && !/^[1-9]\d*$/.test(top))
    return mistake(`top is ${quote(top)}`, 'Give a whole number from 1, or leave it out for every row.');
  const chart = CHART_KINDS.find((each) => each === kind);
  if (!chart) return unknown('kind of chart', kind, CHART_KINDS);
  return {
    info,
    pinned: release !== undefined,
    dimension,
    top: top === undefined ? undefined : Number(top),
    chart: block === 'chart' ? chart : undefined,
  };
}
