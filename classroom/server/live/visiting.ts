// Passes on what anyone at a bench may send: a command or a remark.
import type { FromChild, FromHost, Remark } from '../../../events/live.ts';
import type { Child, TeacherPage } from './members.ts';
import type { Room } from './room.ts';
import type { Connection } from './connection.ts';

/** Sends a command to a bench, or refuses it if the sender has none that they may act on. */
export function passCommand(
  from: Connection,
  to: Child | undefined,
  { id, command }: Extract<FromChild, { type: 'act' }>,
  actor: Pick<Extract<FromHost, { type: 'act' }>, 'by' | 'who'>,
): void {
  const refusal = !to ? 'not-allowed' : from.commands.spend() ? null : 'too-fast';
  if (refusal) from.send({ type: 'done', id, refusal });
  else to?.connection.send({ type: 'act', id, command, ...actor });
}

export const remarkIn = (message: Extract<FromChild, { type: 'say' | 'point' }>): Remark =>
  message.type === 'say' ? { phrase: message.phrase } : { item: message.item };

/** A child is heard by their partner, under the name that the teacher chose, and by a teacher who is at the bench. */
export function passChildsRemark(room: Room, child: Child, remark: Remark): void {
  const bench = room.benchOf(child.id);
  if (!room.children.has(bench) || !child.connection.remarks.spend()) return;
  const pair = room.pairOf(child.id);
  const name = child.id === pair?.owner ? pair.ownerName : (pair?.guestName ?? '');
  for (const other of room.childrenAt(bench))
    if (other !== child) other.connection.send({ type: 'remark', name, remark });
  if (!room.isOpenToTeacher(bench)) return;
  for (const { connection } of room.pagesAt(bench))
    connection.send({ type: 'remark', name: child.id, remark });
}

export function passTeachersRemark(room: Room, page: TeacherPage, bench: string, remark: Remark): void {
  if (!room.isOpenToTeacher(bench) || !page.connection.remarks.spend()) return;
  for (const { connection } of room.childrenAt(bench))
    connection.send({ type: 'remark', name: room.teacherName, remark });
}
