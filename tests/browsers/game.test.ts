/** The built game in Firefox and WebKit: served, served without TLS to another host, and from disk. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { decode } from 'fast-png';
import sirv from 'sirv';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { PROBE, PROBE_RESULT } from '../support/probe-mod.ts';
import { launchFirefox } from './firefox.ts';
import { NAMES, Player } from './player.ts';
import { launchWebKit } from './webkit.ts';

/** A name that exists only at the proxy. Unlike 127.0.0.1 it is no secure context, so it has no clipboard API. */
const PLAIN_HOST = 'game.test';

/** Room for the header's links and buttons, and little else. */
const MOST_TABS_TO_PLAY = 12;

/** It is the browsers' proxy too, and notes and refuses whatever is asked of any other host. */
const files = sirv('dist/web');
const strays: string[] = [];
const server = createServer((request, response) => {
  request.url = request.url!.replace(`http://${PLAIN_HOST}`, '');
  if (request.url.startsWith('/')) return files(request, response);
  strays.push(request.url);
  response.writeHead(403).end();
}).on('connect', (request, socket) => {
  strays.push(request.url!);
  socket.destroy();
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const served = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
afterAll(() => void server.close());

/** A block, which stays as it is, in the middle of an empty field. */
const BLOCK = writeLink({
  scenario: parseScenario({
    size: 40,
    rules: { threshold: null },
    organisms: [19, 20].flatMap((x) => [19, 20].map((y) => ({ x, y }))),
  }),
});

/** A block that falls ill again and again, and sails into a lone organism. */
const RAM = writeLink({
  scenario: parseScenario({
    size: 40,
    rules: { life: 'B/S012345678', interval: 0 },
    organisms: [...[19, 20].flatMap((x) => [19, 20].map((y) => ({ x, y }))), { x: 19, y: 14 }],
  }),
});

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');

describe.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('%s', (name, launch) => {
  let player: Player;
  beforeAll(async () => {
    player = new Player(await launch(served));
    return () => player.browser.close();
  });

  describe.each([
    ['served', served.href],
    ['over plain HTTP', `http://${PLAIN_HOST}/`],
    ['from disk', pathToFileURL('dist/shared-fever.html').href],
  ])('%s', (how, address) => {
    async function sharedLink(): Promise<string> {
      await player.press(NAMES.share);
      // Without TLS a browser copies only text that is ready at the press.
      if (how === 'over plain HTTP') await player.press(NAMES.copyLink);
      await player.expectText('Link copied');
      return player.clipboard();
    }

    test('it plays', async () => {
      await player.open(address);
      await player.press(NAMES.step);
      await player.expectStatus(/generation 1 /);
      await player.press(NAMES.play);
      await player.expectStatus(/generation \d\d/);
      await player.press(NAMES.pause);
      await player.expectStatus(/Paused/);
    });

    test('a mod runs from its source just as it does in Node', async () => {
      await player.open(`${address}${writeLink({ scenario: parseScenario({ size: 8, mods: [PROBE] }) })}`);
      await player.expectText(PROBE_RESULT);
    });

    test('a stroke outlasts a reload', async () => {
      await player.open(`${address}${BLOCK}`);
      await player.drag([-100, 100], [0, 100], [100, 100]);
      await player.browser.chord('s');
      await player.expectStatus(/generation 1 .* \d\d alive/);
      const before = await player.status();
      await player.browser.reload();
      await expect.poll(() => player.status()).toBe(before);
    });

    test('what version 2 left is moved, and a backup is imported, kept and exported', async () => {
      await player.open(`${address}${BLOCK}`);
      await player.run(
        (records, local) => {
          Object.assign(localStorage, local);
          const opening = indexedDB.open('shared-fever');
          opening.onupgradeneeded = () => opening.result.createObjectStore('runs');
          opening.onsuccess = () => {
            const transaction = opening.result.transaction('runs', 'readwrite');
            for (const [key, value] of Object.entries(records))
              transaction.objectStore('runs').put(value, key);
            transaction.oncomplete = () => Object.assign(window, { isLeft: true });
          };
        },
        JSON.parse(fixture('version-2.stamps')),
        JSON.parse(fixture('version-2.drafts')).local,
      );
      await expect.poll(() => player.browser.evaluate('window.isLeft')).toBe(true);
      await player.press(NAMES.myRuns);
      await player.expectText('2 organisms');
      await player.run((text) => {
        const box = document.querySelector('textarea[aria-label="Pattern or link"]');
        box.value = text;
        box.dispatchEvent(new Event('input'));
      }, fixture('version-3.backup'));
      await player.press('Use it');
      await player.expectText('Imported 2 new runs');
      expect(await player.run(() => Object.keys(localStorage).join())).not.toContain('drafts');

      await player.open(`${address}#learn/challenges/far-shore`);
      await player.expectText('Organisms 5 of 20');
      await player.press(NAMES.myRuns);
      const { documents } = JSON.parse(String(await player.downloadBy(NAMES.exportEverything)));
      const names = documents.map(({ value }) => value.name);
      expect(names).toEqual(expect.arrayContaining(['Ferry', 'Kept', 'Mine', 'Remix of Mine']));
      expect(names.filter((one) => one === 'Tug')).toHaveLength(2);
    });

    test('a refused write is reported, and outlasts a reload', async () => {
      await player.open(`${address}${BLOCK}`);
      await player.run(() => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      });
      await player.drag([-100, -100]);
      await player.expectStatus(/ 5 alive/);
      await player.expectText('storage is full');
      await player.browser.reload();
      await player.expectStatus(/ 5 alive/);
    });

    test('a rectangle is copied and pasted', async () => {
      await player.open(`${address}${BLOCK}`);
      await player.browser.chord('m');
      await player.drag([-50, -50], [50, 50]);
      await player.browser.chord('Control', 'c');
      if (name === 'WebKit' && address.includes(PLAIN_HOST)) {
        // There nothing can reach the clipboard once the key press is over.
        await player.expectText('Copy by hand');
        await player.browser.chord('Control', 'c');
        await player.press(NAMES.close);
      } else await player.expectText('Copied 4 organisms');
      expect(await player.clipboard()).toMatch(/2o\$\d*b?2o!/);
      await player.browser.chord('Control', 'v');
      await player.findButton(NAMES.putStampAway);
      await player.drag([120, 0]);
      await player.expectStatus(/ 8 alive/);
    });

    test('a copied link opens the same run', async () => {
      await player.open(`${address}${BLOCK}`);
      await player.drag([-100, 100]);
      await player.expectStatus(/ 5 alive/);
      const link = await sharedLink();
      await player.open(`${address}${BLOCK}`);
      await player.expectStatus(/ 4 alive/);
      await player.open(link);
      await player.expectStatus(/ 5 alive/);
    });

    test('a mod goes from the template to a link, which opens in a fresh profile', async () => {
      await player.open(`${address}${BLOCK}`);
      await player.run(
        () => void (document.querySelector<HTMLDetailsElement>('[data-group=Mods]')!.open = true),
      );
      await player.press(NAMES.workshop);
      await player.expectText('Not in the run yet');
      const { x, y } = await player.run(() =>
        document.querySelector('.cm-line')!.getBoundingClientRect().toJSON(),
      );
      await player.browser.drag([Math.round(x + 4), Math.round(y + 8)]);
      // In the editor, Step's key and Undo's are the editor's own.
      await player.browser.chord('s');
      await player.expectText(NAMES.goToFault);
      await player.browser.chord('Control', 'z');
      await player.expectText('Not in the run yet');
      for (const key of '1;') await player.browser.chord(key);
      await player.browser.chord('Control', 's');
      await player.expectText('The run has this code');
      const link = await sharedLink();

      const friend = new Player(await launch(served));
      try {
        await friend.open(link);
        await friend.press(NAMES.step);
        await friend.expectStatus(/generation 1 /);
        await friend.press('With my-mod');
        await friend.press('Code of my-mod');
        await friend.expectText('1;import { defineMod');
      } finally {
        await friend.browser.close();
      }
    });

    test('the tools that load on first use answer from their workers', async () => {
      await player.open(`${address}${RAM}`);
      await player.press(NAMES.systems);
      await player.expectText('after freeze');
      await player.press(NAMES.nextSystem);
      await player.expectText('after infect');
      await player.press(NAMES.closeSystems);
      await player.press(NAMES.events);
      await player.press(NAMES.nextEvent);
      await player.expectStatus(/generation [1-9]/);
    });

    test('the bare player plays a run', async () => {
      await player.open(`${address}${RAM};embed`);
      await player.press(NAMES.play);
      await player.expectText('Open in Shared Fever');
      const generation = () =>
        player.run(() => document.querySelector('[data-testid=generation]')?.textContent);
      await expect.poll(generation).toMatch(/^[1-9]/);
    });

    test('a save, a picture and a clip are exported', async () => {
      await player.open(`${address}${BLOCK}`);
      await player.press(NAMES.share);
      await player.press(NAMES.more);
      expect(JSON.parse(String(await player.downloadBy(NAMES.saveFile)))).toMatchObject({
        size: 40,
      });
      await player.press(NAMES.pictureTab);
      const { data, width, height, channels } = decode(await player.downloadBy(NAMES.savePng));
      const lit = data.filter((value, at) => at % channels === 1 && value > 120).length;
      const sites = (lit / (width * height)) * 40 ** 2;
      expect(sites, 'the area of the block, less its gaps and needles').toBeGreaterThan(1.5);
      expect(sites).toBeLessThan(6);
      expect((await player.downloadBy(NAMES.makeGif)).toString('latin1', 0, 6)).toBe('GIF89a');
    });
  });

  test('a second page sees an edit on its board at once', async () => {
    await player.open(`${served.href}#learn/challenges/far-shore`);
    await player.run(() => {
      const frame = Object.assign(document.createElement('iframe'), {
        src: location.href.replace('#', '?second#'),
      });
      document.body.append(Object.assign(frame, { style: 'position: fixed; left: 100vw; width: 800px' }));
    });
    const second = () =>
      player.run(() => frames[0].document.querySelector('[data-testid=tally]')?.textContent ?? '');
    await expect.poll(second).toMatch(/Organisms\s+5\s+of/);
    await player.press('Undo');
    await expect.poll(second).toMatch(/Organisms\s+4\s+of/);
  });

  test('Play is among the first Tab stops', async () => {
    await player.open(`${served.href}${BLOCK}`);
    const stops: string[] = [];
    while (stops.length < MOST_TABS_TO_PLAY && !stops.includes(NAMES.play)) {
      await player.browser.chord('Tab');
      stops.push(
        await player.run(() =>
          (document.activeElement!.ariaLabel ?? document.activeElement!.textContent).trim(),
        ),
      );
    }
    expect(stops).toContain(NAMES.play);
  });

  test('nothing but the game was asked for', () => {
    expect(strays.splice(0)).toEqual([]);
  });
});
