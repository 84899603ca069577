import { group } from 'd3-array';
import { quote, type Place } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { slug, slugStem } from '../routes/slug.ts';

/** Reports names that would share a page. A slug ends in a short hash, so that is rare but possible. */
export function checkSlugs(
  kind: 'models' | 'dimensions',
  names: Iterable<string>,
  problems: Problems,
  placeOf?: (name: string) => Place,
): void {
  const owners = new Map<string, string>();
  for (const name of [...group(names, slugStem).values()].filter((some) => some.length > 1).flat()) {
    const owner = owners.get(slug(name)) ?? name;
    owners.set(slug(name), owner);
    if (owner === name) continue;
    const message = `the ${kind} ${quote(owner)} and ${quote(name)} would share the address ${quote(slug(name))}`;
    problems.error('same-path', placeOf?.(name), message, 'Rename one of them.');
  }
}
