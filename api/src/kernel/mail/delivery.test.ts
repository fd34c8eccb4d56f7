import { eq } from 'drizzle-orm';
import { codeMail } from '../../domains/identity/auth/mails';
import { requestEmailChange } from '../../domains/identity/auth/email-change';
import { invitationMail } from '../../domains/identity/invitations/mails';
import { newEmail, startTestSite } from '../../testing';
import { resetAfterEach } from '../../testing/reset-after-each';
import { classifyFailure, planRetry } from './failures';
import { mailDeliveries } from './tables';

const site = await startTestSite({ LOG_LEVEL: 'silent', MAIL_RETRY_SECONDS: '60' });
const { db, mail } = site.context;
await resetAfterEach(site);
afterEach(() => jest.restoreAllMocks());

const invite = (to = newEmail(), changes = {}) =>
  mail.send(to, invitationMail, { ...invitationMail.example, ...changes });
const inviteMany = async (count) => {
  for (let sent = 0; sent < count; sent++) await invite();
};
const sendCode = (to) => mail.send(to, codeMail, codeMail.example);
const serverDoes = (answer) => jest.spyOn(site.transport, 'sendMail').mockImplementation(answer);
const fault = (message, fields) => Object.assign(new Error(message), fields);
const reply = (command, text) => fault(text, { command, responseCode: parseInt(text) });
const skipWaits = () => db.executeSql("update pgboss.job set start_after = now() - interval '1s'");
const countWith = (status) => db.$count(mailDeliveries, eq(mailDeliveries.status, status));

it('sends a code ahead of a backlog', async () => {
  const to = newEmail();
  await inviteMany(20);
  await sendCode(to);
  const server = serverDoes(async () => undefined);
  await site.deliverMail();
  expect([server.mock.calls[0][0].to, server.mock.calls.length]).toEqual([to, 21]);
});

it('sends a code while every other mail waits for its acknowledgement', async () => {
  const to = newEmail();
  let acknowledge, isBusy;
  const acknowledged = new Promise((resolve) => (acknowledge = resolve));
  const busy = new Promise((resolve) => (isBusy = resolve));
  serverDoes((message) => {
    isBusy();
    if (message.to === to) acknowledge();
    return acknowledged;
  });
  await inviteMany(12);
  const backlog = site.deliverMail();
  await busy;
  await sendCode(to);
  await Promise.all([backlog, site.deliverMail()]);
  expect(await countWith('sent')).toBe(13);
});

it.each([
  ['554 5.7.1 Spam', 'refused'],
  ['451 4.3.0 Later', 'failed'],
])('gets past many mails that are answered %s, trying each once', async (text, status) => {
  const to = newEmail();
  await inviteMany(20);
  await invite(to);
  const server = serverDoes(async (message) => {
    if (message.to !== to) throw reply('DATA', text);
  });
  await site.deliverMail();
  await site.deliverMail();
  expect(server).toHaveBeenCalledTimes(21);
  expect([await countWith(status), await countWith('sent')]).toEqual([20, 1]);
});

it('sends an unacknowledged mail only twice, under one id', async () => {
  const server = serverDoes(() => Promise.reject(fault('Timeout', { wasWritten: true })));
  await invite();
  for (let round = 0; round < 4; round++) await skipWaits().then(site.deliverMail);
  const ids = server.mock.calls.map(([{ messageId }]) => messageId);
  expect(ids).toEqual([expect.stringContaining('@'), ids[0]]);
  expect(await countWith('refused')).toBe(1);
});

it.each([
  ['RCPT TO', '550 5.1.1 <relay@example.com>: User unknown', 'rejected'],
  ['RCPT TO', '554 5.7.1 <a@example.com>: Relay access denied', 'misconfigured'],
  ['RCPT TO', '530 Log in first', 'misconfigured'],
  ['RCPT TO', '450 4.2.0 Greylisted', 'deferred'],
  ['MAIL FROM', '553 Not yours', 'misconfigured'],
  ['DATA', '554 Message rejected: Email address is not verified.', 'misconfigured'],
  ['CONN', '421 Busy', 'unreachable'],
])('reads %s answered with %s as %s', (command, text, failure) => {
  expect(classifyFailure(reply(command, text))).toBe(failure);
});

it('waits longer each time, and gives up after about two days', () => {
  const waits = [];
  let retry = { failures: {} };
  while ((retry = planRetry(retry.failures, 'unreachable', 10))) waits.push(retry.seconds);
  expect(waits.slice(0, 8)).toEqual([10, 21, 43, 87, 175, 351, 600, 600]);
  expect(waits.reduce((sum, wait) => sum + wait) / 86_400).toBeCloseTo(2, 1);
});

it("keeps neither an erased person's name nor any address of theirs", async () => {
  const player = await site.player({ firstName: 'Zoë', lastName: 'Quill' });
  const [abandoned, confirmed, pending, colleague] = Array.from({ length: 4 }, () => newEmail());
  const ask = (email) => requestEmailChange(site.context, player, player.user, email);
  await ask(abandoned);
  await ask(confirmed);
  const [{ key }] = await site.mailTo(confirmed);
  await site.visitor().call('POST /auth/confirmEmailAddress', { key });
  await ask(pending);
  await invite(colleague, { sender: 'Zoë Quill' });
  await invite(colleague, { sender: 'Zoë Quiller' });
  serverDoes(({ to }) => Promise.reject(reply('RCPT TO', `550 <${to}> is unknown`)));
  await site.deliverMail();

  await (await site.host()).call('DELETE /people/erase', { id: player.user.id });
  await site.deliverMail();

  const kept = JSON.stringify(await db.select().from(mailDeliveries));
  for (const address of [player.user.email, abandoned, confirmed, pending]) {
    expect(kept).not.toContain(address);
  }
  expect(kept).not.toMatch(/Quill\b/);
  expect(kept).toContain('•••••• has invited you');
  expect(kept).toContain('Zoë Quiller has invited you');
});
