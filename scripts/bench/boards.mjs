// Seeded boards of made-up models, shaped like a large real one.
import fs from 'node:fs';
import path from 'node:path';

const DOMAINS = 8;
const PARENT_SHARE = 0.15;
const ORGANIZATIONS = 25;
/** Models that each weekly release adds, and as many that it removes. */
const TURNOVER = 2;

function generator(seed) {
  let state = (seed * 2654435761 + 1) >>> 0;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function write(folder, name, content) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
}

/** A root, its domains, groups and leaves, or if `flat` only leaves. Two domains state their question counts, so they get intervals. */
function treeOf({ dimensions, flat }) {
  const node = (kind, chinese, index) => ({
    id: `${kind}-${index + 1}`,
    title: { en: `Made-up ${kind} ${index + 1}`, 'zh-CN': `虚构${chinese} ${index + 1}` },
  });
  const level = (length, kind, chinese, parents) =>
    Array.from({ length }, (_, index) => {
      const [child, parent] = [node(kind, chinese, index), parents[index % parents.length]];
      if (parent.metric)
        Object.assign(child, kind === 'task' ? { questions: 1000 } : { metric: parent.metric });
      (parent.children ??= []).push(child);
      return child;
    });
  const parents = Math.max(1 + 2 * DOMAINS, Math.round(dimensions * PARENT_SHARE));
  const root = { id: 'overall', title: { en: 'Overall', 'zh-CN': '总分' } };
  if (flat) return { root, leaves: level(dimensions - 1, 'task', '任务', [root]) };
  const domains = level(DOMAINS, 'domain', '领域', [root]);
  for (const domain of domains.slice(0, 2)) domain.metric = { binary: true };
  const groups = level(parents - 1 - DOMAINS, 'group', '分组', domains);
  return { root, leaves: level(dimensions - parents, 'task', '任务', groups) };
}

const nameOf = (model) => `made-up-model-${model + 1}`;

function modelLine(model) {
  const random = generator(model);
  const open = random() < 0.5;
  const [size, price] = [open ? Math.ceil(random() ** 3 * 400) : '', (0.5 + random() * 60).toFixed(2)];
  const owner = `Made-up Lab ${1 + Math.floor(random() * ORGANIZATIONS)}`;
  return [nameOf(model), owner, open ? 'open' : 'commercial', size, random() < 0.4, price].join(',');
}

function scoreLines(model, leaves) {
  const random = generator(1e6 + model);
  const skill = 25 + random() * 50;
  return leaves.map(({ id }) => `${nameOf(model)},${id},${(skill + (random() - 0.5) * 40).toFixed(1)}`);
}

/** Release 0 scores every model. Each later one extends the one before, and replaces its oldest models. */
export function writeRelease(folder, index, shape) {
  const { models, pin } = shape;
  const { root, leaves } = treeOf(shape);
  const range = (from, length) => Array.from({ length }, (_, offset) => from + offset);
  const added = index === 0 ? range(0, models) : range(models + (index - 1) * TURNOVER, TURNOVER);
  const date = new Date(Date.UTC(2020, 0, 6 + 7 * index)).toISOString().slice(0, 10);
  const remove = range((index - 1) * TURNOVER, TURNOVER).map((model) => ({ model: nameOf(model) }));
  const files = {
    'release.json': index === 0 ? { date, pin } : { date, extends: `v${index}`, remove },
    'models.csv': ['model,organization,access,parameters,reasoning,price', ...added.map(modelLine), ''].join(
      '\n',
    ),
    'scores.csv': ['model,dimension,score', ...added.flatMap((model) => scoreLines(model, leaves)), ''].join(
      '\n',
    ),
    // `seal` gives every release its own tree.
    'dimensions.json': [root],
  };
  for (const [name, content] of Object.entries(files))
    write(folder, `releases/v${index + 1}/${name}`, content);
}

export function writeBoard(folder, shape) {
  write(folder, 'board.json', {
    format: 1,
    title: { en: 'Made-up board', 'zh-CN': '虚构榜单' },
    notice: { en: 'Every name and score here is made up.', 'zh-CN': '本站的名称和分数均为虚构。' },
    languages: ['en', 'zh-CN'],
    site: 'https://example.org/',
    cost: { currency: 'CNY', priceUnit: { en: 'million output tokens', 'zh-CN': '百万输出 token' } },
  });
  write(folder, 'dimensions.json', [treeOf(shape).root]);
  for (let index = 0; index < (shape.releases ?? 1); index += 1) writeRelease(folder, index, shape);
  return folder;
}
