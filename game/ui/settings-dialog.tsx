import type { JSX } from 'preact';
import type { App } from '../app.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { t } from '../text/text.ts';
import { DevicesTool, Dialog, HelpTool } from './parts.tsx';

const CHOICES = { stream: ['envelope', 'squares'], quality: ['auto', 'low', 'high'] } as const;

export function SettingsDialog({ app }: { app: App }): JSX.Element {
  const now = settings.value;
  return (
    <Dialog title={t('app.settings')} class="settings" onClose={() => (app.dialog.value = null)}>
      {(['stream', 'quality'] as const).map((name) => (
        <fieldset key={name}>
          <legend>{t(`settings.${name}`)}</legend>
          {CHOICES[name].map((value) => (
            <label key={value}>
              <input
                type="radio"
                name={name}
                checked={now[name] === value}
                onChange={() => changeSettings({ [name]: value })}
              />
              {t(`settings.${value}`)}
            </label>
          ))}
        </fieldset>
      ))}
      <label>
        <input type="checkbox" checked={now.doses} onChange={() => changeSettings({ doses: !now.doses })} />
        {t('settings.doses')}
      </label>
      <div class="tools">
        <HelpTool app={app} />
        <DevicesTool app={app} />
      </div>
    </Dialog>
  );
}

export function HelpDialog({ app }: { app: App }): JSX.Element {
  return (
    <Dialog title={t('app.help')} class="help" onClose={() => (app.dialog.value = null)}>
      <table>
        <thead>
          <tr>
            {t('help.columns', { returnObjects: true }).map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {t('help.rows', { returnObjects: true }).map(([action, ...ways]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              {ways.map((way, i) => (
                <td key={i}>{way}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
