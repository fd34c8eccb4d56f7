import { DAY } from '@touchline/shared/contracts';
import { readdirSync, readFileSync } from 'node:fs';
import { codeMail, resetMail } from '../../domains/identity/auth/mails';
import { invitationMail } from '../../domains/identity/invitations/mails';
import { publish } from '../../domains/talent/testing/publish';
import { newEmail, startTestSite } from '../../testing';
import { resetAfterEach } from '../../testing/reset-after-each';
import { auditEvents } from '../audit/tables';
import { mailWordings } from './tables';
import { defineMail, defineMail } from './template';

const site = await startTestSite({ LOG_LEVEL: 'silent' });
const { mail } = site.context;
const host = await site.host();
const { list: templates } = await host.call('GET /emailTemplates/list');
await resetAfterEach(site);

const open = (id) => host.call('GET /emailTemplates/get', { id });
const attempt = async (action, id, changes) => {
  const { wording, revision } = await open(id);
  return host.send(`POST /emailTemplates/${action}`, {
    id,
    revision,
    wording: { ...wording, ...changes },
  });
};
const lastAudited = async () =>
  (await site.db.select().from(auditEvents).orderBy(auditEvents.id)).at(-1);

async function sendAndRead(template, variables = template.example, to = newEmail()) {
  await mail.send(to, template, variables);
  return (await site.mailTo(to))[0];
}

it("delivers one person's mails in the order that they were queued, even in one transaction", async () => {
  const to = newEmail();
  const codes = Array.from({ length: 25 }, (_, index) => String(100_000 + index));
  await site.db.transaction(async () => {
    for (const code of codes) await mail.send(to, codeMail, { ...codeMail.example, code });
  });
  expect((await site.mailTo(to)).map(({ code }) => code).reverse()).toEqual(codes);
});

