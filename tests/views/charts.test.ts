import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boxAround, Labels, overlap } from '../../src/export/charts/labels.ts';
import { pageSvg, standaloneSvg } from '../../src/export/charts/svg.ts';
import { emblemSheet } from '../../src/export/emblem-sheet.ts';
import { kindsOf } from '../../src/scoring/chart-kinds.ts';
import { registerOf } from '../../src/scoring/history.ts';
import { profilesOf } from '../../src/scoring/profile.ts';
import { trendRankingsOf } from '../../src/scoring/trend.ts';
import { captionHtml } from '../../src/site/markup/chart.ts';
import { profileChart } from '../../src/views/charts/model.ts';
import { rankingChart } from '../../src/views/charts/ranking.ts';
import { ranksCharts } from '../../src/views/charts/ranks.ts';
import { emblemsOf } from '../../src/views/emblems.ts';
import { organizationOf, tableOf } from '../../src/views/table.ts';
import { boardFiles, check, english, parent, releaseOf, sound } from '../support/board.ts';

const LABELS = { organizations: {}, languages: ['en'] };
const FROM = { board: 'Made-up board', release: 'v1', sealed: false, url: 'https://example.org/v/v1/' };
const BIRDS = {
  scores: `model,dimension,score,cost,self_reported
Auk,x,40,1,
Bulbul,x,50,4,
Crake,x,45,2,true
Dunlin,x,70,80,
Egret,x,60,,
People,x,90,,`,
  models: `model,access,released,ranked
Auk,open,2025-01-01,
Bulbul,commercial,2025-02-01,
Crake,commercial,2025-03-01,
Dunlin,commercial,2025-04-01,
Egret,open,2025-05-01,
People,,,false`,
};

async function tableFrom(release, tree = { id: 'x' }) {
  const loaded = await releaseOf(boardFiles(tree, { v1: release }));
  return tableOf(loaded, loaded.outline.headline, LABELS);
}

