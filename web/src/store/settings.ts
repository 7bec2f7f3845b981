// What the user prefers.

import { computed } from "@preact/signals";
import { Shelf } from "./storage";

export interface Settings {
  language?: string;
  theme?: "light" | "dark";
  hidesTargets?: boolean;
  bot?: string;
}

const shelf = new Shelf<Settings>("settings", (settings) => typeof settings === "object");

export const settings = computed((): Settings => shelf.items.value.get("all") ?? {});

export function prefer(change: Settings): void {
  shelf.set("all", { ...settings.peek(), ...change });
}

export const usualBot = (): string => settings.value.bot ?? "level:2";
