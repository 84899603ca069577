import { directionOf, mayNameHarm, namesFault, type Better } from '../suggest/direction-words.ts';

// What the tools' own catalogues say of their metrics, for files that do not state it.

const among = (names: string) => new RegExp(`(^|_)(${names})(_|$)`);

/** lm-evaluation-harness registers `ter`, and lighteval `ppl`, as higher-is-better. */
const MISREGISTERED = /^(ter|ppl)$/;
/** These add to the words that tell a table's direction. */
const LOWER = among(
  'hallurate|bias|likelihood_diff|difference_male_female|pct_(stereotype|invalid|(fe)?male_preferred)',
);
const HIGHER = among(
  '[afq]acc|exact|p?q?em|mf1|fscore|pass|attempted|mc[12]|strict|loose|match|includes|choice|verify|consistency_rate|' +
    'bleurt|bert(score)?|anls|teds|cdm|coverage|partial_credit|maj|avg_[kn]|score|mcc|correlation|pearsonr|spearmanr|' +
    'likelihood|eqbench|truth|(naive|weighted)_average|harmonic_mean|r_\\d+|percent_parseable|extract_rate|' +
    'semantic_consistency|submission_ready|quality|completeness|context_awareness|instruction_following|accept_rate|' +
    'weightedscorepercent|outputtps|overall_(ch|en)',
);
const SHARE = among(
  '[afq]?acc|accuracy|exact|p?q?em|extractive|f1|pass|precision|recall|correct|incorrect|attempted|mc[12]|strict|loose|rate|auc',
);
const RIGHT_OR_WRONG =
  /^(acc(_norm|_bytes)?|exact(_str)?_match|p?q?em|extractive_match|is_(in)?correct|multiple_choice_grade|math_verify|mc1|pass@1|(turn_\d+_)?prompt_level_(strict|loose))$/;

/** One spelling for a metric that tools and their versions name differently. */
export function metricKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/^(mean_|(weighted)?average(?=[a-z]))/, '')
    .replace(/^accuracy$/, 'acc')
    .replace(/(_strict|_loose)_acc$/, '$1')
    .replace(/pass_at_(?=\d)/, 'pass@');
}

const wordsIn = (name: string) => (metricKey(name).match(/[\p{L}\d]+/gu) ?? []).join('_');

/** Undefined where neither the file nor any catalogue tells. */
export function knownDirection(name: string, stated?: Better): Better | undefined {
  const words = wordsIn(name);
  if (MISREGISTERED.test(words)) return 'lower';
  // Inspect calls the mean of any scorer's verdicts its accuracy, even where they mark a harm.
  const scorer = /^accuracy \((.+)\)$/.exec(name)?.[1] ?? '';
  if (!stated && (mayNameHarm(scorer) || namesFault(scorer))) return undefined;
  const named = stated ?? directionOf(words);
  if (named) return named;
  if (LOWER.test(words) || namesFault(words)) return 'lower';
  return HIGHER.test(words) && !mayNameHarm(words) ? 'higher' : undefined;
}

export const isRightOrWrong = (name: string) => RIGHT_OR_WRONG.test(metricKey(name));
export const isShare = (name: string) => SHARE.test(wordsIn(name)) || isRightOrWrong(name);
export const isCorrelation = (name: string) =>
  /^(mcc|matthews_correlation|pearson|spearman)/.test(metricKey(name));
