// Work carried by hand, where the network keeps a tablet from the laptop.
import { Check, Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WorkOutcome } from '../../../shared/api.ts';
import { useEveryChild } from '../children/choices.ts';
import { change } from '../client.ts';
import { SelectField } from '../../../../ui/forms/select-field.tsx';
import { t } from '../../../../text/text.ts';
import { Form } from '../form.tsx';
import { AsyncButton, AsyncFileButton } from '../async-button.tsx';
import { Section } from '../layout.tsx';
import { save } from '../save.ts';
import { dayOf, joinSentences } from '../wording.ts';

type Batch = WorkOutcome['batches'][number];

function inWords({ status, name, added, alreadyHad, refused }: Batch): string {
  if (status === 'erased') return t('desk.tablets.file.erased');
  if (status === 'unknown')
    return name ? t('desk.tablets.file.stranger', { name }) : t('desk.tablets.file.guest');
  return joinSentences(
    t(alreadyHad > 0 ? 'desk.tablets.file.addedAndHad' : 'desk.tablets.file.added', {
      name,
      count: added,
      had: alreadyHad,
    }),
    refused.length > 0 && t('desk.tablets.file.refused', { number: refused.length, first: refused[0] }),
  );
}

export function WorkFile(): JSX.Element {
  const [taken, setTaken] = useState<(WorkOutcome & { file: File }) | null>(null);
  const children = useEveryChild();
  const take = async (file: File): Promise<void> => {
    setTaken(null);
    setTaken({ file, ...(await change('uploadWork', {}, file)) });
  };
  /** The host forgets whose a batch was said to be, so the answers for the others are kept from before. */
  const name = async (old: WorkOutcome & { file: File }, batch: number, learnerId: string): Promise<void> => {
    const { batches, replyFile } = await change('uploadWork', { batch, learnerId }, old.file);
    const replies = old.replyFile.replies.with(batch, replyFile.replies[batch]);
    setTaken({
      file: old.file,
      batches: old.batches.with(batch, batches[batch]),
      replyFile: { ...replyFile, replies },
    });
  };
  return (
    <Section
      title={t('desk.tablets.file.title')}
      tools={<AsyncFileButton icon={Upload} label={t('desk.tablets.file.take')} onFile={take} />}
    >
      <p>{t('desk.tablets.file.about')}</p>
      <div class="stack" aria-live="polite">
        {taken && (
          <>
            {taken.batches.length === 0 && <p>{t('desk.tablets.file.empty')}</p>}
            <ul class="list">
              {taken.batches.map((batch, i) => (
                <li key={i}>
                  <p>{inWords(batch)}</p>
                  {batch.status === 'unknown' && (
                    <Form
                      class="line"
                      icon={Check}
                      action={t('desk.tablets.file.takeIt')}
                      onSubmit={(typed) => {
                        if (!typed('child')) throw new Error(t('desk.common.chooseChild'));
                        return name(taken, i, typed('child'));
                      }}
                    >
                      <SelectField
                        label={t('desk.tablets.file.whose')}
                        name="child"
                        options={[['', t('desk.common.choose')], ...children]}
                      />
                    </Form>
                  )}
                </li>
              ))}
            </ul>
            <div>
              <AsyncButton
                variant="primary"
                icon={Download}
                label={t('desk.tablets.file.saveReply')}
                onPress={() =>
                  save(
                    t('desk.tablets.file.replyName', { day: dayOf(Date.now()) }),
                    'json',
                    JSON.stringify(taken.replyFile),
                  )
                }
              />
            </div>
          </>
        )}
      </div>
    </Section>
  );
}
