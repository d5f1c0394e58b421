// The workbook: one page for each thing that is done on paper.
import './workbook.css';
import { FlaskConical, HandHelping, Lightbulb, Speech, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { InvestigationJudge } from '../../levels/investigation/judge.ts';
import type { TaskView } from '../../levels/investigation/view.ts';
import type { Command } from '../../levels/schema/commands.ts';
import { t, words } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { speak, voice } from '../access/speech.ts';
import type { PlayProps } from '../bench-screen/play-props.ts';
import { HandTool } from '../learner/hand-tool.tsx';
import { needsHands } from '../offers/investigation.ts';
import { type Hud, hudOf, instructionOf } from '../play/hud.ts';
import { CalculatePage, QuestionPage, WritePage } from './answer-pages.tsx';
import { Findings } from './findings.tsx';
import { GraphPage } from './graph-page.tsx';
import { PAGE_ICONS } from './page-icons.ts';
import type { PageProps } from './page-props.ts';
import { PlanPage } from './plan-page.tsx';
import { Reply } from './reply.tsx';
import { StartPage } from './start-page.tsx';
import { TablePage } from './table-pages.tsx';
import { Spoken } from '../access/spoken.tsx';

type Props = PlayProps & { judge: InvestigationJudge; onClose: () => void };

function Page({ judge, ...page }: Omit<PageProps<'run'>, 'task'> & Pick<Props, 'judge'>): JSX.Element {
  const { task } = page.view;
  const { question } = judge;
  switch (task.type) {
    case 'start':
      return <StartPage {...page} task={task} stages={judge.workbook.stages} />;
    case 'plan':
      return <PlanPage {...page} task={task} />;
    case 'run':
      return <Findings view={page.view} />;
    case 'results':
    case 'table':
      return <TablePage {...page} task={task} />;
    case 'graph':
      return <GraphPage {...page} task={task} />;
    case 'calculate':
      return <CalculatePage {...page} task={task} />;
    case 'question':
      return (
        <QuestionPage
          {...page}
          task={task}
          choices={question && 'choices' in question ? question.choices.map(({ text }) => text) : []}
        />
      );
    case 'write':
      return <WritePage {...page} task={task} />;
  }
}

/** Gives the standing as it is after the latest press, without waiting for the bench's next frame. */
export function useSession({ play: { session } }: PlayProps): [Hud, (command: Command) => void] {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  const send = (command: Command): void => {
    session.send(command);
    redraw(undefined);
  };
  return [hudOf(session), send];
}

/** Names what the learner has to do now, down to one cell or one part of a graph. */
function askedIn(task: TaskView): string {
  if (task.type === 'graph') return `${task.phase} ${task.line}`;
  return 'cell' in task ? JSON.stringify(task.cell) : '';
}

/** A page starts at its top, unless its graph and the buttons that draw on it then do not fit on the screen together. */
function showStart(page: HTMLDialogElement): void {
  page.scrollTo(0, 0);
  const tools = page.querySelector('.drawing-tools')?.getBoundingClientRect();
  if (tools && tools.bottom > page.getBoundingClientRect().bottom)
    page.querySelector('.ask')?.scrollIntoView({ block: 'start' });
}

export function WorkbookDialog(props: Props): JSX.Element {
  const { app, play, judge, onClose } = props;
  const [hud, send] = useSession(props);
  const view = judge.view();
  const { task, part } = view;
  const { stages } = judge.workbook;
  const hints = judge.step?.hints ?? [];
  const place = `${play.recorder.id} ${hud.step}`;
  const [title, say] = [useRef<HTMLHeadingElement>(null), useRef<HTMLDivElement>(null)];
  // Each new thing to do is read from its title, at the top.
  useLayoutEffect(() => {
    queueMicrotask(() => {
      const page = title.current?.closest('dialog');
      title.current?.focus({ preventScroll: true });
      if (page) showStart(page);
    });
  }, [place, task.type, askedIn(task)]);
  const Icon = PAGE_ICONS[task.type];
  const assisted = task.type === 'graph' && needsHands();
  const praise = hud.feedback?.good ? hud.feedback.text : hud.prediction;
  return (
    <Dialog title={t('investigation.workbook')} class="workbook" onClose={onClose}>
      <div class="page-head">
        <span class="page-icon">
          <Icon aria-hidden />
        </span>
        <div>
          <h3 ref={title} tabIndex={-1}>
            {task.type === 'start' ? words(play.session.lesson.title) : t(`workbook.page.${task.type}`)}
          </h3>
          {task.type !== 'start' && (
            <small>
              {part.count > 1 && `${t('workbook.part', { number: part.index + 1, parts: part.count })} · `}
              {words(part.title)}
            </small>
          )}
        </div>
      </div>
      {/* A screen reader would call out each change in the bar as a percentage. */}
      <progress max={stages.length} value={hud.step} aria-hidden />
      <p class="unseen">{t('play.step', { number: hud.step + 1, count: stages.length })}</p>
      <div ref={say} class="page-say">
        {praise && <Spoken class="reply good" text={praise} />}
        <Spoken key={place} class="instruction" text={words(hud.say ?? '')} quiet={task.type === 'run'} />
        {hints.slice(0, judge.hintsShown).map((hint) => (
          <Spoken key={hint} class="reply good" text={words(hint)}>
            <Lightbulb aria-hidden /> {words(hint)}
          </Spoken>
        ))}
      </div>
      <div class="page">
        <Page key={place} {...{ judge, view, send, place }} reply={<Reply hud={hud} />} />
      </div>
      <div class="buttons page-tools">
        {judge.hintsShown < hints.length && (
          <Button
            icon={Lightbulb}
            label={t('play.hint')}
            onClick={() => (send({ type: 'hint' }), say.current?.scrollIntoView({ block: 'start' }))}
          />
        )}
        {view.canHelp && task.type !== 'run' && (
          <Button
            icon={HandHelping}
            label={t('investigation.help')}
            onClick={() => send({ type: 'help-me', ...(assisted && { assisted }) })}
          />
        )}
        {hud.canUndo && task.type !== 'run' && (
          <Button icon={Undo2} label={t('action.undo')} onClick={() => send({ type: 'undo' })} />
        )}
        {voice() && (
          <Button icon={Speech} label={t('access.read')} onClick={() => speak(instructionOf(play.session))} />
        )}
        <Button icon={FlaskConical} label={t('workbook.toBench')} onClick={onClose} />
        <HandTool app={app} card />
      </div>
    </Dialog>
  );
}
