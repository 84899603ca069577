const links = [...document.querySelectorAll<HTMLAnchorElement>('.measures a')];
const shown = links.find((link) => link.ariaCurrent)?.dataset.id;

/** A query that asks another release's page for the measure that this one shows. */
export function withMeasure(search: string): string {
  const query = new URLSearchParams(search);
  if (shown !== undefined) query.set('measure', shown);
  return String(query);
}

/** Each measure has a page of its own. `?measure=` leads to it, and the switch keeps filters and sorting. */
export function followMeasure(): void {
  const asked = new URLSearchParams(location.search).get('measure');
  for (const link of links) {
    // A leaf with no page of its own is its parent's page, sorted by it.
    const own = new URLSearchParams(link.search);
    const carry = () => {
      const query = new URLSearchParams(location.search);
      query.delete('measure');
      for (const [name, value] of own) query.set(name, value);
      return Object.assign(link, { search: String(query), hash: location.hash }).href;
    };
    for (const type of ['pointerdown', 'focus', 'click']) link.addEventListener(type, carry);
    if (link.dataset.id !== asked) continue;
    if (asked !== shown) location.replace(carry());
    else {
      const url = new URL(location.href);
      url.searchParams.delete('measure');
      history.replaceState(null, '', url);
    }
  }
}