describe('a ranking’s charts', () => {
  it('are only those that its data allows', async () => {
    expect(kindsOf(await tableFrom(BIRDS))).toEqual(['bars', 'cost', 'progress']);
    const plain = await tableFrom('model,dimension,score\nAuk,x,1\nBulbul,x,2\nCrake,x,3');
    expect(kindsOf(plain)).toEqual(['bars']);
    expect(rankingChart(plain, 'cost', LABELS, english)).toBeUndefined();
  });

  it('show the best open and commercial model so far, and a baseline as a line', async () => {
    const { lines, levels } = rankingChart(await tableFrom(BIRDS), 'progress', LABELS, english);
    const january = 2025 * 12;
    expect(lines.map(({ points }) => points)).toEqual([
      [
        [january + 1, 50],
        [january + 3, 70],
      ],
      [
        [january, 40],
        [january + 4, 60],
      ],
    ]);
    expect(levels).toEqual([{ y: 90, label: expect.stringMatching(/^People 90/) }]);
  });

  it('show progress by a declared date where models have no release date', async () => {
    const scores =
      'model,dimension,score,x-run\nAuk,x,40,2025-01-01\nBulbul,x,30,2025-02-01\nCrake,x,60,2025-03-01';
    const columns = [{ id: 'run', title: 'Run on', type: 'date' }];
    const release = await releaseOf(boardFiles({ id: 'x' }, { v1: scores }, { columns }));
    const { x, lines } = rankingChart(
      tableOf(release, release.outline.headline, LABELS),
      'progress',
      LABELS,
      english,
    );
    expect([x.title, lines[0].points.flat()]).toEqual(['Run on', [2025 * 12, 40, 2025 * 12 + 2, 60]]);
  });

  it('keep to whole notes in a caption, and count the rest', () => {
    const notes = ['Short.', 'Long. '.repeat(40), 'Last.'];
    expect(captionHtml({ notes }, english)).toBe('Short. See “In words” for 2 more.');
  });

  it('follow the filters, and say what is left out and what is in doubt', async () => {
    const shown = new Set(['Bulbul', 'Crake', 'Egret']);
    const { dots, notes } = rankingChart(await tableFrom(BIRDS), 'cost', LABELS, english, shown);
    expect(dots.map(({ label, hollow }) => [label, hollow])).toEqual([
      ['Bulbul', undefined],
      ['Crake †', true],
    ]);
    expect(notes).toEqual(['Filtered to 3 of 5.', '1 not drawn: cost unknown.', '† self-reported (Crake)']);
  });

  it('draw bars whose lengths are in the ratio of the scores', async () => {
    const svg = pageSvg(rankingChart(await tableFrom(BIRDS), 'bars', LABELS, english), 800, 0, new Map());
    const widths = [...svg.matchAll(/<rect [^>]*? width="([\d.]+)"/g)].map(([, width]) => Number(width));
    expect(widths.map((width) => Math.round((70 * width) / widths[0]))).toEqual([70, 60, 50, 45, 40, 90]);
  });

  it('draw a rating as a point, since it has no zero', async () => {
    const table = await tableFrom('model,x\nAuk,1100\nBulbul,900', {
      id: 'x',
      metric: { rating: true, min: null, max: null },
    });
    const { rows } = rankingChart(table, 'bars', LABELS, english);
    expect(rows.map(({ bar, marks }) => [bar, marks[0].value])).toEqual([
      [undefined, 1100],
      [undefined, 900],
    ]);
  });

  it('leave out of their labels, and say, what every name starts with', async () => {
    const table = await tableFrom(
      'model,dimension,score,cost\nNest + Auk,x,3,3\nNest + Bulbul,x,2,2\nNest + Crake,x,1,1',
    );
    const { dots, notes } = rankingChart(table, 'cost', LABELS, english);
    expect(dots.map(({ label }) => label).sort()).toEqual(['Auk', 'Bulbul', 'Crake']);
    expect(notes).toEqual(['Every name starts with “Nest +”.']);
  });

  it('put the better score higher where lower is better', async () => {
    const table = await tableFrom(BIRDS, { id: 'x', metric: { better: 'lower' } });
    const svg = pageSvg(rankingChart(table, 'cost', LABELS, english), 800, 400, new Map());
    const heightOf = (name) =>
      Number(new RegExp(`<title>${name} [^<]*</title><path d="M\\S+ ([\\d.]+)`).exec(svg)[1]);
    expect(heightOf('Auk')).toBeLessThan(heightOf('Dunlin'));
  });

  it.each([[[]], [['Auk']]])('can be drawn with only %j left', async (names) => {
    const table = await tableFrom(BIRDS);
    for (const kind of kindsOf(table)) {
      const chart = rankingChart(table, kind, LABELS, english, new Set(names));
      expect(pageSvg(chart, 350, 250, new Map())).not.toMatch(/NaN|Infinity|undefined/);
    }
  });

  it('keep a name as text in a file that says where it is from', async () => {
    const table = await tableFrom('model,dimension,score\n<script>&,x,1');
    const svg = standaloneSvg(rankingChart(table, 'bars', LABELS, english), FROM, new Map(), english);
    expect(svg).not.toContain('<script');
    for (const part of ['1. &lt;script&gt;&amp;', 'Made-up board (v1)', FROM.url, 'Not sealed'])
      expect(svg).toContain(part);
  });
});

it('no label covers another, or a marked point, or leaves the plot', () => {
  const place = fc.record({ x: fc.nat(300), y: fc.nat(150), width: fc.integer({ min: 5, max: 160 }) });
  const apart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
  const holds = (points) => {
    const marks = points.map(({ x, y }) => boxAround(x, y, 16));
    const labels = new Labels({ left: 0, top: 0, right: 300, bottom: 150 }, { marks, dots: [], lines: [] });
    const spots = points.flatMap(({ x, y, width }) => labels.beside([x, y], 8, width, 'must') ?? []);
    if (points.length === 1 && points[0].width < 100) expect(spots).toHaveLength(1);
    spots.forEach((spot, index) => {
      expect([...marks, ...spots.slice(0, index)].every((other) => apart(spot, other))).toBe(true);
      expect(spot.left >= 0 && spot.top >= 0 && spot.right <= 300 && spot.bottom <= 150).toBe(true);
    });
  };
  fc.assert(fc.property(fc.array(place, { maxLength: 25 }), holds), { seed: 1 });
});

it('a label keeps away from a neighbour’s mark', () => {
  const marks = [boxAround(200, 50, 16), boxAround(140, 67, 16)];
  const labels = new Labels({ left: 0, top: 0, right: 300, bottom: 150 }, { marks, dots: [], lines: [] });
  // The first choice, level with its point and to the left, would stand 2 px above the neighbour.
  expect(labels.beside([200, 50], 8, 100, 'beside').bottom).toBeLessThan(50);
});

