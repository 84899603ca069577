import { greatest, group } from 'd3-array';
import type { DimensionNode, MetricNode } from '../../../schemas/dimensions.ts';
import type { FileOptions } from '../../../schemas/map.ts';
import { spellVerdict } from '../../board/files/item-lines.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { exact } from '../../tables/number.ts';
import { advice, dimensionEntry, isListed, statedDirection } from '../options.ts';
import type { Background } from '../read-table.ts';
import type { ItemBatch, Reading } from '../reading.ts';
import { nodesOf } from '../trees.ts';
import { someOf } from './paths.ts';

interface Undirected {
  id: string;
  measure?: string;
  /** Its key under "dimensions" in a map. */
  key: string;
  metric: MetricNode;
}

function undirected({ id, metric, measures = [] }: DimensionNode): Undirected[] {
  const further = measures.map((one) => ({
    id,
    measure: one.id,
    key: `${id}:${one.id}`,
    metric: one.metric,
  }));
  return [{ id, key: id, metric }, ...further].flatMap(({ metric: own, ...names }) =>
    own?.name !== undefined && !own.better ? { ...names, metric: own } : [],
  );
}

/** Its verdicts were read as if higher were better. */
function invert(batch: ItemBatch): void {
  const { items } = batch;
  batch.items = async function* () {
    for await (const { correct, score, ...item } of items())
      yield { ...item, ...spellVerdict(exact(1 - (score ?? Number(correct)))) };
  };
}

/**
 * Gives a direction to each metric that has none: the map's, else the board's, else the recorded one, else higher,
 * with a question. A recorded guess stays a question. Returns the record to keep.
 */
export async function askDirections(
  tool: string,
  { trees, scores, items }: Reading,
  options: FileOptions,
  { known, ask, records = [] }: Background,
  problems: Problems,
): Promise<Reading['maps']> {
  const open = nodesOf(trees).flatMap(undirected);
  const source = { file: tool, headers: [] };
  const record = records.find((one) => one.source?.file === tool && one.source.headers.length === 0) ?? {};
  const [dimensions, basis] = [{ ...record.dimensions }, { ...record.basis }];
  const answerTo = ({ id, measure, key }: Undirected) => {
    const onBoard = measure ? undefined : known?.(dimensionEntry(id, options).name ?? id);
    const isGuess = record.basis?.[`better.${key}`]?.from === 'default' && onBoard !== 'lower';
    return statedDirection(key, options) ?? (isGuess ? undefined : (onBoard ?? statedDirection(key, record)));
  };
  const keep = ({ key, metric: { better } }: Undirected, from: 'map' | 'default') => {
    dimensions[key] = { ...dimensionEntry(key, options), better };
    basis[`better.${key}`] = { from };
  };
  const asked = open.filter((one) => !answerTo(one) && !isListed(options.dropDimensions, one.id));
  for (const one of open) one.metric.better = answerTo(one) ?? 'higher';
  for (const one of open) if (statedDirection(one.key, options)) keep(one, 'map');
  for (const [name, all] of group(asked, ({ metric }) => String(metric.name))) {
    const [{ id, measure } = { id: '', measure: undefined }] = all;
    const rows = scores.filter((row) => row.dimension === id);
    const leader = greatest(
      rows.filter((row) => row.measure === (measure ?? rows[0]?.measure)),
      ({ score }) => score,
    );
    const answers = (['higher', 'lower'] as const).map((better) => ({
      when: `${better} is better`,
      entries: { dimensions: Object.fromEntries(all.map(({ key }) => [key, { better }])) },
    }));
    const where = someOf(all.map((one) => quote(one.id)));
    const message = `nothing says which way ${quote(name)} is better in ${where}; higher is taken, so ${quote(leader?.model ?? '')} leads`;
    const answer = await ask?.(leader?.place.file ?? id, { code: 'unconfirmed', message, answers });
    for (const { key, metric } of answer ? all : [])
      metric.better = statedDirection(key, answer?.entries ?? {});
    for (const one of all) keep(one, answer ? 'map' : 'default');
    if (!answer)
      problems.add({
        severity: 'warning',
        code: 'unconfirmed',
        place: leader?.place,
        message,
        ...advice(answers),
      });
  }
  const lower = open
    .filter(({ measure, metric }) => !measure && metric.better === 'lower')
    .map(({ id }) => id);
  items.filter(({ dimension }) => lower.includes(dimension)).forEach(invert);
  return Object.keys(basis).length > 0 ? [{ file: tool, source, map: { dimensions, basis } }] : [];
}
