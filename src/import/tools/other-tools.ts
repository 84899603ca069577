import { group } from 'd3-array';
import { headOf } from '../../tables/line-stream.ts';
import type { SourceFile } from '../../tables/source-file.ts';
import { mapEntry } from '../options.ts';
import type { Format } from '../reading.ts';

const TABLE = 'Write its scores as a table with the columns model, dimension and score, and import that.';

/** A file is a tool's if its start has every key of one of the tool's sets. */
const SIGNS: Record<string, { keys: string[][]; remedy?: string }> = {
  HELM: {
    keys: [
      ['name', 'count', 'sum_squared'],
      ['adapter_spec', 'request_states'],
      ['adapter_spec', 'scenario_spec'],
    ],
    remedy: 'Convert the run with Every Eval Ever’s HELM converter, and import the records that it writes.',
  },
  MTEB: { keys: [['mteb_version'], ['mteb_dataset_name'], ['task_name', 'scores', 'main_score']] },
  promptfoo: {
    keys: [
      ['promptfooVersion'],
      ['evalId', 'results'],
      ['provider', 'testPassCount'],
      ['provider', 'gradingResult'],
    ],
  },
  'OpenAI Evals': { keys: [['spec', 'completion_fns']] },
  DeepEval: { keys: [['testCases', 'metricsData']] },
  'the SWE-bench harness': { keys: [['total_instances', 'resolved_instances', 'submitted_instances']] },
  'the BigCode harness': { keys: [['config', 'allow_code_execution']] },
  EvalPlus: { keys: [['eval', 'base_status']] },
  'BIG-bench': { keys: [['score_dict', 'preferred_score']] },
  garak: { keys: [['entry_type', '_config.version']] },
};

async function toolOf(file: SourceFile): Promise<string | undefined> {
  if (!/\.(jsonl?|csv)(\.gz)?$/i.test(file.path)) return undefined;
  const head = await headOf(file, 1 << 16);
  if (/,"?\[(PASS|FAIL)\] /.test(head) && /^.*,"?\[[^\]]+\] /.test(head)) return 'promptfoo';
  const keys = new Set([...head.matchAll(/"([\w.]+)"\s*:/g)].map(([, key]) => key));
  return Object.entries(SIGNS).find(([, sign]) =>
    sign.keys.some((all) => all.every((key) => keys.has(key))),
  )?.[0];
}

async function withTools(files: readonly SourceFile[]): Promise<{ file: SourceFile; tool: string }[]> {
  const found = [];
  for (const file of files) {
    const tool = await toolOf(file);
    if (tool) found.push({ file, tool });
  }
  return found;
}

/** Their rows are metrics, prompts or splits, which a reader of tables would take for models. */
export const otherTools: Format = {
  name: 'another tool',
  async claim(files, optionsFor) {
    const isExplained = ({ path }: SourceFile) => {
      const { model, table, columns = {} } = optionsFor?.(path) ?? {};
      return model !== undefined || table !== undefined || Object.keys(columns).length > 0;
    };
    return (await withTools(files.filter((file) => !isExplained(file)))).map(({ file }) => file);
  },
  async read(files, _map, problems) {
    for (const [name, [first, ...others]] of group(await withTools(files), ({ tool }) => tool)) {
      const file = first?.file.path ?? '';
      const more = others.length > 0 ? `, like ${others.length} more here,` : '';
      const skip = mapEntry('files', [{ match: file.split('/').at(-1), skip: true }]);
      const remedy = `${SIGNS[name]?.remedy ?? TABLE} ${skip} in the map leaves it out.`;
      problems.error(
        'other-tool',
        { file },
        `this file${more} seems to be from ${name}, whose output bangdan does not read`,
        remedy,
      );
    }
    return { scores: [], models: [], trees: [], items: [], notes: [] };
  },
};
