import { useState } from 'preact/hooks';
import type { Translator } from '../../../i18n/translator.ts';
import { queryOf, type FailuresState } from '../../../routes/failures-state.ts';
import {
  LIBRARY_FOLDER,
  type AnswerRow,
  type ModelItems,
  type Pictures,
} from '../../../views/failure-library.ts';
import { here } from '../site.ts';
import { Pending } from '../widgets/loading.tsx';
import { Named } from '../widgets/named.tsx';
import { answersAt, caseAt, wholeTexts, type Case, type Library } from './cases.ts';
import { Passage, Verdict } from './passage.tsx';

const MORE_MODELS = 12;

/** What every part of the page is drawn from. */
export interface CaseContext {
  t: Translator;
  library: Library;
  address: FailuresState;
}

interface Reply {
  model: ModelItems;
  rows: AnswerRow[];
}

export interface LoadedCase extends Case {
  replies: Reply[];
}

/** The chosen models, and then the others. */
function modelsInOrder({ library: { dimensionItems }, address }: CaseContext): ModelItems[] {
  const chosen = address.models.flatMap(
    (name) => dimensionItems.models.find((model) => model.name === name) ?? [],
  );
  return [...chosen, ...dimensionItems.models.filter((model) => !chosen.includes(model))];
}

function repliesAt({ library }: CaseContext, models: ModelItems[], position: number): Promise<Reply[]> {
  return Promise.all(
    models.map(async (model) => ({ model, rows: await answersAt(library, model, position) })),
  );
}

/** With the answers of the first `count` models and, where none of those missed it, of one that did. */
export async function loadCase(context: CaseContext, position: number, count: number): Promise<LoadedCase> {
  const [found, replies] = await Promise.all([
    caseAt(context.library, position),
    repliesAt(context, modelsInOrder(context).slice(0, count), position),
  ]);
  const example = found.misses && context.library.dimensionItems.models[found.misses.example];
  if (example && !replies.some(({ rows }) => rows.some(([, , , , verdict]) => verdict < 1)))
    replies.push(...(await repliesAt(context, [example], position)));
  return { ...found, replies };
}

function Answer({
  context: { t, library, address },
  model,
  row,
}: {
  context: CaseContext;
  model: ModelItems;
  row: AnswerRow;
}) {
  const [, [answer, extracted], clipped, run, verdict] = row;
  const whole = (index: 0 | 1) =>
    clipped ? async () => (await wholeTexts(library.archive, model.rests, row, run))[index] : undefined;
  return (
    <dd>
      <Verdict t={t} verdict={verdict} /> {run !== null && <small>{t('failures.run', { run })}</small>}
      {extracted && (
        <div class="extracted">
          <small>{t('failures.extracted')}</small>
          <Passage t={t} text={extracted} length={80} whole={whole(1)} search={address.search} />
        </div>
      )}
      {answer?.trim() ? (
        <Passage t={t} text={answer} length={240} whole={whole(0)} search={address.search} />
      ) : (
        !extracted && answer !== null && <p class="status">{t('failures.empty')}</p>
      )}
    </dd>
  );
}

function Replies({ context, replies }: { context: CaseContext; replies: Reply[] }) {
  const { t, address } = context;
  const isChosen = ({ model }: Reply) => address.models.includes(model.name);
  return replies
    .filter((reply) => reply.rows.length > 0 || isChosen(reply))
    .map((reply) => (
      <div key={reply.model.name} class={isChosen(reply) ? 'chosen' : undefined}>
        <dt>
          <Named t={t} name={reply.model.name} />
        </dt>
        {reply.rows.map((row) => (
          <Answer context={context} model={reply.model} row={row} />
        ))}
        {reply.rows.length === 0 && <dd class="status">{t('failures.noRecord')}</dd>}
      </div>
    ));
}

export interface CardProps {
  context: CaseContext;
  loaded: LoadedCase;
  /** The reader follows the link in this card's heading. */
  onOpen(link: Element): void;
}

/** Each links to itself at full size. */
function Images({ t, item, pictures: [files, alt] }: { t: Translator; item: string; pictures: Pictures }) {
  return (
    <div class="pictures">
      {files.map((file, at) => (
        <a href={here.base + LIBRARY_FOLDER + file}>
          <img
            loading="lazy"
            src={here.base + LIBRARY_FOLDER + file}
            alt={(at === 0 && alt) || t('failures.picture', { number: at + 1, item })}
          />
        </a>
      ))}
    </div>
  );
}

export function CaseCard({ context, loaded, onOpen }: CardProps) {
  const { t, library, address } = context;
  const { row, misses } = loaded;
  const [position, [question, expected], clipped, item, tags, pictures] = row;
  const [replies, setReplies] = useState(loaded.replies);
  const [failed, setFailed] = useState(false);
  const others = modelsInOrder(context)
    .filter(({ name }) => !replies.some(({ model }) => model.name === name))
    .slice(0, MORE_MODELS);
  const showOthers = () => {
    setFailed(false);
    repliesAt(context, others, position).then(
      (more) => setReplies([...replies, ...more]),
      () => setFailed(true),
    );
  };
  const whole = (index: 0 | 1) =>
    clipped
      ? async () => (await wholeTexts(library.archive, library.dimensionItems.rests, row))[index]
      : undefined;
  const { release, dimension, models } = address;
  const wordy = [expected, ...replies.flatMap(({ rows }) => rows.map((answer) => answer[1][0]))].some(
    (text) => text && text.length > 40,
  );
  return (
    <article class="case">
      <header>
        <h2>
          <a
            href={queryOf({ release, dimension, models, item, at: position })}
            onClick={({ currentTarget }) => onOpen(currentTarget)}
          >
            {t('failures.item', { item })}
          </a>
        </h2>
        {tags.map((tag) => (
          <span class="badge">
            <Named t={t} name={tag} />
          </span>
        ))}
        {misses?.agreed && <span class="badge todo">{t('failures.view.agreed')}</span>}
        {misses && (
          <span class="status">
            {t(
              misses.asked < library.dimensionItems.models.length
                ? 'failures.missedByRecorded'
                : 'failures.missedBy',
              { missed: misses.missed, count: misses.asked },
            )}
          </span>
        )}
      </header>
      <div class="question">
        {question ? (
          <Passage
            t={t}
            text={question}
            length={address.item ? 2400 : 640}
            whole={whole(0)}
            search={address.search}
          />
        ) : (
          !pictures && <p class="status">{t('failures.notGiven')}</p>
        )}
        {pictures && <Images t={t} item={item} pictures={pictures} />}
      </div>
      <dl class={wordy ? 'answers wordy' : 'answers'}>
        {expected && (
          <div class="expected">
            <dt>{t('failures.expected')}</dt>
            <dd>
              <Passage t={t} text={expected} length={240} whole={whole(1)} search={address.search} />
            </dd>
          </div>
        )}
        <Replies context={context} replies={replies} />
      </dl>
      {failed && <Pending t={t} of={{ failed, retry: showOthers }} />}
      {others.length > 0 && !failed && (
        <button type="button" class="link" onClick={showOthers}>
          {t('failures.moreModels', { count: others.length })}
        </button>
      )}
    </article>
  );
}
