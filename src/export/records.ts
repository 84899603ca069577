import type { Text } from '../../schemas/text.ts';
import { localize } from '../i18n/localize.ts';
import { figureOf } from '../scoring/caveats.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { rankingOf } from '../scoring/standings.ts';
import { toSpreadsheet } from '../tables/write-csv.ts';

/** A standing as `bangdan export` and the downloads give it. */
export interface StandingRecord {
  release: string;
  dimension: string;
  model: string;
  /** Unrounded. */
  score: number;
  /** null for an unranked model. */
  rank: number | null;
  n?: number;
  /** The ends of a 95% interval. */
  low?: number;
  high?: number;
  latency?: number;
  tokens?: number;
  cost?: number;
  selfReported?: true;
  /** A total that lacks a part. */
  partial?: true;
  /** The footnotes that put it in doubt. */
  notes?: Text[];
}

const ALWAYS = ['release', 'dimension', 'model', 'score', 'rank'] as const;
const WHERE_KNOWN = [
  'n',
  'low',
  'high',
  'latency',
  'tokens',
  'cost',
  'selfReported',
  'partial',
  'notes',
] as const;

export function standingRecords(release: Release, dimensions: readonly Dimension[]): StandingRecord[] {
  return dimensions.flatMap((dimension) =>
    rankingOf(release, dimension).standings.map((standing) => {
      const { model, score, rank, n, interval, latency, tokens, cost } = standing;
      const { caveats } = figureOf(release, dimension, standing);
      return {
        release: release.id,
        dimension: dimension.id,
        model,
        score,
        rank,
        n,
        low: interval?.low,
        high: interval?.high,
        latency,
        tokens,
        cost,
        selfReported: caveats?.selfReported,
        partial: caveats?.partial,
        notes: caveats?.notes?.map(({ reason }) => reason),
      };
    }),
  );
}

export function standingsCsv(records: readonly StandingRecord[], language = 'en'): string {
  const columns = [
    ...ALWAYS,
    ...WHERE_KNOWN.filter((key) => records.some((record) => record[key] !== undefined)),
  ];
  const cell = (record: StandingRecord, key: (typeof columns)[number]) =>
    key === 'notes' ? record.notes?.map((note) => localize(note, language)).join(' ') : record[key];
  return toSpreadsheet([columns, ...records.map((record) => columns.map((key) => cell(record, key)))]);
}
