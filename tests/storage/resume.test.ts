import { expect, test } from 'vitest';
import { writeSave } from '../../src/formats/save.ts';
import { resume } from '../../src/storage/resume.ts';
import { BUSY, played, stateOf } from '../formats/runs.ts';

const CHECKPOINT = writeSave(played({ scenario: BUSY }, 20).record());
const upToLastEdit = BUSY.script.slice(0, -1);
const wipe = { wipe: [0, 0, 20, 20] };

test.each([
  ['that played on', upToLastEdit, CHECKPOINT, 20],
  ['edited after its checkpoint', [...upToLastEdit, { step: 6 }, wipe], CHECKPOINT, 20],
  ['edited at its checkpoint', [...upToLastEdit, { step: 5 }, wipe], CHECKPOINT, undefined],
  ['edited before its checkpoint', [...upToLastEdit, wipe], CHECKPOINT, undefined],
  ['with a damaged checkpoint', upToLastEdit, CHECKPOINT.slice(0, -50), undefined],
  ['with no checkpoint', upToLastEdit, undefined, undefined],
])('a run %s comes back exactly', (_, script, checkpoint, startsFrom) => {
  const scenario = { ...BUSY, script };
  const { recording, view } = resume(
    writeSave({ scenario }),
    { generation: 28, end: 30, view: { speed: 2 } },
    checkpoint,
  );
  const [run, replayed] = [played(recording), played({ scenario }, 28)];
  expect([recording.snapshot?.generation, run.branch.end, view]).toEqual([startsFrom, 30, { speed: 2 }]);
  expect(stateOf(run)).toEqual(stateOf(replayed));
  expect(run.branch.statistics.between(1, 28)).toEqual(replayed.branch.statistics.between(1, 28));
});
