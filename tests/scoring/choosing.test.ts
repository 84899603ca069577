import path from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { recordMarkdown, recordOf } from '../../src/export/decision-record.ts';
import { readAmount } from '../../src/routes/amount.ts';
import { chooseQuery, readChooseState } from '../../src/routes/choose-state.ts';
import { cheapestNearBest, choose } from '../../src/scoring/choosing.ts';
import { frontierOf } from '../../src/scoring/frontier.ts';
import { insightsOf } from '../../src/scoring/insights.ts';
import { weightSensitivity } from '../../src/scoring/weight-sensitivity.ts';
import { loadBoard } from '../../src/store/load.ts';
import { arithmeticOf, billOf, cautionsOf, describeField, findingsOf } from '../../src/views/choose.ts';
import { describeSharedAxis } from '../../src/views/expenses.ts';
import { fieldOf } from '../../src/views/charts/field.ts';
import { tradeOffChart } from '../../src/views/charts/trade-off.ts';
import { tableOf } from '../../src/views/table.ts';
import { boardFiles, english, parent, releaseOf } from '../support/board.ts';
import { ROOT } from '../support/files.ts';

const labels = { cost: { currency: 'CNY', calls: 1000 }, organizations: {} };
const made = (tree, release) => releaseOf(boardFiles(tree, { v1: release }));

const costChart = (release, id) =>
  tradeOffChart(fieldOf(tableOf(release, release.outline.byId.get(id), labels), labels, english), 'cost');

function decide(release, query) {
  const { request, ignored } = readChooseState(new URLSearchParams(query), release);
  return { release, request, ignored, choice: choose(release, request), labels, t: english };
}

const order = ({ choice }) =>
  choice.candidates.map(({ model, score, rank }) => [model, Number(score.toPrecision(12)), rank]);

describe('a reader’s weights', () => {
  const tree = parent('all', [
    { id: 'x', weight: 0.7 },
    { id: 'y', weight: 0.3 },
    { id: 'z', status: 'todo' },
  ]);
  const scores = 'model,x,y\nA,90,60\nB,70,80\nC,99,';

  it('say in the finding and the record that the winner’s total lacks a part', async () => {
    const decision = decide(await made({ ...tree, missing: 'skip' }, scores), 'w=all');
    const facts = { id: 'v1', date: '2026-01-01', digest: 'd' };
    const { terms, shortlist } = recordOf(decision, undefined, {
      settings: { title: 'T' },
      facts,
      root: '/',
    });
    expect(new Map(terms).get('Best')).toBe('C · score 99.0 · lacks a part');
    expect(shortlist.map((row) => row[1])).toEqual(['C (lacks a part)', 'A', 'B']);
  });

  it('reverse the board’s order, show their arithmetic, and give no total from a part', async () => {
    const release = await made(tree, scores);
    expect(order(decide(release, 'w=x:0.7&w=y:0.3'))).toEqual([
      ['A', 81, 1],
      ['B', 73, 2],
    ]);
    const decision = decide(release, 'w=x:0.3&w=y:0.7');
    expect(order(decision)).toEqual([
      ['B', 77, 1],
      ['A', 69, 2],
    ]);
    expect(arithmeticOf(decision.choice.candidates[0], decision.choice)).toBe('0.3 × 70 + 0.7 × 80');
    expect(describeField(decision)).toBe('2 models · 1 without a score on every dimension');
  });

  it('leave out a TODO dimension, and warn of a parent beside its child', async () => {
    const release = await made(tree, scores);
    const planned = decide(release, 'w=y:1&w=z:5');
    expect(order(planned)).toEqual([
      ['B', 80, 1],
      ['A', 60, 2],
    ]);
    expect(cautionsOf(planned)).toEqual(['z is planned and not yet measured, so it does not count.']);
    expect(cautionsOf(decide(release, 'w=all&w=y'))).toEqual([
      'y is already part of all, so it counts twice.',
    ]);
    expect(decide(release, 'w=x:0&w=y:0').choice.candidates).toEqual([]);
  });

  it('keep a lower-is-better order, and rescale unlike scales in the open', async () => {
    const errors = { id: 'errors', metric: { better: 'lower' } };
    const stars = { id: 'stars', metric: { min: 1, max: 5 } };
    const release = await made(
      parent('all', [errors, stars], { aggregate: 'none' }),
      'model,errors,stars\nA,2,2\nB,9,5',
    );
    expect(order(decide(release, 'w=errors'))).toEqual([
      ['A', 2, 1],
      ['B', 9, 2],
    ]);
    const mixed = decide(release, 'w=errors&w=stars');
    expect(order(mixed)).toEqual([
      ['B', 95.5, 1],
      ['A', 61.5, 2],
    ]);
    expect(cautionsOf(mixed)[0]).toContain('errors (100 → 0), stars (1 → 5)');
  });

  it('say so where no range is stated, and never add a rating to a percentage', async () => {
    const open = { aggregate: 'none', metric: { min: null, max: null } };
    const release = await made(
      parent('all', ['x', 'y', 'elo'], open),
      'model,x,y,elo\nA,90,60,1200\nB,70,80,1300',
    );
    const plain = decide(release, 'w=x:0.3&w=y:0.7');
    expect(order(plain)[0]).toEqual(['B', 77, 1]);
    expect(cautionsOf(plain)[0]).toContain('averaged as they stand');
    expect(order(decide(release, 'w=x:0.3&w=y:0.7&rescale=1'))[0]).toEqual(['B', 70, 1]);
    expect(order(decide(release, 'w=x:3&w=elo:1'))).toEqual([
      ['A', 75, 1],
      ['B', 25, 2],
    ]);
  });

  it('combine the intervals of independent parts, and of no others', async () => {
    const rows = 'model,dimension,score,low,high\nA,x,80,74,86\nA,y,60,52,68';
    const release = await made(parent('all', ['x', 'y']), rows);
    expect(decide(release, 'w=x&w=y').choice.candidates[0].interval).toMatchObject({ low: 65, high: 75 });
    expect(decide(release, 'w=x&w=all').choice.candidates[0].interval).toBeUndefined();
  });
});

