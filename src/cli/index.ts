import { run } from './run.js';

// A reader that closes the pipe early, such as `head`, is no fault of ours.
process.stdout.on('error', () => undefined);

void run(process.argv.slice(2)).then((status) => (process.exitCode = status));
