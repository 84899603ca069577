import { expect, it } from 'vitest';
import { tableMarkup } from '../../src/site/markup/table.ts';
import { aligned, factText, PRICE } from '../../src/views/facts.ts';
import { isRated } from '../../src/views/submit.ts';
import { tableOf } from '../../src/views/table.ts';
import { boardFiles, english, releaseOf } from '../support/board.ts';

it.each([
  [[50, 3.75, 0.5], '50.00 3.75 0.50'],
  [[50, 30], '50 30'],
  [[1.4777, 0.507], '1.48 0.51'],
  [[1.4777, 0.0507], '1.478 0.051'],
  [[2, 0.00004], '2.0000 0.00004'],
])('a column of %j reads %s', (values, expected) => {
  const fact = aligned(PRICE, values);
  expect(values.map((value) => factText(fact, value, english)).join(' ')).toBe(expected);
});

const boardOf = (metric) => releaseOf(boardFiles({ id: 'x', metric }, { v1: 'model,x\nAuk,80\nBulbul,40' }));

it('a table’s bars start at zero where the scale states no range', async () => {
  const [release, labels] = [await boardOf({ min: null, max: null }), { organizations: {} }];
  const options = { t: english, root: '/', labels, facets: [], fresh: new Set(), notes: [] };
  const html = tableMarkup(tableOf(release, release.outline.headline, labels), options);
  // The track ends a tenth of the spread past the leader, at 84.
  expect(html.match(/--v:\d+/g)).toEqual(['--v:95', '--v:48']);
});

it('only a board of ratings is worded for votes', async () => {
  const boards = [await boardOf({ rating: true, min: null, max: null }), await boardOf({})];
  expect(boards.map(isRated)).toEqual([true, false]);
});
