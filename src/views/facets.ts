import type { Segment, Settings } from '../../schemas/board.ts';
import type { Translator } from '../i18n/translator.ts';
import { byCodeUnit } from '../scoring/figure.ts';
import { inSegment } from '../scoring/segments.ts';
import { organizationOf, type Labels, type TableRow } from './table.ts';

export interface FacetOption {
  /** Stands in the URL. */
  value: string;
  label: string;
  /**
   * Whether the row passes, or the name of what would have to be known to tell. Verdicts are reused between
   * tables, so it may look only at the model and at whether the row is self-reported.
   */
  test(row: TableRow): boolean | string;
}

/** One drop-down filter of a table. */
export interface Facet {
  /** Its URL parameter. */
  key: string;
  label: string;
  options: FacetOption[];
}

const SIZES = [3, 10, 35, 80];

function byValue(
  key: string,
  label: string,
  field: string,
  rows: TableRow[],
  read: (row: TableRow) => string | undefined,
  name = (value: string) => value,
): Facet {
  const values = [...new Set(rows.map(read))].filter((value) => value !== undefined);
  const options = values.map((value) => ({
    value,
    label: name(value),
    test: (row: TableRow) => (read(row) === undefined ? field : read(row) === value),
  }));
  return {
    key,
    label,
    options: options.sort((a, b) => byCodeUnit(a.label.toLowerCase(), b.label.toLowerCase())),
  };
}

function bySegment(value: string, label: string, segment: Omit<Segment, 'id'>, t: Translator): FacetOption {
  return {
    value,
    label,
    test({ model }) {
      const verdict = inSegment(model, segment);
      return typeof verdict === 'boolean' ? verdict : t(`field.${verdict.unknown}`);
    },
  };
}

/** The filters that can tell these rows apart. */
export function facetsOf(
  rows: TableRow[],
  settings: Labels & Pick<Settings, 'segments'>,
  t: Translator,
): Facet[] {
  const extended = rows.filter(({ model }) => model.extra);
  const extras = [...new Set(extended.flatMap(({ model }) => Object.keys(model.extra ?? {})))].sort(
    byCodeUnit,
  );
  const sized = rows.some(({ model }) => model.parameters !== undefined);
  const reported = (row: TableRow) => (row.selfReported ? 'self' : 'board');
  const facets: Facet[] = [
    byValue(
      'organization',
      t('column.organization'),
      t('field.organization'),
      rows,
      ({ model }) => model.organization,
      (organization) => organizationOf({ organization }, settings, t) ?? organization,
    ),
    byValue(
      'access',
      t('column.access'),
      t('field.access'),
      rows,
      ({ model }) => model.access,
      (access) => t(access === 'open' ? 'access.open' : 'access.commercial'),
    ),
    {
      key: 'segment',
      label: t('filter.segment'),
      options: settings.segments.map((segment) =>
        bySegment(segment.id, t.text(segment.title ?? segment.id), segment, t),
      ),
    },
    {
      key: 'size',
      label: t('filter.size'),
      options: (sized ? SIZES : []).map((max) =>
        bySegment(String(max), t('filter.upTo', { size: max }), { parameters: { max } }, t),
      ),
    },
    byValue(
      'reasoning',
      t('column.reasoning'),
      t('field.reasoning'),
      rows,
      ({ model }) => model.reasoning?.toString(),
      (value) => t(value === 'true' ? 'value.yes' : 'value.no'),
    ),
    ...extras.map((key) => byValue(key, key.slice(2), key.slice(2), rows, ({ model }) => model.extra?.[key])),
    byValue('reported', t('filter.reported'), '', rows, reported, (value) =>
      t(value === 'self' ? 'filter.selfOnly' : 'filter.verified'),
    ),
  ];
  return facets.filter(({ options }) => options.some(({ test }) => rows.some((row) => test(row) !== true)));
}
