import type { Removal } from '../../schemas/release.ts';
import type { Context } from './diff.ts';
import { byCodeUnit } from './figure.ts';
import type { Release } from './release.ts';
import { modelsIn, rankingOf, rosterOf } from './standings.ts';

/** Who is in a release: all that is needed to follow models through a board's history. */
export interface Register {
  id: string;
  roster: string[];
  /** Models scored only outside the headline tree. */
  others: string[];
  /** Each tree beside the headline's: its root, and the models scored in it. */
  trees: [root: string, models: string[]][];
  aliases: [earlier: string, name: string][];
  removals: Removal[];
  /** Its models' organisations, the most prominent first. */
  organizations: string[];
}

/** One model through all its names. */
export interface ModelHistory {
  /** The newest name. */
  name: string;
  /** Every other name that it has had. */
  aliases: string[];
  /** Its name in each release that holds it, oldest first, by release id. */
  names: Map<string, string>;
}

/** A model counts for more the higher it stands, so many good models come before one best. */
function organizationsIn(release: Release): string[] {
  const { tracks, domains } = release.outline;
  const weights = new Map(
    [...release.models.values()].flatMap(({ organization }) => organization ?? []).map((name) => [name, 0]),
  );
  for (const dimension of new Set([...tracks, ...domains])) {
    for (const { model, rank } of rankingOf(release, dimension).standings) {
      const name = release.models.get(model)?.organization;
      if (name !== undefined && rank !== null)
        weights.set(name, (weights.get(name) ?? 0) + 1 / Math.sqrt(rank));
    }
  }
  return [...weights].sort(([a, x], [b, y]) => y - x || byCodeUnit(a, b)).map(([name]) => name);
}

export function registerOf(release: Release, removals: Removal[]): Register {
  const roster = rosterOf(release);
  const listed = new Set(roster);
  const models = [...release.models.values()];
  return {
    id: release.id,
    roster,
    others: models.map(({ name }) => name).filter((name) => !listed.has(name)),
    trees: release.outline.roots
      .filter((root) => root !== release.outline.headline)
      .map((root) => [root.id, modelsIn(release, root)]),
    aliases: models.flatMap(({ name, aliases = [] }) =>
      aliases.map((alias): [string, string] => [alias, name]),
    ),
    removals,
    organizations: organizationsIn(release),
  };
}

/** Every model that a board has had, from its registers, oldest first. */
export function modelHistoriesOf(registers: readonly Register[]): ModelHistory[] {
  const modelHistories = new Set<ModelHistory>();
  const byName = new Map<string, ModelHistory>();
  for (const { id, roster, others, aliases } of registers) {
    const present = new Set([...roster, ...others]);
    for (const [alias, name] of aliases) {
      const earlier = byName.get(alias);
      if (!earlier || present.has(alias) || (earlier.name !== alias && present.has(earlier.name))) continue;
      const later = byName.get(name);
      if (
        later === earlier ||
        (later && [...later.names.keys()].some((release) => earlier.names.has(release)))
      )
        continue;
      for (const entry of later?.names ?? []) earlier.names.set(...entry);
      if (later) modelHistories.delete(later);
      byName.set(name, earlier);
      earlier.name = name;
    }
    for (const name of present) {
      const known = byName.get(name);
      // An old name that is listed beside its successor has been given to another model.
      const reused = known && known.name !== name && present.has(known.name);
      const modelHistory = known && !reused ? known : { name, aliases: [], names: new Map<string, string>() };
      modelHistory.name = name;
      modelHistory.names.set(id, name);
      byName.set(name, modelHistory);
      modelHistories.add(modelHistory);
    }
    for (const [alias, name] of aliases) if (!byName.has(alias)) byName.get(name)?.aliases.push(alias);
  }
  return [...modelHistories].map((modelHistory) => ({
    name: modelHistory.name,
    aliases: [...new Set([...modelHistory.names.values(), ...modelHistory.aliases])].filter(
      (name) => name !== modelHistory.name,
    ),
    names: new Map(
      registers
        .filter(({ id }) => modelHistory.names.has(id))
        .map(({ id }) => [id, modelHistory.names.get(id) ?? '']),
    ),
  }));
}

/** The releases that have a model's last figures. */
export interface LastReleases {
  /** The last that has it on the roster; if none does, the last that holds it. */
  main: string;
  /** By root, the trees beside the headline's whose last release for it is another one. */
  elsewhere: Map<string, string>;
}

/** Each tree has its own roster, so a model may leave one and stay in another. `registers` are oldest first. */
export function lastReleasesOf(
  registers: readonly Register[],
  { names, name, aliases }: ModelHistory,
): LastReleases | undefined {
  const holds = (id: string, models: readonly string[] = []) =>
    names.has(id) && models.includes(names.get(id) ?? '');
  const last = registers.findLast(({ id }) => names.has(id));
  const main = registers.findLast(({ id, roster }) => holds(id, roster)) ?? last;
  if (!main || !last) return undefined;
  const elsewhere = new Map<string, string>();
  for (const [root] of last.trees) {
    const index = registers.findLastIndex(({ id, trees }) =>
      holds(id, trees.find(([each]) => each === root)?.[1]),
    );
    const [source, next] = [registers[index], registers[index + 1]];
    // A score that was withdrawn does not come back as a last figure.
    const withdrawn = next?.removals.some(
      ({ model, dimension }) => dimension !== undefined && (model === name || aliases.includes(model)),
    );
    if (source && source !== main && !withdrawn) elsewhere.set(root, source.id);
  }
  return { main: main.id, elsewhere };
}

/** The context for comparing two releases. Nothing after the newer one has a say, so a changelog never changes. */
export function contextOf(registers: readonly Register[], from: string, to: string): Context {
  const position = (release: string) => registers.findIndex(({ id }) => id === release);
  const [start, end] = [position(from), position(to)];
  const newest = new Map<string, string>();
  const modelHistories = modelHistoriesOf(registers.slice(0, Math.max(start, end) + 1));
  for (const { name, aliases } of modelHistories) for (const alias of aliases) newest.set(alias, name);
  for (const { name } of modelHistories) newest.delete(name);
  const identity = (model: string) => newest.get(model) ?? model;
  const keyOf = (model: string, track?: string) => JSON.stringify([identity(model), track]);
  const earlier = new Set(
    registers
      .slice(0, Math.min(start, end))
      .flatMap(({ roster, trees }) => [
        ...roster.map((model) => keyOf(model)),
        ...trees.flatMap(([root, models]) => models.map((model) => keyOf(model, root))),
      ]),
  );
  const removals = registers.slice(start + 1, end + 1).flatMap((register) => register.removals);
  return {
    identity,
    listedBefore: (model, track) => start < end && earlier.has(keyOf(model, track)),
    reason: (model, dimension) =>
      removals.findLast(
        (removal) => identity(removal.model) === identity(model) && removal.dimension === dimension,
      )?.reason,
  };
}
