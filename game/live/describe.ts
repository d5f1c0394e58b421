// What a watcher is told of a bench, beside its keyframes.
import { Look, nameLook } from '../../chemistry/index.ts';
import { colourName } from '../../lab/colour.ts';
import { EMPTY_ML, type Item } from '../../lab/item.ts';
import { SOLID, WATERY } from '../../lab/stock.ts';
import type { Visitor } from '../../lab/hand/visitors.ts';
import { asksSomething } from '../play/hud.ts';
import { isHiddenTimer, isReadByEye } from '../play/scales.ts';
import type { Session } from '../play/session.ts';
import type { Layers, SharedPanel } from './layers.ts';
import { movesOf } from './moves.ts';

/** The colour of a vessel's top liquid, for a watcher who listens. */
function colourOf({ id, vessel, chemistry, plan, volume_mL }: Item): SharedPanel['colours'] {
  const top = vessel?.contents.stack().findLast(({ phase }) => !chemistry || phase !== SOLID);
  if (!top || plan.covered || volume_mL <= EMPTY_ML) return [];
  if (!chemistry) return [{ id, hue: colourName(top), shade: null, cloudy: false }];
  const look = Object.assign(new Look(), chemistry.looks[top.phase]);
  if (top.phase === WATERY) look.haze = chemistry.haze;
  const { hue, shade, cloudy } = nameLook(look, chemistry.depth);
  return [{ id, hue, shade, cloudy }];
}

export function panelLayer({ attempt, playable }: Session, acting: readonly Visitor[]): SharedPanel {
  const { lab, judge, investigation } = attempt;
  const { say } = judge;
  const message = say === undefined ? undefined : investigation?.messageOf(say);
  const { helped, partnered } = judge.company.save();
  return {
    step: judge.index,
    say,
    ...(say && message && { messages: { [say]: message } }),
    status: judge.solved ? 'solved' : !playable ? 'paused' : judge.slip ? 'slipped' : 'working',
    asking: investigation ? !investigation.workbook.run : asksSomething(judge.step),
    company: { helped, partnered },
    colours: lab.items.flatMap(colourOf),
    readable: lab.items
      .filter((item) => item.apparatus.reading && !isReadByEye(item) && !isHiddenTimer(item))
      .map(({ id }) => id),
    moves: Object.fromEntries(acting.map((visitor) => [visitor, movesOf(attempt, visitor)])),
  };
}

export function notebookLayer({ attempt: { lab, investigation } }: Session): Layers['notebook'] {
  const report = investigation?.workbook.work.level ? investigation.report() : undefined;
  return {
    notes: [...lab.notebook.notes],
    report: report && { ...report, parts: report.parts.map((part) => ({ ...part, answers: [] })) },
  };
}
