import { expect, it } from 'vitest';
import { writeBoard } from '../../scripts/bench/boards.mjs';
import { wantsSecondThread } from '../../src/build/second-thread.ts';
import { readFolder } from '../../src/store/disk.ts';
import { contents, differing, start } from '../support/faults.ts';
import { scratch } from '../support/files.ts';

it('a second thread changes no byte, even when it fails half way', async ({ skip }) => {
  const data = writeBoard(scratch(), { dimensions: 100, models: 90, releases: 2 });
  skip(!wantsSecondThread(readFolder(data)), 'this machine builds on one thread');
  async function built(env) {
    const site = scratch();
    const { status, stdout, stderr } = await start(['build', data, '--out', site], env);
    expect(status, stderr).toBe(0);
    return { files: contents(site), counts: /^Built .*\)/.exec(stdout)[0], stderr };
  }
  const [alone, helped] = await Promise.all([built({ BANGDAN_THREADS: '1' }), built({ BANGDAN_DEBUG: '1' })]);
  const deserted = await built({ FAULT: 'thread', FAULT_AT: 9 });
  expect(helped.stderr).not.toContain('Error');
  expect(deserted.stderr).toContain('the second thread was ended');
  for (const { files, counts } of [helped, deserted])
    expect([differing(files, alone.files), counts]).toEqual([[], alone.counts]);
});
