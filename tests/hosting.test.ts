import { afterEach, expect, test, vi } from 'vitest';
import { isOnThisComputer } from '../src/ui/panels/share/address.ts';
import { previewAddress } from '../vite.hosting.ts';

afterEach(() => void vi.unstubAllGlobals());

test.each([
  [undefined, 'preview.png'],
  ['https://example.org', 'https://example.org/preview.png'],
  ['https://example.org/my fever', 'https://example.org/my%20fever/preview.png'],
  ['https://example.org/fever/index.html#learn', 'https://example.org/fever/preview.png'],
])('the preview of a game at %s is %s', (site, picture) => {
  expect(previewAddress(site)).toBe(picture);
});

test('an address that no crawler could follow is refused', () => {
  expect(() => previewAddress('example.org/fever')).toThrow('SHARED_FEVER_URL is "example.org/fever"');
});

test.each([
  ['http://localhost:5173/', true],
  ['http://fever.localhost/', true],
  ['http://127.0.0.2:3323/', true],
  ['http://[::1]/', true],
  ['file://server/games/shared-fever.html', true],
  ['https://localhost.example.org/', false],
  ['https://example.org/localhost', false],
])('whether %s is on this computer: %s', (address, isLocal) => {
  vi.stubGlobal('location', new URL(address));
  expect(isOnThisComputer()).toBe(isLocal);
});
