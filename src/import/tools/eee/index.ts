import type { Format } from '../../reading.ts';
import { sniff } from '../paths.ts';

const has = (head: string, key: string) => new RegExp(`"${key}"\\s*:`).test(head);

/** A record's keys come in any order, so a long list of results may hide all the others. */
const isRecord = (head: string) =>
  /^\s*\{/.test(head) &&
  has(head, 'evaluation_results') &&
  (has(head, 'metric_config') || has(head, 'model_info'));

export const everyEvalEver: Format = {
  name: 'Every Eval Ever',
  async claim(files) {
    const records = await sniff(files, /\.json$/i, isRecord);
    const samples = new Set(records.map(({ path }) => path.replace(/\.json$/i, '_samples.jsonl')));
    return [...records, ...files.filter(({ path }) => samples.has(path))];
  },
  read: async (...given) => (await import('./read.ts')).read(...given),
};
