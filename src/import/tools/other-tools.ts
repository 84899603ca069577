import { group } from 'd3-array';
import { headOf } from '../../tables/line-stream.ts';
import type { SourceFile } from '../../tables/source-file.ts';
import { mapEntry } from '../options.ts';
import type { Format } from '../reading.ts';

/** A file is a tool's if its start has every key of one of the tool's sets. */
const SIGNS: Record<string, string[]> = {
  HELM: ['name count sum_squared', 'adapter_spec request_states', 'adapter_spec scenario_spec'],
  MTEB: [
    'mteb_version scores',
    'mteb_version main_score',
    'mteb_dataset_name',
    'task_name scores main_score',
  ],
  promptfoo: ['promptfooVersion', 'evalId results', 'provider testPassCount', 'provider gradingResult'],
  'OpenAI Evals': ['spec completion_fns'],
  DeepEval: ['testCases metricsData'],
  'the SWE-bench harness': ['total_instances resolved_instances submitted_instances'],
  'the BigCode harness': ['config allow_code_execution'],
  EvalPlus: ['eval base_status'],
  'BIG-bench': ['score_dict preferred_score'],
  garak: ['entry_type _config.version'],
};

async function toolOf(file: SourceFile): Promise<string | undefined> {
  if (!/\.(jsonl?|csv)(\.gz)?$/i.test(file.path)) return undefined;
  const head = await headOf(file, 1 << 16);
  if (/,"?\[(PASS|FAIL)\] /.test(head) && /^.*,"?\[[^\]]+\] /.test(head)) return 'promptfoo';
  const keys = new Set([...head.matchAll(/"([\w.]+)"\s*:/g)].map(([, key]) => key));
  return Object.keys(SIGNS).find((tool) =>
    SIGNS[tool]?.some((all) => all.split(' ').every((key) => keys.has(key))),
  );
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
      const way =
        name === 'HELM'
          ? 'Convert the run with "every_eval_ever convert helm --log_path RUN", and import the Every Eval Ever records.'
          : 'Import its scores as a table with the columns model, dimension and score.';
      const remedy = `${way} In the map, "model" and "columns" can say how to read it, and ${skip} leaves it out.`;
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
