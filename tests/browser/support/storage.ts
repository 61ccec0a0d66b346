import type { Page } from '@playwright/test';
import { openRuns, press } from './sharing.ts';

/** All that one table of a database holds, by key, after putting in any `entries`. */
function table(page: Page, database: string, name: string, entries = {}) {
  return page.evaluate(
    async ([databaseName, tableName, added]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open(databaseName);
      opening.onupgradeneeded = () => opening.result.createObjectStore(tableName);
      const connection = await done(opening);
      const store = connection.transaction(tableName, 'readwrite').objectStore(tableName);
      for (const [key, value] of Object.entries(added)) store.put(value, key);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      connection.close();
      return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
    },
    [database, name, entries],
  );
}

/** The game must have started once in this browser. */
export const storage = (page: Page, name = 'documents', entries = {}) =>
  table(page, 'shared-fever-documents', name, entries);

/** The database of versions 1 and 2. */
export const oldStorage = (page: Page, entries = {}) => table(page, 'shared-fever', 'runs', entries);

export async function storedValues(page: Page, kind: string) {
  return Object.values(await storage(page)).flatMap((doc) => (doc.kind === kind ? [doc.value] : []));
}

export function fillDatabase(page: Page) {
  return page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
}

export function fillLocalStorage(page: Page) {
  return page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(String(count++), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

export async function importFile(page: Page, buffer: Buffer) {
  const dialog = await openRuns(page);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(dialog, 'Import')]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  return dialog;
}

/** Tries to close the page, and stays if it asks. */
export async function questionOnClosing(page: Page) {
  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  await question.dismiss();
  return question.type();
}
