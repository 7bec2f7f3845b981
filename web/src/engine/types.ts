// What the engine is asked and what it answers. `src/page` in the crate is the other side.

export interface Recipe {
  script: string;
  variants: string[];
  players: number | null;
  changes: string[];
}

/** The files of a game in play. Only the engine looks inside. */
export type Bundle = { name: string }[];

/** Without `files`, the user's own serve. */
export interface Rules {
  recipe: Recipe;
  files: Bundle | null;
}

export interface Position {
  line: number;
  column: number;
}

export interface Span {
  file: string;
  start: Position;
  end: Position;
}

export interface Card {
  owner: number | null;
  number: number | null;
  sign: string | null;
  caption: string | null;
  isFaceDown: boolean;
  spoken: string;
}

export interface Cell {
  name: string;
  isDark: boolean;
  card: Card | null;
  isKnownToAll: boolean;
  markers: (number | null)[];
  spoken: string;
}

export interface Field {
  width: number;
  files: string[];
  ranks: number[];
  cells: (Cell | null)[];
  areAlike: boolean;
}

export interface Player {
  name: string;
  letter: string;
  bot: string | null;
  score: number | null;
  isPlaying: boolean;
  outcome: "win" | "draw" | "loss" | null;
  team: number | null;
  hasSealed: boolean;
  sitsNorth: boolean;
}

export interface Pile {
  name: string;
  words: string;
  seat: number | null;
  size: number;
  amount: string;
  cards: Card[];
  hasTop: boolean;
}

export interface Counter {
  words: string;
  seat: number | null;
  value: string;
  isDie: boolean;
}

export interface Choice {
  number: number;
  words: string;
  card: Card | null;
  pile: string | null;
}

export interface Offer {
  text: string;
  rule: string;
  path: string[];
  members: string[] | null;
  choice: Choice | null;
}

export interface Light {
  rule: Span;
  part: Span | null;
  code: string;
}

export interface Combination {
  squares: string[];
  values: number[];
  isOrdered: boolean;
}

export interface News {
  number: number;
  seat: number;
  text: string;
  events: string[];
  milestones: string[];
  motions: [string, string][];
  lunges: [string, string][];
  touched: string[];
  combinations: Combination[];
  light: Light | null;
}

export interface Scene {
  recipe: Recipe;
  name: string;
  title: string;
  seed: string;
  field: Field;
  seats: Player[];
  piles: Pile[];
  counters: Counter[];
  kinds: Card[];
  suits: string[];
  viewer: number | null;
  coveredFor: number | null;
  turn: number | null;
  goesOn: boolean;
  isSealing: boolean;
  isArranging: boolean;
  hasSecrets: boolean;
  hasPairs: boolean;
  offers: Offer[];
  trouble: string | null;
  conclusion: string | null;
  at: number;
  length: number;
  ahead: number;
  branches: number;
  record: [number, string][];
  news: News[];
}

export interface Said {
  kind: "position" | "remark" | "trouble";
  text: string;
  lines: string[];
  paths: string[][];
  advice: string | null;
}

export interface Written {
  name: string;
  text: string;
}

export interface Outcome {
  hasFailed: boolean;
  said: Said[];
  written: Written[];
  hasBegun: boolean;
  save: string | null;
  followsFiles: boolean;
  files: Bundle | null;
  scene: Scene | null;
}

export type Action =
  | { do: "start"; rules: Rules; seed: string | null; bots: (string | null)[] }
  | { do: "open"; name: string; save: string }
  | { do: "openLink"; link: string; isSent: boolean }
  | { do: "play"; text: string }
  | { do: "bot" }
  | { do: "command"; name: string; argument: string }
  | { do: "type"; line: string; kept: string[] }
  | { do: "uncover" }
  | { do: "remix" }
  | { do: "repair"; recipe: Recipe };

export interface Preview {
  title: string;
  about: string | null;
  field: Field;
  hand: Card[];
  players: number;
  range: [number, number];
  seats: string[];
  variants: [string, string | null][];
}

export interface Section {
  heading: string;
  paragraphs: { depth: number; text: string; rule: Span | null }[];
}

export interface Entry {
  word: string;
  kind: string;
  help: string;
}

export interface Fault {
  isError: boolean;
  text: string;
  places: Span[];
}

export interface Hunk {
  command: string | null;
  lines: [string, string][];
}

export type Tested =
  | { result: "passed" }
  | { result: "failed"; text: string }
  | { result: "new"; snapshot: Written }
  | { result: "differs"; snapshot: Written; hunks: Hunk[] };

export interface Interval {
  seat: number;
  side: string;
  words: string;
  mean: number;
  low: number;
  high: number;
}

export type Band = [number, number] | null;

export interface Findings {
  sheet: Sheet;
  repairs?: Proposal[];
}

export interface Progress {
  stage: string;
  spent: number;
  games: string;
  scores: Interval[];
  band: Band;
}

export interface Figures {
  header: string[];
  rows: string[][];
  charts: Interval[][];
  band: Band;
}

export interface Sheet {
  verdict: string;
  setting: string;
  parts: { heading: string; lines: string[]; table: Figures | null; lengths: number[]; notes: string[] }[];
}

export interface Proposal {
  heading: string;
  script: string[];
  prose: [string, string[]][];
  recipe: Recipe;
}

export interface KitOptions {
  letter: boolean;
  square: number;
  strength: boolean;
}

type Nothing = Record<string, never>;

/** Each question, with what it takes and what it gives. */
export interface Questions {
  act: [{ action: Action }, Outcome];
  scene: [{ at: number | null }, Scene];
  attempt: [{ squares: string[]; number: number | null }, { lines: string[]; lights: Light[] }];
  complete: [{ line: string }, { head: string; texts: string[] }];
  link: [Nothing, { fragment: string; refusal: string | null; save: string }];
  catalogue: [Nothing, { name: string; isExample: boolean }[]];
  preview: [{ rules: Rules }, Preview];
  prose: [{ rules: Rules; generated: boolean }, Section[]];
  script: [{ rules: Rules }, Written];
  vocabulary: [Nothing, Entry[]];
  check: [{ rules: Rules }, { faults: Fault[]; names: Entry[] }];
  explain: [{ word: string }, { code: string | null; text: string }[]];
  decode: [{ name: string; bytes: string }, string];
  test: [{ scenario: string }, Tested];
  kit: [{ rules: Rules; options: KitOptions }, { bytes: string; pages: number; warning: string | null }];
  judge: [{ rules: Rules; seconds: number }, Record<string, Findings>];
  tune: [{ rules: Rules; seconds: number; keep: string[] }, Record<string, Findings>];
}

export type FromWorker = { kind: "reply" | "progress"; json: string } | { kind: "exhausted" | "unable" };
