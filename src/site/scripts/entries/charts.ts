import { attempt } from '../attempt.ts';
import { whenSeen } from '../dom.ts';

for (const data of document.querySelectorAll('.graph > script')) {
  const figure = data.parentElement;
  if (!figure) continue;
  whenSeen(figure, () =>
    attempt(figure, async () => {
      const { openFigure } = await import('../charts/figure.ts');
      (await openFigure(figure))(JSON.parse(data.textContent));
    }),
  );
}
