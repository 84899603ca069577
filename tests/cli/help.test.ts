import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { bangdan, succeed } from '../support/cli.ts';
import { ROOT, scratch } from '../support/files.ts';

const manual = fs.readFileSync(path.join(ROOT, 'docs/commands.md'), 'utf8');
const overview = succeed(['--help']).stdout;
const commands = [...overview.matchAll(/^ {2}([a-z]+) \[options\]/gm)].map(([, name]) => name);
const swapped = (word) => word.slice(0, -2) + word.at(-1) + word.at(-2);
const flagsIn = (text) => text.match(/--[a-z][a-z-]*/g) ?? [];

it('lists the commands, with an example', () => {
  expect(commands).toEqual(expect.arrayContaining(['init', 'import', 'dev', 'build', 'failures']));
  expect(overview).toMatch(/Examples:\n {2}bangdan /);
});

it('still requires the required options', () => {
  const { status, stderr } = bangdan(['import', 'scores.csv', '--into', 'data'], { cwd: scratch() });
  expect([status, stderr]).toEqual([2, expect.stringContaining("required option '--release <id>'")]);
});

describe.each(commands)('%s', (command) => {
  const [usage, examples] = succeed([command, '--help']).stdout.split(/^Examples?:\n/m);
  const flags = [...usage.matchAll(/^ {2}(--[a-z-]+)/gm)].map(([, flag]) => flag);

  it('has an example that uses its own flags', () => {
    expect(examples).toContain(`  bangdan ${command} `);
    expect(flags).toEqual(expect.arrayContaining(flagsIn(examples)));
  });

  it('has its help in the manual', () => {
    expect(manual).toContain(`<!-- help: ${command} -->`);
  });

  it('is suggested when it is mistyped', () => {
    const { status, stderr } = bangdan([`${command}${command.at(-1)}`]);
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`Did you mean.* ${command}\\b`));
  });

  it('suggests a mistyped flag', () => {
    const { status, stderr } = bangdan([command, swapped(flags[0]), 'x'], { cwd: scratch() });
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`Did you mean.* ${flags[0]}\\b`));
  });
});
