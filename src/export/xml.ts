import { escapeHtml } from './html.ts';

export const XML_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n';

/** XML cannot hold control characters, even as references. */
export function withoutControls(text: string): string {
  return text.replace(/[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
}

export const escapeXml = (text: string): string => withoutControls(escapeHtml(text));
