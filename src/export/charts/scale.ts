import { extent, range, ticks } from 'd3-array';
import { significant } from '../../scoring/figure.ts';
import type { Axis } from '../../views/charts/chart.ts';
import { fitted, widthOf } from './text.ts';

export interface Scale {
  at(value: number): number;
  ticks: { value: number; label: string }[];
}

type Span = [start: number, end: number];

const numbered = (value: number) => ({ value, label: String(significant(value)) });

/** A single value stands in the middle. */
function linear([low, high]: Span, [start, end]: Span): Scale['at'] {
  return (value) => start + (end - start) * (high > low ? (value - low) / (high - low) : 0.5);
}

/** It has no zero, so what is free stands at a tick of its own, apart from everything else. */
function logarithmic(values: readonly number[], [start, end]: Span, count: number): Scale {
  const [low = 0, high = 0] = extent(values.filter((value) => value > 0).map(Math.log10));
  const free = values.includes(0);
  const place = linear([low, high], [free ? start + 44 : start, end]);
  const decades = range(Math.floor(low), high + 1);
  const steps = [
    [1, 2, 5],
    [1, 3],
  ].find((each) => each.length * (high - low) <= count) ?? [1];
  const marks = decades
    .filter((_, index) => index % Math.ceil((high - low) / count) === 0)
    .flatMap((decade) => steps.map((step) => step * 10 ** decade))
    .filter((value) => Math.log10(value) >= low - 1e-9 && Math.log10(value) <= high + 1e-9);
  return {
    at: (value) => (value > 0 ? place(Math.log10(value)) : start),
    ticks: [...(free ? [0] : []), ...marks].map(numbered),
  };
}

function monthTicks([low, high]: Span, count: number): Scale['ticks'] {
  const step = [1, 2, 3, 6, 12, 24, 60].find((months) => (high - low) / months <= count) ?? 120;
  return range(Math.ceil(low / step) * step, high + 1e-9, step).map((value) => ({
    value,
    label: Math.floor(value / 12) + (step < 12 ? `-${String((value % 12) + 1).padStart(2, '0')}` : ''),
  }));
}

/** The last name is always among those that there is room for. */
function named(names: readonly string[], [start, end]: Span): Scale {
  const room = (end - start) / names.length;
  const labels = names.map((name) => fitted(name, 11, Math.max(room - 8, 80)));
  const every = Math.ceil((Math.max(...labels.map((label) => widthOf(label, 11))) + 8) / room);
  return {
    at: (value) => start + (value + 0.5) * room,
    ticks: labels
      .map((label, value) => ({ value, label }))
      .filter(({ value }) => (names.length - 1 - value) % every === 0),
  };
}

/** Spreads `values` over `span`, with a tick about every `spacing` pixels. */
export function scaleOf(
  { scale, reverse }: Axis,
  values: readonly number[],
  span: Span,
  spacing: number,
): Scale {
  const count = Math.max(2, Math.floor(Math.abs(span[1] - span[0]) / spacing));
  if (Array.isArray(scale)) return named(scale, span);
  if (scale === 'log') return logarithmic(values, span, count);
  const [low = 0, high = 0] = extent(values);
  if (scale === 'months') {
    const months: Span = [Math.floor(low), high];
    return { at: linear(months, span), ticks: monthTicks(months, count) };
  }
  const few = ticks(low, high, count);
  return {
    at: linear([low, high], reverse ? [span[1], span[0]] : span),
    ticks: (few.length > 1 ? few : ticks(low, high, count + 2)).map(numbered),
  };
}