describe('limits and costs', () => {
  const scores = 'model,dimension,score,cost\nA,x,90,5\nB,x,95,/\nC,x,60,0\nD,x,90,8';

  it('pass no unknown cost, include the limit itself, and bill by volume', async () => {
    const decision = decide(await made({ id: 'x' }, scores), 'w=x&cost=5&volume=250,000');
    expect(order(decision)).toEqual([
      ['A', 90, 1],
      ['C', 60, 2],
    ]);
    expect(describeField(decision)).toMatch(/1 hidden: cost unknown/);
    expect(decision.choice.candidates.map((one) => billOf(one, decision))).toEqual(['¥1,250', '¥0']);
  });

  it('pass no unknown size or access', async () => {
    const models = 'model,parameters,access\nA,7,open\nB,70,commercial\nC,,';
    const release = await made({ id: 'x' }, { scores: 'model,x\nA,50\nB,60\nC,70', models });
    for (const [query, field] of [
      ['size=10', 'size'],
      ['access=open', 'access'],
    ]) {
      expect(order(decide(release, `w=x&${query}`))).toEqual([['A', 50, 1]]);
      expect(describeField(decide(release, `w=x&${query}`))).toContain(`1 hidden: ${field} unknown`);
    }
  });

  it('find the cheapest within the margin, and never take unknown for free', async () => {
    const { choice } = decide(await made({ id: 'x' }, scores), 'w=x');
    expect([4.9, 5, 35].map((margin) => cheapestNearBest(choice, margin).cheapest?.model)).toEqual([
      undefined,
      'A',
      'C',
    ]);
    expect(cheapestNearBest(choice, 5).unknown).toBe(1);
  });

  it('offer no model as both the best and the cheapest, and give a bill three digits', async () => {
    const release = await made(
      { id: 'x' },
      'model,dimension,score,cost\nZ,x,90,12.3\nA,x,89,12.3\nB,x,80,0.004',
    );
    const found = (query) => findingsOf(decide(release, query)).map(({ answer, detail }) => [answer, detail]);
    // 12.3 × 123,456 ÷ 1,000 is 1,518.51.
    expect(found('w=x&volume=123456')).toEqual([
      ['Z', 'score 90.0 · cost ¥12.30 · ¥1,520 a month · nothing within 2 of it is known to be cheaper'],
    ]);
    expect(found('w=x&margin=10')[1]).toEqual(['B', 'score 80.0 · cost ¥0.004 · ¥0.4 a month']);
  });

  it('put only known costs on the frontier, a free model included', async () => {
    const release = await made({ id: 'x' }, scores);
    const { summary, notes } = costChart(release, 'x');
    expect([summary, ...notes].join(' ')).toBe(
      'Pareto frontier (nothing known to be cheaper scores as well): A (90.0, ¥5), C (60.0, ¥0). 1 not drawn: cost unknown.',
    );
  });

  it('give as the frontier exactly the points that nothing dominates', () => {
    const pairs = fc.array(fc.tuple(fc.nat(6), fc.nat(6)));
    const holds = (raw, better) => {
      const points = raw.map(([score, spent], index) => ({ model: `m${index}`, score, spent }));
      const sign = better === 'higher' ? 1 : -1;
      const beats = (a, b) =>
        sign * a.score >= sign * b.score &&
        a.spent <= b.spent &&
        (a.score !== b.score || a.spent !== b.spent);
      const free = points.filter((point) => !points.some((other) => beats(other, point)));
      expect(new Set(frontierOf(points, { decimals: 0, better }))).toEqual(new Set(free));
    };
    fc.assert(fc.property(pairs, fc.constantFrom('higher', 'lower'), holds), { seed: 5 });
  });
});

