import type { MetricNode } from '../../../schemas/dimensions.ts';
import type { Item } from '../../../schemas/item.ts';
import type { Preference } from '../../../schemas/map-tools.ts';
import { spellVerdict } from '../../board/files/item-lines.ts';
import { quote, type Place } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { decimalsFor } from '../../i18n/numbers.ts';
import { exact } from '../../tables/number.ts';
import type { Better } from '../suggest/direction-words.ts';
import { isCorrelation, isRightOrWrong, isShare, knownDirection, metricKey } from './catalogue.ts';
import { someOf } from './paths.ts';

/** The default among a task's metrics is the first of these that it has, else the first in the file. */
const USUAL = [
  ...['acc', 'exact_match', 'is_correct', 'multiple_choice_grade', 'prompt_level_strict', 'pass@1'],
  ...['acc_norm', 'em', 'f1', 'word_perplexity', 'bleu', 'score', 'weighted_average', 'naive_average'],
];

/** The names that a map entry gives for a task, which is matched first and then its groups. */
function preferred(preference: Preference | undefined, tasks: readonly string[]) {
  if (preference === undefined) return undefined;
  if (typeof preference === 'string' || Array.isArray(preference))
    return { names: [preference].flat(), exact: false };
  const entries = Object.entries(preference).sort(([a], [b]) => b.length - a.length);
  const own = tasks.map((task) => entries.find(([key]) => key === task)).find(Boolean);
  const entry =
    own ??
    entries.find(([key]) => key.endsWith('*') && tasks.some((task) => task.startsWith(key.slice(0, -1))));
  return entry && { names: [entry[1]].flat(), exact: entry[0] === tasks[0] };
}

/** Picks among rival metrics or filters, alike for every model, and keeps account of its choices. */
export class Chooser {
  #choices = new Map<string, string[]>();
  #used = new Set<string>();
  #offered = new Set<string>();

  constructor(
    readonly entry: 'useMetric' | 'useFilter',
    readonly preference: Preference | undefined,
    readonly problems: Problems,
  ) {}

  /**
   * `tasks` is the task and then its groups, and `offers` holds what each run has. `own` is the tool's own
   * choice. The answer is a test that the chosen name passes, however a run spells it.
   */
  choose(
    tasks: readonly string[],
    offers: readonly string[][],
    place: Place,
    own?: string,
  ): ((name: string) => boolean) | undefined {
    const [task = '', all] = [tasks[0], [...new Set(offers.flat())]];
    const has = (names: string[], name: string) =>
      names.some((other) => metricKey(other) === metricKey(name));
    for (const name of all) this.#offered.add(name);
    const preference = preferred(this.preference, tasks);
    const asked = preference?.names.filter((name) => has(all, name)) ?? [];
    const usual = this.entry === 'useMetric' ? USUAL : [];
    const candidates =
      asked.length > 0 || preference?.exact ? asked : [...(own ? [own] : []), ...usual, ...all];
    const common = candidates.find((name) => offers.every((names) => has(names, name)));
    // Only the map can say that two names are the same measure, or that a run without one is left out.
    const chosen = common === undefined ? asked : [common];
    if (chosen.length === 0) {
      const fault = preference?.exact
        ? `has no ${preference.names.map(quote).join(' or ')}`
        : 'is measured differently in different runs';
      const remedy = `Name the one to use in the map: "${this.entry}": {${quote(task)}: ${quote(all[0] ?? '')}}.`;
      this.problems.error(
        'ambiguous-metric',
        place,
        `${quote(task)} ${fault}: it has ${all.join(', ')}`,
        remedy,
      );
      return undefined;
    }
    for (const name of asked) this.#used.add(name);
    const rivals = all.filter((name) => !has(chosen, name));
    if (rivals.length > 0) {
      const choice = `${all.filter((name) => has(chosen, name)).join(' or ')}, not ${someOf(rivals)}`;
      this.#choices.set(choice, [...(this.#choices.get(choice) ?? []), task]);
    }
    return (name) => has(chosen, name);
  }

