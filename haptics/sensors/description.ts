// A description file lists sensors, as SPRING's DESC file did. That file's syntax is lost, so this one is ours.
import { z } from 'zod';

export const SENSORS_FORMAT = 'decant-sensors';
export const SENSORS_VERSION = 1;
export const MAX_SENSORS = 8;
export const DEFAULT_PORT = 9999;

export const sensorTypeSchema = z.enum(['falcon', 'simulated', 'dualsense', 'spacemouse', 'haptic_v1']);
export type SensorType = z.infer<typeof sensorTypeSchema>;

/** Reads a host with or without a port, such as `192.168.1.20`, `lab-pc:9999` or `[::1]:9999`. */
export function parseAddress(text: string): { host: string; port: number } | null {
  const match = /^(?:tcp:\/\/)?(?:\[([\da-f:.]+)\]|([\w.-]+))(?:\s*:\s*(\d{1,5}))?\/?$/i.exec(text.trim());
  const port = Number(match?.[3] ?? DEFAULT_PORT);
  return match && port >= 1 && port <= 65535 ? { host: match[1] ?? match[2], port } : null;
}

const sensorPlanSchema = z
  .strictObject({
    /** The id or the name of an item on the bench; or `hand`, which picks up whatever it likes. */
    tool: z.string().trim().min(1).max(60).default('hand'),
    type: sensorTypeSchema,
    address: z.string().trim().max(260).optional(),
    /** Of a haptic_v1 server's positions. By default, metres. */
    units: z.enum(['m', 'cm', 'mm']).optional(),
  })
  .refine(({ type, address }) => type !== 'haptic_v1' || parseAddress(address ?? '') !== null, {
    path: ['address'],
    message: 'a haptic_v1 sensor needs one, such as "127.0.0.1:9999"',
  });
export type SensorPlan = z.infer<typeof sensorPlanSchema>;

const sensorListSchema = z
  .array(sensorPlanSchema)
  .max(MAX_SENSORS)
  .superRefine((plans, context) => {
    const tools = plans.map(({ tool }) => tool.toLowerCase());
    const twice = tools.findIndex((tool, i) => tools.indexOf(tool) < i);
    if (twice < 0) return;
    context.addIssue({
      code: 'custom',
      path: [twice, 'tool'],
      message: `"${plans[twice].tool}" already has a sensor`,
    });
  });

export const descriptionSchema = z.strictObject({
  format: z.literal(SENSORS_FORMAT),
  version: z.literal(SENSORS_VERSION),
  sensors: sensorListSchema,
});
