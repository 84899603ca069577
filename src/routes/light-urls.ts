// Apart from urls.ts, whose slugs would bring SHA-256 into the script of every ranking page.

/** Names the latest release; relative to the base path. */
export const LATEST_FILE = 'data/latest.json';

/** Relative to a language's root. */
export function comparePath(models: readonly string[], release: string, measure?: string): string {
  const query = new URLSearchParams(models.map((model) => ['model', model]));
  query.set('release', release);
  if (measure !== undefined) query.set('measure', measure);
  return `compare/?${query}`;
}
