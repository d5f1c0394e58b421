// Who gave a command, if the learner did not; and what is put right when a visitor goes.
import { z } from 'zod';
import type { LabCommand } from '../lab/commands.ts';
import type { Lab } from '../lab/lab.ts';
import { safeSettings } from '../lab/settings.ts';
import { type Visitor, VISITORS } from '../lab/hand/visitors.ts';
import { type Command, commandSchema } from './schema/commands.ts';

const actorSchema = z.object({
  /** A demonstration is the teacher's work too. It was done with the bench's own hand, before the learner got a copy. */
  by: z.enum([...VISITORS, 'demonstration']).optional(),
  /** A partner's random id. */
  who: z.string().max(100).optional(),
});
/** With no `by`, it is the learner. */
export type Actor = z.infer<typeof actorSchema>;

export const timedCommandSchema = z.object({
  /** How many steps had been taken when it was given. */
  tick: z.int(),
  command: commandSchema,
  ...actorSchema.shape,
});
export type TimedCommand = z.infer<typeof timedCommandSchema>;

export const isTeacher = ({ by }: Actor): boolean => by === 'teacher' || by === 'demonstration';

/** Whose hand an actor uses. With undefined, it is the learner's. */
export const visitorOf = ({ by }: Actor): Visitor | undefined => (by === 'demonstration' ? undefined : by);

/** Whether a command can add to what is done on the bench or in the lesson. */
export const isWork = ({ type }: Command): boolean => !['look', 'undo', 'go-back', 'restart'].includes(type);

/** Makes safe each tap, flame or heater that a visitor was the last to turn on; or with `stopping`, only the taps. */
function turningOff(
  lab: Lab,
  given: readonly TimedCommand[],
  visitor: Visitor,
  stopping = false,
): LabCommand[] {
  const commands: LabCommand[] = [];
  for (const item of lab.items) {
    const theirs = Object.entries(safeSettings(item, stopping) ?? {}).filter(([name]) => {
      const turnedOn = ({ command }: TimedCommand): boolean =>
        command.type === 'set' && command.item === item.id && command.settings[name] === item.settings[name];
      return given.findLast(turnedOn)?.by === visitor;
    });
    if (theirs.length > 0)
      commands.push({ type: 'set', item: item.id, settings: Object.fromEntries(theirs) });
  }
  return commands;
}

/** Puts down what a visitor holds, and turns off what they turned on. */
export const leavingCommands = (lab: Lab, given: readonly TimedCommand[], visitor: Visitor): LabCommand[] => [
  ...(lab.hands.of(visitor) ? [{ type: 'put-down' } as const] : []),
  ...turningOff(lab, given, visitor),
];

/** Stops whatever a visitor has set flowing. */
export const restingCommands = (lab: Lab, given: readonly TimedCommand[], visitor: Visitor): LabCommand[] =>
  lab.hands.of(visitor)?.tipped ? [{ type: 'stop' }] : turningOff(lab, given, visitor, true);
