import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';

const harness = useHarness();
const MARKUP = '<img src=x onerror=alert(1)> hi';

test('a friend joins by typed code, chats and pings, and the host bans them', async () => {
  const host = await harness.play('?world=together&creatures=0');
  await host.page.keyboard.press('KeyF');
  const code = await host.page.locator('.invite-code').textContent();
  await host.page.keyboard.press('Escape');

  const guest = await harness.open('?debug&quality=minimal');
  await guest.page.getByRole('button', { name: 'Join a friend' }).click();
  await guest.page.getByRole('textbox').fill(code.toLowerCase());
  await guest.page.keyboard.press('Enter');
  await guest.page.getByRole('button', { name: 'Together' }).waitFor();

  await guest.page.keyboard.press('Enter');
  await guest.page.getByRole('textbox', { name: 'Say something' }).fill(MARKUP);
  await guest.page.keyboard.press('Enter');
  await expect.poll(() => host.page.locator('.chat-feed').textContent()).toBe(`Hunter 2 ${MARKUP}`);
  await expect.poll(() => host.page.locator('.bubble').allTextContents()).toContain(MARKUP);
  await guest.page.keyboard.press('KeyZ');
  await expect.poll(() => host.page.locator('.mark.ping strong').textContent()).toMatch(/^Hunter 2: /);

  await host.page.keyboard.press('KeyO');
  await host.page.getByRole('button', { name: 'Ban Hunter 2' }).click();
  await host.page.getByRole('button', { name: 'Sure? Hunter 2' }).click();
  await expect.poll(() => guest.page.locator('.cause').textContent()).toContain('banned');
  await host.page.getByRole('button', { name: 'Unban Hunter 2' }).waitFor();
});
