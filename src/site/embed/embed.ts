import { createTranslator, type Translator } from '../../i18n/translator.ts';
import { filePath } from '../../routes/urls.ts';
import type { EmbedIndex, EmbedKey } from '../../views/embed-index.ts';
import { element } from '../scripts/dom.ts';
import { embedFaults } from './faults.ts';
import { shownNotes, readPage } from './read.ts';
import styles from './embed.css';
import { sortableTable, topRows } from './table.ts';

const ATTRIBUTES = ['dimension', 'release', 'measure', 'top'];

/** HTML's own attributes, and those that frameworks add, which have a hyphen or the like. */
const OTHERS =
  /[^a-z]|^(class|dir|hidden|id|inert|item\w+|lang|nonce|on\w+|part|role|slot|style|tabindex|title|translate)$/;

/** Something that the page's author can mend, in words. */
class Mistake extends Error {}

const ownScript = document.currentScript;

/** The board of the nearest script before the element, so that one page can show several boards. */
function boardOf(table: Element): URL {
  const scripts = [...document.scripts].filter(({ src }) => src.includes(filePath.embed));
  const before = scripts.findLast(
    (script) => script.compareDocumentPosition(table) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  return new URL(
    '../../',
    new URL((before ?? scripts[0] ?? ownScript)?.getAttribute('src') ?? '', document.baseURI),
  );
}

async function load(url: URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(String(response.status));
  return response;
}

const family = (tag: string) => tag.toLowerCase().split('-')[0];

/** For the time before the board's own words have arrived. */
function builtInWords(language: string): Translator<keyof typeof embedFaults> {
  const column = family(language) === 'zh' ? 1 : 0;
  const pairs = Object.entries(embedFaults).map(([key, forms]) => [key, forms[column]]);
  return createTranslator(Object.fromEntries(pairs), column ? 'zh-CN' : 'en');
}

async function contentOf(host: Element, board: URL, language: string): Promise<HTMLElement> {
  const [dimension = null, release, measure, top] = ATTRIBUTES.map(
    (name) => host.getAttribute(name)?.trim().normalize('NFC') || undefined,
  );
  const early = builtInWords(language);
  // A misspelt `release` would show the latest figures in a page that means to cite older ones.
  const name = host.getAttributeNames().find((each) => !ATTRIBUTES.includes(each) && !OTHERS.test(each));
  if (name) throw new Mistake(early('embed.noAttribute', { name, known: ATTRIBUTES.join(', ') }));
  if (top && !/^[1-9]\d*$/.test(top)) throw new Mistake(early('embed.badTop', { top }));
  const index: EmbedIndex = await load(new URL(filePath.embedIndex(release), board)).then(
    (response) => response.json(),
    async (error: Error) => {
      // A host's 404 page may not be readable from here, so the releases' list decides.
      const { releases }: { releases: { id: string }[] } = await (
        await load(new URL(filePath.releases, board))
      ).json();
      throw release && releases.every(({ id }) => id !== release)
        ? new Mistake(early('embed.noRelease', { release }))
        : error;
    },
  );
  const { languages, rankings } = index;
  const own =
    languages.find((each) => each.language === language) ??
    languages.find((each) => family(each.language) === family(language)) ??
    languages[0];
  if (!own) throw new Error('No language');
  const t = createTranslator<EmbedKey>(own.messages, own.language);
  const named = rankings.filter(([, id]) => id === dimension);
  if (named.length === 0)
    throw new Mistake(t('embed.noDimension', { release: index.release, dimension: dimension ?? '' }));
  const [path] = named.find(([, , id]) => id === (measure ?? id)) ?? [];
  if (path === undefined) throw new Mistake(t('embed.noMeasure', { measure: measure ?? '' }));

  const url = new URL(own.folder + path, board);
  const page = readPage(await (await load(url)).text(), url, t('column.rank'));
  const rows = topRows(page.head, page.rows, Number(top ?? Infinity));
  const notes = shownNotes(page, rows);
  const title = page.title ?? t('ranking.title', { dimension: page.subject });
  const facts = [
    element('a', { href: url.href }, t('label.value', { label: own.title, value: t('placed.whole') })),
    rows.length < page.rows.length && t('placed.first', { shown: rows.length, count: page.rows.length }),
    rows.some((row) => row.element.textContent.startsWith('≈')) && t('placed.near'),
  ];
  const line = (items: (Element | string | false)[]) =>
    items.map((item) => item && element('span', {}, item));
  return element(
    'figure',
    { lang: own.language },
    element(
      'figcaption',
      {},
      element('b', {}, title),
      ...line([t('credit.release', { release: page.release }), ...page.facts]),
    ),
    ...page.notices,
    page.head
      ? element('div', { role: 'group', 'aria-label': title, tabindex: '0' }, sortableTable(page.head, rows))
      : element('p', {}, t('state.emptyText')),
    notes.length > 0 && element('ol', {}, ...notes),
    element('p', {}, ...line(facts)),
  );
}

class BangdanTable extends HTMLElement {
  static observedAttributes = [...ATTRIBUTES, 'lang'];
  readonly #root = this.attachShadow({ mode: 'open' });
  #turn = 0;

  connectedCallback(): void {
    // A constructed sheet passes a host's policy against inline styles.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];
    void this.#show();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) void this.#show();
  }

  async #show(): Promise<void> {
    const turn = ++this.#turn;
    // Several attributes are often set at once, and only the last state is loaded.
    await Promise.resolve();
    if (turn !== this.#turn) return;
    const [board, language] = [boardOf(this), this.closest('[lang]')?.getAttribute('lang') ?? ''];
    const content = await contentOf(this, board, language).catch((error: unknown) =>
      element(
        'p',
        { role: 'alert' },
        error instanceof Mistake
          ? error.message
          : builtInWords(language)('embed.failed', { url: board.href }),
      ),
    );
    if (turn === this.#turn) this.#root.replaceChildren(content);
  }
}

if (!customElements.get('bangdan-table')) customElements.define('bangdan-table', BangdanTable);
