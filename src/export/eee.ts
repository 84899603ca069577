import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { flatGroup } from 'd3-array';
import type { Settings } from '../../schemas/board.ts';
import type { Text } from '../../schemas/text.ts';
import { localize } from '../i18n/localize.ts';
import { slug } from '../routes/slug.ts';
import { inMeasure } from '../scoring/measures.ts';
import { lineage, type Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { rankingOf } from '../scoring/standings.ts';
import type { StandingRecord } from './records.ts';

const SCHEMA_VERSION = '0.3.0';
const AVAILABILITY = { open: 'open_weights', commercial: 'closed_weights', unknown: 'unknown' };

export interface EeeContext {
  settings: Settings;
  language: string;
  isSealed: boolean;
  now: Date;
}

/** The schema's free entries hold strings only. */
function strings(entries: Record<string, string | number | boolean | undefined>) {
  return Object.fromEntries(
    Object.entries(entries).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]])),
  );
}

/** In the form of a random UUID, as the datastore demands, but made from the name, so that a new export replaces the old. */
function uuidOf(name: string): string {
  const hex = bytesToHex(sha256(utf8ToBytes(name)));
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** The datastore keeps the name `data` for its root. */
const folderFor = (name: string) => slug(name === 'data' ? 'Data' : name);

function resultOf(
  release: Release,
  dimension: Dimension,
  record: StandingRecord,
  text: (text?: Text) => string | undefined,
) {
  const { id, metric, method, source } = dimension;
  const { score, n, low, high } = record;
  const stderr = rankingOf(release, dimension).byModel.get(record.model)?.given?.stderr;
  const total = lineage(dimension).findLast((above) => above !== dimension && above.aggregate !== 'none');
  const uncertainty = {
    ...(stderr !== undefined && { standard_error: { value: stderr } }),
    ...(low !== undefined && { confidence_interval: { lower: low, upper: high, confidence_level: 0.95 } }),
    ...(n !== undefined && { num_samples: n }),
  };
  return {
    evaluation_name: id,
    source_data: {
      dataset_name: text(dimension.title),
      source_type: 'other',
      additional_details: strings({ source: text(source?.name), url: source?.url }),
    },
    metric_config: {
      evaluation_description: text(dimension.description),
      metric_name: text(metric.name),
      metric_kind: metric.rating ? 'elo' : undefined,
      metric_unit: metric.unit,
      lower_is_better: metric.better === 'lower',
      score_type: 'continuous',
      min_score: metric.min ?? '-Infinity',
      max_score: metric.max ?? 'Infinity',
      additional_details: strings({
        part_of: total?.id,
        measure: record.measure,
        decimals: metric.decimals,
        revision: dimension.revision,
        grader: method?.grader,
        judge: method?.judge,
        shots: method?.shots,
        method: text(method?.note),
      }),
    },
    score_details: {
      score,
      ...(Object.keys(uncertainty).length > 0 && { uncertainty }),
      details: strings({ partial: record.partial, caveat: record.notes?.map(text).join(' ') }),
    },
  };
}

/**
 * Every Eval Ever records by their path in its datastore: one for each model, and another for its self-reported
 * scores. What the schema requires and a board does not know is `unknown`, or `other`.
 */
export function eeeRecords(
  release: Release,
  records: readonly StandingRecord[],
  { settings, language, isSealed, now }: EeeContext,
): Map<string, object> {
  const text = (given?: Text) => given && localize(given, language);
  const [title, timestamp] = [localize(settings.title, language), String(Math.floor(now.getTime() / 1000))];
  const general = release.acknowledgements.filter(({ model, dimension }) => !model && !dimension);
  const groups = flatGroup(
    records,
    ({ model }) => model,
    ({ selfReported }) => selfReported === true,
  );
  return new Map(
    groups.map(([name, isOwn, own]) => {
      const { organization, access, parameters, ranked } = release.models.get(name) ?? {};
      const uuid = uuidOf(JSON.stringify([title, release.id, name, isOwn]));
      const record = {
        schema_version: SCHEMA_VERSION,
        evaluation_id: `${slug(title)}_${slug(release.id)}${isOwn ? '_self-reported' : ''}/${slug(name)}/${timestamp}`,
        retrieved_timestamp: timestamp,
        source_metadata: {
          source_name: title,
          source_type: 'documentation',
          source_organization_name: text(settings.publisher) ?? 'unknown',
          evaluator_relationship: isOwn ? 'first_party' : 'other',
          additional_details: strings({
            exported_by: 'bangdan',
            site: settings.site,
            license: text(settings.license),
            release: release.id,
            release_date: release.date,
            sealed: isSealed,
            caveat: general.map(({ reason }) => text(reason)).join(' ') || undefined,
          }),
        },
        eval_library: { name: 'unknown', version: 'unknown' },
        model_info: {
          name,
          id: name,
          developer: organization,
          additional_details: strings({
            deployment_type: 'unknown',
            model_availability: AVAILABILITY[access ?? 'unknown'],
            params_billions: parameters,
            ranked,
          }),
        },
        evaluation_results: own.flatMap((standing) => {
          const shown = inMeasure(release, standing.measure);
          const dimension = shown.outline.byId.get(standing.dimension);
          return dimension ? resultOf(shown, dimension, standing, text) : [];
        }),
      };
      return [
        `data/${[title, organization ?? 'unknown', name].map(folderFor).join('/')}/${uuid}.json`,
        record,
      ];
    }),
  );
}
