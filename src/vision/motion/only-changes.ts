import { clamp, range } from 'es-toolkit';
import type { Box, Size } from '#core/geometry.ts';
import { softmax } from '../classifier.ts';
import { joined, rowOf, type Network } from '../networks.ts';
import { FINDER } from '../specs.ts';

// These loops run for every pixel that a network is shown, so they index without checks.
/* eslint-disable @typescript-eslint/no-non-null-assertion */

const { stride } = FINDER;
const { longSide, sideMultiple, spread } = FINDER.input;
/** In levels of a cell's average: above sensor noise, and well below the print on a die. */
const CELL_CHANGE = 8 / spread;
/** In cells: how far a change alters what the finder says, and how much more it must see round that to say it. */
const [REACH, CONTEXT] = [3, 6];
/** After so many partial looks comes a whole one, so that nothing is overlooked for long. */
const MOST_PARTIAL = 6;

const CROP_BLOCK = 4;
/** In a crop's own spread. One pip or stroke more changes a block by several times this. */
const BLOCK_CHANGE = 0.3;
/** Two displays and two rolls. */
const MOST_CROPS = 64;
/** A doubtful crop is read again, since the next frame may show it better. */
const SETTLED = 0.95;

/** The average colour of each square `block` of a picture that is `width` wide. */
function blocksOf(rgb: Float32Array, width: number, block: number): Float32Array {
  const [blocks, across] = [new Float32Array(rgb.length / block ** 2), width / block];
  for (let from = 0, row = 0; from < rgb.length; row++) {
    for (let column = 0, to = Math.floor(row / block) * across * 3; column < across; column++, to += 3) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (const end = from + block * 3; from < end; from += 3) {
        red += rgb[from]!;
        green += rgb[from + 1]!;
        blue += rgb[from + 2]!;
      }
      blocks[to]! += red / block ** 2;
      blocks[to + 1]! += green / block ** 2;
      blocks[to + 2]! += blue / block ** 2;
    }
  }
  return blocks;
}

/** Rows of `depth` numbers for each point, and a box of such points. */
interface Grid {
  values: Float32Array;
  width: number;
  depth: number;
}

function cut({ values, width, depth }: Grid, [left, top, across, down]: Box): Grid {
  const part = new Float32Array(across * down * depth);
  for (const row of range(down)) {
    const from = ((top + row) * width + left) * depth;
    part.set(values.subarray(from, from + across * depth), row * across * depth);
  }
  return { values: part, width: across, depth };
}

function paste(into: Float32Array, width: number, part: Grid, [left, top, across, down]: Box): void {
  const length = across * part.depth;
  for (const row of range(down))
    into.set(part.values.subarray(row * length, (row + 1) * length), ((top + row) * width + left) * part.depth);
}

function changedPart(before: Float32Array, now: Float32Array, columns: number): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let index = 0; index < now.length; index++) {
    if (Math.abs(now[index]! - before[index]!) <= CELL_CHANGE) continue;
    const [column, row] = [Math.floor(index / 3) % columns, Math.floor(index / 3 / columns)];
    [left, right] = [Math.min(left, column), Math.max(right, column + 1)];
    [top, bottom] = [Math.min(top, row), row + 1];
  }
  return right > 0 ? [left, top, right - left, bottom - top] : undefined;
}

/** Grown `by` so many cells within the grid, and on to multiples of `step`. */
function widened([left, top, across, down]: Box, by: number, grid: Size, step = 1): Box {
  const start = (from: number): number => Math.max(0, Math.floor((from - by) / step) * step);
  const end = (to: number, most: number): number => clamp(Math.ceil((to + by) / step) * step, most);
  const [x, y] = [start(left), start(top)];
  return [x, y, end(left + across, grid.width) - x, end(top + down, grid.height) - y];
}

/** A frame in which nothing has changed is only read for a second opinion, so that gets a whole look too. */
export function onlyChangedPart(finder: Network): Network {
  let last: (Size & { colours: Float32Array; cells: Float32Array; partial: number }) | undefined;
  const look = (input: Float32Array, width: number, height: number): Float32Array => {
    const [grid, colours] = [{ width: width / stride, height: height / stride }, blocksOf(input, width, stride)];
    const usable = last?.width === width && last.height === height && last.partial < MOST_PARTIAL ? last : undefined;
    const changed = usable && changedPart(usable.colours, colours, grid.width);
    const shown = changed && widened(changed, REACH + CONTEXT, grid, sideMultiple / stride);
    if (!usable || !changed || !shown || shown[2] * shown[3] === grid.width * grid.height) {
      last = { width, height, colours, cells: finder(input, [1, height, width, 3], ['cells']).cells, partial: 0 };
      return last.cells;
    }
    const [renewed, pixels] = [widened(changed, REACH, grid), shown.map((cells) => cells * stride) as Box];
    const part = cut({ values: input, width, depth: 3 }, pixels);
    const { cells } = finder(part.values, [1, pixels[3], pixels[2], 3], ['cells']);
    const found = { values: cells, width: shown[2], depth: cells.length / (shown[2] * shown[3]) };
    const within: Box = [renewed[0] - shown[0], renewed[1] - shown[1], renewed[2], renewed[3]];
    paste(usable.cells, grid.width, cut(found, within), renewed);
    paste(usable.colours, grid.width, cut({ values: colours, width: grid.width, depth: 3 }, renewed), renewed);
    usable.partial++;
    return usable.cells;
  };
  return <Name extends string>(...[input, shape, outputs]: Parameters<typeof finder<Name>>) =>
    Math.max(shape[1], shape[2]) === longSide
      ? ({ cells: look(input, shape[2], shape[1]) } as Record<Name, Float32Array>)
      : finder(input, shape, outputs);
}

interface ReadCrop {
  blocks: Float32Array;
  scores: Float32Array;
  embedding: Float32Array;
}

/** A crop that looks just like one that was read clearly gets the same answer, wherever in the frame it lies now. */
export function onlyNewCrops(classifier: Network, classes: number): Network {
  let known: ReadCrop[] = [];
  const recall = (blocks: Float32Array): ReadCrop | undefined =>
    known.find((crop) => crop.blocks.every((level, index) => Math.abs(level - blocks[index]!) < BLOCK_CHANGE));
  return <Name extends string>(...[input, [count, size]]: Parameters<typeof classifier<Name>>) => {
    const crops = range(count).map((index) => {
      const pixels = rowOf(input, index, count);
      const blocks = blocksOf(pixels, size, CROP_BLOCK);
      return { pixels, blocks, read: recall(blocks) };
    });
    const fresh = crops.filter(({ read }) => !read);
    if (fresh.length > 0) {
      const batch = joined(fresh.map(({ pixels }) => pixels));
      const { scores, embedding } = classifier(batch, [fresh.length, size, size, 3], ['scores', 'embedding']);
      fresh.forEach((crop, index) => {
        const row = (all: Float32Array): Float32Array => rowOf(all, index, fresh.length);
        crop.read = { blocks: crop.blocks, scores: row(scores), embedding: row(embedding) };
      });
    }
    const reads = crops.flatMap(({ read }) => read ?? []);
    const settled = reads.filter(({ scores }) => Math.max(...softmax([...scores.subarray(0, classes)])) >= SETTLED);
    known = [...new Set([...settled, ...known])].slice(0, MOST_CROPS);
    const [scores, embedding] = [joined(reads.map((read) => read.scores)), joined(reads.map((read) => read.embedding))];
    return { scores, embedding } as Record<Name, Float32Array>;
  };
}
