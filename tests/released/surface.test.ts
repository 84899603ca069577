import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { succeed } from '../support/cli.ts';
import { ROOT } from '../support/files.ts';
import { frozenJson, nodeApi } from './frozen.ts';
import { commandsOf, schemaKeys } from './surface.ts';

const released = frozenJson('surface.json');
const readJson = (name) => JSON.parse(fs.readFileSync(path.join(ROOT, name), 'utf8'));
const missing = (before, today) => before.filter((name) => !today.includes(name));

describe('what 0.1.0 offered', () => {
  it('keeps every command, flag and choice', () => {
    const lines = (commands) =>
      Object.entries(commands).flatMap(([name, flags]) => [name, ...flags.map((flag) => `${name} ${flag}`)]);
    const today = commandsOf((args) => succeed(args).stdout);
    expect(missing(lines(released.commands), lines(today))).toEqual([]);
  });

  it('keeps every Node export', async () => {
    const kinds = Object.entries(await nodeApi()).map(([name, value]) => [name, typeof value]);
    expect(Object.fromEntries(kinds)).toMatchObject(released.node);
  });

  it('keeps the package’s entry points', () => {
    const { bin, exports } = readJson('package.json');
    expect(missing(released.bin, Object.keys(bin))).toEqual([]);
    expect(missing(released.exports, Object.keys(exports))).toEqual([]);
  });

  it.each(Object.keys(released.schemas))('keeps every key and value of schemas/%s', (name) => {
    expect(missing(released.schemas[name], schemaKeys(readJson(`dist/schemas/${name}`)))).toEqual([]);
  });
});
