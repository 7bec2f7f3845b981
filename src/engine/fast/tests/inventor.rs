//! Makes up scripts at random, from every piece of the language.

use crate::model::Chance;

/// Each `<name>` is replaced by one of that name's alternatives.
#[rustfmt::skip]
const PHRASES: &[(&str, &[&str])] = &[
    ("script", &["<board>\n<players>\ncounter tokens = 1 for each player\n<pattern>\n<deal>\n\
                  move a { <move> }\nmove b { <move> }\nmove c { <move> }\n<turn>\n<phase>\n<end>\n\
                  end last { when stalled  the highest count(my cards) wins }\n\
                  rhai { fn odd(a, b) { (a + b) % 2 == 1 }  fn worth(c) { c.len + c.files.sum() } }"]),
    ("board", &["board <size>", "board <size>", "board <size> without c3, b4", "board <size> wrapping files",
                "board 4 x 4 wrapping files and ranks"]),
    ("size", &["4 x 4", "5 x 6", "8 x 8", "8 x 8", "16 x 4", "4 x 16", "9 x 8", "10 x 10 from 0", "12 x 11", "16 x 16"]),
    ("players", &["", "", "", "players 1", "players 3", "players 4", "players 2 seated west, south"]),
    ("deal", &["deal d { each player scatters <deck> over board  <extra> }"]),
    ("deck", &["(1, 2, 12)", "(0, 11, 23)", "(1, 1, 2)", "quaternary", "0..15", "(quaternary, 21..29)"]),
    ("extra", &["", "", "", "", "flip cards on dark face down", "disown cards on file 2", "scatter 300 over board"]),
    ("pattern", &[
        "let shape = combination", "let shape = combination", "let shape = rising",
        "pattern shape { line of <length> <cards> }",
        "pattern shape { line of <length> <cards>  read <read>  each <each> }",
        "pattern shape { line of it, <length> enemy cards, my cards }",
        "pattern shape { line of <set>, 0..2 <cards>, it }",
        "pattern shape { line of 2 or more cards along straights  where total > 12 }",
        "pattern shape { shape (0, 0), (0, 1), (1, 0) every way of <cards> }",
    ]),
    ("length", &["1 or more", "2 or more", "3 or more", "3 or more", "4 or more", "2", "2..3"]),
    ("read", &["digits(card)", "card mod 3", "card", "(card mod 2, 2)"]),
    ("each", &["next == previous", "next == previous + 1", "next == (previous + 1) mod 3", "next > previous"]),
    ("turn", &["", "", "", "turn a else (b or c)", "turn (a else pass) or b or c", "turn a then (b or c)",
               "turn (a then repeat 2 times b) else c", "turn (a or b) then (c or pass)", "turn repeat 3 times (a or b) until c",
               "turn (a then (b by it)) or c", "turn a or (a then b) or c"]),
    ("move", &[
        "<cards> go <travel> to <vacant> <if> <do>", "<cards> go <travel> to <vacant> <if> <do>",
        "<cards> go <travel> to empty  if it would form <combos> <do>",
        "<cards> go <travel> capturing <cards> <if> <do>", "<cards> go <travel> capturing <cards> <if> <do>",
        "<cards> go <travel> swapping with <cards> <if> <do>",
        "<cards> go <line> off <edge> <do>",
        "<cards> go hop <ways> over <cards> to empty  do remove hopped",
        "<cards> go <travel> to empty where file + rank > card mod 9",
        "<cards> go <travel> to empty  do if card > 2 { renumber card to card - 1 }  remove <cards> on king from target",
        "put <number> on <vacant> <do>", "put <number> on <vacant>  if it would form <combos> <do>",
        "put one of 1..2 face down on <vacant> <do>", "put 3 face down for nobody on <vacant>",
        "flip <cards> face up <do>", "flip <cards> face down  do score card",
        "pick <combos>  do remove <cards> in picked", "pick <combos> <do>", "pick <combos>  do score total(picked)",
        "pick <set>  if any king from picked on <cards>  do convert picked", "pick one of 1..3  do score picked",
        "pass  if <condition>", "if <condition> <do>", "if can a",
    ]),
    ("edge", &["the far edge", "any edge"]),
    ("number", &["1", "2", "13", "400", "tokens"]),
    ("cards", &["my cards", "my cards", "my cards", "enemy cards", "enemy cards", "cards", "open cards", "hidden cards",
                "(<cards> on <set>)", "(<cards> except <set>)", "(<cards> where <filter>)", "(my cards or <cards>)", "red cards"]),
    ("vacant", &["empty", "empty", "empty", "(empty on <area>)", "(empty except <set>)", "(empty where <filter>)",
                 "(board except cards)"]),
    ("set", &["<area>", "<cards>", "<vacant>", "showing 1", "numbered (1, 12)", "it", "last_card", "(<set> or <area>)",
              "(<travel> from <cards>)", "(ahead of <cards>)", "(if <condition> then <area> else <cards>)"]),
    ("area", &["dark", "own half", "far half", "own ranks 1..2", "far rank", "files 2..3", "own b2", "board"]),
    ("filter", &["number > 2", "number mod 2 == 0", "rank > file", "own rank < 3 and number != 1", "number > tokens",
                 "odd(number, 1)", "not (1 in digits) or file == 2", "number < 0"]),
    ("travel", &["<line>", "<line>", "<line>", "king", "queen", "queen", "anywhere", "hop <ways> over <cards>",
                 "chain hop <ways> over <cards>", "chain step <ways>", "chain (step <ways> or hop all over <set>)",
                 "(<travel> or <travel>)",
                 "(if <condition> then <line> else king)"]),
    ("line", &["step <ways>", "slide <ways>", "slide <ways> up to 2", "slide <ways> at least 2", "step <ways> exactly 2",
               "slide <ways> over <cards>", "slide <ways> blocked by <cards>", "step <ways> up to 3", "knight",
               "slide <ways> exactly tokens"]),
    ("ways", &["all", "forward", "slant", "straights", "diagonals", "(left, right)", "(1, 2)", "north"]),
    ("if", &["", "", "if beats(card, target)", "if <condition>", "if odd(card, target)", "if target on <set>",
             "if rank of target >= rank of origin", "if afterwards(<condition>)", "if it would form <combos>",
             "if card > 1 and (<condition>)", "if not it would form <combos>"]),
    ("combos", &["shape", "shape", "shape", "shape holding <cards>", "shape holding my cards holding enemy cards",
                 "(shape or same)", "(groups of <cards> by rook)"]),
    ("do", &["", "", "do <effect>", "do <effect>  <effect>"]),
    ("effect", &["remove enemy cards in (<combos>) through it", "remove <cards> on king from it", "collect cards in formed",
                 "convert <cards> in shape through it", "renumber <cards> on far rank to 2", "renumber it to 500",
                 "score count(<cards>)", "score sum c in shape through it: worth(c)", "add 1 to tokens", "flip it face down",
                 "if <condition> { <effect> }", "scatter 2 over board", "roll 1..3 as tokens", "disown it", "remove it",
                 "swap it, a1", "score count(removed)"]),
    ("phase", &["", "", "after turn z { <effect> }", "after turn z { <effect> <effect> }", "before turn z { <effect> }",
                "after turn z { if <condition> { again } }", "after turn z { each enemy if <condition> { again } }"]),
    ("condition", &["any (<set>)", "no (<set>)", "count(<cards>) > count(<cards>)", "score > enemy score", "tokens >= 2",
                    "any shape through it", "any shape", "turn_number > 12", "everyone(<condition>)", "round_over",
                    "(<condition> and <condition>)", "(<condition> or to_move)", "(some x in <cards>: x == 12)",
                    "count(<cards>) >= 1", "0 == count(<cards>)", "count(<cards>) == 1", "all_passed", "just_moved",
                    "quiet_turns > 1"]),
    ("end", &["", "end e { win when turn_number > 9 and <condition> }", "end e { lose when no my cards }",
              "end e { win when any my cards on far rank on dark or no enemy cards }",
              "end e { lose when to_move and cannot move }", "end e { draw when everyone(cannot move) }",
              "end e { win when any shape through it }", "end e { draw when repetitions >= 2 }",
              "end e { eliminate when just_moved and turn_number > 5 and <condition>  do remove my cards }",
              "change turn_limit = 9", "change turn_limit = 0"]),
];

pub fn invent(chance: &mut Chance) -> String {
    expand("<script>", chance, 0)
}

fn expand(text: &str, chance: &mut Chance, depth: usize) -> String {
    let found = PHRASES
        .iter()
        .filter_map(|(name, choices)| Some((text.find(&format!("<{name}>"))?, name, choices)))
        .min();
    let Some((at, name, choices)) = found else {
        return text.to_owned();
    };
    // The first alternative of each phrase is the plainest, so taking it ends the recursion.
    let choice = choices[if depth > 5 {
        0
    } else {
        chance.below(choices.len())
    }];
    format!(
        "{}{}{}",
        &text[..at],
        expand(choice, chance, depth + 1),
        expand(&text[at + name.len() + 2..], chance, depth)
    )
}
