import type { Condition } from '../../../studies/fields.ts';

/** The key of each input's name, for the editor and the report. */
export const INPUT_NAMES = {
  touch: 'desk.studies.setting.touch',
  mouse: 'desk.studies.setting.mouse',
  keyboard: 'desk.studies.setting.keyboard',
  gamepad: 'desk.studies.setting.gamepad',
  tilt: 'desk.studies.setting.tiltingTheTablet',
  switch: 'desk.studies.setting.switch',
  haptic: 'desk.studies.setting.forceDevice',
} as const satisfies Record<NonNullable<Condition['input']>, string>;
