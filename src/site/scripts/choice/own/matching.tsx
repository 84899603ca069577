import { useMemo, useState } from 'preact/hooks';
import { formatFigure, formatPlain } from '../../../../i18n/numbers.ts';
import type { Translator } from '../../../../i18n/translator.ts';
import {
  judgeColumns,
  measuresOtherwise,
  needsScale,
  ownColumns,
  scorableDimensions,
} from '../../../../import/own-columns.ts';
import type { Judged, OwnColumn, Scaling } from '../../../../import/own-columns.ts';
import type { Reading } from '../../../../import/reading.ts';
import type { Dimension } from '../../../../scoring/outline.ts';
import type { OwnModel } from '../../../../scoring/own-model.ts';
import type { Release } from '../../../../scoring/release.ts';
import { describeScale } from '../../../../views/rules.ts';
import { moneyUnit, type Labels } from '../../../../views/table.ts';
import { Named } from '../../widgets/named.tsx';
import { Framed } from '../parts.tsx';

const SCALINGS: Scaling[] = ['same', 'up', 'down'];
/** Beyond this many options in all, a menu is filled only once it is used. */
const OPTIONS = 10_000;

interface Props {
  t: Translator;
  labels: Labels;
  release: Release;
  reading: Reading;
  onConfirm(own: OwnModel): void;
  onCancel(): void;
}

interface RowProps extends Pick<Props, 't' | 'release'> {
  column: OwnColumn;
  judged: Judged;
  dimensions: Dimension[];
  eager: boolean;
  onDimension(dimension: Dimension | undefined): void;
  onScaling(scaling: Scaling | undefined): void;
}

function Row({
  t,
  release,
  column,
  judged: { score, fault },
  dimensions,
  eager,
  onDimension,
  onScaling,
}: RowProps) {
  const { row, dimension, scaling } = column;
  const [used, setUsed] = useState(eager);
  const title = ({ title: own, parent }: Dimension) =>
    parent?.parent ? t('parenthesis', { text: t.text(own), note: t.text(parent.title) }) : t.text(own);
  const asks = needsScale(column, release);
  return (
    <tr>
      <th scope="row">
        <Named t={t} name={row.dimension} />{' '}
        <small>{row.score === undefined ? `${row.correct} / ${row.n ?? '?'}` : formatPlain(row.score)}</small>
      </th>
      <td class="words">
        <select
          aria-label={t('own.dimensionOf', { column: row.dimension })}
          value={dimension?.id ?? ''}
          onFocus={() => setUsed(true)}
          onPointerDown={() => setUsed(true)}
          onChange={({ currentTarget }) => onDimension(release.outline.byId.get(currentTarget.value))}
        >
          <option value="">{t('own.skip')}</option>
          {dimensions.map(
            (each) => (used || each === dimension) && <option value={each.id}>{title(each)}</option>,
          )}
        </select>
      </td>
      <td class="words">
        {dimension && row.score !== undefined && (
          <select
            aria-label={t('own.scaleOf', { column: row.dimension })}
            value={scaling ?? (asks ? '' : 'same')}
            onChange={({ currentTarget }) => onScaling(SCALINGS.find((each) => each === currentTarget.value))}
          >
            {asks && <option value="">{t('own.scale.ask')}</option>}
            {SCALINGS.map((each) => (
              <option value={each}>{t(`own.scale.${each}`)}</option>
            ))}
          </select>
        )}
      </td>
      <td class={fault ? 'words caution' : 'words'}>
        {dimension && score && <b>{formatFigure(score.score, dimension.metric.decimals)}</b>}
        {dimension && score && dimension.metric.better === 'lower' && <small> {t('column.lower')}</small>}
        {dimension && fault && t(`own.fault.${fault}`, { range: describeScale(dimension.metric, t) })}
        {dimension && score && measuresOtherwise(column) && (
          <small class="caution">
            {' '}
            {t('own.otherMetric', { file: column.measure ?? '', board: t.text(dimension.metric.name ?? '') })}
          </small>
        )}
      </td>
    </tr>
  );
}

