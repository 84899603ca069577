import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { recordOf } from '../../../../export/decision-record.ts';
import {
  queryOfRequest,
  readRequest,
  startingWeights,
  type Request,
} from '../../../../routes/choose-state.ts';
import { choose } from '../../../../scoring/choosing.ts';
import { shake, type Steadiness } from '../../../../scoring/weight-sensitivity.ts';
import type { Decision } from '../../../../views/choose.ts';
import { here } from '../../site.ts';
import { Ignored } from '../../widgets/notices.tsx';
import { navigate } from '../navigation.ts';
import type { PageProps } from '../page.tsx';
import { WishForm } from './form.tsx';
import { Record } from './record.tsx';
import { Result } from './result.tsx';

/** Milliseconds without a change before the weights are shaken and the record is written again. */
const REST = 120;

/** The decision as of the last rest, so that a keystroke redraws only the top of the ranking. */
function useSettled(decision: Decision): { decision: Decision; steadiness?: Steadiness } {
  const [settled, setSettled] = useState<{ decision: Decision; steadiness?: Steadiness }>({ decision });
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ decision, steadiness: shake(decision.choice) }), REST);
    return () => clearTimeout(timer);
  }, [decision]);
  return settled;
}

export function ChoosePage({ t, settings, release, chosen, query, own }: PageProps) {
  const { asked, ignored, decision } = useMemo(() => {
    const { request: asked, ignored } = readRequest(query, release);
    const request = asked.weights.length > 0 ? asked : { ...asked, weights: startingWeights(release) };
    const decision: Decision = { release, request, choice: choose(release, request), labels: settings, t };
    return { asked, ignored, decision };
  }, [query, release]);
  const settled = useSettled(decision);
  const change = (changes: Partial<Request>, replace?: boolean) =>
    navigate(queryOfRequest({ ...asked, ...changes }, chosen.named ? chosen.id : undefined), replace);
  const provenance = { settings, facts: release, root: (settings.origin || location.origin) + here.root };
  const latest = useRef(decision);
  latest.current = decision;
  const record = useMemo(
    () =>
      settled.decision.choice.counted.length > 0 && (
        <Record
          t={t}
          record={recordOf(settled.decision, settled.steadiness, provenance)}
          complete={() => recordOf(latest.current, shake(latest.current.choice), provenance)}
        />
      ),
    [settled],
  );
  return (
    <>
      <Ignored t={t} what={[...chosen.ignored, ...ignored]} />
      <div class="choosing unprinted">
        <WishForm decision={decision} starting={asked.weights.length === 0} change={change} />
        <Result
          decision={decision}
          steadiness={settled.decision === decision ? settled.steadiness : undefined}
          own={own}
        />
      </div>
      {record}
    </>
  );
}
