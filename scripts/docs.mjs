// Usage: npm run docs. Writes the generated parts of docs/ from the compiled package's schemas and --help.
import fs from 'node:fs';
import { regeneratedPages } from './docs/pages.mjs';

for (const { file, committed, current } of await regeneratedPages()) {
  if (current === committed) continue;
  fs.writeFileSync(file, current);
  console.log(`Updated ${file}`);
}
