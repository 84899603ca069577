import { isMeasured, LIMITS, type Limits, type Weight, type Preferences } from '../scoring/choosing.ts';
import { switchedMeasure } from '../scoring/measures.ts';
import type { Release } from '../scoring/release.ts';
import { readAmount } from './amount.ts';

/** Everything on the Choose page, as its URL holds it. */
export interface ChooseState extends Preferences {
  /** In place of the default. Without it, the one that the weights' dimensions are in. */
  measure?: string;
  margin?: number;
  /** Calls a month. */
  volume?: number;
}

const PARAMETERS = { cost: 'cost', latency: 'latency', price: 'price', parameters: 'size' } as const;

function readWeight(text: string, { outline }: Release): Weight | undefined {
  // An id may hold a colon itself.
  const at = text.lastIndexOf(':');
  const [dimension, weight] = [
    outline.byId.get(text.slice(0, Math.max(0, at))),
    readAmount(text.slice(at + 1)),
  ];
  if (dimension && weight !== undefined) return { dimension, weight };
  const bare = outline.byId.get(text);
  return bare && { dimension: bare, weight: 1 };
}

/** What the URL asks for, and the parameters that make no sense in this release. */
export function readChooseState(
  query: URLSearchParams,
  release: Release,
): { request: ChooseState; ignored: string[] } {
  const [weights, ignored]: [Weight[], string[]] = [[], []];
  for (const text of query.getAll('w')) {
    const read = readWeight(text, release);
    if (read && !weights.some(({ dimension }) => dimension === read.dimension)) weights.push(read);
    else ignored.push(`w=${text}`);
  }
  const read = <T>(name: string, parse: (text: string) => T | undefined) => {
    const text = query.get(name);
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) ignored.push(`${name}=${text}`);
    return value;
  };
  const limits: Limits = {};
  for (const limit of LIMITS) limits[limit] = read(PARAMETERS[limit], (text) => readAmount(text, { limit }));
  limits.access = read('access', (text) => (text === 'open' || text === 'commercial' ? text : undefined));
  const [margin, volume] = [read('margin', readAmount), read('volume', readAmount)];
  const rescale = read('rescale', (text) => text === '1' || undefined);
  return { request: { weights, limits, margin, volume, rescale, measure: release.outline.measure }, ignored };
}

export function chooseQuery(
  { weights, limits, margin, volume, rescale, measure }: ChooseState,
  release?: string,
): URLSearchParams {
  const entries: [string, string | number | undefined][] = [
    ['release', release],
    ['measure', measure ?? weights.map(({ dimension }) => switchedMeasure(dimension)).find(Boolean)],
    ...weights.map(({ dimension, weight }): [string, string] => ['w', `${dimension.id}:${weight}`]),
    ...LIMITS.map((limit): [string, number | undefined] => [PARAMETERS[limit], limits[limit]]),
    ['access', limits.access],
    ['margin', margin],
    ['volume', volume],
    ['rescale', rescale ? 1 : undefined],
  ];
  return new URLSearchParams(
    entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}

/** Relative to a language's root. */
export function choosePath(request: ChooseState, release?: string): string {
  return `choose/?${String(chooseQuery(request, release)).replaceAll('%3A', ':')}`;
}

/** Until the reader picks any: the first dimension that has scores. */
export function startingWeights(release: Release): Weight[] {
  const dimension = release.outline.all.find((each) => isMeasured(release, each));
  return dimension ? [{ dimension, weight: 1 }] : [];
}
