import type { Table } from './table.ts';

/** A document is a sequence of these. A heading's level is 1 for the outermost. */
export type Block = { line: number } & (
  | { heading: string; level: number }
  | { text: string }
  | { table: Table; caption?: string; lastLine?: number }
);

/** The level of a line that only looks like a heading, such as a `<summary>`. */
export const LOWEST_LEVEL = 7;

const NEARBY_CHARACTERS = 600;

/** The text from `start` to the next heading or table in the direction of `step`. */
function textBeside(blocks: readonly Block[], start: number, step: 1 | -1): string | undefined {
  let found = '';
  for (let at = start + step; found.length < NEARBY_CHARACTERS; at += step) {
    const block = blocks[at];
    if (!block || !('text' in block)) break;
    found = step > 0 ? `${found}\n${block.text}` : `${block.text}\n${found}`;
  }
  return (step > 0 ? found.slice(0, NEARBY_CHARACTERS) : found.slice(-NEARBY_CHARACTERS)).trim() || undefined;
}

/** The tables of a document, each with its title and what stands round it. */
export function tablesInContext(blocks: readonly Block[]): Table[] {
  const headings = blocks.filter((block) => 'heading' in block);
  const documentTitle = (headings.find(({ level }) => level === 1) ?? headings[0])?.heading;
  let open: { heading: string; level: number; at: number }[] = [];
  return blocks.flatMap((block, at) => {
    if ('heading' in block) open = [...open.filter(({ level }) => level < block.level), { ...block, at }];
    if (!('table' in block)) return [];
    const outer = open.length > 2 ? open.at(-2) : undefined;
    const context = {
      caption: block.caption,
      headings: open.map(({ heading }) => heading),
      before: textBeside(blocks, at, -1),
      after: textBeside(blocks, at, 1),
      introduction: outer && textBeside(blocks, outer.at, 1),
    };
    return { ...block.table, title: block.caption ?? context.headings.at(-1), documentTitle, context };
  });
}
