import type { Findable } from '../../../views/search-order.ts';

export interface Hit extends Findable {
  title: string;
  detail: string;
  badge?: string;
  /** Relative to the language's root. */
  path: string;
}

export interface Found {
  hits: Hit[];
  /** Nothing fits the whole query, and these fit part of it. */
  partly: boolean;
  /** There are candidates that were not read. */
  more?: boolean;
}
