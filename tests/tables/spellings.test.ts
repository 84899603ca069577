import { describe, expect, test } from 'vitest';
import { Problems } from '../../src/diagnostics/problems.ts';
import { readDate } from '../../src/tables/date.ts';
import { decodeText } from '../../src/tables/decode.ts';
import { readJson } from '../../src/tables/json.ts';
import { readFigure } from '../../src/tables/number.ts';
import { inMemory, messages } from '../support/tables.ts';

describe('numbers', () => {
  test.each([
    ['76.90', { value: 76.9, decimals: 2 }],
    ['76.9%', { value: 76.9, unit: '%' }],
    ['７６．９％', { value: 76.9, unit: '%' }],
    ['1,234', { value: 1234, decimals: 0 }],
    ['1,234.5', { value: 1234.5 }],
    ['1.234,5', { value: 1234.5 }],
    ['1\u00a0234,5', { value: 1234.5 }],
    ['76,9', { value: 76.9 }],
    ['−3.5', { value: -3.5 }],
    ['7.69e1', { value: 76.9 }],
    ['.5', { value: 0.5 }],
    ['51s', { value: 51, unit: 's' }],
    ['8.0元', { value: 8, unit: '元' }],
    ['$0.25', { value: 0.25, unit: '$' }],
    ['**82.1**', { value: 82.1 }],
    ['85.2¹', { value: 85.2 }],
    ['85.2<sup>1</sup>', { value: 85.2 }],
    ['🥇 90.1†', { value: 90.1 }],
    ['82.1 ± 0.4', { value: 82.1, spread: 0.4 }],
    ['1470 (+5/-6)', { value: 1470, interval: [1464, 1475] }],
    ['97.1 [85.5, 99.5]', { value: 97.1, interval: [85.5, 99.5] }],
    ['92.0<br/> (5-shot CoT)', { value: 92, remark: '(5-shot CoT)' }],
  ])('%s is read', (text, figure) => expect(readFigure(text)).toMatchObject(figure));

  test.each(['', '/', '-', '--', '—', 'N/A', 'n/a', '#N/A', 'nan', 'NaN%', 'null', '未报告', '**-**'])(
    '"%s" is missing, not 0',
    (text) => expect(readFigure(text)).toBe('missing'),
  );

  test.each([
    '34/35',
    '<0.1',
    '15-20',
    '1.2.3',
    '1,2,3',
    '85 123',
    '0x1F',
    'inf',
    '1e999',
    '(3.5)',
    '2024-05-05',
    '#DIV/0!',
  ])('%s is no number', (text) => expect(readFigure(text)).toBe('text'));
});

describe('dates', () => {
  test.each([
    '2026-06-16',
    '2026/6/16',
    '2026.06.16',
    '2026年6月16日',
    '20260616',
    '16/06/2026',
    '6/16/2026',
    '16 June 2026',
    'Jun 16, 2026',
    '２０２６－０６－１６',
    '2026-06-16T23:30:00+08:00',
  ])('%s is 16 June', (text) => expect(readDate(text)).toEqual({ date: '2026-06-16' }));

  test('one that could be two is refused, with both', () => {
    expect(readDate('01/02/2026')).toEqual({ fault: 'could be 2026-02-01 or 2026-01-02' });
  });

  test.each(['2026-02-30', '2026-13-01', '2026-06', '16 Foo 2026', 'soon'])('%s is refused', (text) =>
    expect(readDate(text)).toHaveProperty('fault'),
  );
});

