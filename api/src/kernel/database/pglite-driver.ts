import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { Duplex } from 'node:stream';
import pLimit from 'p-limit';
import pg from 'pg';
import { transactionOn, type Connection, type Driver } from './driver';
import { preparing } from './preparing';

/** Starts PGlite with the extensions that the migrations need. */
export const startPglite = (options: PGliteOptions): Promise<PGlite> =>
  PGlite.create({ ...options, extensions: { pg_trgm } });

/** PGlite has one connection, so a transaction keeps every other query waiting. */
export async function pgliteDriver(pglite: PGlite): Promise<Driver> {
  const client = new pg.Client({ stream: () => socketTo(pglite), user: 'postgres', ssl: false });
  client.on('error', () => undefined);
  await client.connect();
  const statements = preparing(client);
  const inTurn = pLimit(1);
  const shared: Connection = { query: (...query) => inTurn(() => statements.query(...query)) };

  return {
    shared,
    transaction: (work) => inTurn(() => transactionOn(statements, 'begin', work)),
    exclusively: (work) => work().finally(statements.forget),
    close: () => inTurn(() => pglite.close().finally(() => client.connection.stream.destroy())),
  };
}

/** Through this node-postgres speaks to PGlite, so values and errors are just as on PostgreSQL. */
function socketTo(pglite: PGlite) {
  const socket: Duplex = new Duplex({
    read: () => undefined,
    writev(messages, done) {
      const replies: Buffer[] = [];
      const sent = Buffer.concat(messages.map(({ chunk }) => chunk as Buffer));
      pglite
        .execProtocolRawStream(sent, { onRawData: (bytes) => replies.push(Buffer.from(bytes)) })
        .then(() => {
          done();
          socket.push(Buffer.concat(replies));
        }, done);
    },
  });
  return Object.assign(socket, {
    setNoDelay: () => socket,
    connect: () => queueMicrotask(() => socket.emit('connect')),
  });
}
