import { heightOf, pageSvg } from '../../../export/charts/svg.ts';
import { langFor } from '../../../i18n/localize.ts';
import { filePath, staticPath } from '../../../routes/urls.ts';
import type { Emblem } from '../../../views/emblems.ts';
import { captionHtml, type PlacedChart } from '../../markup/chart.ts';
import { sentenceHtml } from '../../markup/sentences.ts';
import { attempt } from '../attempt.ts';
import { element } from '../dom.ts';
import { fetchJson, here, loadTranslator, once } from '../site.ts';

export const loadEmblems = once(async () => {
  const all = await fetchJson<[string, Emblem][]>(filePath.emblems(here.release, 'json'));
  return new Map(
    all.map(([name, { logo, ...rest }]) => [name, { ...rest, logo: logo && here.base + staticPath(logo) }]),
  );
});

/** Gives a `.graph` its title, drawing, notes and buttons. `control` stands beside the title. The result shows a chart in it. */
export async function openFigure(
  figure: HTMLElement,
  control?: HTMLElement,
): Promise<(placed: PlacedChart) => void> {
  const [emblems, t] = await Promise.all([loadEmblems(), loadTranslator()]);
  let shown: PlacedChart | undefined;
  const [title, drawing] = [element('h2'), element('div', { class: 'drawing' })];
  const [notes, words] = [element('p'), element('div', { class: 'panel', tabindex: '0' })];
  const buttons = (['PNG', 'SVG'] as const).map((format) => {
    const button = element(
      'button',
      { type: 'button', class: 'link', 'aria-label': t('chart.save', { format }) },
      format,
    );
    button.addEventListener('click', () =>
      attempt(figure, async () => shown && (await import('./save.ts')).saveChart(shown, format, emblems)),
    );
    return button;
  });
  const inWords = element(
    'details',
    { class: 'menu unprinted' },
    element('summary', {}, t('chart.words')),
    words,
  );
  figure.replaceChildren(
    element(
      'div',
      { class: 'head' },
      title,
      control,
      element('span', { class: 'save unprinted' }, ...buttons),
    ),
    drawing,
    element('figcaption', {}, notes, inWords),
  );

  let drawnAt = '';
  const draw = () => {
    const { clientWidth: width, clientHeight: height } = drawing;
    if (!shown || width === 0 || drawnAt === `${width} ${height}`) return;
    drawnAt = `${width} ${height}`;
    drawing.innerHTML = pageSvg(shown.chart, width, height, emblems);
    for (const words of drawing.querySelectorAll('text, title')) {
      const lang = langFor(words.textContent, t.language);
      if (lang) words.setAttribute('lang', lang);
    }
  };
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(drawing);
  return (placed) => {
    [shown, drawnAt] = [placed, ''];
    const { chart } = placed;
    const height = heightOf(chart);
    if (height) figure.style.setProperty('--chart-height', `${height}px`);
    drawing.classList.toggle('natural', height !== undefined);
    title.innerHTML = sentenceHtml(chart.title, t.language);
    notes.innerHTML = captionHtml(chart, t);
    words.innerHTML = [chart.summary, ...chart.notes]
      .map((each) => `<p>${sentenceHtml(each, t.language)}</p>`)
      .join('');
    draw();
  };
}
