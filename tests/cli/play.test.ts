import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/served.ts';
import { BIN, fever, refusalOf } from './support.ts';

async function play(...words: string[]): Promise<URL> {
  const served = await serve(process.execPath, [BIN, ...words]);
  onTestFinished(() => served.stop());
  return new URL(served.address);
}

test('a port that was asked for and is busy is an error', async () => {
  const { port } = await play('play', '--port', '0');
  expect(refusalOf(fever(['play', '--port', port]))).toMatch(`Port ${port} is in use.`);
});

test('with no command and no port, a second game finds a port of its own on loopback', async () => {
  const [first, second] = [await play(), await play()];
  expect([first.hostname, second.hostname]).toEqual(['127.0.0.1', '127.0.0.1']);
  expect(second.port).not.toBe(first.port);
});

test('a usual port that the system has reserved is passed over too', async () => {
  // As Windows answers for such a port.
  const reserve = `import { Server } from 'node:net';
    const { listen } = Server.prototype;
    Server.prototype.listen = function (port, ...rest) {
      if (port !== 3323) return listen.call(this, port, ...rest);
      process.nextTick(() => this.emit('error', Object.assign(new Error('denied'), { code: 'EACCES' })));
      return this;
    };`;
  const served = await serve(process.execPath, [
    '--import',
    `data:text/javascript,${encodeURIComponent(reserve)}`,
    BIN,
  ]);
  onTestFinished(() => served.stop());
  expect(new URL(served.address).port).not.toBe('3323');
  expect((await fetch(served.address)).status).toBe(200);
});

test('nothing but the game is served', async () => {
  const address = await play('--port', '0');
  for (const path of ['package.json', '..%2Fnode%2Findex.js', '%']) {
    expect((await fetch(`${address.href}${path}`)).status, path).toBe(404);
  }
});

test('any range is answered with the whole file, and the server lives on', async () => {
  const address = await play('--port', '0');
  const whole = await (await fetch(address)).text();
  expect(whole).toContain('<title>Shared Fever');
  for (const range of [
    'bytes=100-5',
    'bytes=-5',
    'bytes=0-0',
    'bytes=5-9,2-1',
    'bytes=99999999-',
    'lines=x',
  ]) {
    const response = await fetch(address, { headers: { range } });
    expect([response.status, await response.text()], range).toEqual([200, whole]);
  }
});
