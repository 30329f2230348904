import plain from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simd from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import { loadNetworks, type Networks } from '../vision/networks.ts';

const MODEL_URLS = import.meta.glob<string>('../../models/*/{model.json,weights.bin}', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The threaded build must be named but is never fetched: the reader runs on one thread. */
const WASM_URLS = {
  'tfjs-backend-wasm.wasm': plain,
  'tfjs-backend-wasm-simd.wasm': simd,
  'tfjs-backend-wasm-threaded-simd.wasm': simd,
};

export function fetchNetworks(): Promise<Networks> {
  return loadNetworks(async (name, file) => {
    const response = await fetch(MODEL_URLS[`../../models/${name}/${file}`] ?? '');
    if (!response.ok) throw new Error(`${name}/${file} could not be fetched (${response.status})`);
    return response.arrayBuffer();
  }, WASM_URLS);
}
