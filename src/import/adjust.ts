import type { DimensionNode } from '../../schemas/dimensions.ts';
import type { TableOptions } from '../../schemas/map.ts';
import type { ScoreRow, ModelRow } from '../board/files/records.ts';
import { exact } from '../tables/number.ts';
import { dimensionEntry, entryFor, isListed } from './options.ts';
import type { Reading } from './reading.ts';
import { someOf } from './tools/paths.ts';
import { mergeTrees, pruned, rebuild } from './trees.ts';

type OptionsFor = (file: string) => TableOptions;

interface Change {
  name: string;
  scale?: number;
  better?: 'higher' | 'lower';
}

function dimensionChange(id: string, options: TableOptions): Change | undefined {
  if (isListed(options.dropDimensions, id)) return undefined;
  const given = dimensionEntry(id, options);
  const name = given.name ?? (options.prefix === undefined ? id : `${options.prefix} ${id}`);
  return { scale: options.scale, better: options.better, ...given, name };
}

export function modelChange(name: string, options: TableOptions): Change | undefined {
  if (isListed(options.dropModels, name)) return undefined;
  const found = entryFor(options.models, name);
  return typeof found === 'string' ? { name: found } : { ...found, name: found?.name ?? name };
}

/** Looks up each name once for each file. */
function remembering(
  optionsFor: OptionsFor,
  changeOf: (name: string, options: TableOptions) => Change | undefined,
) {
  const byFile = new Map<string, Map<string, Change | undefined>>();
  const lookUp = (name: string, file: string): Change | undefined => {
    let known = byFile.get(file);
    if (!known) byFile.set(file, (known = new Map()));
    if (!known.has(name)) known.set(name, changeOf(name, optionsFor(file)));
    return known.get(name);
  };
  const all = () => [...byFile.values()].flatMap((known) => [...known]);
  return { lookUp, all };
}

function rescale(row: ScoreRow, factor: number): void {
  for (const key of ['score', 'stderr', 'low', 'high'] as const) {
    const value = row[key];
    if (value !== undefined) row[key] = exact(value * factor);
  }
}

function changeNode(node: DimensionNode, { name, scale = 1, better }: Change): DimensionNode {
  if (!node.metric) return { ...node, id: name, ...(better && { metric: { better } }) };
  const { min, max, decimals = 1 } = node.metric;
  const bound = (value?: number | null) => (typeof value === 'number' ? exact(value * scale) : value);
  const shifted = Math.min(Math.max(decimals - Math.floor(Math.log10(scale)), 0), 10);
  const scaled = scale === 1 ? {} : { min: bound(min), max: bound(max), decimals: shifted };
  return { ...node, id: name, metric: { ...node.metric, ...scaled, ...(better && { better }) } };
}

/** Renames, rescales and drops what the map says, by the entries for the file that each figure is from. */
export function adjust(reading: Reading, optionsFor: OptionsFor): Reading {
  const [models, dimensions] = [
    remembering(optionsFor, modelChange),
    remembering(optionsFor, dimensionChange),
  ];
  const firstFile = reading.scores[0]?.place.file ?? '';
  const baselines = new Map<string, ModelRow>();
  const scores = reading.scores.filter((row) => {
    const { file } = row.place;
    const [model, dimension] = [models.lookUp(row.model, file), dimensions.lookUp(row.dimension, file)];
    if (!model || !dimension) return false;
    const { unranked } = optionsFor(file);
    if (unranked?.length && (isListed(unranked, row.model) || isListed(unranked, model.name)))
      baselines.set(model.name, { name: model.name, ranked: false, place: row.place });
    const factor = (model.scale ?? 1) * (dimension.scale ?? 1);
    if (factor !== 1) rescale(row, factor);
    row.model = model.name;
    row.dimension = dimension.name;
    return true;
  });
  const items = reading.items.flatMap((batch) => {
    const file = batch.scorePlace?.file ?? firstFile;
    const [model, dimension] = [models.lookUp(batch.model, file), dimensions.lookUp(batch.dimension, file)];
    return model && dimension ? [{ ...batch, model: model.name, dimension: dimension.name }] : [];
  });
  const described = reading.models.flatMap((row) => {
    const change = models.lookUp(row.name, row.place.file);
    return change ? [{ ...row, name: change.name }] : [];
  });
  const changes = new Map<string, Change[]>();
  // A node is copied for each of its changes, so those that many files share must count once.
  const distinct = new Map(dimensions.all().map((entry) => [JSON.stringify(entry), entry]));
  for (const [id, change] of distinct.values())
    changes.set(id, [...(changes.get(id) ?? []), ...(change ? [change] : [])]);
  const changesOf = (id: string) =>
    changes.get(id) ?? [dimensionChange(id, optionsFor(firstFile)) ?? []].flat();
  const changed = rebuild(reading.trees, (node) => {
    const found = changesOf(node.id);
    return found.length > 0 ? found.map((change) => changeNode(node, change)) : (node.children ?? []);
  });
  const dropped = [...models.all(), ...dimensions.all()]
    .filter(([, change]) => !change)
    .map(([name]) => name);
  const scored = new Set([...scores, ...items].map(({ dimension }) => dimension));
  return {
    ...reading,
    scores,
    items,
    models: [...described, ...baselines.values()],
    trees: reading.wholeTrees ? changed : pruned(mergeTrees(changed), scored),
    notes: [
      ...reading.notes,
      ...(dropped.length > 0 ? [`Left out ${someOf(dropped)}, as the map says.`] : []),
    ],
    unscaled: reading.unscaled?.flatMap((id) =>
      changesOf(id).flatMap(({ name, scale }) => (scale === undefined ? name : [])),
    ),
  };
}
