import type { Command } from 'commander';
import { diskFile } from '../store/disk.ts';
import { example } from './source.ts';

async function run(file: string, options: { digest?: string }): Promise<void> {
  const { verifyRelease } = await import('../board/verify.ts');
  const { id, date, digest, sealed } = await verifyRelease(diskFile(file), options.digest);
  console.log(
    `Release ${id}${date && ` of ${date}`} matches its digest, ${digest}${sealed ? '' : ' (not sealed: it may still change)'}`,
  );
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('check a downloaded release against its digest')
    .argument('<file>', 'a file from a board’s /api/v1/releases/')
    .option('--digest <digest>', 'also require this digest, such as the one in a citation')
    .addHelpText('after', example('bangdan verify v5.10.10.json'))
    .action(run);
}
