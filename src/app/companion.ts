import { Camera } from './camera.ts';
import { Household } from './household.ts';
import { Reader } from './reader.ts';
import { Shelf } from './shelf.ts';
import { Updates } from './updates.ts';

/** The parts that live as long as the page does. */
export class Companion {
  readonly household = new Household();
  readonly shelf = new Shelf(this.household);
  readonly camera = new Camera();
  readonly reader = new Reader(this.household.lesson);
  readonly updates = new Updates();
}
