/** Enough for a set of patterns per topic, and few enough to bound memory. */
const CAPACITY = 32;

/**
 * Remembers which objects were lately copied to numbered slots elsewhere. The slots are reused,
 * least recent first: a finalizer would never get to run within a synchronous loop.
 */
export class Slots {
  readonly #tickets = new WeakMap<object, { slot: number }>();
  /** Least recently used first. */
  readonly #live = new Set<{ slot: number }>();

  /** The slot that holds `value`. If none does, `fill` is to put it in the one it is given. */
  find(value: object, fill: (slot: number) => void): number {
    let ticket = this.#tickets.get(value);
    if (!ticket || !this.#live.delete(ticket)) {
      const [oldest] = this.#live.size < CAPACITY ? [] : this.#live;
      ticket = { slot: oldest?.slot ?? this.#live.size };
      fill(ticket.slot);
      if (oldest) this.#live.delete(oldest);
      this.#tickets.set(value, ticket);
    }
    this.#live.add(ticket);
    return ticket.slot;
  }
}
