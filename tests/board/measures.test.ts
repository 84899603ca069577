import { describe, expect, it } from 'vitest';
import { changesBetween } from '../../src/board/changes.ts';
import { digestOf } from '../../src/board/digest.ts';
import { rankingsNamed } from '../../src/board/names.ts';
import { fromReleaseFile, toReleaseFile } from '../../src/board/release-file.ts';
import { termsOf } from '../../src/board/terms.ts';
import { verifyRelease } from '../../src/board/verify.ts';
import { inMeasure } from '../../src/scoring/measures.ts';
import { fileInMemory } from '../../src/tables/source-file.ts';
import { sectionsOf } from '../../src/views/change-sections.ts';
import {
  boardFiles,
  check,
  english,
  parent,
  ranking,
  releaseOf,
  sound,
  standings,
} from '../support/board.ts';

const measures = [{ id: 'f1' }, { id: 'em', title: 'Exact match', metric: { max: 1, decimals: 2 } }];
const tree = parent('qa', ['news', 'wiki'], { aggregate: 'mean', measures });
const HEAD = 'model,dimension,measure,score,cost,selfReported\n';
const v1 = `${HEAD}A,news,f1,80,3,true\nA,news,em,0.5,,false\nA,wiki,,60,,\nA,wiki,em,0.3,7,
B,news,f1,70,,\nB,news,em,0.6,,\nB,wiki,f1,50,,\nB,wiki,em,0.4,,\n`;
const board = (more = {}) => boardFiles(tree, { v1, ...more });
const inEm = async (files) => standings(inMeasure(await releaseOf(files), 'em'), 'qa');

describe('measures', () => {
  it('rank one tree in each, on its own scale', async () => {
    const release = await releaseOf(board());
    expect(standings(release, 'qa')).toEqual([
      ['A', 70, 1],
      ['B', 60, 2],
    ]);
    expect(await inEm(board())).toEqual([
      ['B', 0.5, 1],
      ['A', 0.4, 2],
    ]);
    expect(inMeasure(release, 'em').outline.headline.metric).toMatchObject({ name: 'Exact match', max: 1 });
  });

  it('share a cost that any one of them gives', async () => {
    const release = await releaseOf(board());
    expect(ranking(inMeasure(release, 'em'), 'news').byModel.get('A').cost).toBe(3);
    expect(ranking(release, 'wiki').byModel.get('A').cost).toBe(7);
  });

  it('are inherited, renamed, corrected and removed with their model', async () => {
    const v2 = {
      extends: 'v1',
      models: 'model,aliases\nA2,A\n',
      scores: `${HEAD}A2,news,em,0.7,,\n`,
      remove: [{ model: 'B' }],
    };
    expect(await inEm(board({ v2 }))).toEqual([['A2', 0.5, 1]]);
    expect(ranking(inMeasure(await releaseOf(board({ v2 })), 'em'), 'news').byModel.get('A2').cost).toBe(3);
  });

  it('keep their own scores when another becomes the default', async () => {
    const swapped = { ...tree, measures: measures.toReversed() };
    const release = await releaseOf(board({ v2: { extends: 'v1', tree: swapped } }));
    expect(standings(release, 'qa')).toEqual([
      ['B', 0.5, 1],
      ['A', 0.4, 2],
    ]);
    expect(standings(inMeasure(release, 'f1'), 'qa')).toEqual([
      ['A', 70, 1],
      ['B', 60, 2],
    ]);
  });

  it('give no total above them that mixes two', async () => {
    const release = await releaseOf(
      boardFiles(parent('all', [tree, 'maths']), { v1: `${v1}A,maths,,10,,\n` }),
    );
    expect(standings(release, 'all')).toEqual([['A', 40, 1]]);
    expect(standings(inMeasure(release, 'em'), 'all')).toEqual([]);
    expect(rankingsNamed(release, { measure: 'em' }).dimensions.map(({ id }) => id)).toEqual([
      'qa',
      'news',
      'wiki',
    ]);
    expect(() => rankingsNamed(release, { measure: 'em', dimension: 'maths' })).toThrow(/no measure "em"/);
  });

  it.each([
    [
      'an unknown one',
      boardFiles(tree, { v1: `${HEAD}A,news,emm,1,,\n` }),
      /scores.csv:2.*no measure "emm".*f1, em/,
    ],
    [
      'a score off its scale',
      boardFiles(tree, { v1: `${HEAD}A,news,em,50,,\n` }),
      /outside the range 0 to 1\b/,
    ],
    [
      'a part that lacks one',
      boardFiles(
        { id: 'qa', measures: [{ id: 'f1' }, { id: 'em' }], children: [{ id: 'news', measures: [] }] },
        { v1: 'model,news\nA,1\n' },
      ),
      /"news" counts in "qa"/,
    ],
    [
      'a stale total',
      boardFiles(tree, {
        v1: `${v1}A,qa,em,0.4,,\n`,
        v2: { extends: 'v1', scores: `${HEAD}A,news,em,0.6,,\n` },
      }),
      /stale.*measure "em".*--recompute/,
    ],
  ])('refuse %s', async (_, files, message) => {
    expect((await check(files)).errors).toEqual([expect.stringMatching(message)]);
  });

  it('have their given totals audited', async () => {
    const { warnings } = await check(boardFiles(tree, { v1: `${v1}A,qa,em,0.9,,\n` }));
    expect(warnings).toEqual([expect.stringMatching(/parts give 0.40.*measure "em"/)]);
  });

  it('reach the changelog under their own name', async () => {
    const report = await changesBetween(
      await sound(board({ v2: { extends: 'v1', scores: `${HEAD}B,wiki,em,0.45,,\n` } })),
      'v1',
      'v2',
    );
    expect(report.rescored).toEqual([]);
    expect(report.measures[0].rescored).toMatchObject([
      { model: 'B', dimension: 'wiki', from: 0.4, to: 0.45 },
    ]);
    expect(sectionsOf(report, english).map(({ heading }) => heading)).toEqual([
      'Exact match: Scores changed',
    ]);
  });

  it('cannot be added to a release that was sealed under v1', async () => {
    const plain = boardFiles(parent('qa', ['news']), { v1: 'model,news\nA,80\n' });
    const seals = { languages: ['en'], releases: { v1: await digestOf(await releaseOf(plain)) } };
    expect((await check({ ...plain, 'seals.json': seals })).errors).toEqual([]);
    const grown = boardFiles(parent('qa', ['news'], { measures }), {
      v1: `${HEAD}A,news,f1,80,,\nA,news,em,0.5,,\n`,
    });
    expect((await check({ ...grown, 'seals.json': seals })).errors).toEqual([
      expect.stringMatching(/is sealed/),
    ]);
  });

  it('come back from the API file, which verifies only as it was published', async () => {
    const release = await releaseOf(board());
    const terms = termsOf(release, []);
    const facts = { digest: await digestOf(release, terms), sealed: true };
    const text = JSON.stringify({ ...toReleaseFile(release, facts), terms });
    const verify = (change) => {
      const file = JSON.parse(text);
      change(file.measures[0].scores);
      return verifyRelease(fileInMemory('v1.json', JSON.stringify(file)));
    };
    const back = inMeasure(fromReleaseFile(await verify(() => {})), 'em');
    expect(ranking(back, 'news').byModel.get('A')).toMatchObject({
      score: 0.5,
      cost: 3,
      selfReported: false,
    });
    await expect(verify((scores) => (scores[1].score[0] = 0.9))).rejects.toThrow(/do not match its digest/);
    await expect(verify((scores) => scores[0].rank.reverse())).rejects.toThrow(/qa \(em\)/);
  });
});
