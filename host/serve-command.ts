import { dataFolder } from './data-folder.ts';
import { DeviceStore, readDescription } from './device-store.ts';
import { readJsonFile } from './files.ts';
import { onEnding } from './listening.ts';
import { type JsonOption, report, warn } from './output.ts';
import { createServer } from './server.ts';
import { readTls } from './tls.ts';

/** A browser keeps progress for each address, so the port must be the same from one day to the next. */
const DEFAULT_PORT = 7480;

export interface ServeOptions extends JsonOption {
  port?: number;
  data?: string;
  open: boolean;
  lan?: boolean;
  name?: string[];
  cert?: string;
  key?: string;
  sensors?: string;
}

export async function serve(options: ServeOptions): Promise<void> {
  const data = dataFolder(options.data);
  const tls = readTls(options, warn);
  const devices = new DeviceStore(data, warn);
  if (options.sensors !== undefined)
    devices.sensors = readJsonFile(options.sensors, 'settings', readDescription);
  const { server, door, classroom } = await createServer({
    data,
    devices,
    names: options.name ?? [],
    tls,
    warn,
  });
  const tablets = classroom && { ...(await import('../classroom/server/network.ts')), classroom };
  const wasLeftOpen = (await tablets?.wasLeftOpen(tablets.classroom)) ?? false;
  await door.listen(options.port ?? DEFAULT_PORT, options.lan ?? wasLeftOpen);
  onEnding(() => void server.close());

  const { url } = door;
  const teacherUrl = classroom && `${url}teacher`;
  const network = door.isOpen ? await tablets?.networkOf(tablets.classroom) : undefined;
  const lanUrls = door.isOpen ? (network?.addresses ?? door.addresses()) : [];
  if (network?.changedFrom)
    warn(
      `the address has changed from ${network.changedFrom}; work that tablets have not sent belongs to that one`,
    );
  report(options, { url, lanUrls, data, teacherUrl }, [
    `Decant is at ${url}`,
    ...(teacherUrl ? [`For teachers: ${teacherUrl}`] : []),
    ...lanUrls.map((other) => `On this network: ${other}`),
    'Press Ctrl+C to stop.',
  ]);
  // With no browser to open, the printed address is enough.
  if (options.open) await (await import('open')).default(url).catch(() => undefined);
}
