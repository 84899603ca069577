import type { Format } from '../reading.ts';
import { everyEvalEver } from './eee/index.ts';
import { evalScope } from './evalscope/index.ts';
import { inspect } from './inspect/index.ts';
import { itemFiles } from './item-files.ts';
import { itemTable } from './item-table.ts';
import { lighteval } from './lighteval/index.ts';
import { lmEval } from './lm-eval/index.ts';
import { openCompass } from './opencompass/index.ts';
import { otherTools } from './other-tools.ts';
import { vlmEvalKit } from './vlmevalkit/index.ts';
import { votes } from './votes/index.ts';

/** The evaluation tools whose output is recognised. A reader that is large or seldom needed loads when it has files. */
export const TOOLS: readonly Format[] = [
  inspect,
  lighteval,
  lmEval,
  evalScope,
  openCompass,
  vlmEvalKit,
  votes,
  itemFiles,
  itemTable,
  everyEvalEver,
  otherTools,
];
