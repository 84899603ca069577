import { flatGroup, sum } from 'd3-array';
import type { DimensionNode } from '../../../../schemas/dimensions.ts';
import type { MapFile } from '../../../../schemas/map.ts';
import type { ScoreRow } from '../../../board/files/records.ts';
import { quote, quoteSome } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import { byCodeUnit } from '../../../scoring/figure.ts';
import { rate, type Pairing, type Unrated } from '../../../scoring/ratings.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import { tidyName } from '../../../tables/spelling.ts';
import { modelChange } from '../../adjust.ts';
import { isListed, mapEntry } from '../../options.ts';
import type { Reading } from '../../reading.ts';
import { eachVote, type Vote } from './ballots.ts';

const METHOD = {
  en: 'Bradley–Terry ratings, fitted to the votes by maximum likelihood, with a tie as half a win. The mean is 1,000, and a lead of 400 points means odds of ten to one. The 95% intervals are from sandwich standard errors, and take the votes as independent. Each category is fitted by itself, and a model that never lost or never won there has no rating in it.',
  'zh-CN':
    '采用 Bradley–Terry 模型对投票作极大似然估计，平局计为半场胜利。平均分为 1000，领先 400 分表示胜负比为十比一。95% 置信区间由三明治标准误得出，并假定各次投票相互独立。各类别单独拟合，在某类别中全胜或全负的模型没有该类别的评分。',
};

const REASONS: Record<Unrated['reason'], string> = {
  'never met': 'never met the other models',
  'never lost': 'never lost to or tied with the other models',
  'never won': 'never beat or tied with the other models',
  'one-sided': 'met the other models only in one-sided votes',
};

/** Votes are counted by pair as they stream by, so that memory does not grow with their number. */
class Pairings {
  #byModel = new Map<string, Map<string, Pairing>>();

  add(a: string, b: string, outcome: Exclude<Vote['outcome'], 'skip'>): void {
    const [one, other] = a < b ? [a, b] : [b, a];
    const rivals = kept(this.#byModel, one, () => new Map<string, Pairing>());
    const pairing = kept(rivals, other, () => ({ a: one, b: other, wins: 0, losses: 0, ties: 0 }));
    pairing[a === one || outcome === 'ties' ? outcome : outcome === 'wins' ? 'losses' : 'wins'] += 1;
  }

  get list(): Pairing[] {
    return [...this.#byModel.values()].flatMap((rivals) => [...rivals.values()]);
  }
}

function kept<T>(known: Map<string, T>, key: string, make: (key: string) => T): T {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = make(key)));
  return value;
}

function together(pairings: Pairing[]): Pairing[] {
  return flatGroup(
    pairings,
    ({ a }) => a,
    ({ b }) => b,
  ).map(([a, b, alike]) => {
    const total = (key: 'wins' | 'losses' | 'ties') => sum(alike, (pairing) => pairing[key]);
    return { a, b, wins: total('wins'), losses: total('losses'), ties: total('ties') };
  });
}

/** The map's renamings and drops come before the fit, which they change. */
async function count(files: readonly SourceFile[], map: MapFile) {
  const categories = new Map<string, Pairings>();
  const [models, spellings, tidied] = [
    new Map<string, string>(),
    new Map<string, string>(),
    new Map<string, string>(),
  ];
  const modelOf = (text: string) => {
    const name = modelChange(tidyName(text), map)?.name ?? '';
    spellings.set(name, tidyName(text));
    return name;
  };
  const [judges, leftOut] = [new Set<string>(), new Map<string, number>()];
  const leave = (why: string) => void leftOut.set(why, (leftOut.get(why) ?? 0) + 1);
  for (const file of files) {
    await eachVote(file, map, (vote) => {
      const { outcome } = vote;
      const [a, b] = [kept(models, vote.a, modelOf), kept(models, vote.b, modelOf)];
      if (outcome === 'skip') return leave('with no verdict');
      if (!a || !b) return leave('on models that the map drops');
      if (a === b) return leave('between a model and itself');
      judges.add(vote.judge);
      const category = kept(tidied, vote.category, tidyName);
      kept(categories, category, () => new Pairings()).add(a, b, outcome);
    });
  }
  return {
    pairings: together([...categories.values()].flatMap(({ list }) => list)),
    categories,
    spellings,
    judges,
    leftOut,
  };
}

/** Fewer digits than could differ between machines. */
const rounded = (value: number) => Number(value.toFixed(4));

export async function read(files: readonly SourceFile[], map: MapFile, problems: Problems): Promise<Reading> {
  const { pairings, categories, spellings, judges, leftOut } = await count(files, map);
  const place = { file: files[0]?.path ?? '' };
  const id = map.dimension ?? 'rating';
  const scores: ScoreRow[] = [];
  const rateAs = (dimension: string, some: Pairing[]) => {
    const { ratings, unrated } = rate(some);
    // The caller renames, so each model goes back under one of the files' own names.
    for (const { model, score, low, high, votes: n } of ratings) {
      const figures = { score: rounded(score), low: rounded(low), high: rounded(high), n };
      scores.push({ model: spellings.get(model) ?? model, dimension, ...figures, place });
    }
    return unrated;
  };
  const describe = ({ models, reason }: Unrated) => `${quoteSome(models)} ${REASONS[reason]}`;
  const unrated = rateAs(id, pairings);
  for (const group of unrated) {
    const names = [...spellings].flatMap(([model, name]) => (group.models.includes(model) ? name : []));
    const remedy = `Add votes that link them both ways, or leave them out with ${mapEntry('dropModels', names)} in the map.`;
    problems.error('unrated', place, `${describe(group)}, so the votes give no rating`, remedy);
  }
  const children: DimensionNode[] = [];
  const isDivided = categories.size > 1 && unrated.length === 0;
  for (const [name, some] of isDivided ? [...categories].sort(([a], [b]) => byCodeUnit(a, b)) : []) {
    if (name === '' || isListed(map.dropDimensions, name)) continue;
    children.push({ id: name });
    const lacking = rateAs(name, some.list);
    if (lacking.length === 0) continue;
    const which = `${lacking.slice(0, 3).map(describe).join('; ')}${lacking.length > 3 ? '; and more' : ''}`;
    const remedy = `Add votes, or leave the category out with ${mapEntry('dropDimensions', [name])} in the map.`;
    problems.warn('unrated', place, `some models have no rating in ${quote(name)}: ${which}`, remedy);
  }
  const [judge, ...rivals] = judges;
  const tree: DimensionNode = {
    id,
    ...(map.dimension === undefined && { title: { en: 'Overall rating', 'zh-CN': '综合评分' } }),
    metric: {
      name: { en: 'Rating', 'zh-CN': '评分' },
      min: null,
      max: null,
      decimals: 0,
      better: 'higher',
      rating: true,
    },
    method: { ...(judge && rivals.length === 0 && { grader: 'model', judge }), note: METHOD },
    ...(children.length > 0 && { children }),
  };
  const ties = sum(pairings, (pair) => pair.ties);
  const notes = [
    `Votes: ${ties + sum(pairings, ({ wins, losses }) => wins + losses)}, of which ties: ${ties}.`,
    ...[...leftOut].map(([why, votes]) => `Left out the votes ${why}: ${votes}.`),
  ];
  return { scores, models: [], trees: [tree], items: [], notes };
}
