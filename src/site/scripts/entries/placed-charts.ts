import { attempt } from '../attempt.ts';
import { whenSeen } from '../dom.ts';

for (const frame of document.querySelectorAll<HTMLElement>('.placed [data-chart]'))
  whenSeen(frame, () => attempt(frame, async () => (await import('../charts/placed.ts')).drawPlaced(frame)));
