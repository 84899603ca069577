import { escapeHtml } from './html.ts';

/** XML cannot hold control characters, even as references. */
export function withoutControls(text: string): string {
  return text.replace(/[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
}

export const escapeXml = (text: string): string => withoutControls(escapeHtml(text));
