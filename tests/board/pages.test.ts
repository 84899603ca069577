import { describe, expect, it } from 'vitest';
import { openBoard } from '../../src/board/board.ts';
import { checkBoard } from '../../src/board/check.ts';
import { renderMarkdown } from '../../src/board/markdown/render.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { paperBibtex } from '../../src/export/citations/paper.ts';
import { readFolder } from '../../src/store/disk.ts';
import { proseView } from '../../src/views/prose.ts';
import { scratch } from '../support/files.ts';

const folder = (settings = {}, files = {}) =>
  readFolder(
    scratch({
      'board.json': { format: 1, title: 'Sums', ...settings },
      'dimensions.json': [{ id: 'maths' }],
      'releases/v1/release.json': { date: '2026-01-01' },
      'releases/v1/scores.csv': 'model,maths\nalpha,80\nbeta,70\ngamma,70\ndelta,10\n',
      'static/图 1.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"></svg>',
      'static/notes.png': 'Not a picture',
      ...files,
    }),
  );
const open = (...args) => openBoard(folder(...args), new Problems());
const html = (markdown) => renderMarkdown(open(), 'about', markdown, '/b/').html.join('').trim();

async function findings(settings, files) {
  const problems = new Problems();
  await checkBoard(folder(settings, files), problems);
  return problems.list.filter(({ place }) => /(\.md|board\.json)$/.test(place.file));
}

describe('Markdown', () => {
  it.each([
    'It costs $5 and $10.',
    '$5-$10, or $0.5/$1.5 a million',
    'Cost ($) and price ($/M tokens, US$)',
    '$5 a run (in US$)',
    '输入$5，输出10$。',
    'From 5$ to 10$.',
    'Set $HOME/$USER first.',
    '$$ is cheap, $$$ is dear',
    'x^2+y^2, 2^10到2^20 and 10^-3~10^-5 ^_^',
    'Answers match ^[A-D]$ exactly.',
    'std::ranking is no block',
  ])('leaves %s as it is', (text) => expect(html(text)).toBe(`<p>${text}</p>`));

  it.each([
    ['共$n$题', '共<math><mi>n</mi></math>题'],
    ['$2x$', '<mn>2</mn><mi>x</mi>'],
    ['$a_1*b_2*c$', '<msub><mi>b</mi><mn>2</mn></msub>'],
    ['So\n$$\na\n- b\n$$', /<math display="block".*<mi>a<\/mi><mo>−<\/mo><mi>b<\/mi>/],
    ['\\$x$ and `$x$`', '$x$ and <code>$x$</code>'],
    ['1^st^ and Lab^1,2^', '1<sup>st</sup> and Lab<sup>1,2</sup>'],
    [
      '::: details <b>More</b>\nText\n:::',
      '<summary>&lt;b&gt;More&lt;/b&gt;</summary>\n<p>Text</p>\n</details>',
    ],
    ['```\n::ranking\n```', '<code>::ranking'],
    ['$\\text{<img/src=x>}$', '&lt;img/src=x&gt;'],
    [
      '![A](</图 1.svg> "<i>*B*")',
      '<figure><img src="/b/%E5%9B%BE%201.svg" alt="A" width="40" height="30"><figcaption>&lt;i&gt;<em>B</em></figcaption></figure>',
    ],
    ['See ![A](<../static/图 1.svg> "B")', '<img src="/b/%E5%9B%BE%201.svg" alt="A" title="B" width="40"'],
  ])('renders %j', (markdown, expected) => expect(html(markdown)).toMatch(expected));

  it('never cuts a tie', async () => {
    const board = open({}, { 'pages/a.md': '::ranking{top=2}' });
    const { parts } = await proseView(board, board.prose[0], [{ id: 'v1' }], '/');
    expect(parts.get('en')[1].table.rows.map(({ model }) => model.name)).toEqual(['alpha', 'beta', 'gamma']);
  });
});

describe('check', () => {
  it.each([
    ['::ranking{dimension=math}', /no dimension "math" in release "v1" Did you mean "maths"/],
    ['::ranking{release=v9}', /no release "v9".*"v1"/],
    ['::ranking{top=ten}', /whole number/],
    ['::ranking{tops=3}', /no option "tops".*"top"/],
    ['::rankings{top=3}', /no block "rankings"/],
    ['::: ranking top=3', /Write it like ::ranking\{/],
    ['::chart{kind=pie}', /no kind of chart "pie"/],
    ['::chart{kind=cost}', /cost chart needs 3 different values/],
    ['![A](/gone.png)', /no file static\/gone.png/],
    ['![A](/notes.png)', /not an image/],
    ['![A](https://example.org/a.png)', /another host/],
    ['and $\\frak{$', /formula.*cannot be read/],
    ['$$\\nosuch$$', /nosuch/],
    ['$\\href{javascript:alert(1)}{x}$', /cannot be read/],
  ])('names the line of %s', async (line, expected) => {
    const page = `\r\n# Title\r\n\r\nText\r\n${line}\r\n`;
    const found = await findings({ home: 'home' }, { 'pages/home.md': page });
    expect(found).toMatchObject([{ severity: 'error', place: { line: 5 } }]);
    expect(`${found[0].message} ${found[0].remedy}`).toMatch(expected);
  });

  it('only notes what a page could hold before there were front pages', async () => {
    const found = await findings({}, { 'pages/about.md': '![A](/gone.png) $\\nosuch$' });
    expect(found.map(({ severity }) => severity)).toEqual(['note', 'note']);
  });

  it.each([
    [{ home: 'hom' }, 'missing-file'],
    [{ home: 'home', hero: { teaser: { image: 'gone.png', alt: 'A' } } }, 'missing-file'],
    [{ home: 'home', hero: { code: 'javascript:alert(1)' } }, 'bad-url'],
    [{ shareImage: '图 1.svg' }, 'bad-image'],
  ])('refuses %j', async (settings, code) =>
    expect(await findings(settings, { 'pages/home.md': 'Text' })).toMatchObject([
      { severity: 'error', code },
    ]),
  );
});

it('makes BibTeX from the citation', () => {
  const citation = {
    authors: ['Question Team', 'Q and A'],
    year: 2026,
    doi: 'doi:10.0/a_b',
    arxiv: 'arXiv:0.1',
  };
  expect(paperBibtex(open({ citation }).settings)).toBe(`@misc{team2026sums,
  title = {{Sums}},
  author = {Question Team and {Q and A}},
  year = {2026},
  doi = {10.0/a_b},
  eprint = {0.1},
  archivePrefix = {arXiv}
}`);
});
