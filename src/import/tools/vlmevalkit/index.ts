import { isImageName } from '../../../board/images.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import type { Format } from '../../reading.ts';
import { foldersOf, sniff } from '../paths.ts';
import { isInRun, modelOf, SCORE_FILE } from './names.ts';

/** VLMEvalKit quotes every cell, and has no column of models. */
const isScores = (head: string) => /^"/.test(head) && !/^.*"(model|模型)[^"]*"/i.test(head);
const isUnmistakable = (head: string) => /^"?(split"?,"?(Overall|aAcc)|Task&Skill|Overall"?\r?\n)/.test(head);

export const vlmEvalKit: Format = {
  name: 'VLMEvalKit',
  async claim(files): Promise<SourceFile[]> {
    const placed = files.filter(({ path }) => modelOf(path) !== undefined);
    const scores = [
      ...placed.filter(({ path }) => isInRun(path)),
      ...(await sniff(placed, SCORE_FILE, isScores)),
      ...(await sniff(files, SCORE_FILE, isUnmistakable)),
    ];
    if (scores.length === 0) return [];
    const models = new Set(scores.flatMap(({ path }) => modelOf(path) ?? []));
    const isOurs = ({ path }: SourceFile) =>
      models.has(modelOf(path) ?? '') ||
      isInRun(path) ||
      (foldersOf(path).includes('images') && isImageName(path));
    return [...new Set([...scores, ...files.filter(isOurs)])].sort((a, b) => (a.path < b.path ? -1 : 1));
  },
  read: async (files, map, problems) => (await import('./read.ts')).read(files, map, problems),
};
