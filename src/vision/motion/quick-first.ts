import { range } from 'es-toolkit';
import { joined, rowOf, type Network } from '../networks.ts';

/**
 * The quick classifier reads every crop, and the careful one those whose scores leave a doubt. There is no embedding,
 * since those of two networks cannot be compared.
 */
export function quickFirst(quick: Network, careful: Network, isCertain: (scores: number[]) => boolean): Network {
  return <Name extends string>(...[input, [count, ...shape]]: Parameters<typeof quick<Name>>) => {
    const { scores } = quick(input, [count, ...shape], ['scores']);
    const doubtful = range(count).filter((crop) => !isCertain([...rowOf(scores, crop, count)]));
    if (doubtful.length > 0) {
      const crops = joined(doubtful.map((crop) => rowOf(input, crop, count)));
      const better = careful(crops, [doubtful.length, ...shape], ['scores']).scores;
      doubtful.forEach((crop, index) => rowOf(scores, crop, count).set(rowOf(better, index, doubtful.length)));
    }
    return { scores, embedding: new Float32Array() } as Record<Name, Float32Array>;
  };
}
