import type { Translator } from '../../i18n/translator.ts';
import { mergeCaveats } from '../../scoring/caveats.ts';
import type { Line } from '../../scoring/comparing.ts';
import { figureText } from '../caveats.ts';
import { describeSharedAxis } from '../expenses.ts';
import { titleOf } from '../measures.ts';
import { caveatNotes, daggered, type Glyph, type Rows, type Shape } from './chart.ts';

const SHAPES: Shape[] = ['circle', 'diamond', 'triangle', 'square'];

/**
 * Several models in each of `lines`, which share a scale. Two may be of one organisation, so each has a colour
 * and a shape of its own. A figure that cannot be compared is left out.
 */
export function comparisonChart(
  names: readonly string[],
  lines: readonly Line[],
  t: Translator,
): Rows | undefined {
  const metrics = lines.map(({ dimension }) => dimension.metric);
  const [metric] = metrics;
  if (!metric) return undefined;
  const figureIn = ({ cells }: Line, index: number) =>
    cells[index]?.broken ? undefined : cells[index]?.figure;
  const glyphOf = (index: number): Glyph => ({ series: index, shape: SHAPES[index % SHAPES.length] });
  const subjects = names.map((name, index) => ({
    name,
    caveats: mergeCaveats(lines.map((line) => figureIn(line, index)?.caveats)),
  }));
  return {
    form: 'rows',
    title: t('compare.profile'),
    summary: t('compare.profileText'),
    axis: {
      title: describeSharedAxis(metric, metrics, t),
      scale: 'linear',
      reverse: metric.better === 'lower',
    },
    rows: lines.map((line) => ({
      label: titleOf(line.dimension, t),
      figure: '',
      marks: names.flatMap((label, index) => {
        const figure = figureIn(line, index);
        if (!figure) return [];
        const tip = t('label.value', { label, value: figureText(figure, t) });
        return { ...glyphOf(index), value: figure.score, hollow: figure.caveats && true, tip };
      }),
    })),
    dodge: true,
    keys: subjects.map(({ name, caveats }, index) => ({ ...glyphOf(index), label: daggered(name, caveats) })),
    notes: caveatNotes(subjects, t),
  };
}
