import type { Translator } from '../i18n/translator.ts';
import type { Coverage } from '../scoring/coverage.ts';

/** How many of a parent's children have scores, such as "4 of 8 measured". */
function describeChildren({ measured, children, models }: Coverage, t: Translator): string {
  return measured === 0 && models > 0
    ? t('state.totalOnly')
    : t('state.children', { measured, count: children });
}

/** What a dimension lacks, in a word or two. With `below`, TODOs further down count too. */
export function badgeOf(
  coverage: Coverage,
  below: boolean,
  t: Translator,
): { text: string; todo: boolean } | undefined {
  const { state, measured, children, todos } = coverage;
  if (state === 'todo') return { text: t('state.todo'), todo: true };
  if (state === 'empty') return { text: t('state.emptyShort'), todo: false };
  if (measured < children) return { text: describeChildren(coverage, t), todo: todos > 0 && measured > 0 };
  return below && todos > 0 ? { text: t('state.todos', { count: todos }), todo: true } : undefined;
}
