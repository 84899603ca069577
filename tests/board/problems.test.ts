import { describe, expect, test } from 'vitest';
import { boardFiles, check, parent, releaseOf, standings } from '../support/board.ts';

const TREE = parent('overall', [
  { id: 'dental', title: { en: 'Dental medicine', 'zh-CN': '口腔科' }, aliases: ['牙科'] },
  'law',
  { id: 'later', status: 'todo' },
]);
const errorsOf = async (...args) => (await check(boardFiles(...args))).errors;
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('one run reports every problem, each with its place and remedy', async () => {
  const tree = parent('overall', [
    { id: 'dental', weight: -1 },
    { id: 'law', wieght: 2 },
    { id: 'law' },
    { id: 'later', status: 'todo' },
  ]);
  const scores = 'model,dimension,score\nA,dentl,50\nA,law,140\nA,later,3\nB,law,10\nB,law,11';
  expect(await errorsOf(tree, { v1: { scores, date: '2026-02-30' } })).toEqual(
    matching(
      /^data\/releases\/v1\/release.json:2: the date "2026-02-30"/,
      /^data\/dimensions.json:7: "weight" is -1.*at least 0/,
      /^data\/dimensions.json:11: unknown key "wieght".*Did you mean "weight"\?/,
      /^data\/dimensions.json:14: the id "law" is already used at data\/dimensions.json:10/,
      /^data\/releases\/v1\/scores.csv:2: unknown dimension "dentl".*Did you mean "dental"\?/,
      /scores.csv:3: the score 140 of "A" on "law" is outside the range 0 to 100/,
      /scores.csv:4: "later" is TODO, and has a score/,
      /scores.csv:6: "B" on "law" is given twice: score 11 here and 10 at data\/releases\/v1\/scores.csv:5/,
    ),
  );
});

test('a newer format is the only thing reported', async () => {
  expect(await errorsOf(TREE, { v1: 'model,nonsense\nA,1' }, { format: 2, novel: true })).toEqual(
    matching(/board.json:2: the board is in format 2.*Upgrade bangdan/),
  );
});

test.each([
  [{ titel: 'x' }, /unknown key "titel".*Did you mean "title"/],
  [{ title: undefined }, /"title" is missing/],
  [{ cost: { currency: 'CNY', units: 'x' } }, /unknown key "units".*Did you mean "unit"/],
  [{ source: { name: 'x', link: 'y' } }, /unknown key "link"/],
  [{ languages: ['en', 'fr'] }, /no translation for "fr".*translations\/fr.json/],
  [{ languages: ['en', 'en'] }, /"en" is in "languages" twice/],
  [{ site: 'example.org' }, /"site" is "example.org".*http or https/],
  [{ logo: 'logo.png' }, /no file static\/logo.png/],
  [{ segments: [{ id: 'a', access: 'opn' }] }, /"access" is "opn".*Did you mean "open"/],
])('board.json with %j is refused', async (settings, message) => {
  expect(await errorsOf({ id: 'x' }, { v1: 'model,x\nA,1' }, settings)).toEqual(matching(message));
});

