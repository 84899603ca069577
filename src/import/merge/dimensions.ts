import { distance } from 'fastest-levenshtein';
import type { DimensionNode } from '../../../schemas/dimensions.ts';
import type { MapFile } from '../../../schemas/map.ts';
import { dimensionFinder, foldName } from '../../board/names.ts';
import { spellings } from '../../i18n/localize.ts';
import { lineage, outlineOf, subtree, type Dimension, type Outline } from '../../scoring/outline.ts';
import { totalRank } from '../suggest/vocabulary.ts';
import { nodesOf, rebuild } from '../trees.ts';
import { withoutInherited } from './new-trees.ts';

export interface MergedDimensions {
  nodes: DimensionNode[];
  /** The board's id for each of the reading's dimensions that has one. */
  ids: Map<string, string>;
  added: string[];
  /** The file's own name for the board's total, where the board does not know it. */
  total?: string;
  /** A total is now computed from other parts than before. */
  changesRules: boolean;
}

/** Matches a header to a dimension, also without its arrow or percent sign. */
function matcher(outline: Outline): (name: string) => Dimension[] {
  const find = dimensionFinder(outline);
  return (name) => {
    const found = find(name);
    return found.length > 0 ? found : find(name.replace(/ ?(?:[(（]? ?[%↑↓⬆⬇]\ufe0f? ?[)）]?)$/u, ''));
  };
}

/** A file's "Avg" is the board's "Average", unless the file shows that it is the total of other parts. */
function totalIn(given: DimensionNode[], outline: Outline): string | undefined {
  const [match, { headline }] = [matcher(outline), outline];
  const isTotal = (name: string) => (totalRank(name) ?? 2) < 2;
  const [root, rival] = given;
  if (!root || rival || !isTotal(root.id) || match(root.id).length > 0) return undefined;
  if (headline.aggregate === 'none' || ![headline.id, ...spellings(headline.title)].some(isTotal))
    return undefined;
  const parts = nodesOf(root.children ?? []).filter(({ aggregate }) => aggregate !== 'none');
  const found = new Set(parts.map(({ id }) => match(id)[0]));
  const isCovered = (part: Dimension): boolean =>
    part.todo || found.has(part) || (part.children.length > 0 && part.children.every(isCovered));
  const inside = new Set(headline.children.flatMap((child) => subtree(child)));
  const isSame = [...found].every((part) => part && inside.has(part)) && headline.children.every(isCovered);
  return parts.length === 0 || isSame ? root.id : undefined;
}

/** A known name but for punctuation or one letter. Digits differ on purpose: AIME24 and AIME25. */
function isMisspelling(name: string, outline: Outline): boolean {
  const folded = foldName(name);
  const digitsOf = (text: string) => text.replace(/\D/g, '');
  return outline.all
    .flatMap(({ id, title, aliases }) => [id, ...spellings(title), ...aliases].map(foldName))
    .some(
      (known) =>
        known === folded ||
        (folded.length > 5 && digitsOf(known) === digitsOf(folded) && distance(known, folded) === 1),
    );
}

const shapeOf = (root: DimensionNode) =>
  nodesOf([root])
    .map(({ id, status, children = [] }) =>
      JSON.stringify([id, status, children.map((child) => child.id).sort()]),
    )
    .sort()
    .join();

/** Where a publisher's own tree has changed, it replaces the board's version of it, which keeps its wording. */
export function replaceWhole(own: DimensionNode[], [given]: DimensionNode[]): DimensionNode[] | undefined {
  const old = own.find(({ id }) => id === given?.id);
  if (!old || !given || shapeOf(old) === shapeOf(given)) return undefined;
  const known = new Map(nodesOf([old]).map((node) => [node.id, node]));
  const all = nodesOf([given]);
  if (all.filter(({ id }) => known.has(id)).length * 2 < all.length) return undefined;
  const worded = rebuild([given], ({ children, ...node }) => {
    const { title = node.title, description, aliases } = known.get(node.id) ?? {};
    return [{ ...node, title, description, aliases, children }];
  });
  return own.flatMap((root) => (root === old ? worded.map((tree) => withoutInherited(tree)) : [root]));
}

