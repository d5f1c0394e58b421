import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readRoster, ROSTER_LIMITS } from './roster.ts';

async function read(file, choices?) {
  const { learners, problems } = await readRoster(
    typeof file === 'string' ? Buffer.from(file) : file,
    choices,
  );
  return { learners, problems };
}
/** Each child as "name|ID|class", and the lines that are flagged. */
async function summary(file, choices?) {
  const { learners, problems } = await read(file, choices);
  return [...learners.map((row) => Object.values(row).join('|')), ...problems.map(({ line }) => line)];
}
const names = async (file) => (await read(file)).learners.map(({ name }) => name);
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

const WARD = {
  learners: [
    { name: 'José Muñoz', id: '0042', class: 'Ward 5' },
    { name: 'Céléna O’Hara', id: '0107', class: 'Day unit' },
  ],
  problems: [],
};
const PLAIN = 'Name,ID,Class\nJosé Muñoz,0042,Ward 5\nCéléna O’Hara,0107,Day unit\n';

/** A workbook whose second cell style shows four digits. A cell is text, or a number in that style. */
function workbook(...sheets) {
  const cell = (value, at) =>
    typeof value === 'number'
      ? `<c r="${at}" s="1"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = ([number, cells]) =>
    `<row r="${number}">${cells.map((value, i) => cell(value, 'ABC'[i] + number)).join('')}</row>`;
  const each = (write) => sheets.map((_, i) => write(i + 1)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/></numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      sheets.map((rows, i) => [
        `xl/worksheets/sheet${i + 1}.xml`,
        `<worksheet><sheetData>${Object.entries(rows).map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}

describe('one list, however it was saved', () => {
  const encodings = ['utf-8', 'utf-16le', 'utf-16be'];
  test.each(encodings)('in %s, with each separator and line ending', async (encoding) => {
    for (const separator of ',;\t|')
      for (const ending of ['\n', '\r\n', '\r'])
        for (const addBOM of [false, true]) {
          const text = PLAIN.replaceAll(',', separator).replaceAll('\n', ending);
          expect(await read(iconv.encode(text, encoding, { addBOM }))).toEqual(WARD);
        }
  });

  test.each(
    Object.entries({
      'titles, empty rows and a total': `sep=,\nPupils\nSpring term, week 2\n,,\n${PLAIN.replaceAll('\n', '\n\n')},,\nTotal: 2,,`,
      'family name first':
        'class, STUDENT_ID, Pupil name\nWard 5, 0042, "Muñoz, José"\nDay unit,="0107","O’Hara,Céléna"',
      'the fences of a pasted table': `\`\`\`csv\n${PLAIN.replace(' Muñoz', '\0Muñoz')}\`\`\``,
      Spanish: 'Apellido(s);Nombre;Número de ID;Grupo\nMuñoz;José;0042;Ward 5\nO’Hara;Céléna;0107;Day unit',
      "Moodle's upload":
        'username,password,firstname,lastname,email,course1,group1,role1\n0042,x,José,Muñoz,j@example.org,sci,Ward 5,student\nt1,x,Tess,Cher,t@example.org,sci,,editingteacher\n0107,x,Céléna,O’Hara,c@example.org,sci,Day unit,',
      "Moodle's download":
        '"First name","Last name","ID number","Email address",Groups\nJosé,Muñoz,0042,j@example.org,"Ward 5"\nCéléna,O’Hara,0107,c@example.org,"Day unit"',
      Excel: workbook(
        { 1: ['Read me first'] },
        {
          1: ['Spring term'],
          3: ['ID', 'Name', 'Class'],
          4: [42, 'José Muñoz', 'Ward 5'],
          6: ['0107', 'Céléna O’Hara', 'Day unit'],
        },
      ),
    }),
  )('with %s', async (_, file) => expect(await read(file)).toEqual(WARD));

  test.each(['utf-8', 'shift_jis'])('in Japanese, as %s', async (encoding) => {
    const file = iconv.encode('学年,組,出席番号,姓,名,学籍番号\r\n3,2,1,山田,花子,007\r\n', encoding);
    expect((await read(file)).learners).toEqual([{ name: '山田 花子', id: '007', class: '3-2' }]);
    expect(await summary(iconv.encode('林　蓮\r\n', encoding), { encoding })).toEqual(['林 蓮||']);
  });

  test('as bare names', async () => {
    for (const heading of ['', 'Name\n'])
      expect(await names(`${heading}Ana Ruiz\n\nOkafor, Ben\nSam King, Jr.`)).toEqual([
        'Ana Ruiz',
        'Ben Okafor',
        'Sam King, Jr.',
      ]);
  });
});

describe('an older encoding', () => {
  const fileOf = (name, encoding) => iconv.encode(`Name;ID\r\nTom Ash;1\r\n${name};2\r\n`, encoding);

  test.each(['windows-1252', 'macintosh'])(
    'is guessed for Western names in %s, and flagged',
    async (encoding) => {
      expect(await read(iconv.encode(PLAIN, encoding))).toMatchObject({
        learners: WARD.learners,
        problems: [{ line: 2, message: expect.stringMatching(/encoding is a guess.*José Muñoz/) }],
      });
    },
  );

  test.each([
    ['Paweł Dąbrowski', 'windows-1250'],
    ['Дарья Смирнова', 'windows-1251'],
    ['Inés Ibáñez', 'macintosh'],
    ['ﾀﾅｶ ﾕｷ', 'shift_jis'],
    ['张伟', 'gbk'],
  ])('is flagged, offered, and read as told: %s', async (name, encoding) => {
    const { problems, reading } = await readRoster(fileOf(name, encoding));
    expect(problems).toContainEqual(
      expect.objectContaining({ line: 3, message: expect.stringContaining('is a guess') }),
    );
    const offered = reading.encodings.find(({ sample }) => sample === name).name;
    for (const said of [encoding, offered])
      expect(await summary(fileOf(name, encoding), { encoding: said })).toEqual(['Tom Ash|1|', `${name}|2|`]);
  });

  test.each([
    ['François Noël', 'windows-1252', 'en'],
    ['João Gonçalves', 'windows-1252', 'en'],
    ['Inés Ibáñez', 'windows-1252', 'es'],
    ['Iñaki Núñez', 'windows-1252', 'es'],
    ['山田 花子', 'shift_jis', 'ja'],
    ['张伟', 'gbk', 'zh'],
    ['فاطمة حسن', 'windows-1256', 'ar'],
  ])("is guessed with the help of the teacher's language: %s", async (name, encoding, language) => {
    const { learners } = await readRoster(iconv.encode(`${name}\r\n`, encoding), { language });
    expect(learners).toMatchObject([{ name }]);
  });

  test.each(['en', 'ja', 'zh', 'ar'])('is still offered when %s misleads the guess', async (language) => {
    for (const [name, encoding] of Object.entries({
      'Inés Ibáñez': 'macintosh',
      'Ramón Muñoz Peña Ordóñez': 'windows-1252',
      '佐藤 陽翔': 'shift_jis',
      杨子涵: 'gbk',
      'فاطمة حسن': 'windows-1256',
    })) {
      const { reading } = await readRoster(fileOf(name, encoding), { language });
      expect(reading.encodings.map(({ sample }) => sample)).toContain(name);
    }
  });

  test('is not taken for one if the first accent comes late', async () => {
    const long = `Name,Note\nTom Ash,${'x'.repeat(300_000)}\nZoë Hart,\n`;
    expect(await names(long)).toEqual(['Tom Ash', 'Zoë Hart']);
  });
});

describe('a list as a school sends it', () => {
  // prettier-ignore
  test.each(Object.entries({
    'parents beside pupils': ['Name (guardian),Child,Form\nPat Ash,Tom Ash,4\nJo Bell,,4', 'Tom Ash||4', 3],
    'headings in two rows': ['Mother,,Child,,Form\nForename,Surname,Forename,Surname,\nPat,Ash,Tom,Ash,4\nJo,Bell,Uma,,4', 'Tom Ash||4', 'Uma||4', 4],
    'two columns with one heading': ['Name,Name\nTom Ash,Pat Ash', 'Tom Ash||', 1],
    'a footer': ['Name,ID\nTom Ash,1\nUma Bell,2\nExported on 3 March 2027,\nPage 2 of 2,\nTotal,2', 'Tom Ash|1|', 'Uma Bell|2|', 4, 5],
    'a note that could be a name': ['Name,ID\nTom Ash,1\nUma Bell,2\nConfidential,', 'Tom Ash|1|', 'Uma Bell|2|', 'Confidential||', 4],
    "a gradebook's own rows": ['Surname,Forename,Test\nDate,,3 May\nPoints,,20\nDate,Ken,18\nTotal,Uma,9', 'Ken Date||', 'Uma Total||'],
    'a family name that also means a sum': ['氏名,組\n計 一郎,2\n計,1', '計 一郎||2'],
    'a table for each ward': ['Oak\nName,ID\nTom Ash,1\n\nElm\nID,Name,Bed\n1,Uma Bell,4\n\nStaff\nName,ID\nPat Cox,9', 'Tom Ash|1|Oak', 'Uma Bell|1|Elm', 9, 1, 5],
    'one table over two pages': ['St Luke’s\nName,ID\nTom Ash,1\nSt Luke’s\nName,ID\nUma Bell,2', 'Tom Ash|1|', 'Uma Bell|2|'],
    'wards between the rows': ['Name,ID\nWard 2,\nTom Ash,1\nWard 3,\nUma Ward,2', 'Tom Ash|1|Ward 2', 'Uma Ward|2|Ward 3', 2, 4],
    'a preferred name alone': ['Known as,Last name,Ward\nTom,Ash,2', 'Tom Ash||2'],
    'a preferred name as well': ['Patient,Preferred name,Ward\nThomas Ash,Tom,2', 'Thomas Ash||2'],
    'numbers under an unknown heading': ['Name,Kennziffer\nTom Ash,0071\nUma Bell,0072', 'Tom Ash||', 'Uma Bell||', 1],
    'half a name under an unknown heading': ['Surname,Etunimi\nAsh,Tom', 'Ash||', 1],
    'marks from a web page': ['Name,ID\n<b>Tom Ash</b>,1', '<b>Tom Ash</b>|1|', 2],
    'a Japanese register': ['姓,名,出席番号\n田中,ゆき,7', '田中 ゆき|7|'],
    'namesakes in two classes': ['Nome;Cognome;Classe\nLuca;Neri;1A\nLuca;Neri;1B', 'Luca Neri||1A', 'Luca Neri||1B'],
  }))('with %s', async (_, [file, ...expected]) => expect(await summary(file)).toEqual(expected));

  const FINNISH = 'Osasto 4\nSukunimi,Etunimi,Huoltaja,Luokka\nAho,Eino,Aho Liisa,5B';

  test.each([
    ['family,given,-,class', 2],
    ['Last name; first name;;class,heading=2'],
    ['family=Sukunimi,given=etunimi,class=4'],
  ])('is read as the teacher says: %s', async (columns, ...flagged) => {
    expect(await summary(FINNISH, { columns })).toEqual(['Eino Aho||5B', ...flagged]);
  });

  test('keeps the columns that the teacher does not mention, and may have no headings', async () => {
    expect(await summary('Name,Kennziffer\nTom Ash,0071', { columns: 'id=2' })).toEqual(['Tom Ash|0071|']);
    expect(await summary('Tom Ash,A\nUma Bell,B', { columns: 'name,class,heading=none' })).toEqual([
      'Tom Ash||A',
      'Uma Bell||B',
    ]);
  });

  test.each([
    [{}, 'line 2: no column is headed as names (Sukunimi, Etunimi'],
    [{ columns: 'name=9' }, 'there is no column "9"'],
    [{ columns: 'family,bed' }, '"bed" is none of'],
    [{ columns: 'name,name' }, 'two columns are the name'],
    [{ encoding: 'klingon' }, 'not an encoding'],
  ])('says what is wrong with %j', (choices, cause) => expect(read(FINNISH, choices)).rejects.toThrow(cause));
});

describe('OneRoster', () => {
  const others = {
    'export/classes.csv':
      'title,sourcedId,classType\nScience,c0,scheduled\nWard 5,c1,homeroom\nDay unit,c2,scheduled',
    'export/enrollments.csv':
      'sourcedId,status,classSourcedId,userSourcedId,role\n1,,c0,u1,student\n2,,c1,u1,student\n3,tobedeleted,c1,u2,student\n4,,c2,u2,student\n5,,c1,u3,teacher',
  };
  const users =
    'sourcedId,status,givenName,familyName,identifier,role\nu1,,José,Muñoz,0042,student\nu2,active,Céléna,O’Hara,0107,student\nu3,,Tess,Cher,9,teacher\nu4,tobedeleted,Gil,Gone,8,student';
  const roleless = users.replace(/,\w+$/gm, '');

  test('1.1 and 1.2 give the students, each in one class', async () => {
    const roles = 'sourcedId,userSourcedId,role\n1,u1,student\n2,u2,student\n3,u3,teacher\n4,u4,student';
    expect(await read(zip({ ...others, 'export/users.csv': users }))).toEqual(WARD);
    expect(await read(zip({ ...others, 'export/users.csv': roleless, 'export/roles.csv': roles }))).toEqual(
      WARD,
    );
  });

  test('users.csv alone is read, with a warning if it has no roles', async () => {
    expect(await names(users)).toEqual(['José Muñoz', 'Céléna O’Hara']);
    expect((await read(roleless)).problems).toMatchObject([
      { line: 1, message: expect.stringMatching(/whole OneRoster zip/) },
    ]);
  });
});

describe('bad input', () => {
  test('each bad row has its line and reason, and the rest are read', async () => {
    const rows = [
      'Name,ID,Class',
      '"Ana\nRuiz",1,A',
      ',2,A',
      'Okafor, Ben,3,A',
      'Cy,1,A',
      'Di,,A',
      'di,,A',
      'Di,,B',
      'Ed,1.23E+11,A',
      `${'x'.repeat(101)},4,A`,
      '"Flo,5,A',
      'Gus,6,A',
    ];
    const { learners, problems } = await read(rows.join('\r\n'));
    expect(learners.map(({ name }) => name)).toEqual(['Ana Ruiz', 'Di', 'Di']);
    expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual(
      [
        /^4 there is no name/,
        /^5 there are more cells/,
        /^6 the ID 1 is already on line 2/,
        /^8 di is already on line 7/,
        /^10 the ID 1.23E\+11 was rounded/,
        /^11 the name is longer/,
        /^12 a quotation mark .* lines 12 to 13/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test("one ID may be two schools' children, but a child in two classes is still one", async () => {
    const { learners, problems } = await read(
      'Name,ID,Class,type1\nAna,7,A,1\nBen,7,B,1\nAna,7,C,1\nMs Ito,8,A,2',
    );
    expect(learners.map(({ name }) => name)).toEqual(['Ana', 'Ben']);
    expect(problems).toMatchObject([{ line: 4, message: 'the ID 7 is already on line 2' }]);
  });

  test('a workbook gives its own row numbers, and owns up to a sheet that it left', async () => {
    const { problems } = await read(workbook({ 2: ['Name', 'ID'], 9: ['', 7] }, { 1: ['Name'], 2: ['Ana'] }));
    expect(problems).toMatchObject([
      { line: 9, message: 'there is no name' },
      { line: 1, message: expect.stringMatching(/^sheet 2 has names too/) },
    ]);
  });

  const bomb = zip({ 'users.csv': ' '.repeat(ROSTER_LIMITS.unpacked + 1) });
  const lying = Buffer.from(bomb);
  for (const at of [22, lying.lastIndexOf('PK\x01\x02') + 24]) lying.writeUInt32LE(100, at);
  test.each(
    [
      [/is empty/, ' \n,,\n'],
      [/line 1: no column is headed as names/, 'Ana,0042\nBen,0107'],
      [/old Excel file/, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
      [/not a table of names/, '%PDF-1.7\n'],
      [/neither an Excel workbook nor/, zip({ 'content.xml': '<a/>' })],
      [/not a workbook that can be read/, zip({ 'xl/workbook.xml': '<a/>' })],
      [/is damaged/, workbook({ 1: ['Name'] }).subarray(0, 400)],
      [/limit of 5 MB/, Buffer.alloc(ROSTER_LIMITS.bytes + 1, 'a')],
      [/limit of 20 MB unpacked/, bomb],
      [/limit of 20 MB unpacked/, lying],
      [
        /limit of 5,000 children/,
        `Name,ID\n${Array.from({ length: 5001 }, (_, i) => `Ana,${i}`).join('\n')}`,
      ],
      [/limit of 50,000 rows/, `Name${'\n'.repeat(60_000)}`],
      [/limit of 50,000 rows/, `Name${'\r'.repeat(1_000_000)}`],
      [/limit of 50,000 rows/, workbook({ 1: ['Name'], 900_000_000: ['Ana'] })],
    ].map(([cause, file]) => ({ cause, file })),
  )('is refused: $cause', async ({ cause, file }) => {
    await expect(read(file)).rejects.toThrow(cause);
  });
});
