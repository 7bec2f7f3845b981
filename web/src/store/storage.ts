// The browser's storage. Each thing has a key of its own, so two tabs never write over each other's work.

import { computed, type Signal, signal } from "@preact/signals";

/** With the format's version. */
const PREFIX = "opennum/1/";

const unstored = signal<ReadonlySet<string>>(new Set());
const isRefused = signal(false);

/** Why some work would not outlive the tab. */
export const trouble = computed(() =>
  isRefused.value ? "refused" : unstored.value.size > 0 ? "full" : null,
);

function storage(): Storage | null {
  try {
    localStorage.key(0);
    return localStorage;
  } catch {
    isRefused.value = true;
    return null;
  }
}

/** Things of one kind, by name. What cannot be stored is still held here. */
export class Shelf<T> {
  readonly items: Signal<ReadonlyMap<string, T>> = signal(new Map());
  private readonly prefix: string;

  /** What fails `isSound` is passed over, and left where it is. */
  constructor(
    kind: string,
    private readonly isSound: (value: Partial<Record<keyof T, unknown>>) => boolean,
  ) {
    this.prefix = `${PREFIX}${kind}/`;
    for (const key of Object.keys(storage() ?? {})) this.take(key);
    addEventListener("storage", ({ key }) => key !== null && this.take(key));
  }

  /** As it is stored now, which another tab may not have announced yet. */
  get(name: string): T | undefined {
    this.take(this.prefix + name);
    return this.items.peek().get(name);
  }

  set(name: string, value: T | undefined): void {
    const key = this.prefix + name;
    const left = new Set(unstored.peek());
    try {
      if (value === undefined) storage()?.removeItem(key);
      else storage()?.setItem(key, JSON.stringify(value));
      left.delete(key);
    } catch {
      left.add(key);
    }
    unstored.value = left;
    this.hold(name, value);
    if (value === undefined) for (const shelf of shelves) shelf.retry();
  }

  retry(): void {
    for (const [name, value] of this.items.peek()) {
      if (unstored.peek().has(this.prefix + name)) this.set(name, value);
    }
  }

  private take(key: string): void {
    const store = storage();
    if (!store || !key.startsWith(this.prefix) || unstored.peek().has(key)) return;
    const name = key.slice(this.prefix.length);
    const text = store.getItem(key);
    if (text === (JSON.stringify(this.items.peek().get(name)) ?? null)) return;
    try {
      const value = JSON.parse(text ?? "null");
      this.hold(name, value !== null && this.isSound(value) ? value : undefined);
    } catch {
      this.hold(name, undefined);
    }
  }

  private hold(name: string, value: T | undefined): void {
    const items = new Map(this.items.peek());
    if (value === undefined) items.delete(name);
    else items.set(name, value);
    this.items.value = items;
    shelves.add(this);
  }
}

/** Whatever is deleted makes room for them all. */
const shelves = new Set<{ retry(): void }>();
