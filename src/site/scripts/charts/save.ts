import type { ApiReleases } from '../../../../schemas/api.ts';
import { standaloneSvg } from '../../../export/charts/svg.ts';
import { filePath } from '../../../routes/urls.ts';
import type { Emblem } from '../../../views/emblems.ts';
import type { PlacedChart } from '../../markup/chart.ts';
import { loadSettings } from '../board-data.ts';
import { element } from '../dom.ts';
import { download, downloadPicture } from '../download.ts';
import { fetchJson, here, loadTranslator } from '../site.ts';

/** Pixels of a PNG for each of the chart's. */
const SHARPNESS = 2;

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(String(reader.result)),
      onerror: reject,
    });
    reader.readAsDataURL(blob);
  });
}

/** A picture that has left the site can load nothing from it. */
async function withLogoInside([name, emblem]: [string, Emblem]): Promise<[string, Emblem]> {
  const logo = emblem.logo && (await dataUrl(await (await fetch(emblem.logo)).blob()));
  return [name, { ...emblem, logo }];
}

async function asPng(svg: string): Promise<string> {
  const image = element('img', { src: await dataUrl(new Blob([svg], { type: 'image/svg+xml' })) });
  await image.decode();
  const [width, height] = [SHARPNESS * image.naturalWidth, SHARPNESS * image.naturalHeight];
  const canvas = Object.assign(element('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL();
}

export async function saveChart(
  { chart, release = here.release, path }: PlacedChart,
  format: 'PNG' | 'SVG',
  emblems: ReadonlyMap<string, Emblem>,
): Promise<void> {
  const [settings, { releases }, t, inside] = await Promise.all([
    loadSettings(),
    fetchJson<ApiReleases>(filePath.releases),
    loadTranslator(),
    Promise.all([...emblems].map(withLogoInside)),
  ]);
  const from = {
    board: t.text(settings.title),
    release,
    sealed: releases.some(({ id, sealed }) => id === release && sealed),
    url:
      (settings.origin || location.origin) + (path ? here.root + path : location.pathname + location.search),
  };
  const svg = standaloneSvg(chart, from, new Map(inside), t);
  const name = [chart.subject, chart.title, release]
    .join(' ')
    .match(/[\p{L}\p{N}.]+/gu)
    ?.join('-');
  if (format === 'SVG') download(`${name}.svg`, svg, 'image/svg+xml', t);
  else downloadPicture(`${name}.png`, await asPng(svg), t);
}
