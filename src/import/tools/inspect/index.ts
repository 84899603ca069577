import type { Format } from '../../reading.ts';
import { above, sniff } from '../paths.ts';

const isLog = (head: string) =>
  /^\s*\{/.test(head) &&
  /"eval"\s*:\s*\{/.test(head) &&
  /"(run_id|task_id|task_version)"\s*:/.test(head) &&
  /"task"\s*:/.test(head);

/** What an eval set keeps beside its logs. The first repeats their headers. */
const LISTING = /(^|\/)(logs|listing|eval-set)\.json$/;

export const inspect: Format = {
  name: 'Inspect',
  async claim(files) {
    const logs = [
      ...files.filter(({ path }) => /\.eval$/i.test(path)),
      ...(await sniff(files, /\.json$/i, isLog)),
    ];
    const folders = new Set(logs.map(({ path }) => above(path, 1)));
    return [
      ...new Set([...logs, ...files.filter(({ path }) => LISTING.test(path) && folders.has(above(path, 1)))]),
    ];
  },
  async read(files, map, problems) {
    const logs = files.filter(({ path }) => !LISTING.test(path));
    return (await import('./read.ts')).read(logs, map, problems);
  },
};