/**
 * Finds a reading's dimensions in a board's trees. One that is new is added where it can change no total;
 * otherwise only if the map says so. `worded` is `own` with the titles and aliases that it borrows.
 */
export function mergeDimensions(
  own: DimensionNode[],
  worded: DimensionNode[],
  given: DimensionNode[],
  policy: MapFile['newDimensions'],
): MergedDimensions {
  const outline = outlineOf(worded);
  const [byName, total] = [matcher(outline), totalIn(given, outline)];
  const match = (name: string) => (name === total ? [outline.headline] : byName(name));
  const read = given.length > 0 ? outlineOf(given) : undefined;
  const nodes = structuredClone(own);
  const byId = new Map(nodesOf(nodes).map((node) => [node.id, node]));
  const merged: MergedDimensions = { nodes, ids: new Map(), added: [], changesRules: false, total };
  const { headline } = outline;
  const top = headline.aggregate === 'none' ? byId.get(headline.id) : undefined;
  const mayAdd = (node: DimensionNode, parent: DimensionNode | undefined, isUnderTotal: boolean) => {
    if (policy !== undefined) return policy === 'add';
    if (node.metric?.name === undefined && isMisspelling(node.id, outline)) return false;
    if (!parent)
      return (
        node.track === true ||
        headline.children.length === 0 ||
        nodesOf([node]).some(({ metric }) => metric?.name !== undefined)
      );
    return (
      parent.aggregate === 'none' ||
      merged.added.includes(parent.id) ||
      (parent.aggregate === undefined && isUnderTotal)
    );
  };
  const visit = (
    whole: DimensionNode,
    parent: DimensionNode | undefined,
    isUnderTotal: boolean,
    above?: DimensionNode['metric'],
  ) => {
    const { children = [], ...node } = whole;
    const [known, rival] = match(node.id);
    let target = known && byId.get(known.id);
    if (known && !rival) merged.ids.set(node.id, known.id);
    // A further measure changes no figure that is there.
    const own =
      known &&
      lineage(known)
        .map(({ id }) => byId.get(id))
        .findLast((each) => each?.measures);
    if (own?.measures && policy !== 'drop')
      for (const measure of read?.byId.get(node.id)?.measures ?? []) {
        if (own.measures.some(({ id }) => id === measure.id)) continue;
        own.measures.push(measure);
        merged.added.push(measure.id);
        merged.changesRules = true;
      }
    const isNeeded = node.aggregate !== 'none' || nodesOf(children).every(({ id }) => match(id).length === 0);
    if (!known && isNeeded && mayAdd(whole, parent, isUnderTotal)) {
      const inherited = parent && (outline.byId.get(parent.id)?.metric ?? above);
      target = withoutInherited(node, inherited);
      // The node that lists its measures may be one that the board does without.
      const { measures = [] } = read?.byId.get(node.id) ?? {};
      const inherits = parent && (merged.added.includes(parent.id) || outline.byId.get(parent.id)?.measure);
      if (measures.length > 0 && !inherits) target.measures ??= measures;
      (parent ? (parent.children ??= []) : nodes).push(target);
      merged.changesRules ||=
        parent !== undefined && parent.aggregate !== 'none' && outline.byId.has(parent.id);
      merged.added.push(node.id);
      merged.ids.set(node.id, node.id);
      above = { ...(outline.byId.get(parent?.id ?? '')?.metric ?? above), ...node.metric };
    }
    for (const child of children)
      visit(child, target ?? parent, target ? node.aggregate !== 'none' : isUnderTotal, above);
  };
  for (const tree of given) visit(tree, tree.track ? undefined : top, false);
  // A total whose parts were all there already has nothing of its own to combine.
  for (const node of nodesOf(nodes))
    if (merged.added.includes(node.id) && !node.children && node.aggregate !== 'none') delete node.aggregate;
  return merged;
}
