import { fileNameOf, stemOf } from '../../../tables/table.ts';
import { foldersOf } from '../paths.ts';

const RUN_FOLDER = /^T\d{8}(_G\w*|-\d{6})$/;
export const SCORE_FILE = /_(acc|score)\.(csv|json)$/;

/** Files are at <model>/[<run>/]<model>_<data set>…, and nothing inside them names either. */
export function modelOf(path: string): string | undefined {
  const folder = foldersOf(path).find((name) => !RUN_FOLDER.test(name));
  return folder !== undefined && fileNameOf(path).startsWith(`${folder}_`) ? folder : undefined;
}

export const isInRun = (path: string) => RUN_FOLDER.test(foldersOf(path)[0] ?? '');

/** A file outside any run’s folder is an older version’s, or a link to one inside. */
export const timeOf = (path: string) => (isInRun(path) ? foldersOf(path)[0]?.replace(/_G.*/, '') : '');

const JUDGE = /_((?:chat)?gpt|openai|exact_matching|deepseek|qwen|claude|gemini|llama|o[134](?![a-z]))(.*)$/i;

/** From <model>_<data set>[_<judge>][_acc|_score|_result|_auxmatch]. */
export function namesOf(path: string, model: string): { dataset: string; judge?: string } {
  const rest = stemOf(path)
    .slice(model.length + 1)
    .replace(/_(acc|score|result|auxmatch)$/, '');
  const judge = JUDGE.exec(rest)?.[0].slice(1);
  return { dataset: rest.replace(JUDGE, ''), judge: judge === 'exact_matching' ? undefined : judge };
}