describe('shaking the weights', () => {
  it('unseats a winner as often as the geometry says, whatever the order of picking', async () => {
    const release = await made(parent('all', ['x', 'y']), 'model,x,y\nA,80,60\nB,60,70\nC,10,10');
    // B wins where y's factor is over twice x's: u₂ − u₁ > 1, an eighth of the square.
    const varied = weightSensitivity(decide(release, 'w=x&w=y').choice);
    expect(Math.abs(varied.stays - 875)).toBeLessThan(35);
    expect(varied.rival).toEqual({ model: 'B', firsts: 1000 - varied.stays });
    expect(weightSensitivity(decide(release, 'w=y&w=x').choice)).toEqual(varied);
    expect(weightSensitivity(decide(release, 'w=x:9&w=y').choice)).toEqual({ stays: 1000, rival: undefined });
    expect(weightSensitivity(decide(release, 'w=x').choice)).toBeUndefined();
  });
});

describe('the address', () => {
  it('restores a request, and names what it cannot use', async () => {
    const release = await made(parent('all', ['x', 'a:b']), 'model,x,a:b\nA,50,60');
    const good = decide(release, 'w=a:b:0.3&w=x:2&cost=20&latency=60&size=7&access=open&margin=0&volume=5');
    expect(good.ignored).toEqual([]);
    expect(decide(release, chooseQuery(good.request)).request).toEqual(good.request);
    const bad = decide(release, 'w=x:-1&w=gone:1&w=a:b&w=a:b:2&cost=cheap&access=free&volume=1e99');
    expect(bad.ignored).toEqual([
      'w=x:-1',
      'w=gone:1',
      'w=a:b:2',
      'cost=cheap',
      'access=free',
      'volume=1e99',
    ]);
    expect(order(bad)).toEqual([['A', 60, 1]]);
  });

  it('reads amounts as they are typed, and no decimal comma as thousands', () => {
    const read = (texts, field) => texts.map((text) => readAmount(text, field));
    expect(read(['２０', '0。5', '1,000', '.5', '1,5', '0,500', '1e-6'])).toEqual([
      20, 0.5, 1000, 0.5, 1.5, 0.5, 1e-6,
    ]);
    expect(new Set(read(['200k', '200 K', '200 000', '200\u202f000', '20万', '0.2M']))).toEqual(
      new Set([200_000]),
    );
    expect(read(['7B', '500m', '70亿'], { limit: 'parameters' })).toEqual([7, 0.5, 7]);
    expect(read(['30 s', '500ms', '2m'], { limit: 'latency' })).toEqual([30, 0.5, undefined]);
    const unclear = [
      '',
      '0x10',
      '-1',
      '20 00',
      '1,2345',
      '1,000 000',
      '2万5',
      '20kk',
      '1.2.3',
      '¥20',
      '2constructor',
    ];
    expect(new Set(read(unclear))).toEqual(new Set([undefined]));
  });

  it('takes the board’s currency and no other', () => {
    const texts = [
      '¥20',
      '￥ 20',
      '20元',
      'RMB 20',
      '$20',
      '20 usd',
      '20美元',
      '20日元',
      'HK$20',
      '€20',
      '¥20 USD',
    ];
    const taken = (currency) =>
      texts.filter((text) => readAmount(text, { limit: 'cost', currency }) !== undefined);
    expect(taken('CNY')).toEqual(['¥20', '￥ 20', '20元', 'RMB 20']);
    expect(taken('USD')).toEqual(['$20', '20 usd', '20美元']);
    expect(readAmount('¥1.5万', { limit: 'cost', currency: 'CNY' })).toBe(15_000);
  });
});

