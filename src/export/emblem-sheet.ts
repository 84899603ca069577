import { group } from 'd3-array';
import type { Model } from '../../schemas/models.ts';
import { rowAnchor, staticPath } from '../routes/urls.ts';
import type { Emblem } from '../views/emblems.ts';

/** A CSS string that no text can end. */
function quoted(text: string): string {
  return `"${text.replace(/["\\\p{Cc}]/gu, (character) => `\\${character.charCodeAt(0).toString(16)} `)}"`;
}

/** Gives each row its organisation's emblem by the id that it has anyway, and likewise any `data-org`. */
export function emblemSheet(
  emblems: ReadonlyMap<string, Emblem>,
  models: Iterable<Model>,
  base: string,
): string {
  const owned = group(models, ({ organization }) => organization);
  const rules = [...emblems].map(([organization, { colour, ink, monogram, logo }]) => {
    const rows = (owned.get(organization) ?? []).map(
      ({ name }) => `#${rowAnchor(name).replaceAll('.', '\\.')}`,
    );
    const mark = logo
      ? `--org-logo:url(${quoted(base + staticPath(logo))}) center/85% no-repeat #fff`
      : `--org-ink:${ink};--org-mark:${quoted(monogram)}`;
    return `${[`[data-org=${quoted(organization)}]`, ...rows].join()}{--org:${colour};${mark}}`;
  });
  return rules.join('\n');
}
