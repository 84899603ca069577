import { badgeSnippets, embedSnippet } from '../../../export/snippets.ts';
import { filePath } from '../../../routes/urls.ts';
import { loadSettings } from '../board-data.ts';
import { element } from '../dom.ts';
import { copyable } from '../share.ts';
import { here, loadTranslator } from '../site.ts';

/** The model's badge, and the headline ranking as a table. */
export async function fillShare(menu: HTMLElement): Promise<void> {
  const [settings, t] = await Promise.all([loadSettings(), loadTranslator()]);
  const [origin, model] = [settings.origin || location.origin, menu.dataset.model ?? ''];
  const alt = t('label.value', { label: t.text(settings.title), value: model });
  const { markdown, html } = badgeSnippets(origin + here.base, origin + here.root, model, alt);
  menu
    .querySelector('.panel')
    ?.replaceChildren(
      element('dt', {}, t('share.badgeFollows')),
      element(
        'dd',
        { class: 'choices' },
        element('img', { src: here.base + filePath.badge(model), alt, height: '20' }),
      ),
      ...copyable(t('share.markdownBadge'), markdown, t),
      ...copyable(t('share.htmlBadge'), html, t),
      ...copyable(t('share.live'), embedSnippet(origin + here.base, { top: '10', lang: here.language }), t),
    );
}
