import { Download, ScanText } from 'lucide-preact';
import type { JSX } from 'preact';
import { requestFor } from '../../../shared/api.ts';
import { ask } from '../client.ts';
import { Checkbox } from '../../../../ui/forms/checkbox.tsx';
import { FormDialog } from '../form.tsx';
import { Loaded, useReply } from '../loading.tsx';
import { Link } from '../../../../ui/controls/link.tsx';
import { notify } from '../notifications.tsx';
import { linkTo } from '../location.ts';
import { language, t } from '../../../../text/text.ts';
import { saveFrom } from '../save.ts';

interface Props {
  study: string;
  /** How many participants have begun, and are not known to have stopped or finished. */
  underWay: number;
  onClose: () => void;
}

export function ExportDialog({ study, underWay, onClose }: Props): JSX.Element {
  return (
    <FormDialog
      title={t('desk.studies.common.export')}
      icon={Download}
      action={t('desk.studies.export.saveTheZip')}
      onClose={onClose}
      onSubmit={async (typed) => {
        // A link cannot tell why it was refused, so this asks first.
        await ask('checkExport', { study });
        const { url } = requestFor('exportStudy', {
          study,
          text: typed('text') ? 'masked' : 'none',
          lang: language.value,
        });
        saveFrom(url);
        notify(t('desk.studies.export.lookYourDownloads', { file: `study-${study}.zip` }));
      }}
    >
      <p>{t('desk.studies.export.reportReadTables')}</p>
      {underWay > 0 && <p class="caution">{t('desk.studies.export.underWay', { number: underWay })}</p>}
      <Loaded from={useReply('checkExport', { study })}>
        {({ texts: { unread, released }, unsettled }) => (
          <>
            {unsettled > 0 && (
              <p class="caution">{t('desk.studies.export.leavesOutParticipants', { count: unsettled })}</p>
            )}
            {unread > 0 && (
              <div class="aside row">
                <p>{t('desk.studies.export.withholdsTypedTexts', { count: unread })}</p>
                <Link
                  icon={ScanText}
                  label={t('desk.studies.common.reviewText')}
                  to={linkTo('studies', study, 'text')}
                />
              </div>
            )}
            {released > 0 && (
              <Checkbox
                name="text"
                label={t('desk.studies.export.includeTextsYou', { count: released })}
                defaultChecked
              />
            )}
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