describe('templates', () => {
  it('lists every mail that the source declares', () => {
    const root = new URL('../..', import.meta.url);
    const declared = readdirSync(root, { recursive: true })
      .filter((file) => /(?<!\.test)\.ts$/.test(file))
      .flatMap((file) => [
        ...readFileSync(new URL(file, root), 'utf8').matchAll(
          /\bdefineMail\((?:\{\s+id: '(.+?)')?/g,
        ),
      ])
      .map(([, id]) => id);
    expect(declared).toContain('invitation');
    expect(templates.map(({ id }) => id).sort()).toEqual(declared.sort());
  });

  it('previews every one as it stands', async () => {
    for (const { id } of templates) {
      const { messages, data } = await attempt('preview', id);
      expect({ id, messages }).toEqual({ id, messages: [] });
      expect(data.text).not.toMatch(/\{\{|undefined|\[object/);
    }
  });

  it('sends a saved wording as text, until it is reset', async () => {
    await attempt('update', 'invitation', {
      subject: 'Come, {{ firstName | upcase }}',
      body: '<b>One</b>\r\n\r\nTwo',
    });
    expect(await lastAudited()).toMatchObject({ action: 'template.saved', actorId: host.user.id });
    const { subject, html, path } = await sendAndRead(invitationMail);
    expect([subject, path]).toEqual(['Come, SAM', '/invitation/example']);
    expect(html).toMatch(/>&lt;b&gt;One&lt;\/b&gt;<\/p>\s+<p[^>]*>Two</);

    expect((await attempt('reset', 'invitation')).data.editedAt).toBeNull();
    expect((await sendAndRead(invitationMail)).subject).toContain('has invited you');
  });

  it('refuses the second of two hosts who opened one revision', async () => {
    const { id, wording, revision } = await open('welcome');
    const save = (heading) =>
      host.send('POST /emailTemplates/update', { id, revision, wording: { ...wording, heading } });
    const replies = await Promise.all([save('One'), save('Two')]);
    expect(replies.map(({ http }) => http).sort()).toEqual([200, 409]);
    expect((await host.send('POST /emailTemplates/reset', { id, revision })).http).toBe(409);
  });

  it.each([
    ['{% if firstName %}', '{% if firstName %} is not closed'],
    ['{{ firstName', 'is not closed'],
    [
      '{{ nickname }}',
      'there is no variable "nickname". The variables are: siteName, firstName, minutes.',
    ],
    ['{% if false %}{{ nickname }}{% endif %}', 'there is no variable "nickname"'],
    ['{{ key }}', 'there is no variable "key"'],
    ['{{ ["key"] }}', 'there is no variable "key"'],
    ['{{ firstName.constructor }}', 'there is no variable "firstName.constructor"'],
    ['{{ firstName | shout }}', 'there is no filter "shout"'],
    ['{% include "package.json" %}', '"include" cannot be used here'],
    ['{% render "package.json" %}', '"render" cannot be used here'],
    ['{% layout "package.json" %}', '"layout" cannot be used here'],
    ['{% for n in (1..9) %}{% endfor %}', '"for" cannot be used here'],
    ['{{ (1..1000000000) }}', 'this would make too much text'],
  ])('refuses %s with its line, and keeps the old wording', async (source, reason) => {
    const { messages } = await attempt('update', 'password-reset', { body: `Hello\n\n${source}` });
    expect(messages).toEqual([expect.stringMatching(/^Body, line 3: /)]);
    expect(messages[0]).toContain(reason);
    expect((await open('password-reset')).editedAt).toBeNull();
  });

  it('keeps a key from a wording that looks it up by a name that only a real mail has', async () => {
    const body = '{% if firstName == "key" %}Yours is {{ [firstName] }}{% endif %}';
    const wording = { ...(await open('password-reset')).wording, body };
    await site.db.insert(mailWordings).values({ templateId: 'password-reset', wording });
    const { text } = await sendAndRead(resetMail, { firstName: 'key', key: 'the-key', minutes: 1 });

    expect(text.match(/the-key/g)).toHaveLength(1);
    expect(text).toContain('Choose a new password with this link');
    await attempt('reset', 'password-reset');
  });

  it('sends the host a test of a draft, without saving it', async () => {
    await attempt('sendTest', 'profile-tip', { subject: 'Draft for {{ firstName }}' });
    expect((await site.mailTo(host.user.email))[0].subject).toBe('[Test] Draft for Sam');
    expect((await open('profile-tip')).editedAt).toBeNull();
  });
});

describe('the outbox', () => {
  const rowsFor = async (searchString) =>
    (await host.call('POST /outbox/list', { searchString })).list;

  async function failWith(fault) {
    const to = newEmail();
    const spy = jest.spyOn(site.transport, 'sendMail');
    spy.mockRejectedValue(Object.assign(new Error('No: /reset-password/k3y-k3y'), fault));
    await mail.send(to, resetMail, { firstName: 'Sam', key: 'k3y-k3y', minutes: 5 });
    await site.deliverMail();
    spy.mockRestore();
    return (await rowsFor(to))[0];
  }

  it('shows a delivery without its code, which no search finds either', async () => {
    const { to } = await sendAndRead(codeMail, { code: '905113', minutes: 10, forSignup: true });
    expect(await rowsFor(to)).toMatchObject([
      { subject: '•••••• is your Touchline verification code', status: 'sent', canRetry: false },
    ]);
    expect(await rowsFor('905113')).toEqual([]);
  });

  it.each([
    ['failed', { code: 'ECONNECTION' }],
    ['refused', { command: 'RCPT TO', responseCode: 550 }],
  ])('shows a %s mail without its key, and sends it once on a retry', async (status, fault) => {
    const row = await failWith(fault);
    expect(row).toMatchObject({ status, attempts: 1, error: 'No: /reset-password/••••••' });
    expect(JSON.stringify(row)).not.toContain('k3y');

    await host.call('POST /outbox/retry', row);
    expect(await site.mailTo(row.recipient)).toMatchObject([{ key: 'k3y-k3y' }]);
    expect(await rowsFor(row.recipient)).toMatchObject([
      { status: 'sent', attempts: 2, error: null },
    ]);
    expect((await host.send('POST /outbox/retry', row)).messages).toEqual([
      'That mail is already sent.',
    ]);
    const { rows } = await site.db.executeSql(
      'select d::text from mail_deliveries d union all select j::text from pgboss.job j',
    );
    expect(JSON.stringify(rows)).not.toContain('k3y');
  });

  it('forgets a refused mail after three days, and its record after thirty', async () => {
    const row = await failWith({ command: 'RCPT TO', responseCode: 550 });
    await site.advance(3 * DAY + 1);
    expect((await host.send('POST /outbox/retry', row)).messages).toEqual([
      'That mail is too old to send.',
    ]);
    await site.advance(27 * DAY);
    expect(await rowsFor(row.recipient)).toEqual([]);
  });

  it('keeps no trace of a deleted account, whose last mail still goes', async () => {
    const player = await site.player();
    const { email } = player.user;
    await sendAndRead(resetMail, resetMail.example, email);
    await player.call('DELETE /users/deleteMyAccount');
    expect(await site.mailTo(email)).toHaveLength(2);
    expect(await rowsFor(email)).toEqual([]);
  });
});

describe.each([
  ['help', 'consentToHelpEmails', 'consentToMarketingEmails'],
  ['marketing', 'consentToMarketingEmails', 'consentToHelpEmails'],
])('%s mail', (kind, consent, otherConsent) => {
  let template;
  beforeAll(() => {
    template = defineMail({
      id: kind,
      name: kind,
      kind,
      sentWhen: '',
      subject: 'News',
      heading: 'News',
      paragraphs: [],
      example: {},
    });
  });
  const agreeing = () => site.player({ [consent]: true, [otherConsent]: true });

  it('goes only to an account that has agreed to it', async () => {
    const { user } = await site.player({ [otherConsent]: true });
    expect(await sendAndRead(template, {}, user.email)).toBeUndefined();
    expect(await sendAndRead(template)).toBeUndefined();
  });

  it('has a link that changes nothing until it is confirmed', async () => {
    const player = await agreeing();
    const { key, path, html } = await sendAndRead(template, {}, player.user.email);
    expect(html).toContain(`${path}"`);
    await site.app.inject(path);
    expect(await site.visitor().call('GET /mail/subscription', { key })).toEqual({
      kind,
      isSubscribed: true,
    });
    expect(
      (await site.visitor().send('POST /mail/unsubscribe', { key: key.slice(0, -5) })).http,
    ).toBe(404);

    await site.visitor().call('POST /mail/unsubscribe', { key });
    expect(await player.call('GET /users/get')).toMatchObject({
      [consent]: false,
      [otherConsent]: true,
    });
  });

  it('can be turned off by a mail program’s own button', async () => {
    const player = await agreeing();
    const { headers } = await sendAndRead(template, {}, player.user.email);
    const { statusCode } = await site.app.inject({
      method: 'POST',
      url: headers['List-Unsubscribe'].slice(1, -1),
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      payload: headers['List-Unsubscribe-Post'],
    });
    expect([statusCode, (await player.call('GET /users/get'))[consent]]).toEqual([200, false]);
  });
});

it('gives service mail no unsubscribe link', async () => {
  const { headers, text } = await sendAndRead(resetMail);
  expect([headers, text.includes('unsubscribe')]).toEqual([undefined, false]);
});

it('reminds a willing player of an unfinished profile, once', async () => {
  const person = { consentToHelpEmails: true };
  const people = [
    await site.player(person),
    await site.player(),
    await publish(site, { person }),
    await site.club(person),
  ];
  const counts = () =>
    Promise.all(people.map(async ({ user }) => (await site.mailTo(user.email)).length));
  await site.advance(DAY);
  expect(await counts()).toEqual([0, 0, 0, 0]);
  await site.advance(DAY + 1);
  await site.advance(DAY);
  expect(await counts()).toEqual([1, 0, 0, 0]);
});
