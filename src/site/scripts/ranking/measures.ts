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
  const carry = (link: HTMLAnchorElement) => {
    const query = new URLSearchParams(location.search);
    query.delete('measure');
    link.search = String(query);
    link.hash = location.hash;
    return link.href;
  };
  const asked = new URLSearchParams(location.search).get('measure');
  for (const link of links) {
    for (const type of ['pointerdown', 'focus', 'click']) link.addEventListener(type, () => carry(link));
    if (link.dataset.id !== asked) continue;
    if (asked !== shown) location.replace(carry(link));
    else {
      const url = new URL(location.href);
      url.searchParams.delete('measure');
      history.replaceState(null, '', url);
    }
  }
}
