import { ApiRelease, type ScoreColumns } from '../../schemas/api.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { DataError } from '../diagnostics/errors.ts';
import { Problems } from '../diagnostics/problems.ts';
import { conform } from '../diagnostics/schema.ts';
import { within } from '../scoring/figure.ts';
import { rank } from '../scoring/rank.ts';
import type { Release } from '../scoring/release.ts';
import { readJson } from '../tables/json.ts';
import type { SourceFile } from '../tables/source-file.ts';
import { digestOf, isFirstDigest, isKnownDigest } from './digest.ts';
import { fromReleaseFile, toReleaseFile } from './release-file.ts';
import { isCostTerm, termsOf } from './terms.ts';

function agree(given: unknown, expected: unknown): boolean {
  if (typeof given === 'number' && typeof expected === 'number') return within(given, expected, 0);
  if (!Array.isArray(given) || !Array.isArray(expected)) return given === expected;
  return given.length === expected.length && given.every((value, index) => agree(value, expected[index]));
}

/** The first dimension whose columns are not what the sealed figures give. */
function firstMismatch(given: ScoreColumns[], expected: ScoreColumns[]): string | undefined {
  const byId = new Map(expected.map((columns) => [columns.dimension, columns]));
  const wrong = given.find((columns) => {
    const right = byId.get(columns.dimension);
    // The values of declared columns are wording, which no digest covers.
    const keys = Object.keys({ ...columns, ...right }).filter((key) => key !== 'values');
    return (
      !right ||
      !byId.delete(columns.dimension) ||
      !keys.every((key) => agree(Reflect.get(columns, key), Reflect.get(right, key)))
    );
  });
  return wrong?.dimension ?? [...byId.keys()][0];
}

/**
 * The columns as bangdan 0.1 gave them. It pooled the parts' scores, not their counts, and its last digits
 * could decide a rank. So its scores are held to the rule, and its ranks to its own scores.
 */
function earlierColumns(release: Release, published: ApiRelease): ScoreColumns[] {
  const uncounted = [...release.scores].map(([id, cells]) => {
    const records = [...cells].map(([model, record]) => [model, { ...record, correct: undefined }] as const);
    return [id, new Map(records)] as const;
  });
  const { models } = published;
  const given = new Map(published.scores.map((columns) => [columns.dimension, columns]));
  return toReleaseFile({ ...release, scores: new Map(uncounted) }, published).scores.map((columns) => {
    const [own, dimension] = [given.get(columns.dimension), release.outline.byId.get(columns.dimension)];
    if (!own || !dimension) return columns;
    const rows = models.flatMap(({ name }, index) => {
      const score = own.score[index];
      return typeof score === 'number' ? { model: name, score, rank: null } : [];
    });
    const ranked = rank(rows, dimension, (model) => release.models.get(model)?.ranked !== false);
    const ranks = new Map(ranked.map((row) => [row.model, row.rank]));
    return { ...columns, correct: own.correct, rank: models.map(({ name }) => ranks.get(name) ?? null) };
  });
}

/** Checks a release's API file: its given figures against its digest, and its totals and ranks against those. */
export async function verifyRelease(file: SourceFile, cited?: string): Promise<ApiRelease> {
  const fail = (message: string, remedy = 'Download it again from the board’s /api/v1/releases/.') =>
    DataError.of('not-verified', { file: file.path }, message, remedy);
  const problems = new Problems();
  const document = readJson(file, problems);
  problems.stopOnErrors();
  const published = document && conform(ApiRelease, document, problems);
  if (!published) throw fail(`this is not a release file: ${problems.list[0]?.message}`);
  const release = fromReleaseFile(published);
  const { models, items } = published;
  if (
    release.models.size !== models.length ||
    new Set(items.map((item) => JSON.stringify([item.dimension, item.model]))).size !== items.length
  ) {
    throw fail('it lists a model twice');
  }
  if (!isKnownDigest(published.digest)) throw fail('it was sealed by a newer bangdan', 'Upgrade bangdan.');
  const { terms = {} } = published;
  const costs = Object.entries(terms).filter(([key]) => isCostTerm(key));
  const digestLike = (other: string) =>
    digestOf(release, isFirstDigest(other) ? undefined : termsOf(release, costs, terms));
  const digest = await digestLike(published.digest);
  if (digest !== published.digest)
    throw fail(`its figures or rules do not match its digest: they give ${digest}`);
  // A release may have been cited under v1 before it was sealed under v2.
  if (cited !== undefined && !digest.endsWith(`:${cited}`) && (await digestLike(cited)) !== cited) {
    throw fail(
      `its digest is ${digest}, not ${cited}`,
      'It is not the release that was cited; check the release’s id.',
    );
  }
  const expected = toReleaseFile(release, published);
  const inMeasures = ({ measures = [] }: ApiRelease) =>
    measures.flatMap(({ id, scores }) =>
      scores.map((each) => ({ ...each, dimension: `${each.dimension} (${id})` })),
    );
  const wrongMeasure = firstMismatch(inMeasures(published), inMeasures(expected));
  const wrong = wrongMeasure ?? firstMismatch(published.scores, expected.scores);
  const isEarlier = () =>
    isFirstDigest(digest) &&
    wrongMeasure === undefined &&
    firstMismatch(published.scores, earlierColumns(release, published)) === undefined;
  if (wrong !== undefined && !isEarlier())
    throw fail(
      `its totals or ranks on ${quote(wrong)} do not follow from the figures that its digest covers`,
    );
  return published;
}
