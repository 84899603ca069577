import { SiteUrl } from '../../schemas/board.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';

export interface AddressOptions {
  /** The path under which the site is served. Default: the path of `site`, or `/`. */
  base?: string;
  /** The site's public URL. Default: `site` in board.json. */
  site?: string;
}

export interface Address {
  /** Percent-encoded, with a `/` at both ends. */
  base: string;
  /** Empty where it is not known. */
  origin: string;
}

export function addressOf({ base, site }: AddressOptions): Address {
  if (site !== undefined && !SiteUrl.safeParse(site).success) {
    throw new UsageError(`--site is ${quote(site)}. It must be a URL, such as https://example.org/board/.`);
  }
  if (base !== undefined && /[?#\\]|:\/|(^|\/)(\.|%2e){1,2}(\/|$)/i.test(base)) {
    throw new UsageError(
      `--base is ${quote(base)}. It must be a path, such as /board/; a full URL goes in --site.`,
    );
  }
  const url = new URL(site ?? 'http://localhost');
  url.pathname = `/${base ?? url.pathname}/`.replace(/\/+/g, '/');
  return { base: url.pathname, origin: site === undefined ? '' : url.origin };
}
