import { loadGraphModelSync, type GraphModel } from '@tensorflow/tfjs-converter';
import { tensor4d, tidy, type io, type Tensor } from '@tensorflow/tfjs-core';
import { sumBy, zipObject } from 'es-toolkit';
import { startBackend } from './backend.ts';

export const MODEL_NAMES = ['finder', 'faces', 'marks', 'quick-marks'] as const;
export type ModelName = (typeof MODEL_NAMES)[number];
export type Shape = [pictures: number, height: number, width: number, channels: number];

/** Runs a model and gives the named outputs as plain numbers, so that no tensor outlives the call. */
export type Network = <Name extends string>(
  input: Float32Array,
  shape: Shape,
  outputs: Name[],
) => Record<Name, Float32Array>;
export type Models = Record<ModelName, Network>;
/** What a picture is read with. */
export type Networks = Omit<Models, 'quick-marks'>;

/** One picture's share of the inputs or outputs for `count` pictures. It is no copy. */
export const rowOf = (all: Float32Array, index: number, count: number): Float32Array =>
  all.subarray((index * all.length) / count, ((index + 1) * all.length) / count);

let room = new Float32Array();

/** Room for a network's input, until the next call. Megabytes of fresh memory for every frame are slow. */
export function inputOf(shape: Shape): Float32Array {
  const length = shape.reduce((total, each) => total * each);
  if (room.length < length) room = new Float32Array(length);
  return room.subarray(0, length);
}

export function joined(rows: readonly Float32Array[]): Float32Array {
  const all = new Float32Array(sumBy(rows, ({ length }) => length));
  rows.forEach((row, index) => all.set(row, index * row.length));
  return all;
}

/** Gives a file under `models/`. */
export type ModelFiles = (name: ModelName, file: 'model.json' | 'weights.bin') => Promise<ArrayBuffer>;

function asNetwork(model: GraphModel<io.IOHandlerSync>): Network {
  return <Name extends string>(input: Float32Array, shape: Shape, outputs: Name[]) => {
    const results = {} as Record<Name, Float32Array>;
    tidy(() => {
      const tensors: Tensor[] = [model.execute(tensor4d(input, shape), outputs)].flat();
      outputs.forEach((name, index) => (results[name] = tensors[index]?.dataSync() as Float32Array));
    });
    return results;
  };
}

export async function loadNetworks(files: ModelFiles, wasmFiles?: Record<string, string>): Promise<Models> {
  await startBackend(wasmFiles);
  const load = async (name: ModelName): Promise<Network> => {
    const [graph, weights] = await Promise.all([files(name, 'model.json'), files(name, 'weights.bin')]);
    return asNetwork(loadGraphModelSync([JSON.parse(new TextDecoder().decode(graph)) as io.ModelJSON, weights]));
  };
  return zipObject([...MODEL_NAMES], await Promise.all(MODEL_NAMES.map(load)));
}
