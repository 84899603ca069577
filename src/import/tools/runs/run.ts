import type { MetricNode } from '../../../../schemas/dimensions.ts';
import type { Score } from '../../../../schemas/scores.ts';
import type { Place } from '../../../diagnostics/diagnostic.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import type { Hints } from '../metrics.ts';

/** One metric of one task under one answer filter. */
export interface Figure extends Pick<Hints, 'better' | 'scale'> {
  metric: string;
  /** `none` in a tool that has no filters. */
  filter: string;
  /** Set on figures that stand side by side, as a task's scorers do. */
  measure?: string;
  value: number;
  stderr?: number;
  n?: number;
  /** The scale that the file states. Such a figure is kept as it is written. */
  stated?: MetricNode;
  details?: Pick<Score, 'low' | 'high' | 'selfReported'>;
  place(): Place;
}

export interface TaskRun {
  title?: string;
  figures: Figure[];
  /** The metric that the tool leads with. */
  primary?: string;
  members: string[];
  /** The run asked only some of the questions. */
  partial: boolean;
  shots?: number;
  judge?: string;
  version?: string;
  /** The options that the task was given, as one text. */
  options?: string;
  /** The tool's own description of the task. */
  config?: unknown;
}

/** One results file: one run of one model. */
export interface Run {
  file: SourceFile;
  /** As the file has it. */
  name?: string;
  /** The tool made the name up. */
  madeUp?: boolean;
  /** The name may be a path on the machine that ran it. */
  mayBePath?: boolean;
  /** When it was made, in a spelling that sorts. */
  time?: string;
  revision?: string;
  /** Billions. */
  parameters?: number;
  tasks: Map<string, TaskRun>;
}
