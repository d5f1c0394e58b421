// The settings for switches, and for dwell.
import type { JSX } from 'preact';
import { t } from '../../text/text.ts';
import { Checkbox } from '../../ui/forms/checkbox.tsx';
import { RadioGroup } from '../../ui/forms/radio-group.tsx';
import { changeSettings, HOLD_TIMES, settings } from '../storage/settings.ts';

const TIMES = {
  scan_s: [0.8, 1.5, 3, 6],
  hold_s: HOLD_TIMES,
  guard_s: [0.3, 0.5, 1, 2],
  dwell_s: [0.6, 1, 1.5, 2.5],
};

function TimeChoice({ name, legend }: { name: keyof typeof TIMES; legend: string }): JSX.Element {
  return (
    <RadioGroup
      legend={legend}
      options={TIMES[name].map((value) => [value, t('settings.seconds', { value })])}
      value={settings.value[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

interface SettingCheckboxProps {
  name: 'scanning' | 'scanByTap' | 'twoSwitches' | 'swapSwitches' | 'holdTime' | 'repeatGuard' | 'dwell';
  label: string;
  hint?: string;
}

function SettingCheckbox({ name, ...words }: SettingCheckboxProps): JSX.Element {
  return (
    <div
      class="switch"
      data-frees-taps={name === 'scanByTap' || undefined}
      data-starts-dwell={name === 'dwell' || undefined}
    >
      <Checkbox {...words} checked={settings.value[name]} onChange={(on) => changeSettings({ [name]: on })} />
    </div>
  );
}

export function SwitchSettings(): JSX.Element {
  const { scanning, twoSwitches, swapSwitches, holdTime, repeatGuard } = settings.value;
  const keys = [t('keys.space'), t('keys.enter')];
  const [steps, chooses] = swapSwitches ? keys.reverse() : keys;
  return (
    <>
      <SettingCheckbox
        name="scanning"
        label={t('settings.switch.scanning')}
        hint={t('settings.about.scanning')}
      />
      {scanning && !twoSwitches && (
        <>
          <TimeChoice name="scan_s" legend={t('settings.scan_s')} />
          <SettingCheckbox
            name="scanByTap"
            label={t('settings.switch.scanByTap')}
            hint={t('settings.about.scanByTap')}
          />
        </>
      )}
      <SettingCheckbox
        name="twoSwitches"
        label={t('switches.two')}
        hint={t('switches.aboutTwo', { steps, chooses })}
      />
      {twoSwitches && <SettingCheckbox name="swapSwitches" label={t('switches.swap')} />}
      {(scanning || twoSwitches) && (
        <>
          <SettingCheckbox name="holdTime" label={t('switches.hold')} hint={t('switches.aboutHold')} />
          {holdTime && <TimeChoice name="hold_s" legend={t('switches.holdFor')} />}
          <SettingCheckbox name="repeatGuard" label={t('switches.guard')} hint={t('switches.aboutGuard')} />
          {repeatGuard && <TimeChoice name="guard_s" legend={t('switches.guardFor')} />}
        </>
      )}
    </>
  );
}

export function DwellSettings(): JSX.Element {
  return (
    <>
      <SettingCheckbox name="dwell" label={t('dwell.setting')} hint={t('dwell.about')} />
      {settings.value.dwell && <TimeChoice name="dwell_s" legend={t('dwell.time')} />}
    </>
  );
}
