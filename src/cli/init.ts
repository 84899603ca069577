import { InvalidArgumentError, type Command } from 'commander';
import { webUrl } from '../routes/urls.ts';
import type { InitOptions } from '../store/init.ts';
import { example } from './source.ts';

function parseRepository(text: string): string {
  const url = webUrl(text);
  if (url) return url;
  throw new InvalidArgumentError('It must be the http or https URL of the repository’s page.');
}

/** `data/` for everything under it. */
function outline(names: string[]): string {
  return [...new Set(names.map((name) => name.replace(/^(data|vendor\/schemas)\/.*/, '$1/')))].join(', ');
}

function nextSteps(folder: string, ownManifest: boolean): string[] {
  const quoted = /^[\p{L}\p{N}_./:\\-]+$/u.test(folder) ? folder : `"${folder}"`;
  return [
    ...(folder === '.' ? [] : [`cd ${quoted}`]),
    ...(ownManifest
      ? ['npm install ./vendor/bangdan.tgz', 'node_modules/.bin/bangdan dev']
      : ['npm install', 'npm run dev']),
  ];
}

async function run(folder: string, options: InitOptions): Promise<void> {
  const { init } = await import('../store/init.ts');
  const { written, kept } = init(folder, options);
  if (kept.length > 0) console.log(`Already there, and left as they are: ${outline(kept)}`);
  if (kept.includes('data/') && options.repository)
    console.log('--repository was not applied: set "repository" in data/board.json.');
  if (written.length === 0) return console.log('Nothing was written.');
  console.log(`Wrote in ${folder}: ${outline(written)}`);
  if (!kept.includes('data/')) console.log('The board in data/ is a fictional sample.');
  if (kept.includes('.gitignore'))
    console.log('Make sure that .gitignore lists node_modules/ and site/, and not vendor/.');
  console.log(`\nNext:\n  ${nextSteps(folder, kept.includes('package.json')).join('\n  ')}`);
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('start a project: a fictional board, and a workflow that publishes it')
    .argument('[dir]', 'the project’s folder; nothing in it is overwritten', '.')
    .option('--repository <url>', 'the repository that the Submit results page leads to', parseRepository)
    .addHelpText('after', example('bangdan init my-board'))
    .action(run);
}
