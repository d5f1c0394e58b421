// Reading a scale from close up, with an eye that has to be brought level.
import './scale.css';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, HandHelping, PencilLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { decimalsOf } from '../../lab/measuring/readings.ts';
import type { InvestigationJudge } from '../../levels/investigation/judge.ts';
import { misreading, type Sight } from '../../levels/investigation/sight.ts';
import type { Heading } from '../../levels/investigation/view.ts';
import { t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { Checkbox } from '../../ui/forms/checkbox.tsx';
import { readAloud } from '../access/speech.ts';
import type { PlayProps } from '../bench-screen/play-props.ts';
import { instrumentName } from '../play/names.ts';
import { formOf, liquidColour, readingsWanted, stainOn } from '../play/scales.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { NumberForm } from './number-form.tsx';
import { Reply } from './reply.tsx';
import { ScalePicture } from './scale-picture.tsx';
import { headingInWords, labelled, withUnit } from './wording.ts';
import { useSession } from './workbook-dialog.tsx';
import { Spoken } from '../access/spoken.tsx';

/** The eye starts at each of these heights in turn. */
const STARTS = [2, -1, 1, -2];
/** The eye goes at most this far from level. */
const FURTHEST = 2;

type Props = PlayProps & { judge: InvestigationJudge; column: Heading; sight: Sight; onClose: () => void };

export function ScaleDialog(props: Props): JSX.Element {
  const { play, judge, column, sight, onClose } = props;
  const [hud, send] = useSession(props);
  const { lab } = play.session;
  const { level, work, run } = judge.workbook;
  const step = run?.judge.index ?? 0;
  const form = formOf(sight);
  const assisted = readingsWanted();
  // A guided learner has to level their eye only in the first run. A ruler lies flat on what it measures.
  const startsLevel = form === 'pointer' || (level === 'guided' && work.begun > 1);
  const [own, setEye] = useState(startsLevel ? 0 : STARTS[(work.begun + step) % STARTS.length]);
  const eye = assisted ? 0 : own;
  const sideways = form === 'plunger';
  const name = instrumentName(lab, sight.item ?? '');
  const value = Number((Math.round(sight.value / sight.step) * sight.step).toFixed(decimalsOf(sight)));
  const given = labelled(name, withUnit(value, column.unit, decimalsOf(sight)));
  useEffect(() => void (assisted && readAloud(given)), [assisted]);
  const move = (by: number): void => setEye(Math.max(-FURTHEST, Math.min(FURTHEST, eye + by)));
  const ways = sideways
    ? ([
        [ArrowLeft, 'left', -1],
        [ArrowRight, 'right', 1],
      ] as const)
    : ([
        [ArrowUp, 'up', 1],
        [ArrowDown, 'down', -1],
      ] as const);
  const standing = eye === 0 ? 'level' : sideways ? 'aside' : eye > 0 ? 'high' : 'low';
  return (
    <Dialog title={name} class="workbook scale" onClose={onClose}>
      <div class="scale-page">
        <div class="close-view">
          <ScalePicture
            sight={sight}
            colour={liquidColour(lab.item(sight.item ?? ''))}
            stain={stainOn(lab.item(sight.item ?? ''))}
            eye={eye}
            label={assisted ? given : t('workbook.scale.picture')}
          />
        </div>
        <div class="task">
          {assisted ? (
            <>
              <Spoken
                class="instruction"
                text={`${given}\n${t('said.onButton', { button: t('investigation.record') })}`}
              >
                {given}
              </Spoken>
              <Button
                variant="primary"
                autofocus
                icon={PencilLine}
                label={t('investigation.record')}
                onClick={() => send({ type: 'record', value, assisted })}
              />
            </>
          ) : (
            <>
              {form !== 'pointer' && (
                <div class="nudges" dir="ltr" role="group">
                  {ways.map(([icon, way, by]) => (
                    <Button
                      key={way}
                      variant="tool"
                      icon={icon}
                      label={t(`workbook.scale.${way}`)}
                      onClick={() => move(by)}
                    />
                  ))}
                  <Spoken
                    class={level === 'open' ? 'unseen' : `where ${standing}`}
                    text={t(`workbook.scale.${standing}`)}
                  />
                </div>
              )}
              <NumberForm
                reading
                place={`${play.recorder.id} ${work.begun} ${step}`}
                label={headingInWords(column)}
                hint={
                  level === 'open'
                    ? undefined
                    : `${t(`workbook.scale.${form}`)} ${t('workbook.scale.division', { division: withUnit(sight.division, column.unit) })}`
                }
                wanted={{ unit: column.unit }}
                reply={<Reply hud={hud} />}
                // The true level can be seen on the bench as well, so it is right wherever the eye is here.
                onAnswer={(typed) =>
                  send({ type: 'record', value: typed, eye: misreading(sight, typed) ? eye : 0 })
                }
              />
              <Button
                icon={HandHelping}
                label={t('investigation.help')}
                onClick={() => send({ type: 'help-me' })}
              />
            </>
          )}
          {settings.value.picture !== 'off' && (
            <Checkbox
              label={t('workbook.scale.assist')}
              checked={assisted}
              onChange={(readings) => changeSettings({ readings })}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}
