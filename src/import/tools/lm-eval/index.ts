import type { MapFile } from '../../../../schemas/map.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import type { Format, Reading } from '../../reading.ts';
import { foldersOf, sniff } from '../paths.ts';
import { readRuns, type Tool } from '../runs/index.ts';
import { attachSamples } from './attach.ts';
import { readRun } from './run.ts';

const isSamples = (head: string) => /^\s*(\[\s*)?\{\s*"doc_id"\s*:/.test(head);

function isResults(head: string): boolean {
  const keys = /(_stderr(,[^"\n]{0,80})?|,none|"model_args|"group_subtasks|"n-shot)"\s*:/;
  return (
    /^\s*\{/.test(head) &&
    /"results"\s*:\s*\{/.test(head) &&
    keys.test(head) &&
    !isSamples(head) &&
    !/"(config_general|eval)"\s*:\s*\{/.test(head)
  );
}

async function read(files: readonly SourceFile[], map: MapFile, problems: Problems): Promise<Reading> {
  const samples = await sniff(files, /./, isSamples);
  const runs = files
    .filter((file) => !samples.includes(file))
    .flatMap((file) => readRun(file, problems) ?? []);
  const tool: Tool = {
    wholeRun: 'without --limit',
    folderOf: (path) => foldersOf(path).join('/'),
    attach:
      samples.length > 0 ? (entries, notes) => attachSamples(samples, entries, notes, problems) : undefined,
  };
  return readRuns(runs, tool, map, problems);
}

export const lmEval: Format = {
  name: 'lm-evaluation-harness',
  claim: async (files) => [
    ...(await sniff(files, /\.json$/i, isResults)),
    ...(await sniff(files, /\.jsonl?(\.gz)?$/i, isSamples)),
  ],
  read,
};
