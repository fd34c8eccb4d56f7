import { once } from 'node:events';
import type { AddressInfo, Server, Socket } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** Starts a server that only this machine can reach, by default on any free port. */
export async function listenOnLoopback(server: Server, wantedPort = 0) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  await once(server.listen(wantedPort, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;
  const close = () =>
    new Promise((resolve) => {
      server.close(resolve);
      for (const socket of sockets) socket.destroy();
    });
  return { port, url: `http://${LOOPBACK}:${port}`, close };
}