describe('encodings', () => {
  const decode = (bytes, encoding) => {
    const problems = new Problems();
    return (
      decodeText(inMemory('a.csv', new Uint8Array(bytes)), problems, encoding) ??
      messages(problems, 'error')[0]
    );
  };
  const utf16 = Buffer.from('model,分\r\nA,1', 'utf16le');

  test.each([
    ['UTF-8 with a mark', Buffer.from('\ufeffmodel,分\rA,1')],
    ['UTF-16LE', [0xff, 0xfe, ...utf16]],
    ['UTF-16LE without a mark', utf16],
    ['UTF-16BE', [0xfe, 0xff, ...Buffer.from(utf16).swap16()]],
    ['GBK', Buffer.from('model,\xb7\xd6\nA,1', 'latin1')],
  ])('%s is detected', (_, bytes) => expect(decode(bytes)).toBe('model,分\nA,1'));

  test('UTF-16 with no mark and no Latin letter is detected in either byte order', () => {
    const text = '模型,总分,数学\n甲模型,80.5,70\n乙模型,60,50.5\n丙模型,40,30\n';
    const bytes = Buffer.from(text, 'utf16le');
    expect([decode(bytes), decode(Buffer.from(bytes).swap16())]).toEqual([text, text]);
  });

  test('UTF-8 with one stray zero is not taken for UTF-16', () => {
    const text = '名称\t一级\t最高分\n甲模型0\t0\n乙模型1\t7.5\0';
    expect(decode(Buffer.from(text))).toBe(text);
  });

  test('Windows-1252 is not taken for GBK, though its bytes would pass', () => {
    expect(decode(Buffer.from('M\xfcller,82 \xb1 1,\x80x,\x96x', 'latin1'))).toBe('Müller,82 ± 1,€x,–x');
  });

  const figures = 'a,1.5,2.5\n'.repeat(30_000);

  test.each([
    ['GBK after 300 KB of ASCII', `${figures}\xb7\xd6,1`, `${figures}分,1`],
    ['one GBK word on every line', '\xbf\xaa\xd4\xb4,1\n'.repeat(50), '开源,1\n'.repeat(50)],
    ['Windows-1252 in the last byte', 'model\nCaf\xe9', 'model\nCafé'],
    ['a header that starts as a bitmap does', 'BM25,score\nA,1', 'BM25,score\nA,1'],
  ])('%s is read', (_, bytes, text) => expect(decode(Buffer.from(bytes, 'latin1'))).toBe(text));

  test('another encoding is refused until it is named', () => {
    const cyrillic = [0xec, 0xee, 0xe4, 0xe5, 0xeb, 0xfc, 0x2c, 0xe3, 0xee, 0xe4, 0x0a];
    expect(decode(cyrillic)).toContain('"encoding"');
    expect(decode(cyrillic, 'windows-1251')).toBe('модель,год\n');
  });

  test('one bad byte in UTF-8 is reported by line', () => {
    expect(decode([...Buffer.from('模型,分数\n通义,'), 0xff])).toMatch(/^a.csv:2: /);
  });
});

describe('JSON', () => {
  const parse = (text) => {
    const problems = new Problems();
    return readJson(inMemory('a.json', text), problems) ?? messages(problems, 'error')[0];
  };

  test.each([
    ['{"a": 1,\n"a": 2}', /a.json:2: the key "a" is given twice, first on line 1/],
    ['{"a": 1,\n}', /a.json:2: .*a comma stands before }/],
    ['{"a": 1\n"b": 2}', /a.json:2: .*a comma is missing/],
    ['{“a”: 1}', /straight double quotes/],
    ['[1, 2', /a \[ is not closed/],
    ['['.repeat(100_000), /nested more than 100 levels/],
    ['[}'.repeat(100_000), /not valid JSON/],
  ])('a fault is a sentence with its line (%#)', (text, message) => expect(parse(text)).toMatch(message));

  test('a value is found past strings that hold brackets and quotes', () => {
    const { placeOf } = parse('{"a": "],\\":{",\n "b": [1, {"c": 1},\n  {"c": 2}]}');
    expect(placeOf(['b', 2, 'c'])).toEqual({ file: 'a.json', line: 3, column: 9 });
  });

  test('Python’s NaN is missing', () => expect(parse('[NaN, "NaN"]').value).toEqual([null, 'NaN']));
});
