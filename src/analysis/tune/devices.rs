//! Candidates from the ways in which games of any kind are balanced. One that does not suit a game
//! fails to build, or loses the race.

use super::change::{Change, Device};
use super::subject::{Subject, bracketed, is_of};
use crate::analysis::rewriting::changed;
use crate::engine::RuleText;
use crate::model::{Seat, Square};
use crate::syntax::tree::{Action, Body, Expr, ExprKind, Move, Verdict};

const AMOUNTS: [u32; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 35, 50, 100];
const FEW: [u32; 3] = [1, 2, 3];
/// For each idea that could name any square.
const MOST_SQUARES: usize = 16;

/// A list for each idea, with the mildest first.
pub(super) fn candidates(subject: &Subject) -> Vec<Vec<Change>> {
    let mut lists = head_starts(subject);
    lists.extend([pie(subject), mirrored_deals(subject), extra_turns(subject)]);
    for rule in subject.game.rule_texts() {
        match &rule.definition.body {
            Body::End { when, verdict } => {
                lists.push(last_replies(subject, rule, when, verdict));
                if let Verdict::Ranking(measures) = verdict {
                    lists.push(allowances(subject, rule, measures));
                }
            }
            Body::Move(body) => lists.push(first_turns(subject, rule, body)),
            _ => {}
        }
    }
    lists
}

fn head_starts(subject: &Subject) -> Vec<Vec<Change>> {
    let game = subject.game;
    let name = subject.new_name("head_start");
    let [ahead, behind] = [subject.ahead, subject.behind].map(|camp| camp.first().colour());
    let dealt = |size: f64, effect: String| {
        Change::new(
            Device::HeadStart,
            size,
            format!("deal {name} {{ {effect} }}"),
        )
    };
    let graded = |amounts: &[u32], touches: &str, effect: &dyn Fn(u32) -> String| -> Vec<Change> {
        let change = |&n: &u32| dealt(1.5 + f64::from(n) / 20.0, effect(n)).touching(touches);
        amounts.iter().map(change).collect()
    };
    let mut lists = Vec::new();
    if game.keeps_score() {
        lists.push(graded(&AMOUNTS, "score", &|n| {
            format!("{behind} scores {n}")
        }));
        if game.players() > 2 {
            let share = |n| format!("each player scores (seat - 1) * {n} / 4");
            lists.push(graded(&AMOUNTS, "score", &share));
        }
    }
    let rules = game.rules();
    for counter in rules.counters().iter().filter(|it| it.for_each_player) {
        let name = &counter.name;
        for side in [behind, ahead] {
            let add = |n| format!("{side} adds {n} to {name}");
            lists.push(graded(&AMOUNTS[..8], name, &add));
        }
    }
    let holds_cards = |pile: usize| subject.start.cards_in_piles().any(|held| held.0 == pile);
    let piles = || rules.piles().iter().enumerate();
    for (_, hand) in piles().filter(|(_, pile)| pile.for_each_player) {
        for (_, stock) in piles().filter(|(place, it)| !it.for_each_player && holds_cards(*place)) {
            for side in [behind, ahead] {
                let draw =
                    |n| format!("{side} draws {n} from {} into my {}", stock.name, hand.name);
                lists.push(graded(&FEW, &hand.name, &draw));
            }
        }
    }
    for (place, pile) in piles().filter(|(_, pile)| pile.for_each_player) {
        let held = subject.start.cards_in_piles();
        let own = held.filter(|held| held.0 == place && held.1 == subject.ahead.first());
        let remove = |(.., n): (usize, Seat, u16)| {
            dealt(2.0, format!("{ahead} removes {n} from my {}", pile.name))
        };
        let changes = own.take(MOST_SQUARES).map(remove);
        lists.push(changes.map(|it| it.touching(&pile.name)).collect());
    }
    let layout = &subject.start.layout;
    let board = game.board();
    let squares_of = |seat: Seat| layout.owned[seat.index()].into_iter();
    let numbers_of = |seat| {
        let mut numbers: Vec<u16> = squares_of(seat)
            .map(|at| layout.numbers[at.index()])
            .collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    };
    // Where the goal is to be rid of one's cards, it is the side behind that gains by having fewer.
    for seat in [subject.ahead.first(), subject.behind.first()] {
        let side = seat.colour();
        let numbers = numbers_of(seat);
        if numbers.len() > 1 {
            let remove = |n: &u16| dealt(2.0, format!("{side} removes my numbered {n}"));
            lists.push(
                numbers
                    .iter()
                    .rev()
                    .take(MOST_SQUARES)
                    .map(remove)
                    .collect(),
            );
        }
        let remove = |at| {
            dealt(
                2.0,
                format!("{side} removes my cards on {}", board.name(at)),
            )
        };
        lists.push(squares_of(seat).take(MOST_SQUARES).map(remove).collect());
    }
    let number = numbers_of(subject.behind.first())
        .first()
        .copied()
        .unwrap_or(1);
    let is_empty = |&at: &Square| layout.card(at).is_none();
    let empty: Vec<Square> = board.squares.into_iter().filter(is_empty).collect();
    let put = |&at| dealt(2.0, format!("{behind} puts {number} on {}", board.name(at)));
    // An odd stride does not keep to one file.
    let stride = (empty.len() / MOST_SQUARES) | 1;
    lists.push(empty.iter().step_by(stride).map(put).collect());
    lists
}

