// Writes a first script from the answers to a few menus.

import type { Words } from "../words/en";

const BOARD = { 5: 5, 6: 6, 8: 8, 10: 10 };

/** Each is given the number of files. */
const CARDS = {
  shuffled: (files: number) => [
    `deck pack = 1..${2 * files}`,
    "each player shuffles pack over own ranks 1..2",
  ],
  ordered: (files: number) => [`deck pack = 1..${2 * files}`, "each player puts pack on own ranks 1..2"],
  pairs: (files: number) => [
    `deck pack = 1..${files}, 1..${files}`,
    "each player shuffles pack over own ranks 1..2",
  ],
  oneRank: (files: number) => [`deck pack = 1..${files}`, "each player shuffles pack over own rank 1"],
  parity: (files: number) => [
    `deck pack {\n  red: (1..${4 * files} where odd(number))\n  blue: (1..${4 * files} where even(number))\n}`,
    "each player shuffles pack over own ranks 1..2",
  ],
};

const MOVEMENT = {
  forward: "step forward",
  king: "king",
  rook: "rook",
  queen: "queen",
  knight: "knight",
  byNumber: "slide all up to (card mod 3 + 1)",
};

const CAPTURE = {
  beats: "beats(card, target)",
  larger: "card > target",
  smaller: "card < target",
  parity: "even(card + target)",
  divides: "divides(target, card)",
  prime: "prime(card + target)",
  any: null,
};

const GOAL = {
  race: ["end through { win when any my cards on far rank }"],
  wipeOut: [],
  lowest: ["end leader_taken { lose when no my numbered lowest(pack) }"],
  points: ["end enough { win when score >= 30 }"],
  line: ["pattern trio { line of 3 (my cards on far half) }", "end lined_up { win when any trio }"],
};

export const MENUS = { board: BOARD, cards: CARDS, movement: MOVEMENT, capture: CAPTURE, goal: GOAL };

export type Answers = { [Menu in keyof typeof MENUS]: keyof (typeof MENUS)[Menu] };

export const USUAL: Answers = {
  board: 6,
  cards: "shuffled",
  movement: "forward",
  capture: "beats",
  goal: "race",
};

export function firstScript(title: string, answers: Answers, { notes, menus }: Words): string {
  const files = BOARD[answers.board];
  const [deck, deal] = CARDS[answers.cards](files);
  const condition = CAPTURE[answers.capture];
  const scores = answers.goal === "points";
  const lines = [
    `# ${notes.top}`,
    `game "${title.replace(/["\\{}\p{C}]/gu, "")}"`,
    `about "${menus.goal.options[answers.goal]}."`,
    `board ${files} x ${files}`,
    "",
    `# ${notes.cards}`,
    deck,
    `deal start {\n  ${deal}\n}`,
    "",
    `# ${notes.movement}`,
    `let reach = ${MOVEMENT[answers.movement]}`,
    "move step {\n  my cards go reach to empty\n}",
    "",
    `# ${notes.capture}`,
    "move capture {\n  my cards go reach capturing enemy cards",
    ...(condition ? [`  if ${condition}`] : []),
    ...(scores ? ["  do score target"] : []),
    "}",
    "",
    `# ${notes.goal}`,
    ...GOAL[answers.goal],
    "end wiped_out { lose when no my cards }",
    "",
    `# ${notes.stall}`,
    "change turn_limit = 60",
    `end stall {\n  when stalled\n  the highest ${scores ? "score" : "count(my cards)"} wins\n}`,
  ];
  return `${lines.join("\n")}\n`;
}
