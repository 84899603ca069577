import type { Format } from '../reading.ts';
import { evalScope } from './evalscope/index.ts';
import { itemFiles } from './item-files.ts';
import { itemTable } from './item-table.ts';
import { lmEval } from './lm-eval/index.ts';
import { openCompass } from './opencompass/index.ts';

/** The evaluation tools whose output is recognised. */
export const TOOLS: readonly Format[] = [lmEval, evalScope, openCompass, itemFiles, itemTable];
