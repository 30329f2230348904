import { Phone } from '../../harness/phone.ts';
import { readPrint } from '../../harness/printed-table.ts';
import { printOut } from '../../harness/printer.ts';
import { serveApp } from '../../harness/server.ts';
import { modelFiles } from '../../src/cli/package-files.ts';
import { loadNetworks } from '../../src/vision/networks.ts';
import { check, report } from '../check.ts';
import { setting } from '../measure.ts';

const TABLES = setting('TABLES', 110);
const SEED = setting('SEED', 2007, 0);

const server = await serveApp();
const phone = await Phone.open(`${server.url}#/print`);
try {
  await phone.button('Print').waitFor();
  const papers = await printOut(phone.page, 'A4');
  const { cards, right, sure, surelyWrong } = await readPrint(await loadNetworks(modelFiles), papers, TABLES, SEED);
  report('printed cards read rightly', `${right} of ${cards}, ${sure} of them surely`);
  check('share misread or missed', 1 - right / cards, 0.03);
  check('share misread surely', surelyWrong / cards, 0.01);
} finally {
  await phone.close();
  await server.stop();
}
