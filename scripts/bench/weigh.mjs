import { gzipSync } from 'node:zlib';

/** For a dimension page of the ReLE board, gzipped, before its charts and search. */
export const BUDGET = {
  total: 40_000,
  script: 15_000,
  // A column may still widen by a hair while the rows of its table are arriving.
  shift: 0.001,
};

/** Loads a page in Playwright: the gzipped bytes of all that it fetches before its chart, and its layout shift. */
export async function weigh(page, url) {
  // A chart loads when it is seen, so the news of that is held back until the rest is weighed.
  await page.addInitScript(() => {
    const { observe } = IntersectionObserver.prototype;
    const weighed = new Promise((resolve) => addEventListener('weighed', resolve));
    IntersectionObserver.prototype.observe = function (target) {
      if (target.id === 'charts') weighed.then(() => observe.call(this, target));
      else observe.call(this, target);
    };
  });
  const bodies = [];
  const note = (response) =>
    bodies.push(response.body().then((body) => [response.url(), gzipSync(body).length]));
  page.on('response', note);
  // Scripts arrive late, as on a slow network, so that whatever they move has been painted first.
  await page.route('**/*.js', (route) => setTimeout(() => route.continue(), 100));
  await page.goto(url, { waitUntil: 'networkidle' });
  page.off('response', note);
  await page.unroute('**/*.js');
  const sizes = await Promise.all(bodies);
  const charted = await page.evaluate(() => {
    dispatchEvent(new Event('weighed'));
    return document.getElementById('charts')?.getBoundingClientRect().top < innerHeight;
  });
  if (charted) await page.locator('#charts svg').waitFor();
  const sum = (list) => list.reduce((bytes, [, size]) => bytes + size, 0);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((total, { value }) => total + value, 0);
  });
  return { total: sum(sizes), script: sum(sizes.filter(([name]) => name.endsWith('.js'))), shift };
}
