//! Says why a move is legal or not.

use std::ops::ControlFlow::Continue;

use super::conditions::some_of;
use super::obstacles::{Obstacle, Stage};
use crate::diagnostic::{Diagnostic, Result, listed};
use crate::engine::eval::{Context, Eval};
use crate::engine::notation::Wish;
use crate::engine::{Game, Move, State};
use crate::rules::ir::{Action, Choice, Landing};

pub(crate) struct Verdict {
    pub legal: bool,
    pub lines: Vec<String>,
}

impl Game {
    /// `text` is a move in its exact form, legal or not.
    pub(crate) fn why(&self, state: &State, text: &str) -> Result<Verdict> {
        if state.is_over() {
            return Ok(Verdict { legal: false, lines: vec!["the game is over".to_owned()] });
        }
        let mut context = Context::tracing();
        context.trace.iter_mut().for_each(|trace| trace.wants_words = true);
        let mut eval = Eval::new(self.rules(), state, &mut context);
        let legal = self.find_move(state, text)?;
        let lines = match legal {
            Some(mv) => vec![self.grounds(&mut eval, mv, text)],
            None => self.objections(&mut eval, &Wish::parse(text, self.board())?)?,
        };
        context.settle()?;
        Ok(Verdict { legal: legal.is_some(), lines })
    }

    fn grounds(&self, eval: &mut Eval<'_>, mv: Move, text: &str) -> String {
        let Some(index) = self.rule_of(mv) else {
            return match mv.offer() {
                Some(offer) => format!("the turn allows a pass here ({})", self.rules().offers[offer].span.place()),
                None => format!("{} has no legal move, and so must pass", eval.seat),
            };
        };
        let (rule, picked) = (&self.rules().moves[index], eval.picked_by(index, mv));
        eval.take_in_hand(index, mv);
        let because =
            Eval { picked: &picked, ..eval.fork() }.conditions_in_words(index).filter(|words| !words.is_empty());
        let place = rule.conditions.first().map_or(&rule.span, |condition| &condition.span).place();
        let because = because.map(|words| format!(": {words}")).unwrap_or_default();
        match text == rule.name {
            true => format!("its rule allows it{because} ({place})"),
            false => format!("{text} is the move `{}`{because} ({place})", rule.name),
        }
    }

    fn objections(&self, eval: &mut Eval<'_>, wish: &Wish) -> Result<Vec<String>> {
        let rules = self.rules();
        let is_meant = |index: &usize| match (&rules.moves[*index].action, wish.name.as_deref()) {
            (Action::Go { landing, .. }, name) => {
                name.is_none() && wish.is_off == matches!(landing, Landing::Off { .. })
            }
            (Action::Pass, name) => name == Some("pass"),
            (_, name) => name == Some(&rules.moves[*index].name),
        };
        let meant: Vec<usize> = (0..rules.moves.len()).filter(is_meant).collect();
        let mut obstacles = Vec::new();
        for &rule in &meant {
            obstacles.push(match eval.obstacle(rule, wish) {
                Some(obstacle) => obstacle,
                None => self.turn_obstacle(eval, Some(rule), wish),
            });
        }
        if wish.text == "pass" && meant.is_empty() {
            obstacles.push(self.turn_obstacle(eval, None, wish));
        }
        let Some(farthest) = obstacles.iter().map(|obstacle| obstacle.stage).max() else {
            return Ok(vec![self.no_such_move(wish)]);
        };
        let mut lines: Vec<String> = obstacles
            .into_iter()
            .filter(|obstacle| obstacle.stage == farthest)
            .map(|obstacle| obstacle.words)
            .collect();
        // Several rules often fail on one plain fact, which needs saying only once.
        let fact = |line: &str| {
            line.rsplit_once(" (").map(|(words, _)| words.rsplit([',']).next().unwrap_or(words).to_owned())
        };
        if farthest <= Stage::Landing {
            lines.dedup_by_key(|line| fact(line));
        }
        Ok(lines)
    }

