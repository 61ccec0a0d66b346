/** What a jammed 1024² world holds, history aside. Needs `node --expose-gc`. */
import { setTimeout } from 'node:timers/promises';
import { createWorld } from '../../systems/index.ts';
import { takeSteps } from '../support/state.ts';
import { inUnit, printRows, under } from './report.ts';
import { soup } from './workloads.ts';

const MEGABYTE = 1e6;
const CHECKPOINTS = [100, 1000, 2000, 3000, 4000, 5000];
const FLAT = 1.05;

export async function benchMemory(): Promise<void> {
  const bare = await measure();
  const world = createWorld(soup(1024));
  const readings = [];
  for (const generation of CHECKPOINTS) {
    takeSteps(world, generation - world.generation);
    readings.push(await measure());
  }
  const live = readings.map((reading) => reading.live);
  const growth = Math.max(...live) / live[0];
  printRows([
    under('Heap and buffers at 1024², jammed', Math.max(...live), 300, 'MB'),
    {
      work: `At Steps ${CHECKPOINTS.join(', ')}`,
      measured: `${live.map(Math.round).join(', ')} MB`,
      ratio: inUnit(growth, '×'),
      target: 'flat',
      met: growth < FLAT,
    },
    { work: 'The whole Node process, before the world', measured: inUnit(bare.resident, 'MB') },
    { work: 'The same at Step 5,000', measured: inUnit(readings.at(-1)!.resident, 'MB') },
    {
      work: 'The same at its peak',
      measured: inUnit((1024 * process.resourceUsage().maxRSS) / MEGABYTE, 'MB'),
    },
  ]);
}

async function measure() {
  globalThis.gc!();
  // Freed pages go back to the system a moment later.
  await setTimeout(500);
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  return { live: (heapUsed + arrayBuffers) / MEGABYTE, resident: rss / MEGABYTE };
}