it('keeps a name as text in the decision record', async () => {
  const release = await made({ id: 'x' }, 'model,x\n[a](b)|<i>,50');
  const facts = { id: 'v1', date: '2026-01-01', digest: 'v1:sha256:abc', sealed: true };
  const record = recordOf(decide(release, 'w=x'), undefined, {
    settings: { title: 'T' },
    facts,
    root: 'https://example.org/',
  });
  expect(recordMarkdown(record)).toContain('| 1 | \\[a\\](b)\\|\\<i\\> | 50.0 |');
  expect(recordMarkdown(record)).toContain('<https://example.org/choose/?release=v1&w=x:1>');
});

describe('ReLE v5.10.10', () => {
  let board, release;
  beforeAll(async () => {
    ({ board } = await loadBoard(path.join(ROOT, 'data')));
    release = await board.load(board.info('v5.10.10'));
  });

  it('ranks the dental mix', () => {
    expect(
      order(decide(release, 'w=dental:0.5&w=basic-medicine:0.3&w=instruction-following:0.2')).slice(0, 3),
    ).toEqual([
      ['Doubao-Seed-2.0-lite', 83.99, 1],
      ['qwen3.7-plus', 83.57, 2],
      ['gemini-3.5-flash', 83.47, 3],
    ]);
  });

  it('has two models on the dental frontier', () => {
    const leads = costChart(release, 'dental').dots.filter(({ lead }) => lead);
    expect(leads.map(({ label, x, y }) => ({ model: label, score: y, spent: x })).reverse()).toEqual([
      { model: 'MiMo-V2-Flash-think', score: 91.4, spent: 0 },
      { model: 'DeepSeek-V3.2', score: 100, spent: 1.1 },
    ]);
  });

  it('has domains that correlate by 0.636, a saturated English test, and six outside rankings', () => {
    const { spread, saturated, agreements } = insightsOf(release, board.settings.publisher);
    expect([spread.domains.length, spread.meanCorrelation.toFixed(3)]).toEqual([8, '0.636']);
    expect(saturated[0]).toMatchObject({
      tied: 124,
      models: 139,
      dimension: { title: { en: 'High school English' } },
    });
    expect(agreements.map(({ dimension }) => dimension.id.split('-')[0]).join()).toBe(
      'aa,aa,aa,lmarena,lmarena,lmarena',
    );
  });
});

it('names a shared axis after a metric only where every dimension has it', () => {
  const [acc, f1] = ['acc', 'f1'].map((name) => ({ name, unit: '%', better: 'higher' }));
  const axes = [acc, f1].map((other) => describeSharedAxis(acc, [acc, other], english));
  expect(axes).toEqual(['acc (%)', 'Score (%)']);
});
