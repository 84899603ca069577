#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { addBuild } from './build.ts';
import { addCheck } from './check.ts';
import { addDev } from './dev.ts';
import { addDiff } from './diff.ts';
import { addExport } from './export.ts';
import { addFailures } from './failures.ts';
import { addImport } from './import.ts';
import { addInit } from './init.ts';
import { addMap } from './map.ts';
import { addPreview } from './preview.ts';
import { exitStatus, showEverything } from './report.ts';
import { addReview } from './review.ts';
import { addDrop, addRename } from './roster.ts';
import { addSeal } from './seal.ts';
import { example } from './source.ts';
import { addVerify } from './verify.ts';

const COMMANDS = [
  addInit,
  addImport,
  addMap,
  addDrop,
  addRename,
  addCheck,
  addDev,
  addBuild,
  addPreview,
  addExport,
  addDiff,
  addReview,
  addSeal,
  addVerify,
  addFailures,
];

/** Commander misses a required option before it sees an unknown one, and so would never suggest its spelling. */
function requireLast(command: Command): void {
  for (const option of command.options.filter(({ mandatory }) => mandatory)) {
    option.makeOptionMandatory(false);
    command.hook('preAction', () => {
      if (command.getOptionValue(option.attributeName()) === undefined)
        command.error(`error: required option '${option.flags}' not specified`);
    });
  }
}

const program = new Command('bangdan')
  .description('Turns versioned score tables into a leaderboard website.')
  .version(version)
  .option('--verbose', 'list every finding, however many there are')
  .on('option:verbose', showEverything)
  .exitOverride()
  .showHelpAfterError('Add --help for the options and an example.')
  .addHelpText('after', example('bangdan init my-board', 'bangdan build results.csv --out site'));
for (const add of COMMANDS) add(program);
program.commands.forEach(requireLast);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : exitStatus(error)),
);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitStatus(error);
}
