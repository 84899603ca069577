import { DataError } from '../../../diagnostics/errors.ts';
import { rangeOf, type SourceFile } from '../../../tables/source-file.ts';
import { JsonPicker, type Action, type Path, type Picked } from '../json-picker.ts';
import type { Member } from './archive.ts';

/** The parts of a document that were kept, by their top-level keys. */
export type Fields = Record<string, unknown>;

export interface Log {
  file: SourceFile;
  header: Fields;
  /** Each reads one sample anew, without its transcript. */
  samples: ((wanted: readonly string[]) => Promise<Fields>)[];
}

const HEADER = ['status', 'eval', 'results', 'invalidated'];
const PIECE = 1 << 20;

/** The archive's and the parser's errors mean the same to the user. */
async function orDamaged<T>(file: SourceFile, part: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof DataError) throw error;
    const remedy = 'Copy it again, or move it out of the folder.';
    throw DataError.of('damaged-log', { file: file.path }, `${part} is damaged or cut short`, remedy);
  }
}

async function pickFrom(member: Member, choose: (path: Path) => Action, found: (picked: Picked) => void) {
  const picker = new JsonPicker(choose, found);
  await member((chunk) => picker.push(chunk));
  picker.end();
}

/** `attachments` holds every long text of the transcript, so only those that the input refers to are kept. */
async function fieldsOf(member: Member, wanted: readonly string[]): Promise<Fields> {
  const fields: Fields = {};
  let input: string | undefined;
  const choose = ([key, name]: Path): Action => {
    if (!wanted.includes(String(key))) return 'skip';
    if (key !== 'attachments') return 'keep';
    input ??= JSON.stringify(fields.input ?? '');
    return name === undefined ? 'enter' : input.includes(`attachment://${name}`) ? 'keep' : 'skip';
  };
  await pickFrom(member, choose, ({ path: [key, name], value }) => {
    if (value !== undefined) fields[name === undefined ? String(key) : `attachment://${name}`] = value;
  });
  return fields;
}

function bytesBetween(file: SourceFile, start: number, end: number): Member {
  return async (take) => {
    for (let at = start; at < end; at += PIECE) take(rangeOf(file, at, Math.min(at + PIECE, end)));
  };
}

async function openJson(file: SourceFile): Promise<[Fields, [string, Member][]]> {
  const [header, samples]: [Fields, [string, Member][]] = [{}, []];
  const choose = ([key, index]: Path): Action =>
    key === 'samples' && index === undefined ? 'enter' : HEADER.includes(String(key)) ? 'keep' : 'skip';
  await pickFrom(bytesBetween(file, 0, file.size), choose, ({ path: [key, index], value, start, end }) => {
    if (value !== undefined) header[String(key)] = value;
    // An empty list has one blank member.
    else if (typeof index === 'number' && rangeOf(file, start, Math.min(start + 80, end)).includes(0x7b))
      samples.push([`sample ${index + 1}`, bytesBetween(file, start, end)]);
  });
  return [header, samples];
}

/** A run that is still going, or was killed, has only the header that it started with. */
async function openArchive(file: SourceFile): Promise<[Fields, [string, Member][]]> {
  const members = await (await import('./archive.ts')).membersOf(file);
  const header = members.get('header.json') ?? members.get('_journal/start.json');
  const samples = [...members].filter(([name]) => /^samples\/.*\.json$/s.test(name));
  return [header ? await fieldsOf(header, HEADER) : {}, samples];
}

/** Throws a DataError where the log is damaged, now or when a sample is read. */
export async function openLog(file: SourceFile): Promise<Log> {
  const open = /\.eval$/i.test(file.path) ? openArchive : openJson;
  const [header, samples] = await orDamaged(file, 'the Inspect log', () => open(file));
  return {
    file,
    header,
    samples: samples.map(
      ([name, member]) =>
        (wanted) =>
          orDamaged(file, `${name} of the Inspect log`, () => fieldsOf(member, wanted)),
    ),
  };
}
