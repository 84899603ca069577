import { isCancel, select } from '@clack/prompts';
import type { Answer, Question } from '../../schemas/map.ts';
import { UsageError } from '../diagnostics/errors.ts';

const capitalised = (text: string) =>
  text.replace(/\p{Cc}/gu, ' ').replace(/^./, (first) => first.toUpperCase());

export async function askOnTerminal(
  where: string,
  { message, answers }: Question,
): Promise<Answer | undefined> {
  const chosen = await select({
    message: `${where}: ${message}. Which holds?`.replace(/\p{Cc}/gu, ' '),
    options: [
      ...answers.map(({ when }, at) => ({ value: at, label: capitalised(when) })),
      { value: -1, label: 'I don’t know yet', hint: 'keeps the guess, with a warning' },
    ],
  });
  if (isCancel(chosen)) throw new UsageError('Stopped. Nothing was written.');
  return answers[chosen];
}
