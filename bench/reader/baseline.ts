import { add, fused, layers, randomUniform, tidy, type Tensor4D } from '@tensorflow/tfjs';

type Layer = (x: Tensor4D) => Tensor4D;

interface Convolution {
  kind: 'conv2d' | 'depthwiseConv2d';
  size: number;
  inputs: number;
  outputs: number;
  strides?: number;
  linear?: boolean;
}

/** MobileNetV2's stages at width 1.0. */
const STAGES = [
  { expansion: 1, outputs: 16, blocks: 1, strides: 1 },
  { expansion: 6, outputs: 24, blocks: 2, strides: 2 },
  { expansion: 6, outputs: 32, blocks: 3, strides: 2 },
  { expansion: 6, outputs: 64, blocks: 4, strides: 2 },
  { expansion: 6, outputs: 96, blocks: 3, strides: 1 },
  { expansion: 6, outputs: 160, blocks: 3, strides: 2 },
  { expansion: 6, outputs: 320, blocks: 1, strides: 1 },
];

const chain =
  (steps: Layer[]): Layer =>
  (x) =>
    steps.reduce((value, step) => step(value), x);

function withLayers({ kind, size, outputs, strides = 1, linear }: Convolution): Layer {
  const steps = [
    layers[kind]({ filters: outputs, kernelSize: size, strides, padding: 'same', useBias: false }),
    layers.batchNormalization(),
    ...(linear ? [] : [layers.reLU({ maxValue: 6 })]),
  ];
  return chain(steps.map((step) => (x) => step.apply(x) as Tensor4D));
}

function asOneStep({ kind, size, inputs, outputs, strides = 1, linear }: Convolution): Layer {
  const filter: Tensor4D = randomUniform([size, size, inputs, kind === 'conv2d' ? outputs : 1], -0.1, 0.1);
  const bias = randomUniform([outputs], 0, 0.1);
  return (x) => fused[kind]({ x, filter, bias, strides, pad: 'same', activation: linear ? 'linear' : 'relu6' });
}

/**
 * What the obvious design would cost: one pass of MobileNetV2 at 300 by 300 with random weights. The baseline is
 * built from layers. Folding each batch norm and activation into its convolution makes it about three times faster.
 */
export function buildBaseline(folded: boolean): () => void {
  const convolution = folded ? asOneStep : withLayers;
  const block = (inputs: number, expansion: number, outputs: number, strides: number): Layer => {
    const wide = inputs * expansion;
    const branch = chain([
      ...(expansion > 1 ? [convolution({ kind: 'conv2d', size: 1, inputs, outputs: wide })] : []),
      convolution({ kind: 'depthwiseConv2d', size: 3, inputs: wide, outputs: wide, strides }),
      convolution({ kind: 'conv2d', size: 1, inputs: wide, outputs, linear: true }),
    ]);
    return strides === 1 && inputs === outputs ? (x) => add(x, branch(x)) : branch;
  };

  const steps = [convolution({ kind: 'conv2d', size: 3, inputs: 3, outputs: 32, strides: 2 })];
  let inputs = 32;
  for (const { expansion, outputs, blocks, strides } of STAGES) {
    for (let index = 0; index < blocks; index++, inputs = outputs)
      steps.push(block(inputs, expansion, outputs, index ? 1 : strides));
  }
  const network = chain([...steps, convolution({ kind: 'conv2d', size: 1, inputs, outputs: 1280 })]);
  const input: Tensor4D = randomUniform([1, 300, 300, 3]);
  return () => tidy(() => void network(input).dataSync());
}
