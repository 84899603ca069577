import { quote, quoteSome } from '../../diagnostics/diagnostic.ts';
import type { Grid } from '../../scoring/release.ts';
import type { LoadedRelease } from '../loaded-release.ts';
import type { Audit } from './finding.ts';

/** The models that `previous` scores, where `release` has no figure or falls back on an older one. */
function* undone(release: LoadedRelease, previous: LoadedRelease): Generator<string> {
  const { info, directory, outline, removals } = release;
  const isOwn = (file: string) => file.startsWith(`${info.path}/`);
  const grids: Grid<unknown>[] = [previous.scores, previous.tallies];
  for (const [id, cells] of grids.flatMap((grid) => [...grid])) {
    const dimension = outline.byId.get(id);
    if (!dimension || dimension.todo || dimension.revision !== previous.outline.byId.get(id)?.revision)
      continue;
    for (const earlier of cells.keys()) {
      const model = directory.nameOf(earlier);
      if (removals.some((removal) => removal.model === model && (removal.dimension ?? id) === id)) continue;
      const [score, tally] = [release.scores.get(id)?.get(model), release.tallies.get(id)?.get(model)];
      const isSame =
        score?.score === previous.scores.get(id)?.get(earlier)?.score &&
        tally?.verdicts === previous.tallies.get(id)?.get(earlier)?.verdicts;
      if (!isSame && ![score, tally].some((cell) => cell && isOwn(cell.place.file))) yield model;
    }
  }
  for (const { model, dimension } of previous.removals) {
    const name = directory.nameOf(model);
    const sheets = [...release.scores].filter(([id]) => (dimension ?? id) === id);
    const back = sheets.flatMap(([, cells]) => cells.get(name) ?? []);
    if (back.some(({ place }) => !isOwn(place.file))) yield name;
  }
}

/** A release that extends an older one than its predecessor, as the second of two submissions does. */
export const skippedRelease: Audit = {
  code: 'skipped-release',
  *run(release, previous) {
    const { id, extends: base, corrects, baseCorrection, placeOf, date } = release.info;
    if (!previous || base === undefined || corrects !== undefined) return;
    if (previous.id === base || previous.id === baseCorrection || previous.date > date) return;
    const models = [...new Set(undone(release, previous))];
    if (models.length === 0) return;
    yield {
      place: placeOf(['extends']),
      message: `${quote(id)} extends ${quote(base)}, and so loses what ${quote(previous.id)} says of ${quoteSome(models)}`,
      advice: `Write "extends": ${quote(previous.id)}`,
    };
  },
};
