import { changesMarkup } from '../../export/changes-html.ts';
import { escapeHtml } from '../../export/html.ts';
import type { Translator } from '../../i18n/translator.ts';
import { filePath, pagePath } from '../../routes/urls.ts';
import { reportOf } from '../../scoring/change-report.ts';
import { diff } from '../../scoring/diff.ts';
import { contextOf, type Register } from '../../scoring/history.ts';
import { sectionsOf } from '../../views/change-sections.ts';
import { loadRelease } from './board-data.ts';
import { fetchJson, here } from './site.ts';

/** Beyond this a list is a job for `bangdan diff`. */
const LINES = 5000;

/** The changes between any two releases, by the build's own functions. */
export async function comparisonMarkup(from: string, to: string, t: Translator): Promise<string> {
  const [before, after, registers] = await Promise.all([
    loadRelease(from),
    loadRelease(to),
    fetchJson<Register[]>(filePath.registers),
  ]);
  const sections = sectionsOf(reportOf(diff(before, after, contextOf(registers, from, to))), t, LINES);
  const dimension = (id: string) => {
    const found = after.outline.byId.get(id);
    return found && pagePath.pinned(after, found);
  };
  return `<h2>${escapeHtml(t('changes.title', { from, to }))}</h2>${changesMarkup(sections, { root: here.root, dimension }, t)}`;
}
