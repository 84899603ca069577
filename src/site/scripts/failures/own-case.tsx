import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DrawFailureCase, FailureCase } from '../../../views/failure-case.ts';
import { here } from '../site.ts';
import { CaseCard, type CardProps } from './case.tsx';
import { wholeTexts } from './cases.ts';

/** The address of the project's `FailureCase`, if it has one. */
const own = document.getElementById('failures')?.dataset.ownCase;

async function failureCase({ context: { library, address }, loaded }: CardProps): Promise<FailureCase> {
  const [, , , item, tags] = loaded.row;
  const [question, expected] = await wholeTexts(library.archive, library.dimensionItems.rests, loaded.row);
  const answers = loaded.replies.flatMap(({ model, rows }) =>
    rows.map(async (row) => {
      const [, , , run, verdict] = row;
      const [answer] = await wholeTexts(library.archive, model.rests, row, run);
      return { model: model.name, run, answer, verdict };
    }),
  );
  const { release, dimension } = address;
  return {
    language: here.language,
    release,
    dimension,
    item,
    tags,
    question,
    expected,
    answers: await Promise.all(answers),
  };
}

/** The stock card is a tree of its own, so the project's code may move it. It stays if that code fails. */
function OwnCard({ url, ...card }: CardProps & { url: string }) {
  const host = useRef<HTMLDivElement>(null);
  const stock = useRef(document.createElement('div')).current;
  useLayoutEffect(() => render(<CaseCard {...card} />, stock));
  useLayoutEffect(() => {
    async function draw(): Promise<Node> {
      const [module, failure]: [{ default: DrawFailureCase }, FailureCase] = await Promise.all([
        import(url),
        failureCase(card),
      ]);
      const drawn = await module.default(failure, stock);
      if (drawn instanceof Node) return drawn;
      throw new TypeError('FailureCase must return an element');
    }
    host.current?.append(stock);
    void draw()
      .catch((error: unknown) => (reportError(error), stock))
      .then((drawn) => host.current?.replaceChildren(drawn));
    return () => render(null, stock);
  }, []);
  return <div ref={host} />;
}

export function Card(card: CardProps) {
  return own ? <OwnCard url={own} {...card} /> : <CaseCard {...card} />;
}
