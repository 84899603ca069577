import { attempt } from '../attempt.ts';
import { loadTranslator } from '../site.ts';

const form = document.querySelector<HTMLFormElement>('#between');
const result = document.getElementById('comparison');

async function show(form: HTMLFormElement, result: HTMLElement): Promise<void> {
  const params = new URLSearchParams(location.search);
  const selects = [...form.querySelectorAll('select')];
  const [from, to] = selects.map(({ name }) => params.get(name));
  result.hidden = !from || !to;
  if (!from || !to) return;
  result.replaceChildren();
  const t = await loadTranslator();
  const unknown = [from, to].filter(
    (id) => ![...(selects[0]?.options ?? [])].some(({ value }) => value === id),
  );
  if (unknown.length > 0) return result.replaceChildren(t('filter.stale', { what: t.list(unknown) }));
  for (const select of selects) select.value = params.get(select.name) ?? '';
  const { comparisonMarkup } = await import('../comparison.ts');
  const html = await comparisonMarkup(from, to, t);
  if (new URLSearchParams(location.search).toString() === params.toString()) result.innerHTML = html;
}

if (form && result) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    history.pushState(
      null,
      '',
      `?${new URLSearchParams([...form.querySelectorAll('select')].map(({ name, value }) => [name, value]))}`,
    );
    attempt(result, () => show(form, result));
  });
  addEventListener('popstate', () => attempt(result, () => show(form, result)));
  attempt(result, () => show(form, result));
}