  /** The notes. A map entry that matched nothing is an error, since it is most likely misspelt. */
  finish(place: Place): string[] {
    if (this.preference !== undefined && this.#used.size === 0 && this.#offered.size > 0) {
      const remedy = `Check its tasks and names. The files have ${[...this.#offered].join(', ')}.`;
      this.problems.error('ambiguous-metric', place, `the map's "${this.entry}" matches nothing`, remedy);
    }
    return [...this.#choices].map(
      ([choice, tasks]) =>
        `Used ${choice}, for ${someOf(tasks)}; "${this.entry}" in the map chooses another.`,
    );
  }
}

export interface MetricScale {
  /** What the tool's figures are multiplied by. */
  factor: 1 | 100;
  metric: MetricNode;
}

export interface Measured {
  value: number;
  n?: number;
}

export interface Hints {
  better?: Better;
  /** The tool's figures are shares from 0 to 1, percentages, or points with no range, whatever the metric's name. */
  scale?: 'share' | 'percent' | 'points';
  /** How far the tool's rounding can move a figure. */
  rounding?: number;
}

/** A question's value as a verdict: under a rate of errors, 1 is a failure. */
export function verdictOf(value: number, name: string, stated?: Better): Pick<Item, 'correct' | 'score'> {
  return spellVerdict(knownDirection(name, stated) === 'lower' ? exact(1 - value) : value);
}

/** The range and direction of a metric. One that is not recognised keeps its figures and gets neither. */
export function metricScaleOf(name: string, figures: readonly Measured[], hints: Hints): MetricScale {
  const better = knownDirection(name, hints.better);
  const within = (min: number, max: number) => figures.every(({ value }) => value >= min && value <= max);
  const open: MetricScale = {
    factor: 1,
    metric: {
      name,
      min: null,
      max: null,
      decimals: hints.scale === 'points' && !within(-10, 10) ? 2 : 4,
      ...(better && { better }),
      binary: false,
    },
  };
  if (isCorrelation(name))
    return within(-1, 1) && hints.scale !== 'percent'
      ? { ...open, metric: { ...open.metric, min: -1, max: 1 } }
      : open;
  if (hints.scale === 'points' || !(hints.scale ?? isShare(name)) || !within(0, 100)) return open;
  const factor = hints.scale !== 'percent' && within(0, 1) ? 100 : 1;
  const counted = ({ value, n }: Measured) => {
    const share = (value * factor) / 100;
    return n !== undefined && Math.abs(share - Math.round(share * n) / n) <= (hints.rounding ?? 0) + 1e-9;
  };
  const binary =
    isRightOrWrong(name) && figures.some(({ n }) => n) && figures.filter(({ n }) => n).every(counted);
  return { factor, metric: { name, min: 0, max: 100, decimals: 2, ...(better && { better }), binary } };
}

/** A scale that the file states. A range that its own figures leave is no range. */
export function statedScale(
  name: string,
  stated: MetricNode,
  figures: readonly Measured[],
  given?: Better,
): MetricScale {
  const values = figures.map(({ value }) => value);
  const fits = values.every((value) => value >= (stated.min ?? value) && value <= (stated.max ?? value));
  // Round figures this week must not make ties of next week's.
  const [fewest, most] = values.every((value) => Math.abs(value) <= 1) ? [3, 4] : [1, 2];
  const decimals = Math.max(fewest, decimalsFor(values, most));
  const better = knownDirection(name, given);
  return {
    factor: 1,
    metric: { name, decimals, ...stated, ...(!fits && { min: null, max: null }), ...(better && { better }) },
  };
}

/** Multiplies without the binary noise that makes 0.55 into 55.00000000000001. */
export function scaled(value: number, factor: number): number {
  return factor === 1 ? value : exact(value * factor);
}
