import type { Format } from '../../reading.ts';
import { sniff } from '../paths.ts';

const isResults = (head: string) => /^\s*\{/.test(head) && /"config_general"\s*:\s*\{/.test(head);

export const lighteval: Format = {
  name: 'lighteval',
  claim: (files) => sniff(files, /\.json$/i, isResults),
  read: async (...given) => (await import('./read.ts')).read(...given),
};
