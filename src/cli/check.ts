import type { Command } from 'commander';
import { bySeverity, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { checkSource } from '../store/load.ts';
import type { SourceOptions } from '../store/source-options.ts';
import { count, printDiagnostics } from './report.ts';
import { example, withSource } from './source.ts';

interface Options extends SourceOptions {
  strict?: boolean;
  json?: boolean;
  github?: boolean;
}

/** A GitHub Actions workflow command, which marks the line in a pull request. */
function annotation({ severity, code, place, message, remedy }: Diagnostic): string {
  const escaped = (text: string, reserved: RegExp) => text.replace(reserved, encodeURIComponent);
  const properties = Object.entries({ file: place?.file, line: place?.line, title: code })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return `::${severity === 'note' ? 'notice' : severity} ${properties.join(',')}::${escaped(`${message}. ${remedy}`, /[%\r\n]/g)}`;
}

async function check(source: string, options: Options): Promise<void> {
  const list = await checkSource(source, options);
  const found = bySeverity(list);
  const [errors, warnings, notes] = [found.errors.length, found.warnings.length, found.notes.length];
  const ok = errors === 0 && !(options.strict && warnings > 0);
  if (options.json) {
    const diagnostics = list.map(({ place, ...rest }) => ({ ...place, ...rest }));
    console.log(JSON.stringify({ ok, errors, warnings, notes, diagnostics }, null, 2));
  } else {
    printDiagnostics(list);
    if (options.github) for (const diagnostic of list) console.log(annotation(diagnostic));
    const advice = notes > 0 ? ` ${count(notes, 'note')}.` : '';
    console.log(`Checked ${source}: ${count(errors, 'error')}, ${count(warnings, 'warning')}.${advice}`);
  }
  if (!ok) process.exitCode = 1;
}

export function addCheck(program: Command): void {
  withSource(program.command('check'))
    .description('report every problem in the data, and what a careful editor would query')
    .option('--strict', 'fail on warnings too, but not on notes')
    .option('--json', 'print the findings as JSON')
    .option('--github', 'also print them as GitHub Actions annotations')
    .addHelpText('after', example('bangdan check data --strict'))
    .action(check);
}
