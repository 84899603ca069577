import type { ApiModels, ApiReleases } from '../../schemas/api.ts';
import { allRecords, standingsCsv, withSeal } from '../export/records.ts';
import { LATEST_FILE } from '../routes/light-urls.ts';
import { filePath, pagePath } from '../routes/urls.ts';
import type { PublishedSettings } from '../site/scripts/board-data.ts';
import { dimensionList } from '../views/dimension-list.ts';
import { versionsOf } from '../views/versions.ts';
import { compiledOutputs } from './generator.ts';
import type { History } from './history.ts';
import { jsonOutput, type Output } from './output.ts';
import { pinyinByDimension } from './search-records.ts';
import type { Site } from './site.ts';

function releasesFile({ releases, facts: latest }: History): ApiReleases {
  return {
    latest: latest.id,
    releases: releases.map(({ facts, info, models }) => ({
      ...facts,
      models,
      notes: info.notes,
      extends: info.extends,
      corrects: info.corrects,
      page: pagePath.release(facts.id),
      file: filePath.release(facts.id),
    })),
  };
}

function modelsFile({ modelViews }: History): ApiModels {
  return modelViews.map(({ modelHistory: { name, aliases, names }, profile: { model } }) => ({
    name,
    aliases,
    organization: model.organization,
    access: model.access,
    released: model.released,
    base: model.base,
    first: [...names.keys()][0] ?? '',
    last: [...names.keys()].at(-1) ?? '',
    page: pagePath.model(name),
  }));
}

function settingsFile({ board, origin }: Site): PublishedSettings {
  const { title, publisher, citation, cost, segments, organizations } = board.settings;
  return { title, publisher, citation, cost, segments, organizations, origin };
}

/** The API for programs, and the files that the pages' scripts fetch. */
export function dataOutputs(site: Site, history: History): Output[] {
  const { release, coverage } = history.latest;
  return [
    jsonOutput(filePath.releases, () => releasesFile(history)),
    jsonOutput(filePath.dimensions, () => dimensionList(release, coverage)),
    jsonOutput(filePath.models, () => modelsFile(history)),
    {
      path: filePath.latestCsv,
      content: () => standingsCsv(withSeal(allRecords(release), history.facts.sealed)),
    },
    ...compiledOutputs('schemas', (name) => filePath.schema(name.replace(/\.json$/, ''))),
    jsonOutput(filePath.settings, () => settingsFile(site)),
    jsonOutput(filePath.registers, () => history.releases.map(({ register }) => register)),
    jsonOutput(filePath.versions, () => versionsOf(history.releases)),
    jsonOutput(filePath.pinyin, () => pinyinByDimension(history)),
    jsonOutput(LATEST_FILE, () => ({ id: release.id })),
    ...site.languages.map(({ t, folder }) =>
      jsonOutput(`${folder}messages.json`, () => site.board.messages.get(t.language)),
    ),
  ];
}
