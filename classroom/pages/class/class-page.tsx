import { BookOpen, Check, Hand, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Class, Grid } from '../../api.ts';
import { change } from '../client.ts';
import { Loaded, useReply } from '../loading.tsx';
import { labelled } from '../namesakes.ts';
import { Button, Link, Page, Section } from '../parts.tsx';
import { linkTo } from '../place.ts';
import { AddressChanged } from '../tablets/network.tsx';
import { HELP } from '../wording.ts';
import { ClassGrid } from './class-grid.tsx';
import { FirstSteps } from './first-steps.tsx';

export function ClassPage({ group }: { group: Class }): JSX.Element {
  const grid = useReply('grid', { classId: group.id }, true);
  const network = useReply('network', {}, true).value;
  const warnings = useReply('warnings', {}, true).value;
  return (
    <Page
      title={group.name}
      tools={
        <>
          <Link icon={UserPlus} label="Add children" to={linkTo('children')} />
          <Link icon={BookOpen} label="Assign lessons" to={linkTo('lessons')} />
        </>
      }
    >
      {network && <AddressChanged network={network} />}
      {warnings?.map(({ id, name, message }) => (
        <div key={id} class="caution row no-print">
          <p>
            <strong>{name}:</strong> {message}
          </p>
          <Button
            icon={Check}
            label="Dismiss"
            about={name}
            onPress={() => change('dismissWarning', { warningId: id })}
          />
        </div>
      ))}
      <Loaded from={grid}>
        {(value) => (
          <>
            <Hands grid={value} />
            {value.learners.every(({ lastActive }) => lastActive === null) && (
              <FirstSteps group={group} grid={value} />
            )}
            {value.learners.length > 0 && (
              <Section
                title="How everyone is doing"
                tools={<small>{grid.problem ? 'Not up to date' : 'Updates by itself'}</small>}
              >
                <ClassGrid grid={value} />
                {value.learners.some(({ lastActive }) => lastActive !== null) && (
                  <p class="soft no-print">
                    Choose a square to watch its replay, or a name for that child’s report.
                  </p>
                )}
              </Section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** Above the grid, so that a child who is waiting is never scrolled out of sight. */
function Hands({ grid }: { grid: Grid }): JSX.Element {
  return (
    <div class="hands no-print" aria-live="polite">
      {labelled(grid.learners).map(({ id, label: name, handRaised, cells }) => {
        const cell = cells.find(({ help }) => help === 'hand') ?? cells.find(({ help }) => help);
        if (!handRaised && !cell) return null;
        const isHand = handRaised || cell?.help === 'hand';
        const where = cell && (cell.help === 'hand' || !isHand) ? ` in “${cell.title}”` : '';
        return (
          <div key={id} class="caution row">
            <Hand aria-hidden />
            <p>
              <strong>{name} needs help.</strong> {HELP[isHand ? 'hand' : 'wrong-answers']}
              {where}.
            </p>
            <Button
              main
              icon={Check}
              label="Helped"
              about={name}
              onPress={() => change('answerHand', { learnerId: id })}
            />
          </div>
        );
      })}
    </div>
  );
}
