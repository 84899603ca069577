import type { MapFile } from '../../../../schemas/map.ts';
import { quote } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import { entryFor, fillName, mapEntry } from '../../options.ts';
import { foldersOf } from '../paths.ts';
import type { Run } from './run.ts';

/** A folder that says nothing of the model in it. */
const NAMELESS =
  /^((checkpoint|ckpt|global_step|step|epoch|iter)[-_]?\d*|final|last|best|latest|merged|hf|lm|huggingface|model|output|actor|snapshots|[0-9a-f]{40}|[\d.]+[bm]?)$/i;

function isLocal(name: string): boolean {
  return /^([/~\\]|\.{1,2}[/\\]|[a-z]:[/\\])/i.test(name) || name.split(/[/\\]/).length > 2;
}

function partsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((part) => !/^(\.{0,2}|~)$/.test(part));
}

/** The shortest end of a local path that names a model and tells it from the others. */
function shorten(path: string, others: readonly string[]): string {
  const parts = partsOf(path);
  const end = (of: string[], length: number) => of.slice(-length).join('/');
  const rivals = others.map(partsOf).filter((other) => other.join('/') !== parts.join('/'));
  let length = 1;
  while (length < parts.length && rivals.some((other) => end(other, length) === end(parts, length)))
    length += 1;
  const named = parts.findLastIndex((part) => !NAMELESS.test(part));
  const kept = parts.slice(-length);
  return [...(named >= 0 && named < parts.length - length ? [parts[named]] : []), ...kept].join('/') || path;
}

/** Each run's model. A run that names none is an error. */
export function nameModels(
  runs: readonly Run[],
  { modelFrom, model, models }: MapFile,
  notes: Set<string>,
  problems: Problems,
): Map<Run, string> {
  const all = runs.flatMap(({ name }) => name ?? []);
  const names = new Map<Run, string>();
  for (const run of runs) {
    const place = { file: run.file.path };
    const given = runs.length === 1 && model !== undefined ? fillName(model, run.file.path) : undefined;
    const own = run.madeUp || !run.name ? (given ?? run.name) : run.name;
    const name = modelFrom === 'folder' ? foldersOf(run.file.path)[0]?.replace('__', '/') : own;
    if (run.madeUp && name !== undefined && name === run.name && entryFor(models, name) === undefined) {
      const message = `nothing names the model of this run: ${quote(name)} is a name that the harness made up`;
      const remedy = `Name it with ${mapEntry('models', { [name]: 'its real name' })} in the map.`;
      problems.error('no-model', place, message, remedy);
    } else if (name === undefined) {
      const remedy = 'Put it in a folder named after the model, and set "modelFrom": "folder" in the map.';
      problems.error('no-model', place, 'nothing names the model of this run', remedy);
    } else if (modelFrom === 'folder') names.set(run, name);
    else {
      const short = run.mayBePath && isLocal(name) ? shorten(name, all) : name;
      const full = run.revision ? `${short}@${run.revision}` : short;
      if (short !== name)
        notes.add(
          `Named the model at ${quote(name)} ${quote(full)}; "modelFrom": "folder" in the map uses the results’ folder.`,
        );
      names.set(run, full);
    }
  }
  return names;
}