/// Points that the side behind is given when the players are ranked, or the ties.
fn allowances(subject: &Subject, rule: &RuleText, measures: &[(Expr, bool)]) -> Vec<Change> {
    let (Some((first, is_highest)), Some((last, _))) = (measures.first(), measures.last()) else {
        return Vec::new();
    };
    let change = |size, measure: &Expr, text: String| {
        let line = changed(&rule.definition, measure.span.range.clone(), &text);
        Change::new(Device::HeadStart, size, line).touching(&rule.name)
    };
    let ties = format!("{}, then {}", last.span.text(), later_seat(subject));
    let mut changes = vec![change(1.5, last, ties)];
    if first.span.text() != "score" {
        let sign = if *is_highest { '+' } else { '-' };
        let measure = bracketed(first.span.text());
        let side = is_of(subject.behind);
        changes.extend(AMOUNTS.map(|n| {
            let text = format!("{measure} {sign} (if {side} then {n} else 0)");
            change(2.0 + f64::from(n) / 20.0, first, text)
        }));
    }
    changes
}

/// The measure that ranks the side behind above the favourite.
fn later_seat(subject: &Subject) -> &'static str {
    if subject.behind.first().index() > subject.ahead.first().index() {
        "the highest seat"
    } else {
        "the lowest seat"
    }
}

/// The round is played out before the ending counts. Some say who wins if several get there.
fn last_replies(subject: &Subject, rule: &RuleText, when: &Expr, verdict: &Verdict) -> Vec<Change> {
    let goal = when.span.text();
    if goal.contains("round_over") || matches!(verdict, Verdict::Draw | Verdict::Eliminate(_)) {
        return Vec::new();
    }
    let change = |size, range, text: String| {
        let line = changed(&rule.definition, range, &text);
        Change::new(Device::LastReply, size, line).touching(&rule.name)
    };
    let waiting = format!("round_over and {}", bracketed(goal));
    let mut changes = vec![change(1.5, when.span.range.clone(), waiting)];
    let best = match verdict {
        Verdict::Win => "highest",
        Verdict::Lose => "lowest",
        _ => return changes,
    };
    let arrival = format!("the {best} (if {goal} then 1 else 0)");
    let mut rankings = Vec::new();
    if let ExprKind::Infix(_, left, _) = &when.kind
        && goal[left.span.range.end - when.span.range.start..]
            .trim_start()
            .starts_with('>')
    {
        let further = format!("the {best} {}", left.span.text());
        rankings.push((1.8, further.clone()));
        rankings.push((2.3, format!("{further}, then {}", later_seat(subject))));
    }
    rankings.push((2.5, format!("{arrival}, then {}", later_seat(subject))));
    if subject.game.keeps_score() {
        rankings.push((2.5, format!("{arrival}, then the highest score")));
    }
    if !subject.start.layout.owned[0].is_empty() {
        for measure in [
            "count(my cards)",
            "total(my cards)",
            "total(my cards on far half)",
        ] {
            rankings.push((2.5, format!("{arrival}, then the highest {measure}")));
        }
    }
    changes.extend(rankings.into_iter().map(|(size, ranking)| {
        let text = format!("{{\nwhen round_over and someone({goal})\n{ranking} wins\n}}");
        change(size, rule.definition.content.range.clone(), text)
    }));
    changes
}

