import type { Node } from '@unified-latex/unified-latex-types';
import { LIMITS } from './limits.ts';

export const isText = (node: Node | undefined, text: string) =>
  node?.type === 'string' && node.content === text;
export const commandOf = (node: Node | undefined) => (node?.type === 'macro' ? node.content : undefined);
export const literal = (nodes: readonly Node[] = []) =>
  nodes.map((node) => (node.type === 'string' ? node.content : '')).join('');

/** Hands out nodes in order, and a command's arguments by its signature. */
export class Cursor {
  readonly #nodes: readonly Node[];
  #at = 0;

  constructor(nodes: readonly Node[]) {
    this.#nodes = nodes;
  }

  next(): Node | undefined {
    return this.#nodes[this.#at++];
  }

  peek(): Node | undefined {
    return this.#nodes[this.#at];
  }

  /** Takes the nodes before the one that passes `test`, and that one too. */
  until(test: (node: Node) => boolean): Node[] {
    const taken: Node[] = [];
    for (let node = this.next(); node && !test(node); node = this.next()) taken.push(node);
    return taken;
  }

  /** A letter for each: `m` in braces, `o` optional in brackets, `p` optional in parentheses, `s` a star. */
  take(signature: string): (Node[] | undefined)[] {
    return [...signature].map((kind) => {
      if (kind === 'm') {
        while (['whitespace', 'comment'].includes(this.peek()?.type ?? '')) this.next();
        const node = this.next();
        return node?.type === 'group' ? node.content : node && [node];
      }
      const [open = '', close] = kind === 'o' ? '[]' : kind === 'p' ? '()' : '*';
      if (!isText(this.peek(), open)) return undefined;
      this.next();
      return close === undefined ? [] : this.until((node) => isText(node, close));
    });
  }
}

interface Definition {
  signature: string;
  body: Node[];
  /** The value of its optional first argument. */
  fallback?: Node[];
}

function mapInner(node: Node, change: (nodes: Node[]) => Node[]): Node {
  const isParent = node.type === 'group' || node.type === 'environment' || node.type === 'inlinemath';
  return isParent ? { ...node, content: change(node.content) } : node;
}

function substitute(body: Node[], values: (Node[] | undefined)[]): Node[] {
  const isNumber = (at: number) => isText(body[at - 1], '#') && /^\d/.test(literal(body.slice(at, at + 1)));
  return body.flatMap((node, at): Node[] => {
    if (isNumber(at + 1)) return [];
    if (node.type !== 'string' || !isNumber(at))
      return [mapInner(node, (inner) => substitute(inner, values))];
    return [...(values[Number(node.content[0]) - 1] ?? []), { ...node, content: node.content.slice(1) }];
  });
}

function readDefinition(command: string, cursor: Cursor): [name: string | undefined, Definition] {
  if (command === 'def') {
    const name = commandOf(cursor.next());
    let signature = '';
    while (cursor.peek() && cursor.peek()?.type !== 'group') if (isText(cursor.next(), '#')) signature += 'm';
    return [name, { signature, body: cursor.take('m')[0] ?? [] }];
  }
  const [, name, count, fallback, body = []] = cursor.take('smoom');
  const signature = 'm'.repeat(Number(/\d/.exec(literal(count))?.[0] ?? 0));
  return [
    commandOf(name?.[0]),
    { signature: fallback ? `o${signature.slice(1)}` : signature, body, fallback },
  ];
}

/**
 * Replaces the commands that the file defines by what they stand for, and drops comments.
 * Undefined where they multiply without end.
 */
export function expandMacros(document: Node[]): Node[] | undefined {
  const definitions = new Map<string | undefined, Definition>();
  let budget = LIMITS.latexNodes;
  const expand = (nodes: Node[], depth: number): Node[] => {
    const [cursor, expanded] = [new Cursor(nodes), new Array<Node[]>()];
    if (depth > LIMITS.nesting) budget = 0;
    for (let node = cursor.next(); node && (budget -= 1) > 0; node = cursor.next()) {
      const command = commandOf(node) ?? '';
      const definition = definitions.get(command);
      if (/^(?:(?:new|renew|provide)command|def)$/.test(command))
        definitions.set(...readDefinition(command, cursor));
      else if (command === 'iffalse') cursor.until((next) => ['fi', 'else'].includes(commandOf(next) ?? ''));
      else if (definition) {
        const values = cursor.take(definition.signature).map((value) => value ?? definition.fallback);
        expanded.push(expand(substitute(definition.body, values), depth + 1));
      } else if (node.type === 'comment')
        expanded.push(node.leadingWhitespace ? [{ type: 'whitespace' }] : []);
      else expanded.push([mapInner(node, (inner) => expand(inner, depth + 1))]);
    }
    return expanded.flat();
  };
  const expanded = expand(document, 0);
  return budget > 0 ? expanded : undefined;
}
