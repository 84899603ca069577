import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';

/** A folder imports only from those before it. */
const ORDER = [
  ...'schemas diagnostics scoring i18n routes tables board import views export'.split(' '),
  ...'store site astro failures build dev cli index.ts'.split(' '),
];
export const NODE_ONLY = new Set(['store', 'astro', 'failures', 'build', 'dev', 'cli']);
const root = path.resolve(import.meta.dirname, '..');

function layerOf(file) {
  const [first, second] = path.relative(root, file).split(path.sep);
  return first === 'src' ? second : first;
}

const imports = new Map();

function importsOf(file) {
  if (!imports.has(file)) {
    const code = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
    const found = [...code.matchAll(/(?:from |import[ (])'(\.[^']+)'/g)];
    imports.set(
      file,
      found.map(([, specifier]) => path.resolve(path.dirname(file), specifier)),
    );
  }
  return imports.get(file);
}

function reachedFrom(start) {
  const reached = new Set([start]);
  for (const file of reached) for (const next of importsOf(file)) reached.add(next);
  return reached;
}

const isUnder = (file, folder) => file.startsWith(path.join(root, 'src/import', folder) + path.sep);
const leadsInto = (start, folder) => [...reachedFrom(start)].some((file) => isUnder(file, folder));

function faultOf(file, specifier, typeOnly) {
  const from = layerOf(file);
  if (!ORDER.includes(from)) return `${from} is not a layer: see docs/architecture.md.`;
  if (isBuiltin(specifier)) {
    return NODE_ONLY.has(from) ? undefined : `${from} also runs in the browser: it cannot use ${specifier}.`;
  }
  if (!specifier.startsWith('.')) return undefined;
  const target = path.resolve(path.dirname(file), specifier);
  const to = layerOf(target);
  if (ORDER.indexOf(to) > ORDER.indexOf(from)) return `${from} cannot import from ${to}, a later layer.`;
  if (from === 'scoring' && to !== 'scoring' && !typeOnly) return `scoring takes only types from ${to}.`;
  if (isUnder(file, 'apply') && leadsInto(target, 'suggest'))
    return 'apply guesses nothing: it cannot import from suggest.';
  if (from === to && reachedFrom(target).has(file)) return `${specifier} leads back to this file: a cycle.`;
  return undefined;
}

export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const visit = (node) => {
      if (typeof node.source?.value !== 'string') return;
      const typeOnly = node.importKind === 'type' || node.exportKind === 'type';
      const message = faultOf(context.filename, node.source.value, typeOnly);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: visit,
      ImportExpression: visit,
      ExportNamedDeclaration: visit,
      ExportAllDeclaration: visit,
    };
  },
};
