// Names for the C++ enums Link, Hold and Port, in their order.

// prettier-ignore
export const LINKS = [
  'searching', 'no-libusb', 'absent', 'no-permission', 'wrong-driver', 'busy', 'no-firmware', 'loading',
  'no-loader', 'bad-echo', 'no-start', 'unplugged', 'no-reply', 'connected',
] as const;
export const HOLDS = [
  null,
  'no-device',
  'not-homed',
  'stopped',
  'not-finite',
  'lost-track',
  'silent',
] as const;
export const PORTS = ['ready', 'unplugged', 'no-permission', 'wrong-driver', 'busy'] as const;