test.each([
  [
    'a figure against its counts',
    { id: 'x' },
    'model,dimension,score,correct,n\nA,x,40,47,100',
    /scores.csv:2: the score 40 .* 47 of 100 is 47/,
  ],
  [
    'more right than asked',
    { id: 'x' },
    'model,dimension,score,correct,n\nA,x,40,11,10',
    /11 correct out of 10|correct/,
  ],
  [
    'distances given as an interval',
    { id: 'x' },
    'model,dimension,score,low,high\nA,x,40,2,3',
    /does not enclose its score 40/,
  ],
  [
    'unlike scales',
    parent('all', ['x', { id: 'y', metric: { max: 1 } }]),
    'model,x,y\nA,50,0.5',
    /"all" \(0 to 100, higher is better\) cannot combine "y" \(0 to 1/,
  ],
  [
    'unlike directions',
    parent('all', ['x', { id: 'y', metric: { better: 'lower' } }]),
    'model,x,y\nA,50,5',
    /cannot combine "y" .*lower is better/,
  ],
  [
    'pooling without counts',
    parent('all', ['x'], { aggregate: 'pooled' }),
    'model,x\nA,50',
    /"x" has no question count for "A"/,
  ],
  [
    'zero for a missing error rate',
    parent('all', ['x'], { missing: 'zero', metric: { better: 'lower' } }),
    'model,x\nA,5',
    /0, which is the best score/,
  ],
  [
    'no weight at all',
    parent('all', [{ id: 'x', weight: 0 }]),
    'model,x\nA,5',
    /every part of "all" has weight 0/,
  ],
  [
    'a score for a folder',
    parent('all', ['x'], { aggregate: 'none' }),
    'model,all,x\nA,5,5',
    /"all" is a folder/,
  ],
  [
    'a title that two dimensions share',
    parent('all', [
      { id: 'x', title: 'Other' },
      { id: 'y', title: 'Other' },
    ]),
    'model,Other\nA,5',
    /"Other" may mean "x" or "y"/,
  ],
  ['a release with no scores', { id: 'x' }, { notes: 'Empty' }, /"v1" has no scores/],
])('%s is an error', async (_, tree, release, message) => {
  expect(await errorsOf(tree, { v1: release })).toEqual(matching(message));
});

describe('scores', () => {
  test('match a dimension by id, title in any language, or alias', async () => {
    const release = await releaseOf(
      boardFiles(TREE, {
        v1: 'model,dimension,score\nA,dental,4\nB,口腔科,3\nC,牙科,2\nD,DENTAL MEDICINE,1',
      }),
    );
    expect(standings(release, 'dental').map(([model]) => model)).toEqual(['A', 'B', 'C', 'D']);
  });

  test('in a file that is not read draw a warning', async () => {
    const { warnings } = await check({
      ...boardFiles({ id: 'x' }, { v1: 'model,x\nA,10' }),
      'releases/v1/score.csv': 'model,x\nB,20',
    });
    expect(warnings).toEqual(matching(/score.csv: .*not read. Did you mean "scores.csv"/));
  });

  test('of names that objects also have are like any others', async () => {
    const release = await releaseOf(
      boardFiles(parent('constructor', ['__proto__']), { v1: 'model,__proto__\ntoString,7' }),
    );
    expect(standings(release, 'constructor')).toEqual([['toString', 7, 1]]);
  });
});

test('releases run by date, then version, with a correction straight after its release', async () => {
  const scores = 'model,x\nA,10';
  const on = (date, rest) => ({ scores, date, ...rest });
  const releases = {
    'v5.10': on('2026-03-01'),
    'v5.9': on('2026-03-01'),
    v6: on('2026-02-01'),
    fix: on('2026-04-01', { corrects: 'v6' }),
  };
  const { board } = await check(boardFiles({ id: 'x' }, releases));
  expect(board.releases.map(({ id }) => id)).toEqual(['v6', 'fix', 'v5.9', 'v5.10']);
});

test('an old release takes today’s titles, and keeps its own for a dropped dimension', async () => {
  const old = parent('all', [
    { id: 'x', title: 'Old' },
    { id: 'gone', title: 'Gone' },
  ]);
  const files = boardFiles(parent('all', [{ id: 'x', title: 'New' }]), {
    v1: { tree: old, scores: 'model,x,gone\nA,10,20' },
    v2: 'model,x\nA,10',
  });
  expect((await releaseOf(files, 'v1')).outline.all.map(({ title }) => title)).toEqual([
    'all',
    'New',
    'Gone',
  ]);
});

test('a dimension that today’s tree puts under a private parent is private in old releases too', async () => {
  const today = parent('all', [parent('secret', ['x'], { private: true })]);
  const files = boardFiles(today, { v1: { tree: parent('all', ['x']), scores: 'model,x\nA,10' } });
  expect((await releaseOf(files)).outline.all.map((dimension) => dimension.private)).toEqual([false, true]);
});

test.each([
  [
    'a percentage on a scale to 1',
    { id: 'x', metric: { max: 1 } },
    'model,x\nA,0.9%',
    /0.9% of "A" is a percentage/,
  ],
  [
    'unlike units',
    parent('all', [
      { id: 'x', metric: { unit: 's' } },
      { id: 'y', metric: { unit: 'ms' } },
    ]),
    'model,x,y\nA,2,90',
    /"all" \(0 to 100 s, .* cannot combine "y" \(0 to 100 ms/,
  ],
  [
    'zero on a scale that starts elsewhere',
    parent('all', ['x'], { missing: 'zero', metric: { min: 1, max: 5 } }),
    'model,x\nA,2',
    /its scale starts at 1/,
  ],
  [
    'an error rate from items alone',
    { id: 'x', metric: { better: 'lower' } },
    { completeItems: true, items: [{ model: 'A', dimension: 'x', item: 1, correct: true }] },
    /give no score: lower is better/,
  ],
])('%s would give a wrong figure, and is refused', async (_, tree, release, message) => {
  expect(await errorsOf(tree, { v1: release })).toEqual(matching(message));
});

test('on one day a base comes before what extends it', async () => {
  const releases = {
    v1: { scores: 'model,x\nA,10', date: '2026-03-01' },
    kite: { extends: 'v1', date: '2026-03-01' },
  };
  expect((await check(boardFiles({ id: 'x' }, releases))).board.releases.map(({ id }) => id)).toEqual([
    'v1',
    'kite',
  ]);
});

test.each([
  [{ 'static/feed.xml': 'x' }, {}, /static\/feed.xml: the site has a file of its own/],
  [{ 'pages/about.md': 'x', 'pages/about.en.md': 'y' }, {}, /"about" is already given in en/],
  [{ 'models.csv': 'model\nA' }, {}, /data\/models.csv: .*not read. Move it into releases/],
  [{ 'translations/fr.json': {} }, {}, /fr.json: .*not read/],
  [{}, { repository: 'example.org/board' }, /"example.org\/board" is not linked/],
])('what the site would not publish is reported: %j %j', async (files, settings, message) => {
  const { errors, warnings, notes } = await check({
    ...boardFiles({ id: 'x' }, { v1: 'model,x\nA,10' }, settings),
    ...files,
  });
  expect([...errors, ...warnings, ...notes]).toEqual(matching(message));
});

test('a dimension that is private under a new id is private under the old one that it lists', async () => {
  const files = boardFiles(
    { id: 'exam', aliases: ['quiz'], private: true },
    { v1: { tree: { id: 'quiz' }, scores: 'model,quiz\nA,10' } },
  );
  expect((await releaseOf(files)).outline.headline.private).toBe(true);
});
