import { quote } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import type { Located } from '../../../diagnostics/schema.ts';
import { listOf, numberOf, pick, stringOf } from '../python-json.ts';
import type { Figure } from '../runs/run.ts';

export interface Result {
  name: string;
  figure: Figure;
  /** Known only in records that bangdan wrote, which give the default measure first. */
  partOf?: string;
  title?: string;
  isOurs?: boolean;
}

/** Its converters for these call every metric higher-is-better and 0 to 1, whatever it is. */
const GUESSING = /^(helm|inspect_ai)$/i;
/** Inspect's converter gives a scorer's spread as results of their own. */
const SPREAD = /^(std|stddev|var|bootstrap_stderr) on .* for scorer /;

/** Before there was `metric_name`, a short description held it: "Accuracy on IFEval". */
function metricName(config: unknown): string {
  const described = stringOf(pick(config, 'evaluation_description'))?.replace(/ on .*/, '');
  return (
    stringOf(pick(config, 'metric_name')) ??
    stringOf(pick(config, 'metric_id')) ??
    (described && described.length <= 40 && !described.endsWith('.') ? described : 'score')
  );
}

/** The scores of one record, on the scales that it states. */
export function resultsOf(
  { value: record, placeOf }: Located,
  notes: Set<string>,
  problems: Problems,
): Result[] {
  const source = pick(record, 'source_metadata');
  const library =
    pick(source, 'source_type') === 'evaluation_run' ? String(pick(record, 'eval_library', 'name')) : '';
  const isOurs = pick(source, 'additional_details', 'exported_by') === 'bangdan';
  return listOf(pick(record, 'evaluation_results')).flatMap((result, at) => {
    const place = () => placeOf(['evaluation_results', at, 'score_details', 'score']);
    const [config, scored] = [pick(result, 'metric_config'), pick(result, 'score_details')];
    const [name, value] = [stringOf(pick(result, 'evaluation_name')), numberOf(pick(scored, 'score'))];
    if (name === undefined || value === undefined) {
      const message = 'the result has no "evaluation_name", or no number as its "score"';
      problems.error('eee', place(), message, 'Correct or remove it.');
      return [];
    }
    if (SPREAD.test(name)) return [];
    const [min = null, max = null] = ['min_score', 'max_score'].map((key) => numberOf(pick(config, key)));
    if (value === -1 && (pick(config, 'has_unknown_level') === true || (min ?? -1) >= 0)) {
      notes.add('Left out the scores of -1, which stands for unknown.');
      return [];
    }
    const uncertainty = (...path: string[]) => numberOf(pick(scored, 'uncertainty', ...path));
    const [low, high, level] = ['lower', 'upper', 'confidence_level'].map((key) =>
      uncertainty('confidence_interval', key),
    );
    if (low !== undefined && level !== 0.95)
      notes.add('Left out the intervals that are not stated to be 95%.');
    const own = (key: string) => (isOurs ? stringOf(pick(config, 'additional_details', key)) : undefined);
    const caveats = [
      pick(scored, 'details', 'partial') === 'true' && 'The total lacks a part.',
      stringOf(pick(scored, 'details', 'caveat')),
    ].filter(Boolean);
    if (caveats.length > 0) {
      const remedy = 'Say so under "acknowledge" or "notes" in release.json, or leave the score out.';
      problems.warn(
        'caveat',
        place(),
        `the score on ${quote(name)} has a caveat: ${caveats.join(' ')}`,
        remedy,
      );
    }
    const lower = pick(config, 'lower_is_better');
    const unit = stringOf(pick(config, 'metric_unit'));
    const metric = isOurs ? (stringOf(pick(config, 'metric_name')) ?? 'score') : metricName(config);
    const figure: Figure = {
      metric,
      filter: 'none',
      measure: own('measure') ?? metric,
      value,
      // From HELM, the count is of trials.
      n: /^helm$/i.test(library) ? undefined : uncertainty('num_samples') || undefined,
      stderr: uncertainty('standard_error', 'value'),
      details: {
        ...(level === 0.95 && { low, high }),
        ...(pick(source, 'evaluator_relationship') === 'first_party' && { selfReported: true }),
      },
      better: lower === true ? 'lower' : lower === false && !GUESSING.test(library) ? 'higher' : undefined,
      stated: {
        min,
        max,
        ...(unit && !/^(proportion|points)$/.test(unit) && { unit: unit.replace(/^percent(age)?$/, '%') }),
        ...(own('decimals') && { decimals: Number(own('decimals')) }),
        ...(pick(config, 'metric_kind') === 'elo' && { rating: true }),
      },
      place,
    };
    const title = isOurs ? stringOf(pick(result, 'source_data', 'dataset_name')) : undefined;
    return { name, figure, title, partOf: own('part_of'), isOurs };
  });
}
