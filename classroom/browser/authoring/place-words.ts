import { t } from '../../../text/text.ts';
import { stageOf } from './draft.ts';
import type { Path } from './file.ts';

/** Names a place in the file as the teacher knows it, such as "Step 2". */
export function placeInWords(path: Path): string {
  const [part, index, number, field, at] = path;
  if (part === 'investigation' && index === 'parts') {
    const values = { part: Number(number) + 1, stage: t(`desk.editor.stage.${stageOf(path, true)}`) };
    return field === 'method' && typeof at === 'number'
      ? t('desk.editor.things.stepOfPart', { ...values, step: at + 1 })
      : t('desk.editor.things.stageOfPart', values);
  }
  if (typeof index === 'number' && part === 'steps')
    return t('desk.editor.common.stepNumberTitle', { number: index + 1 });
  if (typeof index === 'number' && part === 'stars')
    return t('desk.editor.common.starNumber', { number: index + 2 });
  const names: Record<string, string | undefined> = {
    title: t('desk.editor.about.title'),
    summary: t('desk.editor.about.inOneSentence'),
    bench: t('desk.editor.things.theBench'),
    graph: t('desk.editor.things.theGraph'),
    unknowns: t('desk.editor.things.theUnknowns'),
    steps: t('desk.editor.things.steps'),
    slips: t('desk.editor.common.slips'),
    solution: t('desk.editor.things.theWorkedSolution'),
  };
  return names[part] ?? t('desk.editor.things.about');
}
