import { theirs } from '../../../testing/isolation';

const wording = { subject: 'Hello', heading: 'Hello', body: 'Hello', button: 'Go', footnote: '' };
const draft = { id: 'invitation', wording };

async function aFailedMail({ site, host, player: { user } }) {
  const refusal = Object.assign(new Error('No'), { command: 'RCPT TO', responseCode: 550 });
  jest.spyOn(site.transport, 'sendMail').mockRejectedValueOnce(refusal);
  await site.visitor().call('POST /auth/requestPasswordReset', { email: user.email });
  await site.deliverMail();
  return (await host.call('POST /outbox/list')).list[0];
}

export default {
  'GET /emailTemplates/list': theirs('host'),
  'GET /emailTemplates/get': theirs('host', draft),
  'POST /emailTemplates/preview': theirs('host', draft),
  'POST /emailTemplates/sendTest': theirs('host', draft),
  'POST /emailTemplates/update': theirs('host', draft),
  'POST /emailTemplates/reset': theirs('host', draft),
  'POST /outbox/list': theirs('host'),
  'POST /outbox/retry': theirs('host', aFailedMail),
};
