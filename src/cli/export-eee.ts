import fs from 'node:fs';
import path from 'node:path';
import { eeeRecords } from '../export/eee.ts';
import { count } from './report.ts';

export function writeEee(out: string, ...given: Parameters<typeof eeeRecords>): void {
  const records = eeeRecords(...given);
  for (const [name, record] of records) {
    const file = path.join(out, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, `${JSON.stringify(record, null, 2)}\n`);
  }
  console.log(`Wrote ${count(records.size, 'record')} to ${path.join(out, 'data')}.`);
}
