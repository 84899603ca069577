import { withoutControls } from '../export/xml.ts';
import { filePath } from '../routes/urls.ts';
import { accentShades } from '../views/accent.ts';
import { badgeText } from '../views/badge.ts';
import { embedIndex } from '../views/embed-index.ts';
import { compiledOutputs } from './generator.ts';
import type { History } from './history.ts';
import { jsonOutput, type Output } from './output.ts';
import type { Site } from './site.ts';

/** A badge under each name that a model has had, so that a rename breaks no README. */
function badgeOutputs({ board: { settings }, languages }: Site, { modelViews, facts }: History): Output[] {
  const { light } = accentShades(settings.accent);
  const named = new Map([
    ...modelViews
      .toReversed()
      .flatMap((view) => view.modelHistory.aliases.map((alias) => [alias, view] as const)),
    ...modelViews.map((view) => [view.modelHistory.name, view] as const),
  ]);
  return languages.slice(0, 1).flatMap(({ t }) =>
    [...named].map(([name, modelView]) => ({
      path: filePath.badge(name),
      async content() {
        const { makeBadge } = await import('badge-maker');
        const { message, ranked } = badgeText(modelView, facts, t);
        return withoutControls(
          makeBadge({ label: t.text(settings.title), message, color: ranked ? light : '#6b737c' }),
        );
      },
    })),
  );
}

/** The files that other people's pages load. */
export function sharingOutputs(site: Site, history: History): Output[] {
  return [
    ...compiledOutputs('embed', () => filePath.embed),
    jsonOutput(filePath.embedIndex(), () => embedIndex(history.latest.release, false, site.board)),
    ...badgeOutputs(site, history),
  ];
}