function Columns({ t, labels, release, reading, model, onConfirm, onCancel }: Props & { model: string }) {
  const [columns, setColumns] = useState(() => ownColumns(reading, model, release));
  const [name, setName] = useState(model);
  const [withCosts, setWithCosts] = useState(false);
  const [withPrice, setWithPrice] = useState(false);
  const { access, price, parameters } = reading.models.find((row) => row.name === model) ?? {};
  const dimensions = useMemo(() => scorableDimensions(release), [release]);
  const judged = judgeColumns(columns, release);
  const faults = judged.filter(({ fault }) => fault).length;
  const scores = columns.flatMap(({ dimension }, index): OwnModel['scores'] => {
    const score = judged[index]?.score;
    return dimension && score ? [[dimension.id, { ...score, cost: withCosts ? score.cost : undefined }]] : [];
  });
  const unit = columns.some(({ row }) => row.cost !== undefined) && moneyUnit(labels, 'unit', t);
  const priceUnit = price !== undefined && moneyUnit(labels, 'priceUnit', t);
  // A board that names no currency has no unit to confirm.
  const facts = { access, parameters, price: withPrice || !priceUnit ? price : undefined };
  // One answer serves for every column that waits for one; each can still be changed.
  const scale = (column: OwnColumn, scaling: Scaling | undefined) =>
    setColumns(
      columns.map((each, index) =>
        each === column || (judged[index]?.fault === 'scale' && needsScale(column, release))
          ? { ...each, scaling }
          : each,
      ),
    );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onConfirm({ name: name.trim() || model, release: release.id, scores, facts });
      }}
    >
      <p>
        <label>
          {t('own.name')}{' '}
          <input
            type="text"
            autocomplete="off"
            maxLength={120}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
      </p>
      <Framed label={t('own.file')}>
        <thead>
          <tr>
            {(['own.column', 'kind.dimension', 'rule.scale', 'own.placedAs'] as const).map((key) => (
              <th scope="col" class="words">
                {t(key)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {columns.map((column, index) => (
            <Row
              {...{ t, release, column, dimensions }}
              judged={judged[index] ?? {}}
              eager={columns.length * dimensions.length <= OPTIONS}
              onDimension={(dimension) =>
                setColumns(columns.with(index, { ...column, dimension, scaling: undefined }))
              }
              onScaling={(scaling) => scale(column, scaling)}
            />
          ))}
        </tbody>
      </Framed>
      {unit && (
        <label class="tick">
          <input type="checkbox" checked={withCosts} onChange={() => setWithCosts(!withCosts)} />
          {t('own.costs', { unit })}
        </label>
      )}
      {priceUnit && (
        <label class="tick">
          <input type="checkbox" checked={withPrice} onChange={() => setWithPrice(!withPrice)} />
          {t('own.price', { price: formatPlain(price), unit: priceUnit })}
        </label>
      )}
      <p class="status spaced" role="status">
        {t.sentences([
          t('own.matched', {
            count: columns.filter(({ dimension }) => dimension).length,
            total: columns.length,
          }),
          faults > 0 && t('own.faults', { count: faults }),
        ])}
      </p>
      <p class="choices">
        <button class="button primary" disabled={faults > 0 || scores.length === 0}>
          {t('own.confirm')}
        </button>
        <button type="button" class="button" onClick={onCancel}>
          {t('own.cancel')}
        </button>
      </p>
    </form>
  );
}

/** Lets the reader say which model of the file is theirs, and what each of its figures is. */
export function Matching(props: Props) {
  const { t, release, reading } = props;
  const models = useMemo(() => [...new Set(reading.scores.map(({ model }) => model))], [reading]);
  const [model, setModel] = useState(models.find((name) => !release.models.has(name)) ?? models[0] ?? '');
  return (
    <>
      {models.length > 1 && (
        <p>
          <label>
            {t('own.which')}{' '}
            <select value={model} onChange={({ currentTarget }) => setModel(currentTarget.value)}>
              {models.map((name) => (
                <option value={name}>{name}</option>
              ))}
            </select>
          </label>
        </p>
      )}
      <Columns key={model} {...props} model={model} />
    </>
  );
}
