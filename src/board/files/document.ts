import type * as z from 'zod';
import type { Problems } from '../../diagnostics/problems.ts';
import { conform, salvage, type Located } from '../../diagnostics/schema.ts';
import { readJson } from '../../tables/json.ts';
import type { SourceFile } from '../../tables/source-file.ts';

/** Reads a JSON file of the data format. After reporting a fault it gives what can still be used. */
export function readDocument<T>(
  file: SourceFile,
  schema: z.ZodType<T>,
  problems: Problems,
  standIns?: object,
): Located<T> | undefined {
  const document = readJson(file, problems);
  if (!document) return undefined;
  const value = conform(schema, document, problems) ?? salvage(schema, document.value, standIns);
  return value === undefined ? undefined : { value, placeOf: document.placeOf };
}
