import type { Command } from 'commander';
import type { Board } from '../board/board.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { BUILT_IN } from '../i18n/messages/index.ts';
import { createTranslator, type Translator } from '../i18n/translator.ts';

export const NO_CONFIG = ['--no-config', 'do not run the project’s bangdan.config.mjs'] as const;

/** Adds the SOURCE argument and the options for reading it. */
export function withSource(command: Command): Command {
  return command
    .argument('[source]', 'a data folder, a score file, or a folder of score files', 'data')
    .option('--table <n|heading>', 'which table, sheet or JSON path of a score file to read')
    .option('--map <file>', 'a map file that says how to read a score file')
    .option(...NO_CONFIG);
}

export function example(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

/** For `--language`. */
export function translatorOf(
  { messages, settings }: Board,
  language = settings.languages[0] ?? 'en',
): Translator {
  const known = new Map([...BUILT_IN, ...messages]);
  const table = known.get(language);
  if (table) return createTranslator(table, language);
  throw new UsageError(
    `There is no language ${quote(language)}. Use one of: ${[...known.keys()].join(', ')}.`,
  );
}
