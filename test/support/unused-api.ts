import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** Points `GITHUB_API_URL` at a loopback port. The function that it returns closes it, and throws if anything called. */
export async function watchApi(): Promise<() => void> {
  let calls = 0;
  const server = createServer((socket) => {
    calls++;
    socket.destroy();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  process.env.GITHUB_API_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return () => {
    server.close();
    if (calls > 0) throw new Error(`The API was called ${calls} times by code that should work offline.`);
  };
}
