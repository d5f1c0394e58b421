// Choosing what to demonstrate, and then the game itself, in a frame that covers the window.
import { Presentation, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CLASS_QUERY } from '../../../../game/author/messages.ts';
import freeBench from '../../../../levels/templates/free-bench.json';
import { t, words } from '../../../../text/text.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import { SelectField } from '../../../../ui/forms/select-field.tsx';
import type { Class } from '../../../shared/api.ts';
import { ask } from '../client.ts';
import { Form } from '../form.tsx';
import { Loaded, useReply } from '../loading.tsx';
import { locale } from '../wording.ts';
import { GameFrame } from '../game-frame.tsx';

interface DemonstrationProps {
  group: Class;
  onClose: () => void;
}

function OwnBench({ group, lesson, onClose }: DemonstrationProps & { lesson: unknown }): JSX.Element {
  const title = t('desk.live.demonstrating', { name: group.name });
  return (
    <GameFrame
      lesson={lesson}
      label={title}
      frameTitle={title}
      query={{ [CLASS_QUERY]: group.id }}
      onClose={onClose}
    >
      <div class="row">
        <strong>{title}</strong>
        <Button icon={X} label={t('desk.live.stop')} onClick={onClose} />
      </div>
    </GameFrame>
  );
}

export function Demonstration(props: DemonstrationProps): JSX.Element {
  const lessons = useReply('lessons', {});
  const [lesson, setLesson] = useState<unknown>(null);
  if (lesson) return <OwnBench {...props} lesson={lesson} />;
  const begin = async (id: string): Promise<void> =>
    setLesson(id ? (await ask('lesson', { lesson: id })).file : freeBench);
  return (
    <Dialog title={t('desk.live.demonstrate')} onClose={props.onClose}>
      <Loaded from={lessons}>
        {(all) => (
          <Form
            icon={Presentation}
            action={t('desk.live.begin')}
            onSubmit={(typed) => begin(typed('lesson'))}
          >
            <p>{t('desk.live.aboutDemonstrating')}</p>
            <SelectField
              name="lesson"
              label={t('desk.live.lesson')}
              options={[
                ['', words(freeBench.title)],
                ...all
                  .filter(({ assignable }) => assignable)
                  .map(({ id, title }) => [id, words(title)] as const)
                  .sort((a, b) => a[1].localeCompare(b[1], locale())),
              ]}
            />
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
