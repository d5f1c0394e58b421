// What people and school systems call the columns that we need. Where a file has several, the earliest here wins.
const HEADINGS = {
  /** Our own export's, which is never turned round at a comma. */
  shown: 'name shown',
  name: `full name, student name, pupil name, learner name, child name, student's name, pupil's name, child's name,
    student full name, name of student, name of pupil, display name, first name / last name, first name / surname,
    last name / first name, surname / first name, nombre completo, nombre y apellidos, nombre y apellido,
    apellidos y nombre, apellidos y nombres, apellidos / nombre, nombre / apellido(s), nombre del alumno,
    nombre del estudiante, 氏名, 名前, お名前, 姓名, 生徒氏名, 児童氏名, 児童生徒氏名, 生徒名, 児童名, name, names, nombre, nombres,
    student, students, pupil, pupils, learner, learners, child, children, alumno, alumna, alumno/a, alumnos, alumnado,
    estudiante, estudiantes`,
  given: `given name, given names, first name, first names, forename, forenames, legal forename, student first name,
    first, given, fname, nombre de pila, primer nombre, prénom, vorname, 名`,
  family: `family name, last name, surname, legal surname, student last name, last, family, lname, apellidos, apellido,
    primer apellido, apellido 1, apellido paterno, nom, nom de famille, nachname, 姓, 名字, 苗字`,
  secondFamily: 'segundo apellido, apellido 2, apellido materno',
  id: `id number, student id, pupil id, learner id, child id, student id number, student number, student no, pupil number,
    admission number, admission no, identifier, id, upn, número de id, identificador, id del alumno, id del estudiante,
    número de alumno, número de estudiante, matrícula, expediente, nia, código, 学籍番号, 生徒番号, 児童番号, 学生番号, 生徒id,
    idナンバー, id番号, sourced id, user id, username, nombre de usuario, usuario, ユーザ名, ユーザー名`,
  class: `class, class name, classes, classroom, homeroom, form, tutor group, reg group, group, group name, groups, group 1,
    cohort 1, section, clase, grupo, grupos, aula, classe, klasse, クラス, クラス名, 学級, グループ, course, course 1, curso`,
  /** A Japanese class is a year and a number within it. */
  year: '学年, 年',
  set: '組',
  role: 'role, role 1, roles, user type, rol, ロール',
  /** Moodle's older way to give a role: 1 is a student, and 2 and 3 are teachers. */
  type: 'type 1',
  status: 'status',
  deleted: 'deleted',
};
export type Field = keyof typeof HEADINGS;

/** A heading without its case, accents, spaces and punctuation. */
export const plain = (heading: string): string =>
  heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([field, list]) =>
    list.split(',').map((heading, rank) => [plain(heading), { field: field as Field, rank }] as const),
  ),
);

/** For each field, the places of the columns that may hold it, the best first. */
export type Columns = Partial<Record<Field, number[]>>;

/** Null unless these cells are a header with a column of names. */
export function columnsIn(cells: readonly string[]): Columns | null {
  const found = cells.flatMap((cell, place) => {
    if (cell.length > 80) return [];
    // A heading may end in a remark, as in "Name (required)".
    const known = KNOWN.get(plain(cell)) ?? KNOWN.get(plain(cell.replace(/[([（].*/s, '')));
    return known ? [{ ...known, place }] : [];
  });
  const columns: Columns = {};
  for (const { field, place } of found.sort((a, b) => a.rank - b.rank)) (columns[field] ??= []).push(place);
  return columns.shown || columns.name || columns.given || columns.family ? columns : null;
}
