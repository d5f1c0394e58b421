// What the data folder keeps about devices: the sensors in use, their tuning, and the user's firmware file.
import { copyFileSync, existsSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { makeFolder } from '../../classroom/server/folders.ts';
import { firmwareFault, knownFirmware } from '../../haptics/firmware.ts';
import { type Limits, UNCALIBRATED_SCALE } from '../../haptics/limits.ts';
import { type Setup, type Tuning, tuningSchema } from '../../haptics/link.ts';
import {
  descriptionSchema,
  type SensorPlan,
  SENSORS_FORMAT,
  SENSORS_VERSION,
} from '../../haptics/sensors/description.ts';
import { checkFormat, InputError, readAs } from '../../levels/schema/reading.ts';
import { readFile, readJsonFile } from '../files.ts';

const TUNING = { format: 'decant-tuning', version: 1 } as const;
const SENSORS = { format: SENSORS_FORMAT, version: SENSORS_VERSION };
const CHOSEN_FIRMWARE = 'chosen.bin';

export function readDescription(data: unknown): SensorPlan[] {
  checkFormat(data, SENSORS_FORMAT, SENSORS_VERSION);
  return readAs(descriptionSchema, data).sensors;
}

export const readSensorList = (sensors: unknown): SensorPlan[] => readDescription({ ...SENSORS, sensors });

function readTuning(data: unknown): Tuning {
  checkFormat(data, TUNING.format, TUNING.version);
  const file = tuningSchema.extend({ format: z.literal(TUNING.format), version: z.literal(TUNING.version) });
  const { cap, scale, weight, slosh, drag } = readAs(file, data);
  return { cap, scale, weight, slosh, drag };
}

export function readFirmware(bytes: Buffer): Buffer {
  const fault = firmwareFault(bytes);
  if (fault) throw new InputError(fault);
  return bytes;
}

export class DeviceStore {
  sensors: SensorPlan[];
  tuning: Tuning;
  /** Files that could not be read. Each is copied aside before it is written over. */
  private readonly unreadable = new Set<string>();
  private readonly firmwareFolder: string;

  constructor(
    private readonly data: string,
    private readonly warn: (problem: string) => void,
  ) {
    this.firmwareFolder = join(data, 'firmware');
    const load = <T>(name: string, read: (data: unknown) => T): T | undefined =>
      this.tryFile(join(data, name), (path) => readJsonFile(path, 'settings', read));
    this.sensors = load('sensors.json', readDescription) ?? [];
    this.tuning = load('tuning.json', readTuning) ?? tuningSchema.parse({});
  }

  get limits(): Limits {
    return { cap: this.tuning.cap, scale: this.tuning.scale ?? UNCALIBRATED_SCALE };
  }

  /**
   * Picks the firmware file that was chosen on the device screen. Failing that it picks a published one, and then any
   * that is sound.
   */
  firmware(): { bytes?: Buffer; about: Setup['firmware'] } {
    const folder = this.firmwareFolder;
    const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(folder).sort()
      : [];
    const files = names.flatMap((name) => {
      const path = join(folder, name);
      const bytes =
        /^[^.].*\.bin$/i.test(name) && this.tryFile(path, () => readFile(path, 'firmware', readFirmware));
      return bytes ? [{ path, bytes, known: knownFirmware(bytes) }] : [];
    });
    const best =
      files.find(({ path }) => basename(path) === CHOSEN_FIRMWARE) ??
      files.find(({ known }) => known === 'nvent_firmware.bin') ??
      files.find(({ known }) => known) ??
      files.at(0);
    return { bytes: best?.bytes, about: { folder, file: best?.path ?? null, known: Boolean(best?.known) } };
  }

  saveSensors(sensors: SensorPlan[]): void {
    this.sensors = sensors;
    this.write(join(this.data, 'sensors.json'), JSON.stringify({ ...SENSORS, sensors }, null, 2));
  }

  saveTuning(tuning: Tuning): void {
    this.tuning = tuning;
    this.write(join(this.data, 'tuning.json'), JSON.stringify({ ...TUNING, ...tuning }, null, 2));
  }

  saveFirmware(bytes: Buffer): void {
    this.write(join(this.firmwareFolder, CHOSEN_FIRMWARE), bytes);
  }

  private tryFile<T>(path: string, read: (path: string) => T): T | undefined {
    try {
      return existsSync(path) ? read(path) : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.unreadable.has(path)) this.warn(`left out ${error.message}`);
      this.unreadable.add(path);
      return undefined;
    }
  }

  private write(path: string, contents: string | Buffer): void {
    try {
      makeFolder(dirname(path));
      if (this.unreadable.has(path)) copyFileSync(path, `${path}.unreadable`);
      writeFileSync(`${path}.new`, contents);
      renameSync(`${path}.new`, path);
      this.unreadable.delete(path);
    } catch (error) {
      const cause = error instanceof Error && 'code' in error ? String(error.code) : String(error);
      throw new InputError(`${path} could not be written (${cause}), so this change will not be remembered`);
    }
  }
}
