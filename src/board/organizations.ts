import type { Settings } from '../../schemas/board.ts';
import type { Text } from '../../schemas/text.ts';

export interface OrganizationSettings {
  title: Text;
  color?: string;
  logo?: string;
  monogram?: string;
}

/** What board.json says of an organisation, in whichever form it was written. */
export function organizationSettings(
  name: string,
  { organizations }: Pick<Settings, 'organizations'>,
): OrganizationSettings {
  const entry = (Object.hasOwn(organizations, name) && organizations[name]) || name;
  if (typeof entry === 'string') return { title: entry };
  const { title, color, logo, monogram, ...byLanguage } = entry;
  return { title: title ?? (Object.keys(byLanguage).length > 0 ? byLanguage : name), color, logo, monogram };
}

/** Each logo that board.json names, after its organisation. */
export function logosOf(settings: Pick<Settings, 'organizations'>): [organization: string, file: string][] {
  return Object.keys(settings.organizations).flatMap((name) => {
    const { logo } = organizationSettings(name, settings);
    return logo === undefined ? [] : [[name, logo]];
  });
}
