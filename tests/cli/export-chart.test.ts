import { expect, it } from 'vitest';
import { boardFiles } from '../support/board.ts';
import { bangdan, succeed } from '../support/cli.ts';
import { scratch } from '../support/files.ts';

it('export prints a chart with its logos and address inside, and says why another has none', () => {
  const release = { scores: 'model,x\nAuk,50\nBulbul,40', models: 'model,organization\nAuk,Aviary\nBulbul,' };
  const settings = { site: 'https://example.org/board', organizations: { Aviary: { logo: 'a.svg' } } };
  const data = scratch({ ...boardFiles({ id: 'x' }, { v1: release }, settings), 'static/a.svg': '<svg/>' });
  const { stdout } = succeed(['export', data, '--format', 'svg']);
  expect(stdout).toContain('href="data:image/svg+xml;base64,PHN2Zy8+"');
  expect(stdout).toContain('>https://example.org/board/v/v1/d/x/<');
  const refused = bangdan(['export', data, '--format', 'svg', '--chart', 'cost']);
  expect([refused.stdout, refused.stderr]).toEqual(['', expect.stringContaining('allows only bars')]);
});
