import { expect, it } from 'vitest';
import { createTranslator } from '../../src/i18n/translator.ts';
import { rowsMarkup } from '../../src/site/markup/table.ts';
import { loadBoard } from '../../src/store/load.ts';
import { facetsOf } from '../../src/views/facets.ts';
import { tableOf } from '../../src/views/table.ts';
import { scratch } from '../support/files.ts';

it('a table’s rows do not depend on the tables that were written before it', async () => {
  const { board } = await loadBoard(
    scratch({
      'board.json': { format: 1, title: 'Made-up board' },
      'dimensions.json': ['a', 'b', 'c'].map((id) => ({ id })),
      'releases/v1/release.json': { date: '2026-01-01' },
      'releases/v1/models.csv': 'model,organization\nalpha,Ant\nbeta,Bee\ngamma,Cat\n',
      // The same filters in a and b, with another model self-reported; fewer organisations in c.
      'releases/v1/scores.csv':
        'model,dimension,score,selfReported\nalpha,a,1,true\nbeta,a,2,\ngamma,a,3,\nalpha,b,1,\nbeta,b,2,true\ngamma,b,3,\nbeta,c,2,\ngamma,c,3,\n',
    }),
  );
  const release = await board.load(board.info());
  const translator = () => createTranslator(board.messages.get('en'), 'en');
  const rows = (id, t) => {
    const table = tableOf(release, release.outline.byId.get(id), board.settings);
    const facets = facetsOf(table.rows, board.settings, t);
    return rowsMarkup(table, { t, root: '/', labels: board.settings, facets, fresh: new Set(), notes: [] });
  };
  const [shared, order] = [translator(), [...'abacbba']];
  expect(order.map((id) => rows(id, shared))).toEqual(order.map((id) => rows(id, translator())));
  expect(rows('c', shared)).toContain('<tr id="m-gamma" data-f="1">');
});
