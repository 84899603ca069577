// The parts of the benchmark that run in Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { launch } from '../browser.mjs';
import { writeBoard } from './boards.mjs';
import { build, CLI, filesIn, kilobytes } from './measure.mjs';
import { BUDGET, weigh } from './weigh.mjs';

const SLOWDOWN = 4;
const REPEATS = 7;

async function* visiting(data, site, visit) {
  build(data, site);
  const server = spawn(process.execPath, [CLI, 'preview', site, '--port', '0']);
  try {
    const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
    const browser = await launch();
    try {
      yield* visit(await browser.newPage({ viewport: { width: 1440, height: 900 } }), url);
    } finally {
      await browser.close();
    }
  } finally {
    server.kill();
  }
}

export function weight(folder) {
  const site = path.join(folder, 'site');
  return visiting('data', site, async function* (page, url) {
    const pages = filesIn(path.join(site, 'd')).sort((a, b) => a.size - b.size);
    for (const [which, { name }] of [
      ['median', pages[pages.length >> 1]],
      ['largest', pages.at(-1)],
    ]) {
      const { total, script, shift } = await weigh(page, `${url}d/${path.dirname(name)}/`);
      yield [
        `The ${which} ReLE dimension page, gzipped`,
        `${kilobytes(total)}, of which ${kilobytes(script)} script; layout shift ${Number(shift.toFixed(4))}`,
        '40 KB, 15 KB script, no shift',
        total <= BUDGET.total && script <= BUDGET.script && shift < BUDGET.shift,
      ];
    }
  });
}

/** Runs in the page: milliseconds from an input until the frame that shows its result has been painted. */
async function respond([selector, value]) {
  const { document, requestAnimationFrame, Event } = globalThis;
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const shown = () =>
    [...document.querySelector('main tbody').rows]
      .slice(0, 20)
      .map((row) => row.textContent)
      .join();
  const [control, before] = [document.querySelector(selector), shown()];
  await painted();
  const start = performance.now();
  if (value === undefined) control.click();
  else Object.assign(control, { value }).dispatchEvent(new Event('input', { bubbles: true }));
  do await painted();
  while (shown() === before && performance.now() - start < 20_000);
  if (shown() === before) throw new Error(`${selector} did not change the table`);
  return performance.now() - start;
}

const ACTIONS = [
  ['Sort', '', (turn) => [`th[data-key="domain-${turn + 1}"] button`]],
  ['Filter', '', (turn) => ['select[name="access"]', turn % 2 ? 'open' : 'commercial']],
  [
    'Reweigh',
    `choose/?${[1, 2, 3, 4, 5, 6, 7, 8].map((domain) => `w=domain-${domain}:1`).join('&')}`,
    (turn) => ['main input[type="range"]', turn % 2 ? '1' : '0.2'],
  ],
];

async function* timeActions(page, url, models, limit) {
  const session = await page.context().newCDPSession(page);
  for (const [action, route, input] of ACTIONS) {
    await page.goto(url + route);
    await page.waitForSelector(input(0)[0], { state: 'attached' });
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const taken = [];
    for (let turn = 0; turn < REPEATS; turn += 1) {
      await page.waitForTimeout(1000);
      taken.push(Math.round(await page.evaluate(respond, input(turn))));
    }
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const median = taken.sort((a, b) => a - b)[REPEATS >> 1];
    const work = `${action} ${models.toLocaleString('en')} models, CPU slowed ${SLOWDOWN} times`;
    yield [
      work,
      `${median} ms (slowest ${taken.at(-1)} ms)`,
      `under ${limit.toLocaleString('en')} ms`,
      median < limit,
    ];
  }
}

export async function* interaction(folder) {
  // The overview has the same eight domains on both boards; fewer leaves only keep the larger build short.
  for (const [models, dimensions, limit] of [
    [400, 300, 100],
    [5000, 33, 1000],
  ]) {
    const data = writeBoard(path.join(folder, String(models)), { dimensions, models });
    yield* visiting(data, path.join(folder, 'site'), (page, url) => timeActions(page, url, models, limit));
  }
}

/** Runs in the page: milliseconds from the navigation until the page has loaded and the browser has come to rest. */
async function untilAtRest() {
  const { requestAnimationFrame } = globalThis;
  let busy = 0;
  // A frame that comes late was held up by work. Half a second of frames in time is rest.
  for (let last = 0; last - busy < 500;) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    if (performance.now() - last > 50) busy = performance.now();
    last = performance.now();
  }
  return busy;
}

export async function* loading(folder) {
  const taken = [];
  for (const models of [450, 4500]) {
    const data = writeBoard(path.join(folder, String(models)), { dimensions: 33, models });
    yield* visiting(data, path.join(folder, 'site'), async function* (page, url) {
      const turns = [];
      for (let turn = 0; turn < REPEATS; turn += 1) {
        await page.goto('about:blank');
        await page.goto(url);
        turns.push(Math.round(await page.evaluate(untilAtRest)));
      }
      taken.push(turns.sort((a, b) => a - b)[REPEATS >> 1]);
      if (taken.length < 2) return;
      const ratio = taken[1] / taken[0];
      yield [
        'Loading a ranking of 4,500 models',
        `${taken[1]} ms; ${ratio.toFixed(1)} × that of 450`,
        'at most 3 ×',
        ratio <= 3,
      ];
    });
  }
}
