// What a child's device may send, and what comes of it.
import { DEMONSTRATION, type FromChild, fromChildSchema, REPLACED } from '../../../events/live.ts';
import { type Child, Feed } from './members.ts';
import type { Room } from './room.ts';
import { passChildsRemark, passCommand, remarkIn } from './visiting.ts';
import type { Connection } from './connection.ts';

function choose(room: Room, { id, classId }: Child, message: FromChild): void {
  const choices = room.choicesOf(id);
  switch (message.type) {
    case 'allow':
      if (!message.yes && choices.teacher === 'asked') choices.teacher = 'refused';
      else if (!message.yes) room.handBack(id);
      else if (choices.teacher === 'asked') choices.teacher = 'allowed';
      else if (choices.teacher === 'knocked') choices.teacher = 'welcome';
      return;
    case 'welcome':
      if (!room.isOpenToTeacher(id)) choices.teacher = 'welcome';
      return;
    case 'end':
      if (message.whom === 'partner') room.part(id);
      else room.choicesOf(room.benchOf(id) === DEMONSTRATION ? id : room.benchOf(id)).teacher = 'sent-away';
      return;
    case 'go': {
      const may = {
        own: true,
        partner: room.pairOf(id)?.guest === id,
        demonstration: room.demonstration?.classId === classId,
      };
      if (may[message.to]) choices.at = message.to;
      return;
    }
    case 'copy-settled':
      room.copy?.settled.add(id);
  }
}

function hear(room: Room, child: Child, message: FromChild): void {
  const { id, connection } = child;
  if (message.type === 'act') {
    const owner = room.choicesOf(id).at === 'partner' ? room.children.get(room.benchOf(id)) : undefined;
    passCommand(connection, owner, message, { by: 'partner', who: id });
  } else if (message.type === 'done') {
    const visitors = message.by === 'teacher' ? room.pagesAt(id) : room.childrenAt(id);
    for (const visitor of visitors)
      if (visitor !== child)
        visitor.connection.send({ type: 'done', id: message.id, refusal: message.refusal });
  } else if (message.type === 'say' || message.type === 'point')
    passChildsRemark(room, child, remarkIn(message));
  else {
    choose(room, child, message);
    room.refresh();
  }
}

/** A child has one link. A newer one, from another tablet or after a cut, takes its place. */
export function linkChild(
  room: Room,
  { id, classId, code }: Omit<Child, 'connection' | 'feed'>,
  connection: Connection,
): void {
  room.children.get(id)?.connection.close(REPLACED, 'This child is linked from elsewhere.');
  const child: Child = { id, classId, code, connection, feed: new Feed(id) };
  room.children.set(id, child);
  connection.listen({
    schema: fromChildSchema,
    hear: (message) => hear(room, child, message),
    take(layer, bytes) {
      if (layer !== 'copy') child.feed.take(layer, bytes);
      return layer !== 'copy';
    },
    gone() {
      room.children.delete(id);
      child.feed.showTo([]);
      room.refresh();
    },
  });
  room.refresh();
  if (room.copy && room.hasCopyFor(child)) connection.offer(DEMONSTRATION, 'copy', room.copy.bytes);
}
