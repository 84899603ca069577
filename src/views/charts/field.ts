import { groupSort } from 'd3-array';
import type { Model } from '../../../schemas/models.ts';
import { formatFigure } from '../../i18n/numbers.ts';
import type { Translator } from '../../i18n/translator.ts';
import { figureOf, type Figure } from '../../scoring/caveats.ts';
import type { Point } from '../../scoring/frontier.ts';
import type { Standing } from '../../scoring/standings.ts';
import { figureText } from '../caveats.ts';
import { describeAxis } from '../expenses.ts';
import { organizationOf, type Labels, type Table } from '../table.ts';
import { caveatKey, caveatNotes, daggered, type Dot, type Key, type Plot } from './chart.ts';

export interface Entry {
  model: Model;
  standing: Standing;
  figure: Figure;
}

/** What a ranking's charts are drawn from. */
export interface Field {
  table: Table;
  /** The ranked entries that pass the filters, best first. */
  entries: Entry[];
  /** They are there to measure against, so no filter hides them. */
  baselines: Entry[];
  labels: Labels;
  t: Translator;
}

export function fieldOf(table: Table, labels: Labels, t: Translator, shown?: ReadonlySet<string>): Field {
  const all = table.rows.flatMap(({ model, standing }) =>
    standing ? { model, standing, figure: figureOf(table.release, table.ranking.dimension, standing) } : [],
  );
  return {
    table,
    entries: all.filter(({ model, standing }) => standing.rank !== null && (shown?.has(model.name) ?? true)),
    baselines: all.filter(({ standing }) => standing.rank === null),
    labels,
    t,
  };
}

/** An entry with its place along the horizontal axis, as a number and in words. */
export interface Placed extends Point {
  entry: Entry;
  words: string;
}

export function placed(entry: Entry, spent: number, words: string): Placed {
  return { model: entry.model.name, score: entry.figure.score, spent, entry, words };
}

/** A sentence names no more points than this. */
export const NAMED = 20;

export function describePoint({ model, entry, words }: Placed, t: Translator): string {
  return t('chart.point', { model, score: figureText(entry.figure, t), spent: words });
}

export function notesOf(entries: readonly Entry[], t: Translator): string[] {
  return caveatNotes(
    entries.map(({ model, figure }) => ({ name: model.name, caveats: figure.caveats })),
    t,
  );
}

/** Those with a leading point come first, since a legend may have no room for the rest. */
function organizationKeys(dots: readonly Dot[], { labels, t }: Field): Key[] {
  const names = groupSort(
    dots.map(({ organization }, index) => ({ organization, index })),
    ([first]) => first?.index ?? 0,
    ({ organization }) => organization,
  );
  return names.flatMap((organization) => {
    const label = organizationOf({ organization }, labels, t);
    return label === undefined ? [] : { organization, label };
  });
}

/** The start that all the names have, such as an agent's "Scaffold + ", which tells no point from another. */
function sharedStart(names: readonly string[]): string {
  const [start = ''] = /^.+? \+ (?=.)/.exec(names[0] ?? '') ?? [];
  return names.length > 1 && names.every((name) => name.startsWith(start)) ? start : '';
}

/** What every plot of scores has. `leads` are labelled first, and `lacking` is what the undrawn entries lack. */
export function scorePlot(
  field: Field,
  points: readonly Placed[],
  leads: readonly Placed[],
  lacking: string,
  look: (entry: Entry) => Pick<Dot, 'shape' | 'series'> = () => ({}),
): Pick<Plot, 'form' | 'y' | 'dots' | 'levels' | 'keys' | 'notes'> {
  const { table, entries, baselines, t } = field;
  const { metric } = table.ranking.dimension;
  const start = sharedStart(points.map(({ model }) => model));
  const owned = points.some(({ entry }) => entry.model.organization !== undefined);
  const leading = new Set(leads);
  const dots = [...new Set([...leads, ...points])].map((point) => ({
    x: point.spent,
    y: point.score,
    label: daggered(point.model.slice(start.length), point.entry.figure.caveats),
    tip: describePoint(point, t),
    organization: point.entry.model.organization,
    hollow: point.entry.figure.caveats && true,
    lead: leading.has(point) || undefined,
    ...look(point.entry),
    series: owned ? undefined : (look(point.entry).series ?? 0),
  }));
  const drawn = [...points.map(({ entry }) => entry), ...baselines];
  const unknown = entries.length - points.length;
  return {
    form: 'plot',
    y: { title: describeAxis(metric, t), scale: 'linear', reverse: metric.better === 'lower' },
    dots,
    levels: baselines.map(({ model, figure }) => ({
      y: figure.score,
      label: daggered(`${t.text(model.name)} ${formatFigure(figure.score, figure.decimals)}`, figure.caveats),
    })),
    keys: [
      ...caveatKey(
        drawn.map(({ figure }) => figure.caveats),
        t,
      ),
      ...organizationKeys(dots, field),
    ],
    notes: [
      ...(unknown > 0 ? [t('chart.unknown', { count: unknown, field: lacking })] : []),
      ...(start ? [t('chart.sharedStart', { start: start.trim() })] : []),
      ...notesOf(drawn, t),
    ],
  };
}
