// An attempt's answers, mistakes, notebook and replay. Nothing here runs the model again.
import { Check, Lightbulb, Minus, RefreshCw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readEvents } from '../../../../events/log.ts';
import { WriteUp } from '../../../../game/investigation/write-up.tsx';
import { translateData } from '../../../../game/lesson-files.ts';
import type { Mistake } from '../../../../levels/judge/judge.ts';
import type { Lesson } from '../../../../levels/schema/lesson.ts';
import { readRecording, type Recording } from '../../../../levels/recording/recording.ts';
import type { AttemptDetail } from '../../../shared/api.ts';
import { ask } from '../client.ts';
import { Loaded, useLoad } from '../loading.tsx';
import { Problem } from '../../../../ui/controls/problem.tsx';
import { meetLesson, storedWords, t, words } from '../../../../text/text.ts';
import { AsyncButton } from '../async-button.tsx';
import { Section } from '../layout.tsx';
import { assistsInWords } from '../lessons/assists.tsx';
import { listOf } from '../wording.ts';
import { answersOf, type Asked, mistakeInWords } from './attempt-words.ts';
import { Notebook } from './notebook.tsx';

const MARKS = {
  true: { icon: Check, name: 'desk.results.work.right', look: 'is-right' },
  false: { icon: X, name: 'desk.results.work.wrong', look: 'is-wrong' },
  null: { icon: Lightbulb, name: 'desk.results.work.prediction', look: 'is-open' },
} as const;

/** `shown` is the steps that "Show me" had played for the child. */
export function AttemptWork({
  detail,
  name,
  shown,
}: {
  detail: AttemptDetail;
  /** The child's. */
  name: string | undefined;
  shown: readonly number[];
}): JSX.Element {
  const { id, learnerId, hasRecording, finished, verdict } = detail;
  // The recording is fetched again only when asked for, or at the finish, so that a replay is not restarted while
  // it is being watched.
  const [fetches, setFetches] = useState(0);
  const { value: recording, problem } = useLoad(
    `${id} ${hasRecording}`,
    async () => {
      await translateData(detail);
      if (!hasRecording) return null;
      const fetched = readRecording(await ask('recording', { learnerId, attempt: id }));
      await translateData(meetLesson(fetched.lesson));
      return fetched;
    },
    fetches + Number(finished),
  );
  const lesson = recording?.lesson;
  const events = readEvents(detail.events);
  const mistakes = events.flatMap((event) => (event.type === 'attempt-progress' && event.mistake) || []);
  const assists = assistsInWords(
    events.reduce((all, event) => ({ ...all, ...('assists' in event && event.assists) }), {}),
  );
  const asked = answersOf(verdict?.answers ?? [], mistakes, lesson);
  const isPartial = recording && !recording.verdict.solved;
  const report = verdict?.investigation?.report;
  return (
    <>
      {assists && <p class="soft">{t('desk.results.work.assists', { assists })}</p>}
      {report && (
        <Section title={t('desk.results.work.writeUp')}>
          <WriteUp report={report} verdict={verdict} name={name} at={detail.lastActive} />
        </Section>
      )}
      <Section
        title={t('desk.results.work.replay')}
        print={false}
        tools={
          isPartial && (
            <AsyncButton
              icon={RefreshCw}
              label={t('desk.results.work.latest')}
              onPress={() => setFetches(fetches + 1)}
            />
          )
        }
      >
        <Problem text={problem && t('desk.results.work.noReplay', { problem })} />
        {recording ? (
          <Replay key={recording.ticks} recording={recording} />
        ) : (
          !problem && (
            <p class="soft">{hasRecording ? t('desk.common.loading') : t('desk.results.work.notArrived')}</p>
          )
        )}
      </Section>
      {asked.length > 0 && <Answers asked={asked} shown={shown} />}
      <Mistakes mistakes={mistakes} lesson={lesson} />
      {finished && lesson && lesson.stars.length > 0 && (
        <StarsEarned lesson={lesson} earned={verdict?.earned ?? []} />
      )}
      {recording && !lesson?.investigation && <Notebook recording={recording} />}
    </>
  );
}

function Replay({ recording }: { recording: Recording }): JSX.Element {
  const viewer = useLoad('viewer', () => import('../../../../game/replay/replay-viewer.tsx'));
  return <Loaded from={viewer}>{({ ReplayViewer }) => <ReplayViewer recording={recording} />}</Loaded>;
}

function Answers({ asked, shown }: { asked: readonly Asked[]; shown: readonly number[] }): JSX.Element {
  return (
    <Section title={t('desk.results.work.answers')}>
      <ul class="list">
        {asked.map(({ step, question, tries }) => (
          <li key={step}>
            <div>
              <p>{question}</p>
              {shown.includes(step) && <small>{t('desk.results.work.watched')}</small>}
              <ol class="row">
                {tries.map(({ answer, correct }, i) => {
                  const { icon: Icon, name, look } = MARKS[`${correct}`];
                  return (
                    <li key={i} class={`try ${look}`}>
                      <Icon aria-hidden />
                      <strong>{answer}</strong>
                      <small>{t(name)}</small>
                    </li>
                  );
                })}
              </ol>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Mistakes({ mistakes, lesson }: { mistakes: readonly Mistake[]; lesson?: Lesson }): JSX.Element {
  return (
    <Section title={t('desk.results.work.mistakes')}>
      {mistakes.length === 0 && <p class="soft">{t('desk.results.work.noMistakes')}</p>}
      <ol class="list">
        {mistakes.map((mistake, i) => (
          <li key={i}>
            <div>
              <small>
                {t('desk.results.work.step', { step: mistake.step + 1, say: storedWords(mistake.say) })}
              </small>
              <p>{mistakeInWords(mistake, lesson)}</p>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function StarsEarned({ lesson, earned }: { lesson: Lesson; earned: readonly boolean[] }): JSX.Element {
  return (
    <Section title={t('desk.results.work.stars')}>
      {lesson.stars.length === 1 && <p class="soft">{t('desk.results.work.otherStar')}</p>}
      <ul class="list">
        {lesson.stars.map(({ say, goals, firstTry, skills }, i) => (
          <li key={i}>
            <div>
              <p>{words(say)}</p>
              <small>
                {t('desk.results.work.starFor', {
                  reasons: listOf(
                    [
                      firstTry && t('desk.results.work.understanding'),
                      goals.length > 0 && t('desk.results.work.bench'),
                      skills && t('desk.results.work.skills'),
                    ].filter((reason) => typeof reason === 'string'),
                  ),
                })}
              </small>
            </div>
            <span class={earned[i] ? 'status is-done' : 'status'}>
              {earned[i] ? <Check aria-hidden /> : <Minus aria-hidden />}
              {earned[i] ? t('desk.results.work.earned') : t('desk.results.work.notEarned')}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
