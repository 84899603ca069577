import { describe, expect, it } from 'vitest';
import { quote } from '../../src/diagnostics/diagnostic.ts';
import { markdownTable } from '../../src/export/markdown.ts';
import { isolate } from '../../src/i18n/isolate.ts';
import { ENGLISH } from '../../src/i18n/messages/index.ts';
import { createTranslator } from '../../src/i18n/translator.ts';

const [FSI, PDI, RLO, RLI] = ['\u2068', '\u2069', '\u202e', '\u2067'];
const t = createTranslator(ENGLISH, 'en');

describe('isolating a name', () => {
  it.each(['Wren-7B', '通义千问', 'Modèle 🙂'])('leaves %s as it is', (name) => {
    expect(isolate(name)).toBe(name);
  });

  it.each([
    ['an override', `a${RLO}b`, `${FSI}a${RLO}b${PDI}`],
    ['right-to-left letters', 'דגם', `${FSI}דגם${PDI}`],
    ['an isolate left open', `a${RLI}b`, `a${RLI}b${PDI}`],
    ['an end that would let an override out', `${PDI}${RLO}b`, `${FSI}${FSI}${PDI}${RLO}b${PDI}`],
  ])('encloses %s, once', (_, name, enclosed) => {
    expect(isolate(name)).toBe(enclosed);
    expect(isolate(enclosed)).toBe(enclosed);
  });

  it('happens in sentences, lists and Markdown, and a message spells the control out', () => {
    const [name, enclosed] = [`a${RLO}b`, `${FSI}a${RLO}b${PDI}`];
    expect(t('parenthesis', { text: name, note: 12.5 })).toBe(`${enclosed} (12.5)`);
    expect(t.list([name, 'c'])).toBe(`${enclosed}, c`);
    expect(markdownTable([], [[name, '12.5']])).toContain(`| ${enclosed} | 12.5 |`);
    expect(quote(name)).toBe('"a\\u202eb"');
  });
});
