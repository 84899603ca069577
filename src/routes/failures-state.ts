export const VIEWS = ['wrong', 'most', 'agreed'] as const;

/** Everything that the page shows, as its URL holds it. An empty string is no choice. */
export interface FailuresState {
  release: string;
  dimension: string;
  /** The first filters the questions; the others stand beside it. */
  models: string[];
  view: (typeof VIEWS)[number];
  tag: string;
  search: string;
  item: string;
  /** Where the item was when its link was made, which saves a scan. The item decides. */
  at?: number;
}

export function readFailuresState(query: string): FailuresState {
  const parameters = new URLSearchParams(query);
  const text = (name: string) => parameters.get(name) ?? '';
  return {
    release: text('release'),
    dimension: text('dimension'),
    models: [...new Set(parameters.getAll('model'))].filter(Boolean),
    view: VIEWS.find((view) => view === text('view')) ?? 'wrong',
    tag: text('tag'),
    search: text('q'),
    item: text('item'),
    at: /^\d+$/.test(text('at')) ? Number(text('at')) : undefined,
  };
}

export function queryOf(state: Partial<FailuresState>): string {
  const { release, dimension, models = [], view, tag, search, item, at } = state;
  const pairs = [
    ['release', release],
    ['dimension', dimension],
    ...models.map((model) => ['model', model]),
    ['view', view === 'wrong' ? '' : view],
    ['tag', tag],
    ['q', search],
    ['item', item],
    ['at', item && at ? String(at) : ''],
  ];
  return `?${new URLSearchParams(pairs.flatMap(([key, value]) => (key && value ? [[key, value]] : [])))}`;
}
