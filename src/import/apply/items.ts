import * as z from 'zod';
import { Item } from '../../../schemas/item.ts';
import type { NestedItems, TableOptions } from '../../../schemas/map.ts';
import type { ScoreRow } from '../../board/files/records.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { isObject } from '../../tables/json.ts';
import { followPath, isList } from '../../tables/records.ts';
import { readBoolean } from '../../tables/spelling.ts';
import type { ItemBatch } from '../reading.ts';
import { namesOf, placeOf, type Frame } from './frame.ts';
import type { Series } from './series.ts';

const Verdict = Item.omit({ model: true, dimension: true });
type Verdict = z.infer<typeof Verdict>;

/** `member` is a record with the fields that the map names, or the verdict itself. */
function verdictOf(key: string, member: unknown, fields: NestedItems): Verdict | undefined {
  const record = isObject(member) ? member : { [fields.correct ?? 'correct']: member };
  const valueOf = (field: keyof NestedItems & keyof Verdict) => record[fields[field] ?? field] ?? undefined;
  const given = valueOf('correct');
  const correct = given === undefined ? undefined : readBoolean(String(given));
  const { data } = Verdict.safeParse({
    item: valueOf('item') ?? key,
    correct,
    score: correct === undefined ? (given ?? valueOf('score')) : undefined,
    question: valueOf('question'),
    expected: valueOf('expected'),
    answer: valueOf('answer'),
  });
  return (data?.correct ?? data?.score) === undefined ? undefined : data;
}

function batchOf(score: ScoreRow, held: object, fields: NestedItems, problems: Problems): ItemBatch[] {
  const { model, dimension, place } = score;
  const verdicts: Verdict[] = [];
  for (const [key, member] of Object.entries(held)) {
    // A position in a list need not be the same question for every model.
    const verdict = verdictOf(isList(held) ? '' : key, member, fields);
    if (verdict) verdicts.push(verdict);
    else {
      const message = `${quote(`${fields.from}.${key}`)} of ${quote(model)} lacks an id, or a verdict that is true, false or from 0 to 1`;
      problems.error(
        'invalid-value',
        place,
        message,
        'Name their fields with "item" and "correct" under "items" in the map.',
      );
      return [];
    }
  }
  const items = async function* () {
    yield* verdicts;
  };
  const complete = fields.complete ?? false;
  return verdicts.length > 0 ? [{ model, dimension, scorePlace: place, complete, items }] : [];
}

/** The per-question verdicts inside each record, as items of that record's score. */
export function nestedItems(
  frame: Frame,
  series: Series[],
  { items }: TableOptions,
  problems: Problems,
): ItemBatch[] {
  if (!items) return [];
  const [owner, rival] = series.filter(
    ({ column }) => items.of === undefined || namesOf(column.path).includes(items.of),
  );
  if (!owner || rival) {
    const message = `the items under ${quote(items.from)} belong to no one score column`;
    problems.error('map', placeOf(frame), message, 'Name it with "of" under "items" in the map.');
    return [];
  }
  return owner.rows.flatMap((score) => {
    const held = followPath(owner.records.get(score), items.from)?.value;
    return held ? batchOf(score, held, items, problems) : [];
  });
}
