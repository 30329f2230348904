import { loadNetworks, type Models } from '#vision/networks.ts';
import { WASM_URLS } from './wasm-files.ts';

const MODEL_URLS = import.meta.glob<string>('../../../models/*/{model.json,weights.bin}', {
  query: '?url',
  import: 'default',
  eager: true,
});

export function fetchNetworks(): Promise<Models> {
  return loadNetworks(async (name, file) => {
    const response = await fetch(MODEL_URLS[`../../../models/${name}/${file}`] ?? '');
    if (!response.ok) throw new Error(`${name}/${file} could not be fetched (${response.status})`);
    return response.arrayBuffer();
  }, WASM_URLS);
}
