import type { Settings } from '../../schemas/board.ts';
import type { SealRecord } from '../../schemas/seals.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { didYouMean } from '../diagnostics/nearest.ts';
import { Problems } from '../diagnostics/problems.ts';
import type { Messages } from '../i18n/messages/index.ts';
import type { Folder } from './folder.ts';
import { checkFrontPage } from './front-page.ts';
import { loadRelease } from './load.ts';
import type { Base, LoadedRelease } from './loaded-release.ts';
import { readProse, type Prose } from './prose.ts';
import { readReleases, type ReleaseInfo } from './releases.ts';
import { readSealRecords, readSeals } from './seals.ts';
import { readSettings } from './settings.ts';
import { readTranslations } from './translations.ts';

/** Enough for a release, the one before it and their base. Years of releases do not fit in memory together. */
const KEPT = 4;

export interface Board {
  folder: Folder;
  settings: Settings;
  /** The interface, by language, the first one first. */
  messages: ReadonlyMap<string, Messages>;
  prose: Prose[];
  /** Oldest first. */
  releases: ReleaseInfo[];
  /** Recorded digests, by release id. */
  seals: ReadonlyMap<string, string>;
  sealRecords: ReadonlyMap<string, SealRecord>;
  /**
   * The releases that were there when this one came out, oldest first. Its changelog draws on these alone, so
   * that a correction which is put in before it afterwards does not change its pages.
   */
  earlier(info: ReleaseInfo): ReleaseInfo[];
  /** The named release, or the latest. An unknown id is a usage error. */
  info(id?: string): ReleaseInfo;
  /** Reads a release's scores, and reports the faults in its own files. */
  load(info: ReleaseInfo, problems?: Problems): Promise<LoadedRelease>;
}

/** Reads everything but the scores, which each release loads when asked. */
export function openBoard(folder: Folder, problems: Problems): Board {
  const settings = readSettings(folder, problems);
  const messages = readTranslations(folder, settings, problems);
  const prose = readProse(folder, settings.value.languages, problems);
  checkFrontPage(settings, prose, folder, problems);
  const { releases, ids } = readReleases(folder, settings.value, problems);
  const seals = readSeals(folder, settings, ids, problems);
  const sealRecords = readSealRecords(releases, seals, problems);
  if (ids.length === 0) {
    const remedy = 'Add releases/<id>/ with a release.json and a scores.csv, or run `bangdan import`.';
    problems.error('no-release', { file: `${folder.path}/releases` }, 'the board has no release', remedy);
  }
  const byId = new Map(releases.map((info) => [info.id, info]));
  const kept = new Map<ReleaseInfo, { release: LoadedRelease; found: Problems }>();

  /** A release's base. One that is not kept is made only to be built on, so a long chain copies nothing. */
  async function baseOf(info: ReleaseInfo): Promise<Base | undefined> {
    const base = byId.get(info.extends ?? '');
    if (!base) return undefined;
    if (kept.has(base)) return { release: await load(base), spare: false };
    return { release: await loadRelease(base, await baseOf(base), new Problems()), spare: true };
  }

  async function load(info: ReleaseInfo, report?: Problems): Promise<LoadedRelease> {
    let loaded = kept.get(info);
    if (!loaded) {
      const [base, found] = [await baseOf(info), new Problems()];
      // Its checks compare it with its base, which must therefore stay whole.
      loaded = { release: await loadRelease(info, base && { ...base, spare: false }, found), found };
    }
    kept.delete(info);
    kept.set(info, loaded);
    for (const oldest of [...kept.keys()].slice(0, -KEPT)) kept.delete(oldest);
    report?.addAll(loaded.found.list);
    return loaded.release;
  }

  function info(id?: string): ReleaseInfo {
    const found = id === undefined ? releases.at(-1) : byId.get(id.normalize('NFC'));
    if (found) return found;
    const known = `The board has ${ids.length > 12 ? '…, ' : ''}${ids.slice(-12).join(', ')}.`;
    throw new UsageError(`There is no release ${quote(id ?? '')}. ${didYouMean(id ?? '', ids)}${known}`);
  }

  function earlier(own: ReleaseInfo): ReleaseInfo[] {
    const recorded = sealRecords.get(own.id)?.earlier;
    return releases
      .slice(0, releases.indexOf(own))
      .filter(({ id, date }) => recorded?.includes(id) ?? (date <= own.date || id === own.extends));
  }

  return {
    folder,
    settings: settings.value,
    messages,
    prose,
    releases,
    seals,
    sealRecords,
    earlier,
    info,
    load,
  };
}