it('a label leaves a cloud of dots on a leader line, and its text ends at that line', () => {
  const dots = [-20, 0, 20].flatMap((x) => [-12, 12].map((y) => boxAround(200 + x, 75 + y, 6)));
  const labels = new Labels(
    { left: 0, top: 0, right: 400, bottom: 150 },
    { marks: [], dots: [...dots, boxAround(215, 75, 6), boxAround(185, 75, 6)], lines: [] },
  );
  expect(labels.beside([200, 75], 4, 80, 'beside')).toBeUndefined();
  const { leader, anchor, left, right, top, bottom } = labels.beside([200, 75], 4, 80, 'leader');
  expect(dots.some((dot) => overlap(dot, { left, right, top, bottom }))).toBe(false);
  expect(leader[0]).toBeCloseTo({ start: left, end: right, middle: (left + right) / 2 }[anchor]);
});

it('a profile runs from the median to the model, in its strongest domain first', async () => {
  const scores = 'model,a,b\nAuk,10,90\nBulbul,20,50\nCrake,60,40';
  const release = await releaseOf(boardFiles(parent('all', ['a', 'b']), { v1: scores }));
  const [profile] = profilesOf(release, ['Auk']);
  const { rows } = profileChart({ profile, release: { outline: () => release.outline } }, english);
  expect(rows.map(({ label, bar }) => [label, bar.from, bar.to])).toEqual([
    ['b', 50, 90],
    ['a', 20, 10],
  ]);
});

it('ranks are joined through a new name, and not across a revised test', async () => {
  const board = await sound(
    boardFiles(
      { id: 'x' },
      {
        v1: 'model,x\nAuk,50\nBulbul,40',
        v2: { scores: 'model,x\nAlca,50\nBulbul,60', models: 'model,aliases\nAlca,Auk\nBulbul,' },
        v3: { scores: 'model,x\nAlca,30\nBulbul,20', tree: { id: 'x', revision: '2' } },
      },
    ),
  );
  const loaded = await Promise.all(board.releases.map((info) => board.load(info)));
  const releases = loaded.map((release, index) => ({
    register: registerOf(release, []),
    trendRankings: trendRankingsOf(release, loaded[index - 1]),
    outline: () => release.outline,
  }));
  const [{ columns }] = ranksCharts(releases, english);
  expect(columns.map(({ places }) => places.map(({ label, from }) => `${label} ${from ?? '-'}`))).toEqual([
    ['Auk -', 'Bulbul -'],
    ['Bulbul 1', 'Alca 0'],
    ['Alca -', 'Bulbul -'],
  ]);
  const svg = pageSvg(ranksCharts(releases, english)[0], 900, 0, new Map());
  expect(svg.match(/>Bulbul<\/text>/g)).toHaveLength(3);
  expect(ranksCharts(releases.slice(1), english)).toEqual([]);
});

describe('an organisation’s emblem', () => {
  it('has a monogram of its own', () => {
    const names = ['TeaPot', 'Origami AI', 'Orchard Lab', '百灵', '百舌', '360'];
    expect([...emblemsOf(names, LABELS).values()].map(({ monogram }) => monogram)).toEqual([
      'TP',
      'Or',
      'Oc',
      '百',
      '舌',
      '36',
    ]);
  });

  it('differs in colour from the others, and stays when more arrive', () => {
    const names = Array.from({ length: 40 }, (_, index) => `Lab ${index}`);
    const all = [...emblemsOf(names, LABELS)];
    expect(new Set(all.map(([, { colour }]) => colour)).size).toBe(40);
    expect([...emblemsOf(names.slice(0, 15), LABELS)]).toEqual(all.slice(0, 15));
  });

  it('is the board’s own where it gives one', async () => {
    const organizations = {
      a: { title: { en: 'Aviary' }, color: '#2b6fdc', logo: 'a b.svg' },
      b: { en: 'Barn' },
    };
    const files = boardFiles({ id: 'x' }, { v1: 'model,x\nAuk,1' }, { organizations });
    expect((await check(files)).errors).toEqual([expect.stringContaining('there is no file static/a b.svg')]);
    const { settings } = await sound({ ...files, 'static/a b.svg': '<svg/>' });
    expect(['a', 'b'].map((organization) => organizationOf({ organization }, settings, english))).toEqual([
      'Aviary',
      'Barn',
    ]);
    const sheet = emblemSheet(
      emblemsOf(['b"}', 'a'], settings),
      [{ name: 'auk-1.5', organization: 'a' }],
      '/site/',
    );
    expect(sheet).toContain('[data-org="a"],#m-auk-1\\.5{--org:#2b6fdc;--org-logo:url("/site/a%20b.svg")');
    expect(sheet).toContain('[data-org="b\\22 }"]{--org:#d96b00;');
  });
});
