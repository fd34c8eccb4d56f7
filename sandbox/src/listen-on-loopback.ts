import { once } from 'node:events';
import { Server as HttpServer } from 'node:http';
import type { AddressInfo, Server } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** Starts a server that only this machine can reach, by default on any free port. */
export async function listenOnLoopback(server: Server, wantedPort = 0) {
  await once(server.listen(wantedPort, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;
  const close = () =>
    new Promise((resolve) => {
      server.close(resolve);
      if (server instanceof HttpServer) server.closeAllConnections();
    });
  return { port, url: `http://${LOOPBACK}:${port}`, close };
}
