// The parts of the benchmark that time commands. Each yields rows: [work, result, target, whether it is met].
import path from 'node:path';
import { writeBoard, writeRelease } from './boards.mjs';
import { ELEVENTY, prepareEleventy } from './eleventy.mjs';
import { build, bytesOf, CLI, cost, filesIn, fingerprint, medians, remove, run, sizeOf } from './measure.mjs';

const ONE_RELEASE = { dimensions: 300, models: 400 };
const YEARS = { dimensions: 300, models: 150, pin: 'groups', releases: 150 };
const WEEKS = { dimensions: 100, models: 150, releases: 40 };

const times = (ratio) => `${ratio.toFixed(ratio < 1 ? 2 : 1)} ×`;

function coldBuild(data, site) {
  remove(site);
  return build(data, site);
}

function oneRelease(folder) {
  const [data, site] = [writeBoard(path.join(folder, 'one'), ONE_RELEASE), path.join(folder, 'one-site')];
  return { site, measure: () => coldBuild(data, site) };
}

export function* cold(folder, turns) {
  const { site, measure } = oneRelease(folder);
  measure();
  const files = filesIn(site);
  const pages = files.filter(({ name }) => name.endsWith('.html'));
  const eleventy = prepareEleventy(path.join(folder, 'eleventy'), site, pages);
  const [ours, ...peers] = medians(
    turns,
    measure,
    () => eleventy('njk'),
    () => eleventy('js'),
  );
  yield [
    `Cold build, 300 dimensions × 400 models (${sizeOf(files)})`,
    cost(ours),
    'under 1 GB of memory',
    ours.memory < 1e9,
  ];
  for (const [index, kind] of ['Nunjucks', 'JavaScript'].entries()) {
    const ratio = ours.wall / peers[index].wall;
    const work = `The same pages in Eleventy ${ELEVENTY}, ${kind} template`;
    yield [work, `${cost(peers[index])}; bangdan takes ${times(ratio)}`, 'at most 2 ×', ratio <= 2];
  }
}

export function* history(folder) {
  const site = path.join(folder, 'site');
  const first = build(writeBoard(path.join(folder, 'years'), YEARS), site);
  const files = filesIn(site);
  const fits = files.length < 20_000 && bytesOf(files) < 1e9;
  const work = '150 releases, 300 dimensions × 150 models, `"pin": "groups"`';
  yield [`${work}: the site`, sizeOf(files), 'under 20,000 files and 1 GB', fits];
  yield ['Its cold build', cost(first), 'under 1.5 GB of memory', first.memory < 1.5e9];
}

export function* warm(folder, turns) {
  const [data, site, cache] = ['weeks', 'weeks-site', 'cache'].map((name) => path.join(folder, name));
  writeBoard(data, WEEKS);
  build(data, site, '--cache', cache);
  const single = writeBoard(path.join(folder, 'one'), { ...WEEKS, releases: 1 });
  let next = WEEKS.releases;
  const addRelease = () => {
    writeRelease(data, next++, WEEKS);
    return build(data, site, '--cache', cache);
  };
  const [added, alone] = medians(turns, addRelease, () => coldBuild(single, path.join(folder, 'one-site')));
  const ratio = added.wall / alone.wall;
  yield [
    'Adding a release to 40 with a warm cache, 100 dimensions × 150 models',
    `${cost(added)}; ${times(ratio)} a cold build of one release`,
    'at most 1.2 ×',
    ratio <= 1.2,
  ];
  const cached = fingerprint(site);
  coldBuild(data, site);
  const same = fingerprint(site) === cached;
  yield [
    'The warm build against a cold one',
    same ? 'the same bytes' : 'other bytes',
    'the same bytes',
    same,
  ];
}

export function* growth(folder) {
  const measure = (dimensions, models) => {
    const data = writeBoard(path.join(folder, `${dimensions}-${models}`), { dimensions, models });
    return coldBuild(data, path.join(folder, 'site'));
  };
  const base = measure(300, 150);
  for (const [what, dimensions, models] of [
    ['models', 300, 1500],
    ['dimensions', 3000, 150],
  ]) {
    const grown = measure(dimensions, models);
    const [time, memory] = [grown.wall / base.wall, grown.memory / base.memory];
    const result = `${cost(grown)}; ${times(time)} the time and ${times(memory)} the memory of 300 × 150`;
    yield [
      `Ten times the ${what} (${dimensions} × ${models})`,
      result,
      'at most 12 ×',
      Math.max(time, memory) <= 12,
    ];
  }
}

export function* flat(folder) {
  const [few, many] = [300, 3000].map((dimensions) => {
    const [data, site] = [path.join(folder, `flat-${dimensions}`), path.join(folder, 'site')];
    const spent = coldBuild(writeBoard(data, { dimensions, models: 20, flat: true }), site);
    return { ...spent, bytes: bytesOf(filesIn(site)) };
  });
  const [bytes, cpu] = [many.bytes / few.bytes, many.cpu / few.cpu];
  yield [
    'A flat tree of 3,000 dimensions × 20 models',
    `${cost(many)}; ${times(bytes)} the bytes and ${times(cpu)} the CPU time of 300`,
    'at most 12 ×',
    Math.max(bytes, cpu) <= 12,
  ];
}

export function* check(folder, turns) {
  const [checked, built] = medians(
    turns,
    () => run([CLI, 'check', 'data']),
    () => coldBuild('data', path.join(folder, 'site')),
  );
  const ratio = checked.wall / built.wall;
  yield ['`build` on the ReLE board', cost(built)];
  yield [
    '`check` on the ReLE board',
    `${cost(checked)}; ${times(ratio)} its build`,
    'under 0.1 ×',
    ratio < 0.1,
  ];
}
