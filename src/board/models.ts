import type { Model } from '../../schemas/models.ts';
import { describePlace, quote, type Place } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { readExtras } from './columns.ts';
import type { ModelRow } from './files/records.ts';
import { readModelFile } from './files/scores-and-models.ts';
import type { ReleaseInfo } from './releases.ts';

/** What a release knows about models, scored in it or not. */
export interface Directory {
  models: ReadonlyMap<string, Model>;
  /** A model's current name, from any of its names. */
  nameOf(name: string): string;
  /** Where this release's own models.csv lists it. */
  placeOf(name: string): Place | undefined;
}

function givenFields({ place, ...fields }: ModelRow): Partial<Model> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

function readOwn(info: ReleaseInfo, problems: Problems): Map<string, ModelRow> {
  const own = new Map<string, ModelRow>();
  for (const given of info.modelFile
    ? readModelFile(info.modelFile, problems, { currency: info.currency })
    : []) {
    const name = given.name.normalize('NFC');
    const aliases = given.aliases?.map((alias) => alias.normalize('NFC')).filter((alias) => alias !== name);
    const row = { ...given, name, aliases };
    const first = own.get(name);
    if (!first) own.set(name, row);
    else if (JSON.stringify(givenFields(first)) !== JSON.stringify(givenFields(row))) {
      const message = `${quote(name)} is already described differently at ${describePlace(first.place)}`;
      problems.error('repeated-model', row.place, message, 'Keep one row for each model.');
    }
  }
  return own;
}

function checkAliases(own: Map<string, ModelRow>, problems: Problems): void {
  const claims = new Map<string, ModelRow>(own);
  for (const row of own.values()) {
    for (const alias of row.aliases ?? []) {
      const other = claims.get(alias) ?? row;
      claims.set(alias, other);
      if (other === row) continue;
      const message = `${quote(alias)} is an alias of ${quote(row.name)}, and also names the model at ${describePlace(other.place)}`;
      problems.error(
        'alias-clash',
        row.place,
        message,
        'A name belongs to one model: remove the alias or the other row.',
      );
    }
  }
}

/** A release's models.csv over its base's, cell by cell. */
export function directoryOf(info: ReleaseInfo, base: Directory | undefined, problems: Problems): Directory {
  const own = readOwn(info, problems);
  checkAliases(own, problems);
  const models = new Map(base?.models);
  for (const row of own.values()) {
    const predecessor = row.aliases?.map((alias) => models.get(alias)).find((model) => model !== undefined);
    const inherited = models.get(row.name) ?? predecessor;
    const aliases = [
      ...new Set([...(row.aliases ?? []), ...(inherited?.aliases ?? []), ...(predecessor?.aliases ?? [])]),
    ];
    for (const alias of row.aliases ?? []) if (!own.has(alias)) models.delete(alias);
    const given = readExtras(row, info.columns, problems);
    const extra = (inherited?.extra ?? given.extra) && { ...inherited?.extra, ...given.extra };
    const values = (inherited?.values ?? given.values) && { ...inherited?.values, ...given.values };
    models.set(row.name, { ...inherited, ...givenFields(row), name: row.name, aliases, extra, values });
  }
  const current = new Map<string, string>();
  for (const [name, model] of models) {
    // A name that has its own row again is no longer anyone's alias.
    const aliases = (model.aliases ?? []).filter((alias) => !models.has(alias));
    if (aliases.length !== model.aliases?.length || aliases.length === 0) {
      models.set(name, { ...model, aliases: aliases.length > 0 ? aliases : undefined });
    }
    for (const alias of aliases) current.set(alias, name);
  }
  for (const [name, model] of models) {
    if (model.base)
      models.set(name, { ...model, base: [...new Set(model.base.map((each) => current.get(each) ?? each))] });
  }
  const known = new Map<string, string>();
  return {
    models,
    nameOf(given) {
      let name = known.get(given);
      if (name === undefined)
        known.set(given, (name = current.get(given.normalize('NFC')) ?? given.normalize('NFC')));
      return name;
    },
    placeOf: (name) => own.get(name)?.place,
  };
}
