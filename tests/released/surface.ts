// These readers also made the lists in fixtures/, so their notation must stay as it is.

function section(help, heading) {
  return help.split(`\n${heading}:\n`)[1]?.split('\n\n')[0] ?? '';
}

/** Each flag in a help text, with `<>` if it needs a value, and once more for each of its choices. */
function flagsIn(help) {
  return section(help, 'Options')
    .split(/\n(?= {2}-)/)
    .flatMap((option) => {
      const [term] = option.trim().split(/\s{2,}/);
      const names = term.match(/(?<=^|, )--?[\w-]+/g) ?? [];
      const choices = option.match(/\(choices:((?:\s+"[^"]*",?)+)/)?.[1].match(/(?<=\s")[^"]*/g) ?? [];
      return names.flatMap((name) => [
        term.includes('<') ? `${name} <>` : name,
        ...choices.map((choice) => `${name}=${choice}`),
      ]);
    });
}

/** `{ command: flags }`, given a function that runs bangdan and returns what it printed. */
export function commandsOf(run) {
  const help = run(['--help']);
  const names = section(help, 'Commands').match(/(?<=^ {2})[a-z][\w-]*/gm);
  return Object.fromEntries([
    ['bangdan', flagsIn(help)],
    ...names.map((name) => [name, name === 'help' ? [] : flagsIn(run([name, '--help']))]),
  ]);
}

/** Every key and listed value of a JSON Schema, such as `.segments[].access=open`. */
export function schemaKeys(root) {
  const keys = new Set();
  function visit(schema, at, followed) {
    if (typeof schema !== 'object') return;
    if (schema.$ref && !followed.includes(schema.$ref)) {
      const steps = schema.$ref.split('/').slice(1);
      const target = steps.reduce((parent, step) => parent[step], root);
      visit(target, at, [...followed, schema.$ref]);
    }
    for (const value of schema.enum ?? ('const' in schema ? [schema.const] : [])) keys.add(`${at}=${value}`);
    for (const [key, child] of Object.entries(schema.properties ?? {})) {
      keys.add(`${at}.${key}`);
      visit(child, `${at}.${key}`, followed);
    }
    visit(schema.items, `${at}[]`, followed);
    visit(schema.additionalProperties, `${at}.*`, followed);
    for (const branch of [schema.anyOf, schema.oneOf, schema.allOf].flat()) visit(branch, at, followed);
  }
  visit(root, '', []);
  return [...keys];
}

/** The ids of an Atom feed and of its entries. */
export function feedIds(xml) {
  return [...xml.matchAll(/<id>\s*([^<\s]+)\s*<\/id>/g)].map((match) => match[1]);
}
