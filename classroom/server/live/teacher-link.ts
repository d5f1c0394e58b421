// What a teacher's page may send, and what comes of it.
import {
  DEMONSTRATION,
  type FromTeacher,
  fromTeacherSchema,
  type Layer,
  LIVE_LIMITS,
  REPLACED,
} from '../../../events/live.ts';
import { type TeacherPage, Feed } from './members.ts';
import type { Room } from './room.ts';
import { passCommand, passTeachersRemark, remarkIn } from './visiting.ts';
import type { Connection } from './connection.ts';

function leaveBench(room: Room, page: TeacherPage): void {
  const { visit } = page;
  page.visit = null;
  if (visit !== null && room.pagesAt(visit).length === 0) room.handBack(visit);
}

function pair(
  room: Room,
  { owner, guest, ownerName, guestName }: Extract<FromTeacher, { type: 'pair' }>,
): void {
  if (owner === guest || !room.children.has(owner) || !room.children.has(guest)) return;
  room.part(owner);
  room.part(guest);
  room.pairs.push({ owner, guest, ownerName, guestName, idle: 0 });
}

function arrange(room: Room, page: TeacherPage, message: FromTeacher): void {
  const { visit } = page;
  switch (message.type) {
    case 'watch':
      if (message.visit !== visit) leaveBench(room, page);
      page.tiles = message.tiles;
      page.visit = message.visit;
      return;
    case 'ask': {
      if (visit === null || !room.children.has(visit)) return;
      const choices = room.choicesOf(visit);
      if (choices.teacher === 'welcome' || choices.teacher === 'refused') choices.teacher = 'asked';
      if (choices.teacher === 'sent-away') choices.teacher = 'knocked';
      return;
    }
    case 'hand-back':
      return visit === null ? undefined : room.handBack(visit);
    case 'pair':
      return pair(room, message);
    case 'part':
      return room.part(message.child);
    case 'demonstrate': {
      const earlier = room.demonstration;
      if (earlier?.page === page) return;
      earlier?.feed.showTo([]);
      room.demonstration = { page, classId: message.classId, feed: new Feed(DEMONSTRATION) };
      earlier?.page.connection.close(REPLACED, 'Another demonstration has begun.');
    }
  }
}

function hear(room: Room, page: TeacherPage, message: FromTeacher): void {
  const child = room.children.get(page.visit ?? '');
  if (message.type === 'act') {
    const isAllowed = child && room.choicesOf(child.id).teacher === 'allowed';
    passCommand(page.connection, isAllowed ? child : undefined, message, { by: 'teacher' });
  } else if (message.type === 'say' || message.type === 'point' || message.type === 'write') {
    const bench = room.demonstration?.page === page ? DEMONSTRATION : child?.id;
    const remark = message.type === 'write' ? { text: message.text } : remarkIn(message);
    if (bench) passTeachersRemark(room, page, bench, remark);
  } else {
    arrange(room, page, message);
    room.refresh();
  }
}

function take(room: Room, page: TeacherPage, layer: Layer, bytes: Uint8Array): boolean {
  const { demonstration } = room;
  if (demonstration?.page !== page) return false;
  if (layer !== 'copy') demonstration.feed.take(layer, bytes);
  else {
    room.copy = { classId: demonstration.classId, bytes, settled: new Set(), age: 0 };
    for (const child of room.children.values())
      if (room.hasCopyFor(child)) child.connection.offer(DEMONSTRATION, 'copy', bytes);
    room.refresh();
  }
  return true;
}

export function linkTeacher(room: Room, session: string, connection: Connection): void {
  const page: TeacherPage = { connection, session, tiles: [], visit: null };
  if (room.pages.size >= LIVE_LIMITS.teacherLinks)
    return connection.refuse(`A teacher may have ${LIVE_LIMITS.teacherLinks} live pages open.`);
  room.pages.add(page);
  connection.listen({
    schema: fromTeacherSchema,
    hear: (message) => hear(room, page, message),
    take: (layer, bytes) => take(room, page, layer, bytes),
    gone(cut) {
      // After a cut, the child's "yes" waits for the teacher to come back.
      if (!cut) leaveBench(room, page);
      room.pages.delete(page);
      if (room.demonstration?.page === page) {
        room.demonstration.feed.showTo([]);
        room.demonstration = null;
      }
      room.refresh();
    },
  });
  room.refresh();
}