/// The favourite's first turn ends sooner, or has less to choose from.
fn first_turns(subject: &Subject, rule: &RuleText, body: &Move) -> Vec<Change> {
    let content = &rule.definition.content;
    let turn = subject.first_turn();
    let end = content.range.start + content.text().rfind('}').unwrap_or(0);
    let effects_start = body.effects.first().and_then(|effect| {
        let before = &content.source.text[..effect.span.range.start];
        before.rfind("do").filter(|&at| at > content.range.start)
    });
    let inserted = |at: usize, size, text: String| {
        let spaced = match at == end {
            true => format!(" {text} "),
            false => format!("{text}  "),
        };
        let line = changed(&rule.definition, at..at, &spaced);
        Change::new(Device::FirstTurn, size, line).touching(&rule.name)
    };
    let provided = |size, text| inserted(effects_start.unwrap_or(end), size, text);
    let mut changes = Vec::new();
    if subject.game.rules().phases.len() > 1 {
        let opening = if body.effects.is_empty() { "do " } else { "" };
        let text = format!("{opening}if turn_number == {turn} {{ finish the turn }}");
        changes.push(inserted(end, 1.5, text));
    }
    changes.push(provided(1.8, format!("if turn_number != {turn}")));
    if matches!(body.action, Action::Go { .. } | Action::Put { .. }) {
        let board = subject.game.board();
        for file in (board.first..).take(board.width.div_ceil(2).min(3)) {
            let text = format!("if turn_number != {turn} or target on file {file}");
            changes.push(provided(2.5, text));
        }
    }
    changes
}

/// The side behind once moves twice, which gains it less the later that comes.
fn extra_turns(subject: &Subject) -> Vec<Change> {
    let name = subject.new_name("extra_turn");
    let change = |round: usize| {
        let turn = round * subject.game.players() + subject.behind.first().index() + 1;
        let line = format!("after turn {name} {{ if turn_number == {turn} {{ again }} }}");
        Change::new(Device::FirstTurn, 2.0, line)
    };
    [0, 1, 2, 4, 8].map(change).to_vec()
}

/// The square that faces `s` across the middle of the board.
fn opposite(subject: &Subject) -> String {
    let board = subject.game.board();
    let sum = 2 * board.first + board.height - 1;
    format!("(board where file == file of s and rank == {sum} - rank of s)")
}

