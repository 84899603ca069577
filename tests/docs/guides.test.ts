import { expect, it } from 'vitest';
import { checkout, follow } from '../support/manual.ts';
import { scratch } from '../support/files.ts';

it.each(['importing', 'totals', 'releases', 'whole-sites', 'votes', 'failure-library', 'embedding'])(
  '%s.md works as it says, from an empty folder',
  async (name) => {
    const { compared } = await follow(`${name}.md`, scratch());
    expect(compared).toBeGreaterThan(0);
  },
);

it(
  'getting-started.md gets from a checkout to a published board with a front page and two releases',
  { timeout: 400_000 },
  async () => {
    const [sample, published] = (await follow('getting-started.md', checkout())).served;
    expect(sample).toContain('Fictional data');
    for (const text of ['Garden Team', 'We gave every model', 'Lily-32B', 'Tulip-8B'])
      expect(published).toContain(text);
  },
);
