import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Autosave } from '../../src/storage/autosave.ts';
import { Documents } from '../../src/storage/documents.ts';
import { BOARD } from '../../src/storage/kinds/learn.ts';
import { RUN } from '../../src/storage/kinds/run.ts';
import { OpenBoard } from '../../src/storage/open-board.ts';
import { Outbox } from '../../src/storage/outbox.ts';
import { runs } from '../support/arbitraries.ts';
import { expectNothingLost, scripts } from './simulation/simulate.ts';

test('any mix of actions and mishaps keeps all that was made, and all that is stored opens', async () => {
  await fc.assert(fc.asyncProperty(fc.boolean(), scripts, expectNothingLost), runs(150));
});

/** Puts `change` around a method. It is given the object, the real method and the arguments. */
function wrap(owner: object, method: string, change: (self, real, ...given) => unknown) {
  const real = owner[method];
  vi.spyOn(owner, method).mockImplementation(function (...given) {
    return change(this, real.bind(this), ...given);
  });
}

/** Has a write claim to have started from whatever is there. */
function writeBlindly(blind: object) {
  wrap(Documents.prototype, 'save', (documents, save, kind, value, options = {}) => {
    const base = kind === blind && documents.get(kind, options.base?.id ?? options.id);
    return save(kind, value, base ? { ...options, base } : options);
  });
}

/** Has a backup see the documents through `change`. */
function misleadBackups(change: (docs, documents) => unknown, when: 'export' | 'import') {
  wrap(Documents.prototype, 'gather', (documents, gather, isExport) => {
    gather(isExport);
    if (Boolean(isExport) !== (when === 'export')) return;
    const value = change(documents.all, documents);
    Object.defineProperty(documents, 'all', { value, configurable: true });
    queueMicrotask(() => delete documents.all);
  });
}

const FAULTS = {
  "a board writes over another tab's build": () => {
    writeBlindly(BOARD);
    wrap(OpenBoard.prototype, 'catchUp', (board, catchUp) => board.versions[0]?.order < 0 && catchUp());
  },
  'an original is pruned once its copy has gone on': () => {
    wrap(Documents.prototype, 'prune', (documents, prune, kind, isOpen) => {
      prune(kind, isOpen);
      for (const doc of documents.list(RUN)) if (copied.has(doc.id) && !isOpen?.(doc)) documents.remove(doc);
    });
    const copied = new Set();
    wrap(
      Autosave.prototype,
      'isMereCopy',
      (_, isMereCopy, run) => (copied.add(run.original?.id), isMereCopy(run)),
    );
  },
  'Import takes a run that has been continued for the run itself': () => {
    wrap(Outbox.prototype, 'add', (outbox, add, write) => {
      const isContinued = write.doc.kind === RUN.name && outbox.all.has(`run/${write.doc.id}`);
      if (write.heldIn !== 'backup' || !isContinued) add(write);
    });
  },
  'Import takes a watched run for a renamed one': () =>
    misleadBackups(
      (docs) =>
        docs.map((doc) =>
          doc.value.kind === 'watched' ? { ...doc, value: { ...doc.value, kind: 'edited' } } : doc,
        ),
      'import',
    ),
  'an open board does not hear of an import, and writes over it': () => {
    writeBlindly(BOARD);
    wrap(OpenBoard.prototype, 'catchUp', (board, catchUp) => !(board.versions[0]?.order < 0) && catchUp());
  },
  "nothing is said when Learn's work is not stored": () => {
    vi.spyOn(Outbox.prototype, 'unstored', 'get').mockImplementation(function () {
      return this.pending.filter(({ doc }) => doc.kind !== 'board' && doc.kind !== 'progress');
    });
  },
  'Export writes what was last stored': () =>
    misleadBackups((_, documents) => [...documents.outbox.stored.values()], 'export'),
  'a tab that holds no lock shares its run, and each writes over the other': () => {
    writeBlindly(RUN);
    vi.spyOn(Autosave.prototype, 'follow').mockImplementation(() => undefined);
  },
};

afterEach(() => vi.restoreAllMocks());

test.each(Object.keys(FAULTS))('the simulation finds the loss if %s', async (fault) => {
  FAULTS[fault]();
  // A fault may first show in another way, such as a reload that brings back the wrong run.
  const keepsAll = (...example) =>
    expectNothingLost(...example).then(
      () => true,
      (error) => !error.message.startsWith('work that is lost'),
    );
  const property = fc.asyncProperty(fc.boolean(), scripts, keepsAll);
  expect(await fc.check(property, { seed: 1, numRuns: 150, endOnFailure: true })).toMatchObject({
    failed: true,
  });
});
