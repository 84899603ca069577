import { readDate } from '../../tables/date.ts';

/** A heading of ReLE's README, or a line under one that links a table. */
export interface Section {
  title: string;
  /** The names of the files in `leaderboard/` that it links, and those links' texts. */
  links: string[];
  todo: boolean;
  children: Section[];
  /** A line such as "语文：[排行榜](…)", whose title many sections share. */
  isLine?: boolean;
  isMean?: boolean;
  weight?: number;
  domain?: boolean;
}

const NUMBERED = /^(\d+(?:\.\d+)*)[、. ]? ?(.+)$/;
const BRACKETED = /^[(（]\d+[)）] ?([^，,<[]+)/;
const LINK = /\[([^[\]]{0,100})\]\((?:\.\/)?leaderboard\/(.{1,200}?)\.md\)/;

function sectionOf(heading: string): Section {
  const todo = /TODO$/i.test(heading.trim());
  return { title: heading.trim().replace(/ ?(?:TODO|排行榜)$/i, ''), links: [], todo, children: [] };
}

/** Numbered headings from 2 on are the domains; 0 is the multimodal board and 1 cuts the overall one. */
function readDomains(lines: string[]): Section[] {
  const domains: Section[] = [];
  const byNumber = new Map<string, Section>();
  let [numbered, current]: (Section | undefined)[] = [];
  for (const line of lines) {
    const heading = /^#{1,6} +(.*)$/.exec(line)?.[1];
    const [, number = '', title = ''] = NUMBERED.exec(heading ?? '') ?? [];
    const bracketed = BRACKETED.exec(heading ?? line)?.[1];
    const [, text = '', link] = LINK.exec(line) ?? [];
    const label = /^([^：[]{1,40})：\[排行榜\]/.exec(line)?.[1];
    if (heading !== undefined && !bracketed) {
      const parent = byNumber.get(number.replace(/\.?\d+$/, ''));
      const isDomain = /^\d+$/.test(number) && Number(number) >= 2;
      numbered = current = parent || isDomain ? sectionOf(title) : undefined;
      if (current) (parent?.children ?? domains).push(current);
      if (current) byNumber.set(number, current);
    } else if (numbered && bracketed) {
      current = { ...sectionOf(bracketed), links: link ? [link] : [] };
      numbered.children.push(current);
    } else if (link && label) current?.children.push({ ...sectionOf(label), links: [link], isLine: true });
    else if (link) current?.links.push(link, text);
  }
  return domains;
}

/** The contents list has the same numbers as links: `[2.3 中考TODO](#…)`. */
function contentsAsHeadings(text: string): string[] {
  return [...text.matchAll(/\[(\d[^[\]\n]{1,80})\]\(#/g)].map(([, heading]) => `## ${heading}`);
}

const RULE = /^[>*\s]*“综合能力”计分方式.{0,1000}$/m;

/** The README says how the total is scored, whether or not `readOutline` could follow it. */
export const statesRule = (text: string) => RULE.test(text);

/** "“专业能力”为“教育”、“金融”…平均分" groups the domains, and "权重分别为0.3，0.7" weighs the groups. */
function readGroups(text: string, domains: Section[]): Section[] | undefined {
  const rule = RULE.exec(text)?.[0] ?? '';
  const weights = /权重分别为 ?([\d.]+)[，,、和] ?([\d.]+)/.exec(rule)?.slice(1).map(Number);
  const groups = [...rule.matchAll(/“([^“”]+)”为((?:“[^“”]+”、?)+)[^，；。]*平均分/g)].map(
    ([, title = '', members = ''], at) => ({
      ...sectionOf(title),
      isMean: true,
      weight: weights?.[at],
      children: [...members.matchAll(/“([^“”]+)”/g)].map(([, name]) =>
        domains.find((domain) => domain.title === name),
      ),
    }),
  );
  if (!weights || groups.length !== 2 || groups.some(({ children }) => children.includes(undefined)))
    return undefined;
  return groups.map((group) => ({
    ...group,
    children: group.children.filter((child) => child !== undefined),
  }));
}

/** The day of the newest entry in the list of updates: "- [2026/6/16] v5.10.10版本". */
export function readReleaseDate(text: string): string | undefined {
  const dates = [...text.matchAll(/^[-*] *\[([\d/.-]{8,10})\] *(?:发布)?v\d/gim)].map(([, day = '']) =>
    readDate(day),
  );
  return dates
    .flatMap((read) => ('date' in read ? read.date : []))
    .sort()
    .at(-1);
}

/**
 * The trees that a ReLE README outlines, the total's first; none for any other text.
 * A numbered section that the total's rule does not name stands beside the total, if it has tables of its own.
 */
export function readOutline(text: string): Section[] {
  const lines = text.split(/\r?\n/).map((line) => line.trim().slice(0, 2000));
  const headed = readDomains(lines);
  const found = headed.length > 0 ? headed : readDomains(contentsAsHeadings(text));
  if (found.length === 0 || !text.includes('排行榜')) return [];
  const domains = found.map((domain) => ({ ...domain, domain: true }));
  const groups = readGroups(text, domains);
  const counted = groups?.flatMap(({ children }) => children) ?? domains;
  const beside = domains.filter((domain) => !counted.includes(domain) && domain.children.length > 0);
  return [
    { ...sectionOf('总分'), isMean: groups !== undefined, children: groups ?? domains },
    ...beside.map((section) => ({ ...section, domain: undefined })),
  ];
}
