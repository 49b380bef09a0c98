// `node --import` loads this ahead of the program that is measured.
import { readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';

process.on('exit', () => {
  // On Linux, `maxRSS` starts from the size of the parent process.
  const kilobytes =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
      : String(process.resourceUsage().maxRSS);
  writeFileSync(process.env.PEAK_MEMORY_FILE, kilobytes);
});
