// What a teacher does in more than one test.
export const TEACHER = { name: 'Ms Rivera', password: 'litmus and beakers' };

export const visit = (player, name) =>
  player.page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

export const fill = async (player, fields) => {
  for (const [label, value] of Object.entries(fields))
    await player.page.getByLabel(label, { exact: true }).fill(value);
};

/** From `openGame('teacher')`: the first run, or signing in if that is past. Ends on the class's page. */
export async function setUpTeacher(player) {
  await fill(player, { Password: TEACHER.password });
  if (await player.page.getByLabel('Your name').isVisible())
    await fill(player, { 'Your name': TEACHER.name });
  await player.page.getByLabel('Password', { exact: true }).press('Enter');
  await player.button('Sign out').waitFor();
}

/** Presses a button that asks for a file, and gives it this one. */
export async function giveFile(player, button, name, contents) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.tap(button)]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
}

/** Presses a button that saves a file. */
export async function takeFile(player, button) {
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.tap(button)]);
  return {
    name: download.suggestedFilename(),
    bytes: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}
