import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { COLUMNS, TABLES } from './columns.ts';

const PAGE = fileURLToPath(new URL('../../docs/studies.md', import.meta.url));

function tableOf([table, columns]) {
  const rows = Object.entries(columns).map(([name, { type, unit = '', description, values, blank }]) => {
    const choices = values ? ` One of ${values.map((value) => `\`${value}\``).join(', ')}.` : '';
    return `- \`${name}\` (${[type, unit, blank && 'may be blank'].filter(Boolean).join(', ')}): ${description}${choices}`;
  });
  return `### ${table}\n\n${TABLES[table].description}\n\n${rows.join('\n')}\n`;
}

// After a change to the columns, `npx vitest run dictionary -u` rewrites the page.
test('the data dictionary gives every column that is exported, and no other', async () => {
  const [prose] = readFileSync(PAGE, 'utf8').split('### participants\n');
  const page = prose + Object.entries(COLUMNS).map(tableOf).join('\n');
  await expect(await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(
    PAGE,
  );
});
