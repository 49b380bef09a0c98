import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { storyPage } from './page.js';
import { playStory, type Round } from './story.js';

const [folder = 'demo-output'] = process.argv.slice(2);
const story = await playStory();
const { pull, first, repair, second } = story;
const page = resolve(folder, 'index.html');
mkdirSync(folder, { recursive: true });
writeFileSync(page, storyPage(story));

const logOf = ({ log, passed }: Round): string =>
  [...log, `The job ${passed ? 'passes' : 'fails'}.`].map((line) => `   ${line}`).join('\n');

console.log(`1. Pull request #${pull.number} is opened: ${pull.title}
${logOf(first)}

2. The repair workflow opens pull request #${repair.number}: ${repair.title}

3. It is merged, and #${pull.number} is reviewed again.
${logOf(second)}

To see the comments and the annotated lines, open ${pathToFileURL(page).href}`);
