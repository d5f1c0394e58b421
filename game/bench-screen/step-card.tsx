import './step-card.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Question } from '../../levels/schema/questions.ts';
import { hushSpeech, readAloud } from '../access/speech.ts';
import { instructionOf } from '../play/hud.ts';
import type { Session } from '../play/session.ts';
import { t, words } from '../../text/text.ts';
import { Evidence } from './evidence.tsx';
import { helpersFor } from './game-tools.tsx';
import { Status, StepHeading } from './status.tsx';
import type { PlayProps } from './play-props.ts';
import { later } from '../later.tsx';
import { Spoken } from '../access/spoken.tsx';
import { choicesInWords } from '../access/choice-words.ts';

const NumberAnswer = later(async () => (await import('./number-answer.tsx')).NumberAnswer);

/** The one instruction that matters now, with its question, hint and feedback. */
export function StepCard(props: PlayProps): JSX.Element {
  const { app, hud, layout } = props;
  const { session } = props.play;
  const { steps, learned } = session.shown.lesson;
  const { step } = session.shown.judge;
  const run = hud.work?.run;
  // The steps of an investigation's runs are all within one step of its lesson.
  const place = `${hud.step} ${run?.number} ${run?.step}`;
  const hint = step?.hints[hud.hintsShown - 1];
  const spill =
    hud.puddles && !hud.show
      ? {
          text: t(
            session.lab.hasChemistry && steps.length > 0 ? 'feedback.hazardousPuddle' : 'feedback.puddle',
          ),
          good: false,
        }
      : null;
  const feedback = hud.feedback ?? (hint ? null : spill);
  const slipped = hud.feedback?.slip === true;
  const say = words(hud.say ?? learned ?? '') || t('finish.title');
  const question = step?.question;
  const choices =
    question && 'choices' in question ? question.choices.map(({ text }) => text) : run?.reading?.choices;
  // The workbook and the finish say their own words, and steps that the lab hurries through are not for the learner.
  const isToldElsewhere = !hud.show && (hud.solved || (hud.work ? (run?.hurrying ?? true) : false));
  // A new step is read whole; within one, only what is new.
  const read = useRef('');
  useEffect(() => {
    const news = feedback?.text ?? (hint && words(hint));
    if (!hud.paused && (read.current !== place || news))
      readAloud(read.current === place ? (news ?? '') : instructionOf(session));
    read.current = place;
  }, [place, hint, feedback?.text, hud.mistakes]);
  useEffect(() => hushSpeech, []);
  // On a small screen, the last step's answers or messages may have been scrolled to.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => void card.current?.parentElement?.scrollTo(0, 0), [place]);
  useEffect(
    () =>
      void card.current
        ?.querySelector('.step-words > .feedback:last-child')
        ?.scrollIntoView({ block: 'nearest' }),
    [hint, feedback?.text, hud.mistakes],
  );
  return (
    <section ref={card} class="step card" style={{ visibility: hud.solved && !hud.show ? 'hidden' : '' }}>
      <header>
        <Status {...props} />
        {layout.shape === 'roomy' && <span class="helpers">{Object.values(helpersFor(props, 'link'))}</span>}
      </header>
      <StepHeading {...props} />
      <div class="step-words">
        {hud.prediction && !slipped && !feedback?.good && (
          <Spoken class="feedback good" text={hud.prediction} />
        )}
        {feedback?.good && <Spoken class="feedback good" text={feedback.text} />}
        <Spoken
          key={`say ${place}`}
          class="say"
          text={[say, ...choicesInWords(choices)].join('\n')}
          quiet={isToldElsewhere}
        >
          {say}
        </Spoken>
        {step?.question && !slipped && <Evidence app={app} session={session} question={step.question} />}
        {step?.question && !slipped && (
          <Answers
            key={hud.step}
            question={step.question}
            session={session}
            disabled={hud.show !== null}
            suggested={hud.suggested}
          />
        )}
        {run?.reading?.choices && (
          <Choices
            key={place}
            choices={run.reading.choices}
            disabled={hud.show !== null}
            onChoose={(value) => session.send({ type: 'record', value })}
          />
        )}
        {run?.hurrying && <Spoken class="feedback hint" text={t('investigation.hurrying')} />}
        {hint && !slipped && <Spoken class="feedback hint" text={words(hint)} />}
        {feedback && !feedback.good && (
          <Spoken key={`reply ${hud.mistakes}`} class="feedback" text={feedback.text} />
        )}
      </div>
    </section>
  );
}

interface AnswersProps {
  question: Question;
  session: Session;
  disabled: boolean;
  suggested: number | null;
}

interface ChoicesProps extends Pick<AnswersProps, 'disabled'> {
  choices: readonly string[];
  suggested?: number | null;
  onChoose: (index: number) => void;
}

function Choices({ choices, disabled, suggested, onChoose }: ChoicesProps): JSX.Element {
  const [tried, setTried] = useState<number[]>([]);
  return (
    <div class="choices">
      {choices.map((text, i) => (
        <button
          key={i}
          class={i === suggested ? 'primary' : tried.includes(i) ? 'tried' : ''}
          disabled={disabled}
          onClick={() => (setTried([...tried, i]), onChoose(i))}
        >
          {words(text)}
        </button>
      ))}
    </div>
  );
}

function Answers({ question, session, ...state }: AnswersProps): JSX.Element {
  const answer = (value: number): void => session.send({ type: 'answer', value });
  if ('choices' in question)
    return <Choices {...state} choices={question.choices.map(({ text }) => text)} onChoose={answer} />;
  return <NumberAnswer {...state} question={question} onAnswer={answer} />;
}
