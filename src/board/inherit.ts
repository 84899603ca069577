import type { Removal } from '../../schemas/release.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { didYouMean } from '../diagnostics/nearest.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { isOtherMeasure, otherMeasures, scoresInMeasure } from '../scoring/measures.ts';
import type { Dimension, Outline } from '../scoring/outline.ts';
import type { Grid } from '../scoring/release.ts';
import { sameMeasure } from '../scoring/rule.ts';
import type { Base, LoadedRelease, PlacedTally } from './loaded-release.ts';
import type { Directory } from './models.ts';
import type { ReleaseInfo } from './releases.ts';
import { column, type PlacedScore, type Scores, type Sheet } from './scores.ts';

export interface Figures extends Scores {
  tallies: Sheet<PlacedTally>;
}

/** The figures that a release changes: in the default measures, and in each other one. */
export interface Touched {
  touched: Sheet<true>;
  touchedIn: Map<string, Sheet<true>>;
}

interface Extender {
  info: ReleaseInfo;
  outline: Outline;
  directory: Directory;
  removals: Removal[];
}

/** The base's models that the extending release calls by another name. */
function renames(base: LoadedRelease, { directory }: Extender, problems: Problems): [string, string][] {
  const renamed = [...base.models.keys()].filter((name) => directory.nameOf(name) !== name);
  const taken = new Set<string>();
  return renamed.flatMap((name): [string, string][] => {
    const now = directory.nameOf(name);
    if (!base.models.has(now) && !taken.has(now)) return (taken.add(now), [[name, now]]);
    const message = `${quote(name)} is an alias of ${quote(now)}, but they are two models with their own scores in ${quote(base.id)}`;
    problems.error('alias-clash', directory.placeOf(now), message, 'Remove the alias.');
    return [];
  });
}

/** The base's scores in the measure that `wanted` names for each dimension, which need not have been its default. */
function scoresFor(
  base: LoadedRelease,
  dimensions: Dimension[],
  wanted: (now: Dimension) => string | undefined,
): Grid<PlacedScore> {
  const grid = new Map<string, ReadonlyMap<string, PlacedScore>>();
  for (const now of dimensions) {
    const [id, before] = [wanted(now), base.outline.byId.get(now.id)?.measure?.id];
    // Scores from before there were measures are the default's.
    const isUsual = id === undefined || id === (before ?? now.measure?.id);
    const source = isUsual
      ? base.scores
      : id === now.measure?.id
        ? scoresInMeasure(base, id, [now])
        : base.measures?.get(id);
    const cells = source?.get(now.id);
    if (cells) grid.set(now.id, cells);
  }
  return grid;
}

function carry<T>(
  grid: Grid<T>,
  { release: base, spare }: Base,
  { outline }: Extender,
  renamed: [string, string][],
): Sheet<T> {
  const sheet: Sheet<T> = new Map();
  for (const [id, cells] of grid) {
    const now = outline.byId.get(id);
    if (!now || now.todo || now.aggregate === 'none' || now.revision !== base.outline.byId.get(id)?.revision)
      continue;
    const copy: Map<string, T> = spare && cells instanceof Map ? cells : new Map(cells);
    for (const [earlier, name] of renamed) {
      const cell = copy.get(earlier);
      if (cell !== undefined) copy.set(name, cell).delete(earlier);
    }
    sheet.set(id, copy);
  }
  return sheet;
}

function remove(
  figures: Figures,
  base: LoadedRelease,
  extender: Extender,
  { touched, touchedIn }: Touched,
  problems: Problems,
): void {
  const listed = new Set([...base.models.keys()].map((name) => extender.directory.nameOf(name)));
  extender.removals.forEach(({ model, dimension }, index) => {
    let found = dimension === undefined && listed.has(model);
    for (const sheet of [figures.scores, figures.tallies, ...figures.measures.values()]) {
      for (const id of dimension === undefined ? sheet.keys() : [dimension])
        found = Boolean(sheet.get(id)?.delete(model)) || found;
    }
    if (dimension !== undefined)
      for (const sheet of [touched, ...touchedIn.values()]) column(sheet, dimension).set(model, true);
    if (found) return;
    const what = listed.has(model) ? `has no given score on ${quote(dimension ?? '')}` : 'is not a model';
    const remedy = `${listed.has(model) ? '' : didYouMean(model, listed)}Correct or drop this entry of "remove".`;
    problems.error(
      'not-there',
      extender.info.placeOf(['remove', index, 'model']),
      `${quote(model)} ${what} in ${quote(base.id)}`,
      remedy,
    );
  });
}

/** Lays a release's own figures over what it inherits. A new figure takes the place of old items, and the reverse. */
function overlay(
  figures: Omit<Figures, 'measures'>,
  own: Omit<Figures, 'measures'>,
  touched: Sheet<true>,
): void {
  for (const [id, cells] of own.tallies) {
    for (const [model, tally] of cells) {
      const old = figures.tallies.get(id)?.get(model);
      if (tally.complete) figures.scores.get(id)?.delete(model);
      if ((tally.complete || old?.complete) && old?.verdicts !== tally.verdicts)
        column(touched, id).set(model, true);
      column(figures.tallies, id).set(model, tally);
    }
  }
  for (const [id, cells] of own.scores) {
    for (const [model, record] of cells) {
      const old = figures.scores.get(id)?.get(model);
      const rescored = old?.score !== record.score;
      if (rescored || (record.n !== undefined && (old.n ?? record.n) !== record.n))
        column(touched, id).set(model, true);
      if (rescored && !own.tallies.get(id)?.has(model)) figures.tallies.get(id)?.delete(model);
      column(figures.scores, id).set(model, record);
    }
  }
}

/** The base's figures, less what is dropped, revised or removed, under the release's own. */
export function inherit(on: Base, extender: Extender, own: Figures, problems: Problems): Figures & Touched {
  const base = on.release;
  const renamed = renames(base, extender, problems);
  const { all, byId } = extender.outline;
  const measures = otherMeasures(extender.outline);
  const carried = <T>(grid: Grid<T>) => carry(grid, on, extender, renamed);
  const keepsDefault = (id: string) => sameMeasure(base.outline.byId.get(id), byId.get(id));
  const inOther = (id: string) =>
    scoresFor(
      base,
      all.filter((each) => isOtherMeasure(each, id)),
      () => id,
    );
  const usual = scoresFor(base, all, ({ measure }) => measure?.id);
  const figures = {
    measures: new Map(measures.map((id) => [id, carried(inOther(id))])),
    scores: carried(usual),
    tallies: carried(new Map([...base.tallies].filter(([id]) => keepsDefault(id)))),
  };
  const changes: Touched = { touched: new Map(), touchedIn: new Map(measures.map((id) => [id, new Map()])) };
  remove(figures, base, extender, changes, problems);
  overlay(figures, own, changes.touched);
  for (const [id, scores] of own.measures) {
    const inherited = { scores: column(figures.measures, id), tallies: new Map() };
    overlay(inherited, { scores, tallies: new Map() }, column(changes.touchedIn, id));
  }
  return { ...figures, ...changes };
}
