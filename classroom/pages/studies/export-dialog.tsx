import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { requestFor } from '../../api.ts';
import { ask, changes } from '../client.ts';
import { FormDialog, Tick } from '../forms.tsx';
import { Loaded, useReply } from '../loading.tsx';
import { Table, tell } from '../parts.tsx';

const KINDS = { answer: 'Answer', note: 'Note', reason: 'Reason for voiding' };

export function ExportDialog({ study, onClose }: { study: string; onClose: () => void }): JSX.Element {
  const texts = useReply('typedText', { study });
  return (
    <FormDialog
      title="Export"
      icon={Download}
      action="Save the zip"
      onClose={onClose}
      onSubmit={async (typed) => {
        // A link cannot tell why it was refused, so this asks first.
        const latest = await ask('typedText', { study });
        if (typed('text') && JSON.stringify(latest) !== JSON.stringify(texts.value)) {
          changes.value++;
          throw new Error('More text has arrived. Read it through, and save again.');
        }
        // The browser writes it straight to the disk, however long the traces are.
        const { url } = requestFor('exportStudy', { study, text: typed('text') ? 'masked' : 'none' });
        Object.assign(document.createElement('a'), { href: url, download: '' }).click();
        tell(`Look for “study-${study}.zip” in your downloads.`);
      }}
    >
      <p>
        A report to read, and tables for R, Python or a spreadsheet. Participants are random ids, and times
        are counted from the start of their session.
      </p>
      <Loaded from={texts}>
        {(all) =>
          all.length > 0 && (
            <>
              <p class="aside">
                Names and dates are masked in what people typed, but masking can miss one. Read it through
                before you share it.
              </p>
              <Table name="Typed text" headings={['From', 'As it will be exported']}>
                {all.map(({ participant, kind, text }, i) => (
                  <tr key={i}>
                    <th scope="row">
                      {participant}
                      <small>{KINDS[kind]}</small>
                    </th>
                    <td class="written">{text}</td>
                  </tr>
                ))}
              </Table>
              <Tick name="text" label="Include this text" start />
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
