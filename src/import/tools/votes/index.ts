import type { Format } from '../../reading.ts';
import { layoutOf } from './layouts.ts';

export const votes: Format = {
  name: 'pairwise votes',
  async claim(files, optionsFor) {
    const found = [];
    for (const file of files) {
      const map = optionsFor?.(file.path).votes;
      // A lone file that the map calls votes is never tried as a table of scores.
      if ((await layoutOf(file, map)) || (map && files.length === 1)) found.push(file);
    }
    return found;
  },
  read: async (...given) => (await import('./read.ts')).read(...given),
};
