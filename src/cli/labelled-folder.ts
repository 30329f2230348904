import { join } from 'node:path';
import * as v from 'valibot';
import { labelsSchema, type PhotoLabels } from '../core/labels.ts';
import { describe } from '../core/record.ts';
import { messageOf } from '../core/result.ts';
import { readInput } from './each-file.ts';

export async function readLabels(folder: string): Promise<PhotoLabels[]> {
  const file = join(folder, 'labels.json');
  try {
    const parsed = v.safeParse(labelsSchema, JSON.parse(new TextDecoder().decode(await readInput(file))));
    if (!parsed.success) throw new Error(describe(parsed.issues));
    return parsed.output.images;
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error });
  }
}
