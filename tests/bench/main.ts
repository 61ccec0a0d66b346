/** `npm run bench` runs every section, and `npm run bench -- engine history` just those. */
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

// Loaded on demand, so that no section's libraries weigh on another's memory.
const SECTIONS: Record<string, () => Promise<void>> = {
  engine: async () => (await import('./engine.ts')).benchEngine(),
  frames: async () => (await import('./frames.ts')).benchFrames(),
  freezes: async () => (await import('./freezes.ts')).benchFreezes(),
  history: async () => (await import('./history.ts')).benchHistory(),
  lab: async () => (await import('./lab.ts')).benchLab(),
  memory: async () => (await import('./memory.ts')).benchMemory(),
  mods: async () => (await import('./mods.ts')).benchMods(),
  page: async () => (await import('./page.ts')).benchPage(),
  randomize: async () => (await import('./randomize.ts')).benchRandomize(),
  research: async () => (await import('./research.ts')).benchResearch(),
  sources: async () => (await import('./sources.ts')).benchSources(),
  workshop: async () => (await import('./workshop.ts')).benchWorkshop(),
};

const asked = process.argv.slice(2);
const known = Object.keys(SECTIONS);

if (process.env.BENCH_SECTION) await SECTIONS[process.env.BENCH_SECTION]();
else if (asked.some((name) => !known.includes(name))) {
  console.error(`The sections are ${known.join(', ')}.`);
  process.exitCode = 1;
} else {
  console.log(`Node ${process.version} on ${cpus().length} ${process.arch} cores (${cpus()[0].model})\n`);
  for (const name of asked.length > 0 ? asked : known) {
    console.log(`## ${name}\n`);
    // A process each, so that none inherits another's heap or compiled code.
    const env = { ...process.env, BENCH_SECTION: name };
    execFileSync(process.execPath, ['--expose-gc', process.argv[1]], { env, stdio: 'inherit' });
  }
}
