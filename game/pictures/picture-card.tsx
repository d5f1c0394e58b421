// The instruction of a lesson that needs no reading. Its pictures are buttons, a hand points to the next one, and the words
// are spoken.
import './picture-card.css';
import { Check, Pointer, Speech, Undo2, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Lesson } from '../../levels/schema/lesson.ts';
import { labelOf, t, words } from '../../text/text.ts';
import { hushSpeech, speak, voice } from '../access/speech.ts';
import type { PlayProps } from '../bench-screen/play-props.ts';
import { Status, StepHeading } from '../bench-screen/status.tsx';
import { instructionOf } from '../play/hud.ts';
import { settings } from '../storage/settings.ts';
import { movesFor } from './moves.ts';
import { Picture } from './picture.tsx';
import { troubleIn } from './trouble.ts';
import { Spoken } from '../access/spoken.tsx';
import { choicesInWords } from '../access/choice-words.ts';

interface PictureButtonProps {
  label: string;
  pointed?: boolean;
  mark?: 'done' | 'wrong';
  disabled?: boolean;
  /** It leads on from the finish, so it takes the focus and is no step of the lesson. */
  leadsOn?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function PictureButton({
  label,
  pointed,
  mark,
  disabled,
  leadsOn,
  onClick,
  children,
}: PictureButtonProps): JSX.Element {
  const Mark = mark === 'done' ? Check : X;
  return (
    <button
      type="button"
      class={`picture-button ${mark ?? ''}`}
      aria-label={label}
      aria-current={pointed && !leadsOn ? 'step' : undefined}
      disabled={disabled}
      autofocus={leadsOn}
      onClick={onClick}
    >
      {children}
      {mark && <Mark class="mark" aria-hidden />}
      {pointed && <Pointer class="pointing" aria-hidden />}
    </button>
  );
}

/** A press on any of them does the next thing, so that no order of presses is wrong. */
function Moves({
  play: { session },
  hud,
  pictures,
}: PlayProps & { pictures: readonly string[] }): JSX.Element {
  const { lab, lesson } = session.shown;
  const moves = movesFor(pictures, lab);
  const next = moves.find(({ done }) => !done);
  return (
    <div class="moves" role="group">
      {moves.map((move, i) => {
        const item = lab.item(move.picture);
        const label = item
          ? labelOf(item)
          : t(move.picture === 'pour' ? 'pictures.pourAll' : 'pictures.swirl');
        return (
          <PictureButton
            key={i}
            label={label}
            pointed={move === next}
            mark={move.done ? 'done' : undefined}
            disabled={hud.show !== null}
            onClick={() => next && session.send(next.command)}
          >
            <Picture name={move.picture} lesson={lesson} />
          </PictureButton>
        );
      })}
    </div>
  );
}

interface ChoicesProps extends PlayProps {
  choices: readonly { text: string; picture?: string }[];
  lesson: Lesson;
}

function Choices({ play: { session }, hud, choices, lesson }: ChoicesProps): JSX.Element {
  const [tried, setTried] = useState<number[]>([]);
  const answer = (value: number): void => {
    setTried([...tried, value]);
    session.send({ type: 'answer', value });
  };
  return (
    <div class="moves choosing" role="group">
      {choices.map(({ text, picture }, i) => (
        <PictureButton
          key={i}
          label={words(text)}
          pointed={i === hud.suggested}
          mark={tried.includes(i) ? 'wrong' : undefined}
          disabled={hud.show !== null}
          onClick={() => answer(i)}
        >
          {picture ? <Picture name={picture} lesson={lesson} /> : words(text)}
        </PictureButton>
      ))}
    </div>
  );
}

export function PictureCard(props: PlayProps): JSX.Element {
  const { play, hud } = props;
  const { session, controls } = play;
  const { lesson } = session.shown;
  const { pictures = [], question } = lesson.steps.at(hud.step) ?? {};
  const say = words(hud.say ?? lesson.learned ?? '');
  const choices = question && 'choices' in question ? question.choices.map(({ text }) => text) : [];
  const trouble = troubleIn(session);
  const praise = hud.feedback?.good ? hud.feedback.text : hud.prediction;

  // One who cannot read needs the words spoken, and need not have found the setting for that.
  useEffect(() => {
    if (settings.peek().sound && !hud.paused)
      speak(trouble ?? [praise, hud.solved ? say : instructionOf(session)].join(' '));
  }, [hud.step, trouble, hud.mistakes, settings.value.sound]);
  useEffect(() => hushSpeech, []);

  // A glass that is still in the hand would hide what the question is about.
  const [clearedAt, setClearedAt] = useState(-1);
  useEffect(() => {
    if (!question || clearedAt === hud.step || hud.held?.tipped || hud.show || hud.paused) return;
    if (hud.held) controls.putDown();
    setClearedAt(hud.step);
  });

  return (
    <section class="step card picture-card" style={{ visibility: hud.solved && !hud.show ? 'hidden' : '' }}>
      <header>
        <Status {...props} />
      </header>
      <StepHeading {...props} />
      <div class="pictures">
        {voice() && (
          <button
            type="button"
            class="speaker"
            aria-label={t('access.read')}
            onClick={() => speak(trouble ?? instructionOf(session))}
          >
            <Speech aria-hidden />
          </button>
        )}
        {hud.feedback?.slip ? (
          <div class="moves">
            <PictureButton label={t('feedback.goBack')} pointed onClick={() => controls.undo()}>
              <Undo2 class="picture sign" aria-hidden />
            </PictureButton>
          </div>
        ) : question && 'choices' in question ? (
          <>
            <div class="asking">
              {pictures.map((name, i) => (
                <Picture key={i} name={name} lesson={lesson} />
              ))}
            </div>
            <Choices key={hud.step} {...props} choices={question.choices} lesson={lesson} />
          </>
        ) : (
          <Moves {...props} pictures={pictures} />
        )}
      </div>
      <div class="caption">
        {praise && <Spoken class="unseen" text={praise} />}
        <Spoken
          key={`say ${hud.step}`}
          class="say"
          text={[say, ...choicesInWords(choices)].join('\n')}
          quiet={hud.solved && !hud.show}
        >
          {say}
        </Spoken>
        {trouble && <Spoken key={`reply ${hud.mistakes}`} class="feedback" text={trouble} />}
      </div>
    </section>
  );
}