/// In place of a first move, blue may take over red's position.
fn pie(subject: &Subject) -> Vec<Change> {
    let game = subject.game;
    let rules = game.rules();
    let holds_cards = |held: (usize, Seat, u16)| rules.piles()[held.0].for_each_player;
    if game.players() != 2 || subject.start.cards_in_piles().any(holds_cards) {
        return Vec::new();
    }
    let mut effects = vec![
        "for each s in cards { if s on my cards { red converts s } else if s on red cards { convert s } }"
            .to_owned(),
    ];
    let counters = rules.counters().iter().filter(|it| it.for_each_player);
    let counters = counters.map(|counter| counter.name.as_str());
    for it in counters.chain(game.keeps_score().then_some("score")) {
        effects.push(format!(
            "add enemy {it} to {it}  set enemy {it} to {it} - enemy {it}  subtract enemy {it} from {it}"
        ));
    }
    let name = subject.new_name("swap_sides");
    let change = |size, effects: &[String]| {
        let effects = effects.join("\n     ");
        let line = format!("move {name} {{\n  if turn_number == 2\n  do {effects}\n}}");
        let mut change = Change::new(Device::Pie, size, line);
        if let Some(turn) = game.rule_texts().iter().find(|rule| rule.kind == "turn") {
            let steps = &turn.definition.content;
            let text = format!("({}) or {name}", steps.text());
            (change.lines).push(changed(&turn.definition, steps.range.clone(), &text));
            change = change.touching(&turn.name);
        }
        change
    };
    let in_place = change(3.0, &effects);
    effects.push(format!(
        "for each s in own half {{ swap s, {} }}",
        opposite(subject)
    ));
    let turned_round = change(3.2, &effects);
    if subject.start.layout.owned[0].is_empty() {
        vec![in_place, turned_round]
    } else {
        vec![turned_round, in_place]
    }
}

/// Blue is dealt what red is.
fn mirrored_deals(subject: &Subject) -> Vec<Change> {
    let game = subject.game;
    if game.players() != 2 || !game.deals_by_chance() {
        return Vec::new();
    }
    let name = subject.new_name("mirrored");
    let dealt = |effect| Change::new(Device::Mirror, 2.0, format!("deal {name} {{ {effect} }}"));
    let board = game.board();
    let layout = &subject.start.layout;
    let faces_blue = |square| {
        let (x, y) = board.xy(square);
        let across = board.at(x, board.height as i32 - 1 - y);
        across.and_then(|square| layout.owner(square)) == Some(Seat(1))
    };
    let mut changes = Vec::new();
    if !layout.owned[0].is_empty() && layout.owned[0].into_iter().all(faces_blue) {
        let across = opposite(subject);
        changes.push(dealt(format!(
            "for each s in red cards {{ renumber {across} to number of s }}"
        )));
    }
    for (place, pile) in game.rules().piles().iter().enumerate() {
        if pile.for_each_player && subject.start.cards_in_piles().any(|held| held.0 == place) {
            let it = &pile.name;
            let effect = format!(
                "blue {{ for each n in my {it} {{ remove n from my {it} }}  for each n in red {it} {{ add n to my {it} }} }}"
            );
            changes.push(dealt(effect).touching(it));
        }
    }
    changes
}

/// Each player starts one game. A level match goes to the quicker win, or is played again.
pub(super) fn matches(subject: &Subject) -> Vec<Change> {
    let [wins, played, turns, tally, end] = [
        "games_won",
        "games_played",
        "turns_to_win",
        "tally",
        "match_over",
    ]
    .map(|name| subject.new_name(name));
    let change = |size, is_timed: bool, over: String| {
        let mut lines = vec![
            format!("counter {wins} for each player"),
            format!("counter {played}"),
        ];
        let [mut timing, mut tie_break] = [String::new(), String::new()];
        if is_timed {
            lines.push(format!("counter {turns} for each player"));
            timing = format!("  add turn_number to {turns}");
            tie_break = format!(", then the lowest {turns}");
        }
        lines.push(format!(
            "after game {tally} {{\n  each player {{ if won {{ add 1 to {wins}{timing} }} }}\n  add 1 to {played}\n  if not ({over}) {{ deal again }}\n}}"
        ));
        lines.push(format!(
            "end {end} {{ when {over}  the highest {wins}{tie_break} wins }}"
        ));
        Change {
            lines,
            ..Change::new(Device::Match, size, String::new())
        }
    };
    let one_each = format!("{played} == players");
    let until_a_lead = format!(
        "{played} > 0 and {played} mod players == 0 and (someone({wins} * players > {played}) or {played} == 6 * players)"
    );
    vec![
        change(6.0, false, one_each.clone()),
        change(7.0, true, one_each),
        change(8.0, false, until_a_lead),
    ]
}
