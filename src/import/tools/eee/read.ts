import { group } from 'd3-array';
import type { MapFile } from '../../../../schemas/map.ts';
import type { ModelRow } from '../../../board/files/records.ts';
import { describePlace, quote } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import { readJson } from '../../../tables/json.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import type { Reading } from '../../reading.ts';
import { totalRank } from '../../suggest/vocabulary.ts';
import { entriesOf, pick, stringOf, textOf } from '../python-json.ts';
import { readRuns } from '../runs/index.ts';
import type { Run, TaskRun } from '../runs/run.ts';
import { resultsOf, type Result } from './results.ts';

interface Entry {
  file: SourceFile;
  record: unknown;
  source: string;
  name?: string;
  results: Result[];
}

function readEntry(file: SourceFile, notes: Set<string>, problems: Problems): Entry[] {
  const located = readJson(file, problems);
  if (!located) return [];
  const { value: record } = located;
  const source = stringOf(pick(record, 'source_metadata', 'source_name')) ?? 'unnamed source';
  const name = stringOf(pick(record, 'model_info', 'id')) ?? stringOf(pick(record, 'model_info', 'name'));
  return [{ file, record, source, name, results: resultsOf(located, notes, problems) }];
}

/** What may tell one entrant from another of the same id: its name, its precision, its agent. */
function traitsOf({ record }: Entry): Map<string, string | undefined> {
  const settings = pick(record, 'evaluation_results', 0, 'generation_config');
  const traits = [
    ['name', pick(record, 'model_info', 'name')] as const,
    ...entriesOf(pick(record, 'model_info', 'additional_details')),
    ...entriesOf(pick(settings, 'generation_args', 'agentic_eval_config', 'additional_details')),
  ];
  return new Map(traits.map(([key, value]) => [key, textOf(value)]));
}

/** Records of one id that have the same test are named apart by the first trait that does it, else by all that differ. */
function nameApart(entries: Entry[], notes: Set<string>): void {
  const tests = entries.flatMap(({ results }) => [...new Set(results.map(({ name }) => name))]);
  if (new Set(tests).size === tests.length) return;
  const traits = entries.map(traitsOf);
  const kinds = (key: string) => new Set(traits.map((own) => own.get(key))).size;
  const differing = [...new Set(traits.flatMap((own) => [...own.keys()]))].filter((key) => kinds(key) > 1);
  const best = differing.find((key) => kinds(key) === entries.length);
  for (const [at, entry] of entries.entries()) {
    const label = (best ? [best] : differing).flatMap((key) => traits[at]?.get(key) ?? []).join(', ');
    if (!label) continue;
    notes.add('Records that share a model’s id and differ in its details are named apart, in brackets.');
    entry.name = `${entry.name} (${label})`;
  }
}

/** Each test's total. A source marks none, so it is the one test that is named like a total, if there is one. */
function totalsIn(results: Result[]): Map<string, string | undefined> {
  const names = new Set(results.map(({ name }) => name));
  if (results.some(({ isOurs }) => isOurs)) return new Map(results.map(({ name, partOf }) => [name, partOf]));
  const [total, rival] = [...names].filter((name) => (totalRank(name) ?? 2) < 2);
  return new Map([...names].map((name) => [name, rival || name === total ? undefined : total]));
}

/** Two boards' "GPQA" are two tests, so with several sources each has a folder and a prefix. */
function runsOf(entries: Entry[], folder: string | undefined, problems: Problems): Run[] {
  const idOf = (name: string) => (folder === undefined ? name : `${folder}/${name}`);
  const all = entries.flatMap(({ results }) => results);
  const parts = group(totalsIn(all), ([, total]) => total);
  const under = (total?: string) => (parts.get(total) ?? []).map(([name]) => idOf(name));
  const firsts = new Map(all.toReversed().map(({ name, figure }) => [`${name}\n${figure.measure}`, figure]));
  return entries.map(({ file, record, name: model, results }) => {
    const tasks = new Map<string, TaskRun>();
    if (folder !== undefined) tasks.set(folder, { figures: [], members: under(), partial: false });
    for (const { name, figure, title = name, isOurs } of results) {
      const primary = isOurs ? figure.metric : undefined;
      const task = tasks.get(idOf(name)) ?? {
        title,
        figures: [],
        primary,
        members: under(name),
        partial: false,
      };
      tasks.set(idOf(name), task);
      const twin = task.figures.find(({ measure }) => measure === figure.measure);
      const first = firsts.get(`${name}\n${figure.measure}`) ?? figure;
      const kindOf = ({ stated, better }: typeof figure) => String([stated?.min, stated?.max, better]);
      if (twin && twin.value !== figure.value) {
        const message = `${quote(name)} has ${figure.value} here and ${twin.value} at ${describePlace(twin.place())}`;
        problems.error('repeated-score', figure.place(), message, 'Give each a "metric_name" of its own.');
      } else if (kindOf(first) !== kindOf(figure)) {
        const message = `${quote(name)} has another range or direction here than at ${describePlace(first.place())}`;
        problems.error(
          'mixed-scales',
          figure.place(),
          message,
          'Correct the record, or import it by itself with a "prefix" in the map.',
        );
      } else if (!twin) task.figures.push(figure);
    }
    return { file, name: model, time: stringOf(pick(record, 'evaluation_timestamp')), tasks };
  });
}

function factsOf({ file, record, name }: Entry): ModelRow[] {
  const detail = (key: string) => textOf(pick(record, 'model_info', 'additional_details', key));
  const [developer, availability] = [
    stringOf(pick(record, 'model_info', 'developer')),
    detail('model_availability'),
  ];
  const parameters = Number(detail('params_billions'));
  if (name === undefined) return [];
  const row: ModelRow = {
    name,
    organization: developer === 'unknown' ? undefined : developer,
    access:
      availability === 'open_weights' ? 'open' : availability === 'closed_weights' ? 'commercial' : undefined,
    parameters: parameters > 0 ? parameters : undefined,
    ranked: detail('ranked') === 'false' ? false : undefined,
    place: { file: file.path },
  };
  return [row];
}

export async function read(files: readonly SourceFile[], map: MapFile, problems: Problems): Promise<Reading> {
  const notes = new Set<string>();
  const records = files.filter(({ path }) => /\.json$/i.test(path));
  if (records.length < files.length) notes.add('Left out the files of samples, which are not read.');
  const entries = records.flatMap((file) => readEntry(file, notes, problems));
  const sources = group(entries, ({ source }) => source);
  const runs = [...sources].flatMap(([source, some]) => {
    for (const [name, alike] of group(some, (entry) => entry.name)) if (name) nameApart(alike, notes);
    return runsOf(some, sources.size > 1 ? source : undefined, problems);
  });
  return { ...(await readRuns(runs, {}, map, problems, notes)), models: entries.flatMap(factsOf) };
}
