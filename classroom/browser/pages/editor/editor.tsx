import './editor.css';
import './forms.css';
import { ArrowLeft, ArrowRight, RotateCcw, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { InputError } from '../../../../levels/schema/reading.ts';
import { t, language } from '../../../../text/text.ts';
import { stageOf, stagesFor } from '../../authoring/draft.ts';
import { faultsOf } from '../../authoring/faults.ts';
import { blankFile, idFrom, type LessonFile, openFile, type Path } from '../../authoring/file.ts';
import { withoutStandIns } from '../../authoring/investigation.ts';
import { AboutStage } from './about-stage.tsx';
import { BenchStage } from './bench/bench-stage.tsx';
import { Action } from './actions.tsx';
import { PartStages } from './investigation/part-stages.tsx';
import { PlayStage } from './play-stage.tsx';
import { SaveStage, type OnConflict } from './save-stage.tsx';
import { EditingContext, Binding } from './binding.ts';
import { StepsStage } from './steps-stage.tsx';
import { newTag } from './stored-drafts.ts';
import { useDraft } from './use-draft.ts';
import { useKeptFocus } from './use-kept-focus.ts';
import { useProof } from './proof/use-proof.ts';
import { complaintInWords } from '../../authoring/complaints.ts';
import { placeInWords } from '../../authoring/place-words.ts';

export interface Saving {
  file: LessonFile;
  /** A new experiment's id ends with this tag. */
  draft?: string;
  /** The save may replace only this revision. With none, it replaces whichever revision is there. */
  basedOn?: number;
}

export interface EditorProps {
  /** A lesson file, with its unknowns undrawn. With none, the experiment starts blank. */
  start?: unknown;
  /**
   * The revision of `start`, if a saved experiment is being changed. With 0, the experiment is saved under a new
   * id.
   */
  revision: number;
  /** The browser stores the draft under this key. */
  draftKey: string;
  /**
   * This is called with a file that has been shown to be solvable. If it throws, the editor shows the error's
   * message.
   */
  onSave: (saving: Saving) => Promise<void>;
  onClose: () => void;
}

function Editor({
  opened,
  revision,
  draftKey,
  onSave,
  onClose,
}: EditorProps & { opened: LessonFile }): JSX.Element {
  const draft = useDraft(draftKey, opened, revision);
  const { file, change, undo } = draft;
  const [stages, investigating] = [stagesFor(file), file.investigation !== undefined];
  // An undo may turn it into the other kind of experiment, which has other stages.
  const stage = stages.includes(draft.stage) ? draft.stage : 'About';
  const [part, setPart] = useState(0);
  const faults = useMemo(() => faultsOf(file), [file, language.value]);
  const place = stages.indexOf(stage);
  const proving = useProof(
    file,
    faults.length === 0 && (stage === 'Play it' || stage === 'Save'),
    draft.update,
  );
  const [step, setStep] = useState<number>();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [stage]);

  useKeptFocus(file);

  const goTo = (path: Path): void => {
    setStep(path[0] === 'steps' && typeof path[1] === 'number' ? path[1] : undefined);
    if (path[1] === 'parts') setPart(Number(path[2]));
    draft.goTo(stageOf(path, investigating));
  };
  const [spareTag] = useState(newTag);
  const save = async (way: OnConflict): Promise<void> => {
    const tag = way === 'beside' ? spareTag : revision === 0 ? draft.tag : undefined;
    await onSave({
      file: withoutStandIns(tag ? { ...file, id: idFrom(file.title, tag) } : file),
      draft: tag,
      basedOn: way === 'if-unchanged' ? draft.basedOn : undefined,
    });
    draft.forget();
  };
  const [before, after] = [place > 0 ? stages[place - 1] : undefined, stages.at(place + 1)];
  return (
    <EditingContext.Provider value={{ file, root: new Binding(file, [], change), faults, change }}>
      <header>
        <Action label={t('desk.editor.frame.close')} icon={ArrowLeft} onClick={onClose} />
        <h1>{file.title.trim() || t('desk.editor.frame.newExperiment')}</h1>
        {draft.kept === 'kept' && <small>{t('desk.editor.frame.draftKeptBrowser')}</small>}
        <Action label={t('desk.editor.frame.undo')} icon={Undo2} disabled={!undo} onClick={() => undo?.()} />
      </header>
      <nav aria-label={t('desk.editor.frame.stages')} class="card">
        {stages.map((each, i) => {
          const count =
            i < place ? faults.filter(({ path }) => stageOf(path, investigating) === each).length : 0;
          return (
            <button
              key={each}
              type="button"
              aria-current={each === stage ? 'step' : undefined}
              onClick={() => draft.goTo(each)}
            >
              <span class={count > 0 ? 'number-badge alert' : 'number-badge'} aria-hidden>
                {count > 0 ? '!' : i + 1}
              </span>
              {t(`desk.editor.stage.${each}`)}
              {count > 0 && <span class="unseen">{t('desk.editor.frame.needsAttention')}</span>}
            </button>
          );
        })}
      </nav>
      {draft.kept === 'failed' && (
        <p class="fault" role="alert">
          {t('desk.editor.frame.browserCannotKeep')}
        </p>
      )}
      {draft.restored && draft.kept === 'kept' && (
        <div class="heading restored narrow">
          <p>{t('desk.editor.frame.yourUnsavedWork')}</p>
          <Action label={t('desk.editor.frame.startAgain')} icon={RotateCcw} onClick={draft.startAgain} />
        </div>
      )}
      <h2 ref={heading} tabIndex={-1}>
        {t(`desk.editor.heading.${stage}`)}
      </h2>
      {stage === 'About' && <AboutStage />}
      {stage === 'Bench' && !investigating && <BenchStage />}
      {investigating && ['Plan', 'Bench', 'Method', 'Results'].includes(stage) && (
        <PartStages stage={stage} index={part} onIndex={setPart} />
      )}
      {stage === 'Steps' && <StepsStage first={step} />}
      {stage === 'Play it' && <PlayStage proving={proving} goTo={goTo} />}
      {stage === 'Save' && <SaveStage proving={proving} goTo={goTo} save={save} />}
      <div class="heading onwards narrow">
        {before && (
          <Action
            label={t('desk.editor.frame.backStage', { stage: t(`desk.editor.stage.${before}`) })}
            icon={ArrowLeft}
            onClick={() => draft.goTo(before)}
          />
        )}
        {after && (
          <Action
            main={stage !== 'Play it' || proving.proof?.outcome === 'proved'}
            label={t('desk.editor.frame.nextStage', { stage: t(`desk.editor.stage.${after}`) })}
            icon={ArrowRight}
            onClick={() => draft.goTo(after)}
          />
        )}
      </div>
    </EditingContext.Provider>
  );
}

/** Makes or changes an experiment, with no code. It takes the whole window, and knows no routes. */
export function ExperimentEditor(props: EditorProps): JSX.Element {
  const [opened] = useState(() => {
    try {
      return props.start === undefined || props.start === null ? blankFile() : openFile(props.start);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  });
  return (
    <main class="editor">
      {opened instanceof InputError ? (
        <section class="card stack narrow">
          <h1>{t('desk.editor.frame.experimentCannotOpened')}</h1>
          <p>
            {opened.complaint
              ? `${placeInWords(opened.complaint.path)}: ${complaintInWords(opened.complaint)}`
              : opened.message}
          </p>
          <Action main label={t('desk.editor.frame.close')} icon={ArrowLeft} onClick={props.onClose} />
        </section>
      ) : (
        <Editor {...props} opened={opened} />
      )}
    </main>
  );
}
