import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { recordOf } from '../../../../export/decision-record.ts';
import {
  chooseQuery,
  readChooseState,
  startingWeights,
  type ChooseState,
} from '../../../../routes/choose-state.ts';
import { choose } from '../../../../scoring/choosing.ts';
import { weightSensitivity, type Sensitivity } from '../../../../scoring/weight-sensitivity.ts';
import type { Decision } from '../../../../views/choose.ts';
import { here } from '../../site.ts';
import { Ignored } from '../../widgets/notices.tsx';
import { navigate } from '../navigation.ts';
import type { PageProps } from '../page.tsx';
import { PreferencesForm } from './form.tsx';
import { Record } from './record.tsx';
import { Result } from './result.tsx';

/** Milliseconds without a change before the weights are varied and the record is written again. */
const REST = 120;

/** The decision as of the last rest, so that a keystroke redraws only the top of the ranking. */
function useDebounced(decision: Decision): { decision: Decision; sensitivity?: Sensitivity } {
  const [debounced, setDebounced] = useState<{ decision: Decision; sensitivity?: Sensitivity }>({ decision });
  useEffect(() => {
    const timer = setTimeout(
      () => setDebounced({ decision, sensitivity: weightSensitivity(decision.choice) }),
      REST,
    );
    return () => clearTimeout(timer);
  }, [decision]);
  return debounced;
}

export function ChoosePage({ t, settings, release, chosen, query, own }: PageProps) {
  const { asked, ignored, decision } = useMemo(() => {
    const { request: asked, ignored } = readChooseState(query, release);
    const request = asked.weights.length > 0 ? asked : { ...asked, weights: startingWeights(release) };
    const decision: Decision = { release, request, choice: choose(release, request), labels: settings, t };
    return { asked, ignored, decision };
  }, [query, release]);
  const debounced = useDebounced(decision);
  const change = (changes: Partial<ChooseState>, replace?: boolean) =>
    navigate(chooseQuery({ ...asked, ...changes }, chosen.named ? chosen.id : undefined), replace);
  const provenance = { settings, facts: release, root: (settings.origin || location.origin) + here.root };
  const latest = useRef(decision);
  latest.current = decision;
  const record = useMemo(
    () =>
      debounced.decision.choice.counted.length > 0 && (
        <Record
          t={t}
          record={recordOf(debounced.decision, debounced.sensitivity, provenance)}
          complete={() => recordOf(latest.current, weightSensitivity(latest.current.choice), provenance)}
        />
      ),
    [debounced],
  );
  return (
    <>
      <Ignored t={t} what={[...chosen.ignored, ...ignored]} />
      <div class="choosing unprinted">
        <PreferencesForm decision={decision} starting={asked.weights.length === 0} change={change} />
        <Result
          decision={decision}
          sensitivity={debounced.decision === decision ? debounced.sensitivity : undefined}
          own={own}
        />
      </div>
      {record}
    </>
  );
}
