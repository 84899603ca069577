import { group } from 'd3-array';
import { parseDate } from '../../board/columns.ts';
import { isMissing, wordsOf } from '../../tables/spelling.ts';
import type { Row } from '../../tables/table.ts';
import { withRole } from '../apply/columns.ts';
import type { Frame } from '../apply/frame.ts';
import { leafOf, recast, type Candidate } from './column.ts';

const RELEASED =
  /^(?:model )?(?:release date|released(?: at| on)?|date released)$|^(?:模型)?发布(?:日期|时间)$/;

/** Among the columns that would be left out, finds the models' release dates and their links. */
export function suggestFacts({ table, lines }: Frame, columns: Candidate[]): void {
  const names = withRole(columns, 'model', 'variant');
  const isOfModel = ({ index }: Candidate) => {
    const nameOf = ({ cells }: Row) => names.map((name) => cells[name.index]).join('\n');
    const filled = table.rows.filter(({ cells }) => !isMissing(cells[index] ?? ''));
    return [...group(filled, nameOf, ({ cells }) => cells[index]).values()].every(({ size }) => size === 1);
  };
  for (const column of lines ? [] : withRole(columns, 'ignore')) {
    const { sample } = column.profile;
    if (column.mapped || sample.length === 0 || leafOf(column) === '') continue;
    const isRelease =
      RELEASED.test(wordsOf(leafOf(column))) &&
      withRole(columns, 'released').length === 0 &&
      sample.every((cell) => 'value' in parseDate(cell));
    const isLink = sample.every((cell) => /^https?:\/\/\S+(?:; https?:\/\/\S+)*$/i.test(cell));
    if (!(isRelease || isLink) || !isOfModel(column)) continue;
    if (isRelease) recast(column, 'released', 'its header', 'file');
    else recast(column, 'link', 'web addresses');
    // "paper / url" and "code / url" are two columns.
    if (isLink && column.path.length > 1) column.id = column.path.join(' ');
  }
}
