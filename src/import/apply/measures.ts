import { group } from 'd3-array';
import type { MeasureNode } from '../../../schemas/dimensions.ts';
import type { TableOptions } from '../../../schemas/map.ts';
import { fillName } from '../options.ts';
import type { Frame } from './frame.ts';
import type { Series } from './series.ts';

interface Measured {
  measure: MeasureNode;
  /** Its place in the map's list. */
  order: number;
  /** The path without the measure's name. */
  rest: string[];
}

/** The measure that one of a path's names is, or that its last name ends in, as "SQuAD F1" and "SQuAD (F1)" do. */
export function measureIn(path: readonly string[], { measures = {} }: TableOptions): Measured | undefined {
  const leaf = path.at(-1) ?? '';
  const longestFirst = [...Object.entries(measures).entries()].sort(
    ([, [a]], [, [b]]) => b.length - a.length,
  );
  for (const [order, [name, entry]] of longestFirst) {
    const { name: id = name, better } =
      typeof entry === 'string' ? { name: entry, better: undefined } : entry;
    const measure = { id, ...(better && { metric: { better } }) };
    const level = path.lastIndexOf(name);
    if (level >= 0) return { measure, order, rest: path.toSpliced(level, 1) };
    const ending = [` ${name}`, `_${name}`, `-${name}`, `/${name}`, `(${name})`].find((end) =>
      leaf.endsWith(end),
    );
    const stem = ending && leaf.slice(0, -ending.length).replace(/[ /_-]+$/, '');
    if (stem) return { measure, order, rest: path.with(-1, stem) };
  }
  return undefined;
}

/** Makes one series of those that differ only in their measure. The first in the map's order stands for them. */
export function foldMeasures(all: Series[], { table }: Frame, map: TableOptions): Series[] {
  const found = all.map((series) => ({ series, measured: measureIn(series.path, map) }));
  const sets = group(found, ({ measured }, at) => measured?.rest.join('\n') ?? at);
  return [...sets.values()].flatMap((set) => {
    const ordered = set
      .flatMap(({ series, measured }) => (measured ? { series, ...measured } : []))
      .sort((a, b) => a.order - b.order);
    const [lead, ...others] = ordered;
    if (!lead) return set.map(({ series }) => series);
    for (const { series, measure } of ordered) for (const row of series.rows) row.measure = measure.id;
    const { series, rest } = lead;
    const path = rest.length > 0 ? rest : [fillName(map.dimension ?? '{file}', table.file, table.title)];
    return {
      ...series,
      path,
      first: { ...series.first, path: path.slice(0, series.first.path.length) },
      decimals: Math.max(...ordered.map((each) => each.series.decimals)),
      measures: ordered.map(({ measure }) => measure),
      otherRows: others.flatMap((other) => other.series.rows),
    };
  });
}
