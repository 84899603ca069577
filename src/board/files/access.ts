import type { Access } from '../../../schemas/models.ts';
import { wordsOf } from '../../tables/spelling.ts';

const OPEN = /^(?:open|open ?source|open ?weights?|开源.*|开放权重)$/;
const COMMERCIAL = /^(?:commercial|proprietary|closed|closed ?source|商用|闭源|专有|专有服务)$/;

/** Only words that say so: the name of a licence, or "API", does not tell whether weights are open. */
export function readAccess(text: string): Access | undefined {
  const words = wordsOf(text);
  return OPEN.test(words) ? 'open' : COMMERCIAL.test(words) ? 'commercial' : undefined;
}
