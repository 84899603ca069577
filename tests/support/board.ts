import { checkBoard } from '../../src/board/check.ts';
import { describe } from '../../src/diagnostics/diagnostic.ts';
import { DataError } from '../../src/diagnostics/errors.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { BUILT_IN } from '../../src/i18n/messages/index.ts';
import { createTranslator } from '../../src/i18n/translator.ts';
import { rankingOf } from '../../src/scoring/standings.ts';
import { fileInMemory } from '../../src/tables/source-file.ts';

export const english = createTranslator(BUILT_IN.get('en'), 'en');

/**
 * The files of a made-up board. Each release is its scores.csv, or an object of `scores`, `models`, `tree`,
 * `items` and the keys of its release.json. Releases are a day apart unless they give a date.
 */
export function boardFiles(tree, releases, settings = {}) {
  const files = {
    'board.json': { format: 1, title: 'Made-up board', ...settings },
    'dimensions.json': [tree].flat(),
  };
  Object.entries(releases).forEach(([id, release], index) => {
    const {
      scores,
      models,
      tree: own,
      items,
      ...manifest
    } = typeof release === 'string' ? { scores: release } : release;
    const date = new Date(Date.UTC(2026, 0, 1 + index)).toISOString().slice(0, 10);
    const parts = {
      'release.json': { date, ...manifest },
      'scores.csv': scores,
      'models.csv': models,
      'dimensions.json': own && [own].flat(),
      'items/all.jsonl': items?.map((item) => `${JSON.stringify(item)}\n`).join(''),
    };
    for (const [name, content] of Object.entries(parts))
      if (content) files[`releases/${id}/${name}`] = content;
  });
  return files;
}

/** Checks files in memory. `errors` and `warnings` are the lines that the command would print. */
export async function check(files) {
  const text = (content) =>
    typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content, null, 2);
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    fileInMemory(`data/${name}`, text(content)),
  ]);
  const problems = new Problems();
  const board = await checkBoard({ path: 'data', files: new Map(entries) }, problems).catch((error) => {
    if (!(error instanceof DataError)) throw error;
    problems.addAll(error.diagnostics);
  });
  const lines = (kind) => problems.list.filter(({ severity }) => severity === kind).map(describe);
  return { board, errors: lines('error'), warnings: lines('warning'), notes: lines('note') };
}

/** The board, which must have no errors. */
export async function sound(files) {
  const { board, errors } = await check(files);
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return board;
}

/** A sound board's release; the latest by default. */
export async function releaseOf(files, id) {
  const board = await sound(files);
  return board.load(board.info(id));
}

export function ranking(release, id) {
  return rankingOf(release, release.outline.byId.get(id));
}

/** `[model, score, rank]` for each standing. */
export function standings(release, id) {
  return ranking(release, id).standings.map(({ model, score, rank }) => [
    model,
    Number(score.toPrecision(12)),
    rank,
  ]);
}

/** A parent with leaves. A leaf is its id, or its node. */
export function parent(id, children, rest = {}) {
  return {
    id,
    ...rest,
    children: children.map((child) => (typeof child === 'string' ? { id: child } : child)),
  };
}
