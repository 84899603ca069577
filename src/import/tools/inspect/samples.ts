import type { Item } from '../../../../schemas/item.ts';
import { quote } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import type { ItemBatch } from '../../reading.ts';
import { countVerdicts, warnUnlike } from '../batches.ts';
import { Pictures } from '../images.ts';
import { verdictOf } from '../metrics.ts';
import { listOf, numberOf, pick, shareOf, stringOf, textOf } from '../python-json.ts';
import { answersOf, lettered, tagsOf, textIn } from '../question-text.ts';
import type { TaskScore } from '../runs/task-scores.ts';
import type { Fields, Log } from './log.ts';

/** Where a figure's verdicts are in the samples. */
export interface Scorer {
  scorer: string;
  /** The scorer's again, or one key of a score that has several. */
  name: string;
  epochs: number;
  /** The key in a sample's metadata that the standard error is clustered by. */
  cluster?: string;
  /** The figure is the mean of the verdicts. */
  averages: boolean;
}

const GRADES = new Map(Object.entries({ C: 1, P: 0.5, I: 0, N: 0, yes: 1, true: 1, no: 0, false: 0 }));
const VERDICT = ['id', 'epoch', 'scores'];
const PICTURES = ['input', 'attachments'];
const TEXTS = [...VERDICT, ...PICTURES, 'choices', 'target', 'output', 'metadata'];

/** `unscored` where the sample failed or its grader gave up; undefined where its score is not from 0 to 1. */
function verdictIn({ scores }: Fields, { scorer, name }: Scorer): number | 'unscored' | undefined {
  // Inspect numbers the second use of a scorer in `name`, and keys the samples' scores by that.
  const given = pick(scores, scorer, 'value') ?? pick(scores, name, 'value');
  const value = typeof given === 'object' ? pick(given, name) : given;
  if (value === undefined || value === null) return 'unscored';
  if (typeof value !== 'string') return shareOf(value);
  return GRADES.get(value) ?? GRADES.get(value.toLowerCase()) ?? shareOf(Number(stringOf(value) ?? NaN));
}

const idOf = ({ id }: Fields) => numberOf(id) ?? String(id);

/** The last thing that the user says: what comes before it is worked examples. */
function askedIn({ input }: Fields): unknown {
  const turns = listOf(input).filter((message) => pick(message, 'role') === 'user');
  return turns.length > 0 ? pick(turns.at(-1), 'content') : input;
}

function picturesIn(sample: Fields): string[] {
  return listOf(askedIn(sample)).flatMap((piece) => {
    const image = stringOf(pick(piece, 'image'));
    return image === undefined ? [] : (stringOf(pick(sample, image)) ?? image);
  });
}

function textsOf(sample: Fields, { scorer, cluster }: Scorer): Partial<Item> {
  const asked = textIn(askedIn(sample)) ?? '';
  const choices = lettered(listOf(sample.choices).map(String));
  const said = textIn(pick(sample.output, 'choices', 0, 'message', 'content'));
  return {
    question: [stringOf(pick(sample, asked)) ?? asked, choices].filter(Boolean).join('\n\n') || undefined,
    expected: textOf(sample.target)?.trim() || undefined,
    ...answersOf(said, pick(sample.scores, scorer, 'answer')),
    tags: tagsOf(sample.metadata),
    cluster: cluster && stringOf(textOf(pick(sample.metadata, cluster))),
  };
}

/** Reads the samples once for their verdicts and pictures, and again when their texts are written. */
export async function batchOf(
  { model, dimension, figure, place }: TaskScore,
  log: Log,
  scorer: Scorer,
  notes: Set<string>,
  problems: Problems,
): Promise<ItemBatch | undefined> {
  const pictures = new Pictures();
  const judged = [];
  for (const load of log.samples) {
    const sample = await load([...VERDICT, ...PICTURES]);
    const verdict = verdictIn(sample, scorer);
    if (verdict === 'unscored') continue;
    if (verdict === undefined) {
      notes.add(
        `Left out the samples of ${log.file.path}: ${quote(scorer.name)} is not from 0 to 1 for each.`,
      );
      return undefined;
    }
    const image = picturesIn(sample).flatMap(
      (uri, at) => pictures.addEmbedded(uri, async () => picturesIn(await load(PICTURES))[at] ?? '') ?? [],
    );
    judged.push({ item: idOf(sample), epoch: numberOf(sample.epoch) ?? 1, verdict, image, load });
  }
  if (judged.length === 0) return undefined;
  const found = countVerdicts(judged);
  const complete =
    scorer.averages && found.questions === figure.n && Math.abs(found.mean - figure.value) < 1e-9;
  if (!complete && scorer.averages)
    warnUnlike(log.file, { ...found, count: found.questions }, figure, problems);
  const kept = judged;
  return {
    model,
    dimension,
    scorePlace: place,
    complete,
    images: pictures.files,
    async *items() {
      for (const { item, epoch, verdict, image, load } of kept) {
        yield {
          ...textsOf(await load(TEXTS), scorer),
          item,
          run: scorer.epochs > 1 ? epoch : undefined,
          ...verdictOf(verdict, figure.metric),
          image: image.length > 0 ? image : undefined,
        };
      }
    },
  };
}
