import { attempt } from '../attempt.ts';
import { whenSeen } from '../dom.ts';

for (const canvas of document.querySelectorAll('canvas')) {
  whenSeen(canvas, () =>
    attempt(canvas.parentElement, async () => {
      const { drawProfile, drawTrend } = await import('../model/charts.ts');
      const { profile, trend } = canvas.dataset;
      if (profile) drawProfile(canvas, JSON.parse(profile));
      if (trend) drawTrend(canvas, JSON.parse(trend));
    }),
  );
}