    fn no_such_move(&self, wish: &Wish) -> String {
        let rule = self.rules().moves.iter().find(|rule| Some(&rule.name) == wish.name.as_ref());
        match (&wish.name, rule) {
            (Some(name), Some(_)) => format!("`{name}` is written by its squares alone, such as e2-e3"),
            (Some(name), None) => {
                let error = Diagnostic::error(format!("this game has no move called `{name}`"));
                crate::diagnostic::Error::from(error.suggest(name, self.move_names())).brief().to_string()
            }
            _ if wish.is_off => "no move of this game takes a card off the board".to_owned(),
            _ => format!(
                "no move of this game goes from square to square; its moves are {}",
                listed(self.move_names().iter().map(|name| format!("`{name}`")), "and")
            ),
        }
    }

    /// Why the turn does not offer a move that its rule allows. `None` stands for a plain pass.
    fn turn_obstacle(&self, eval: &mut Eval<'_>, rule: Option<usize>, wish: &Wish) -> Obstacle {
        let rules = self.rules();
        let choice = &rules.phases[usize::from(eval.state.flow.phase)].choice;
        let offered = choice.offers();
        let Some(&offer) = offered.iter().find(|&&offer| rules.offers[offer].rule == rule) else {
            let place = &rules.offers[offered[0]].span;
            let (names, moves) = self.moves_of(eval, choice);
            let words = match rule {
                None if !eval.state.in_mid_turn() => {
                    format!("a player may pass only with no legal move, and {} has {moves}", eval.seat)
                }
                _ if names.is_empty() => format!("{} has no legal move, and so must pass", eval.seat),
                _ => format!(
                    "at this point of the turn the move must be {}: {moves}",
                    listed(names.iter().map(|name| format!("`{name}`")), "or")
                ),
            };
            return Obstacle::new(Stage::Turn, words, place);
        };
        if let (Some(by), Some(&square)) = (&rules.offers[offer].by, wish.squares.first())
            && !eval.set(&by.value).contains(square)
        {
            let cards = some_of(self.board().names(eval.set(&by.value) & eval.state.layout.occupied));
            return Obstacle::new(
                Stage::Turn,
                format!("this step must be made from {}", if cards.is_empty() { "another square" } else { &cards }),
                &by.span,
            );
        }
        let (names, moves) =
            preferred(eval, choice, offer).map(|choice| self.moves_of(eval, choice)).unwrap_or_default();
        let with_article =
            |name: &String| format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" });
        let words = match wish.text.as_str() {
            "pass" => format!(
                "a player may not pass while {} is possible",
                listed(names.iter().map(|name| format!("`{name}`")), "or")
            ),
            _ => format!("{} is compulsory", listed(names.iter().map(with_article), "or")),
        };
        Obstacle::new(Stage::Turn, format!("{words}: {moves}"), &rules.offers[offer].span)
    }

    /// The names of the rules that have a move in a choice, and some of those moves.
    fn moves_of(&self, eval: &mut Eval<'_>, choice: &Choice) -> (Vec<String>, String) {
        let mut moves = Vec::new();
        let _ = eval.choice(choice, &mut |mv| {
            moves.push(mv);
            Continue(())
        });
        let mut names: Vec<String> = moves
            .iter()
            .map(|&mv| self.rule_of(mv).map_or("pass", |rule| &self.rules().moves[rule].name).to_owned())
            .collect();
        names.dedup();
        (names, some_of(moves.into_iter().map(|mv| self.move_text(eval.state, mv))))
    }
}

/// The choice that, through `else`, shuts out an offer.
fn preferred<'c>(eval: &mut Eval<'_>, choice: &'c Choice, offer: usize) -> Option<&'c Choice> {
    let (Choice::Or(options) | Choice::Else(options)) = choice else { return None };
    let own = options.iter().position(|option| option.offers().contains(&offer))?;
    let earlier = if matches!(choice, Choice::Else(_)) { &options[..own] } else { &[] };
    earlier.iter().find(|option| eval.has_moves(option)).or_else(|| preferred(eval, &options[own], offer))
}
