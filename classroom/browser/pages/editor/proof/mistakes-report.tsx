// Warns a teacher of wrong moves that their experiment would misjudge.
import { ArrowRight, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ToldFinding, MistakesCheck } from '../../../../../levels/mistakes/check.ts';
import { t, words } from '../../../../../text/text.ts';
import type { LessonFile, Path } from '../../../authoring/file.ts';
import { thingsOn } from '../../../authoring/things.ts';
import { rich } from '../../rich.tsx';
import { Action } from '../actions.tsx';
import type { MistakesRequest } from './proof-worker.ts';
import { useEditing } from '../binding.ts';
import { newWorker } from './use-proof.ts';
import { type Message, type Value } from '../../../../../text/message.ts';
import { thing } from '../../../../../levels/mistakes/accounts.ts';
import { HUES } from '../../../../../lab/measuring/quantities.ts';

type Progress = MistakesCheck<ToldFinding> & { of: number };

/** How many findings of each sort are listed. */
const MOST_LISTED = 4;

/**
 * The search for mistakes takes some seconds, so it runs in a worker. The result is null until the worker first
 * reports.
 */
function useMistakes(file: LessonFile): Progress | 'broke' | null {
  const [progress, setProgress] = useState<Progress | 'broke' | null>(null);
  useEffect(() => {
    const worker = newWorker();
    setProgress(null);
    worker.onerror = () => setProgress('broke');
    worker.onmessage = ({ data }: MessageEvent<Progress>) => setProgress(data);
    worker.postMessage({ mistakesIn: file } satisfies MistakesRequest);
    return () => worker.terminate();
  }, [file]);
  return progress;
}

interface FindingsProps {
  findings: readonly ToldFinding[];
  title: string;
  advice: string;
  goTo: (path: Path) => void;
}

function Findings({ findings, title, advice, goTo }: FindingsProps): JSX.Element | null {
  const things = thingsOn(useEditing().file.bench);
  const named = ({ key, values = {} }: Message): Message => ({
    key,
    values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, inPage(name, value)])),
  });
  const inPage = (name: string, value: Value): Value => {
    if (typeof value === 'object') return value.map(named);
    const hue = HUES.find((each) => each === value && ['hue', 'wantedHue'].includes(name));
    const own = things.find(({ id }) => thing(id) === value);
    return hue ? t(`colour.${hue}`) : own ? t('desk.editor.common.quoted', { name: own.name }) : value;
  };
  if (findings.length === 0) return null;
  return (
    <div class="finding">
      <TriangleAlert aria-hidden />
      <div class="stack">
        <h4>{title}</h4>
        <ul class="findings">
          {findings.slice(0, MOST_LISTED).map(({ step, told }, i) => (
            <li key={i}>
              <span>
                {rich(
                  'desk.editor.mistakesReport.finding',
                  { step: <strong>{t('desk.editor.mistakesReport.stepStep', { step })}</strong> },
                  { move: words(named(told.move)), detail: words(named(told.detail)) },
                )}
              </span>
              <Action
                label={t('desk.editor.common.go')}
                spoken={t('desk.editor.mistakesReport.goStep', { step })}
                icon={ArrowRight}
                onClick={() => goTo(['steps', step - 1])}
              />
            </li>
          ))}
          {findings.length > MOST_LISTED && (
            <li>{t('desk.editor.common.andNumberMore', { number: findings.length - MOST_LISTED })}</li>
          )}
        </ul>
        <p class="aside">
          {advice} {t('desk.editor.mistakesReport.youCanSave')}
        </p>
      </div>
    </div>
  );
}

export function MistakesReport({ goTo }: Pick<FindingsProps, 'goTo'>): JSX.Element | null {
  const progress = useMistakes(useEditing().file);
  if (progress === 'broke') return <p class="aside">{t('desk.editor.mistakesReport.mistakesChildMight')}</p>;
  // The count is kept from screen readers, which would read out every change to it.
  if (!progress || progress.tried < progress.of)
    return (
      <p class="aside">
        {t('desk.editor.mistakesReport.nowTryingMistakes')}{' '}
        {progress && (
          <span aria-hidden>
            {t('desk.editor.mistakesReport.progress', { done: progress.tried, total: progress.of })}
          </span>
        )}
      </p>
    );
  const { tried, passedWrongly, unexplained } = progress;
  if (tried === 0) return null;
  const wrong = passedWrongly.length + unexplained.length;
  return (
    <>
      <p>
        {t('desk.editor.mistakesReport.alsoPlayedWrong', { count: tried })}{' '}
        {wrong === 0
          ? t('desk.editor.mistakesReport.judgedEachThem')
          : t('desk.editor.mistakesReport.misjudgedThem', { number: wrong })}
      </p>
      <Findings
        findings={passedWrongly}
        title={t('desk.editor.mistakesReport.childCouldSpoil')}
        advice={t('desk.editor.mistakesReport.giveEachPour')}
        goTo={goTo}
      />
      <Findings
        findings={unexplained}
        title={t('desk.editor.mistakesReport.childCouldGet')}
        advice={t('desk.editor.mistakesReport.goalsSomethingAdded')}
        goTo={goTo}
      />
    </>
  );
}
