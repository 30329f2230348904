import * as v from 'valibot';
import type { Database } from '../storage/database.ts';
import { loadItem, saveItem, type HouseholdKey } from '../storage/household.ts';
import { Observable } from './observable.ts';

/** A value that is kept between visits. Without storage it lasts for this one. */
export class Kept<Value> extends Observable {
  constructor(
    private readonly database: Database,
    private readonly key: HouseholdKey,
    private readonly schema: v.GenericSchema<unknown, Value>,
    public value: Value,
  ) {
    super();
  }

  async load(): Promise<void> {
    const stored = v.safeParse(this.schema, await loadItem(this.database, this.key).catch(() => undefined));
    if (stored.success) this.value = stored.output;
    this.changed();
  }

  /** Resolves to whether it was stored. */
  async set(value: Value): Promise<boolean> {
    this.value = value;
    this.changed();
    return saveItem(this.database, this.key, value).then(
      () => true,
      () => false,
    );
  }
}
