import fs from 'node:fs';
import path from 'node:path';

const SCHEMAS = path.resolve(import.meta.dirname, '../../dist/schemas');

/** A JSON Schema with its references followed. A recursive one becomes a cycle. */
function readSchema(name) {
  const root = JSON.parse(fs.readFileSync(path.join(SCHEMAS, `${name}.json`), 'utf8'));
  const follow = (node) => {
    if (typeof node !== 'object' || node === null) return;
    Object.values(node).forEach(follow);
    if (node.$ref) links.push(node);
  };
  const links = [];
  follow(root);
  for (const node of links) Object.assign(node, { ...root.$defs[node.$ref.split('/').at(-1)], ...node });
  return root;
}

const isText = (node) => node.anyOf?.length === 2 && node.anyOf[1].propertyNames?.pattern !== undefined;
const membersOf = (node) =>
  typeof node.additionalProperties === 'object' && !node.properties ? node.additionalProperties : undefined;
const code = (value) => `\`${JSON.stringify(value)}\``;

/** The kinds of value that a key takes, in words. */
function kindsOf(node) {
  if (isText(node)) return ['text'];
  if (node.anyOf) return [...new Set(node.anyOf.flatMap(kindsOf))];
  if ('const' in node) return [code(node.const)];
  if (node.enum) return node.enum.length > 8 ? ['string'] : node.enum.map(code);
  if (node.type === 'array') return ['list'];
  if (membersOf(node)) return ['object by name'];
  return [node.type].flat().map((type) => (type === 'null' ? '`null`' : type));
}

/** The first object with fixed keys in a value, and the way to it: `[]` into a list, `.*` under any name. */
function objectIn(node, way = '') {
  if (node.properties) return { object: node, way };
  if (node.items) return objectIn(node.items, `${way}[]`);
  if (membersOf(node)) return objectIn(membersOf(node), `${way}.*`);
  return node.anyOf?.map((each) => objectIn(each, way)).find(Boolean);
}

const keysOf = (object) => Object.entries(object.properties).filter(([key]) => key !== '$schema');
const identity = ([key, node]) => `${key} ${node.description}`;

function row(name, node, required) {
  const own = node.description !== undefined && !(isText(node) && node.description.startsWith('A string,'));
  if (!own) throw new Error(`"${name}" has no description. Give it one with .describe() in schemas/.`);
  const stated = node.default && Object.keys(node.default).length ? ` Default: ${code(node.default)}.` : '';
  const meaning = `${required ? '**Required.** ' : ''}${node.description}${stated}`;
  return `| \`${name}\` | ${kindsOf(node).join(', ')} | ${meaning.replaceAll('|', '\\|')} |`;
}

/** A row for each key. Nested keys follow their parent's, unless the page lists them elsewhere. */
function rowsOf(object, keys, prefix, listed) {
  return keys.flatMap(([key, node]) => {
    const own = row(prefix + key, node, object.required?.includes(key));
    const inner = objectIn(node);
    if (!inner) return [own];
    const unlisted = keysOf(inner.object).filter((each) => !listed.has(identity(each)));
    for (const each of unlisted) listed.add(identity(each));
    return [own, ...rowsOf(inner.object, unlisted, `${prefix}${key}${inner.way}.`, listed)];
  });
}

/** The Markdown tables of one page, by names such as `board` (a schema) and `board.cost` (an object in it). */
export function keyTables(names) {
  const objects = names.map((name) => {
    const [schema, ...keys] = name.split('.');
    const top = objectIn(readSchema(schema)).object;
    return keys.reduce((object, key) => objectIn(object.properties[key]).object, top);
  });
  const listed = new Set(objects.flatMap(keysOf).map(identity));
  const head = ['| Key | Value | Meaning |', '| --- | --- | --- |'];
  const tables = objects.map((object) => [...head, ...rowsOf(object, keysOf(object), '', listed)].join('\n'));
  return Object.fromEntries(names.map((name, index) => [name, tables[index]]));
}
