#!/usr/bin/env node
import { Command } from 'commander';
import { description, name, version } from '../../package.json';
import { findCommand } from './commands/find.ts';
import { identifyCommand } from './commands/identify.ts';
import { playCommand } from './commands/play.ts';
import { runCommand } from './commands/run.ts';
import { sweepCommand } from './commands/sweep.ts';
import { fail, leaveWhenOutputCloses, tell } from './terminal.ts';

const output = { outputError: (message: string): void => tell(message.replace(/^error: /, '')) };
const program = new Command(name).description(description).version(version).configureOutput(output);

for (const command of [playCommand(), runCommand(), identifyCommand(), sweepCommand(), findCommand()]) {
  program.addCommand(command.configureOutput(output), { isDefault: command.name() === 'play' });
}
program.addHelpText('after', '\nThe exit status is 1 after an error, and 130 after Ctrl+C.');

leaveWhenOutputCloses();
await program.parseAsync().catch(fail);
