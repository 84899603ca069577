import { changes } from './changes.ts';
import { charts } from './charts.ts';
import { choice } from './choice.ts';
import { compare } from './compare.ts';
import { entries } from './entries.ts';
import { failures } from './failures.ts';
import { home } from './home.ts';
import { insights } from './insights.ts';
import { method } from './method.ts';
import { ownModel } from './own-model.ts';
import { pages } from './pages.ts';
import { ranking } from './ranking.ts';
import { sharing } from './sharing.ts';
import { shell } from './shell.ts';

const ALL = {
  ...shell,
  ...ranking,
  ...entries,
  ...pages,
  ...changes,
  ...method,
  ...choice,
  ...charts,
  ...compare,
  ...insights,
  ...ownModel,
  ...failures,
  ...home,
  ...sharing,
};

export type MessageKey = keyof typeof ALL;
export type Messages = Record<MessageKey, string>;

function column(index: 0 | 1): Messages {
  const pairs: [PropertyKey, string][] = Object.entries(ALL).map(([key, forms]) => [key, forms[index]]);
  return Object.assign(Object.create(null), Object.fromEntries(pairs));
}

export const ENGLISH = column(0);

/** The interface's own languages. */
export const BUILT_IN: ReadonlyMap<string, Messages> = new Map([
  ['en', ENGLISH],
  ['zh-CN', column(1)],
]);
