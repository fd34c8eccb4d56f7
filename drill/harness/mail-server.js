import { once } from 'node:events';
import getPort from 'get-port';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A mail server on loopback that keeps all that it accepts, and can be stopped and started again. */
export async function startMailServer() {
  const port = await getPort();
  const inboxes = new Map();
  const mailTo = (address) => inboxes.get(address) ?? [];
  let smtp;

  function onData(stream, { envelope }, done) {
    simpleParser(stream).then(({ subject, text }) => {
      for (const { address } of envelope.rcptTo) {
        inboxes.set(address, [{ subject, text }, ...mailTo(address)]);
      }
      done();
    }, done);
  }

  async function start() {
    const disabledCommands = ['AUTH', 'STARTTLS'];
    smtp = new SMTPServer({
      disabledCommands,
      disableReverseLookup: true,
      closeTimeout: 1,
      onData,
    });
    // A sender that is killed hangs up early.
    smtp.on('error', () => undefined);
    await once(smtp.listen(port, '127.0.0.1'), 'listening');
  }

  await start();
  return {
    url: `smtp://127.0.0.1:${port}`,
    /** Newest first. */
    mailTo,
    start,
    stop: () => new Promise((resolve) => smtp.close(resolve)),
  };
}
