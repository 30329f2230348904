// npm run bench [-- NAME...]: runs bench/NAME/run.ts, or all of them. Exits with 1 if a target is missed.
import { readdirSync } from 'node:fs';

const known = readdirSync(new URL('.', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

for (const name of wanted) {
  console.log(`\n${name}`);
  await import(`./${name}/run.ts`);
}
