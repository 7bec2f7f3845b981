//! What hooks can see, do and answer.

use super::*;

const POINTS: &str = "fn points(c) {
    let sum = c.digits.sum();
    let points = sum;
    if c.digits == c.files { points += sum }
    if c.digits == c.ranks { points -= sum }
    #{ points: points, reason: `the digits add up to ${sum}` }
}";

fn assert_all_true(conditions: &[&str]) {
    for condition in conditions {
        let answer = run(condition).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(answer.value, Value::Truth(true), "{condition}");
    }
}

#[test]
fn a_hook_gives_points_with_a_reason() {
    let answer = call(POINTS, &[Argument::Combination(line())]).unwrap();
    assert_eq!(
        (answer.value, answer.reason.as_deref()),
        (Value::Number(12), Some("the digits add up to 6"))
    );
}

#[test]
fn cards_the_move_and_the_game_can_be_read() {
    assert_all_true(&[
        "c.numbers == [31, 20, 33] && c.digits == [1, 2, 3] && c.files == [1, 2, 3] && c.ranks == [4, 4, 4]",
        r#"c.owners == ["red", (), "red"] && c.len == 3 && c.len() == 3 && c.cards.len == 3"#,
        r#"let a = c.cards[0]; [a.number, a.digit, a.owner, a.file, a.rank] == [31, 1, "red", 1, 4] && !a.face_down"#,
        "let total = 0; for card in c { total += card.number } total == 84 && c[-1].number == 33 && c[0] != c[1]",
        r#"move.name == "glide" && move.player == "blue" && move.number == 31 && move.removed.len == 1"#,
        "move.to.rank - move.from.rank == 3 && move.to.file == 1 && move.from != move.to && move.from != ()",
        r#"[game.width, game.height, game.turn, game.seat, game.score, game.player] == [9, 8, 6, 1, 15, "blue"]"#,
        r#"game.scores == [3, 15] && game.collected[game.seat] == [4, ()] && game.players == ["red", "blue"]"#,
        "game.at(2, 4).number == 20 && game.at(5, 5) == () && game.at(5, 5)?.number == () && game.cards.len == 4",
    ]);
}

#[test]
fn a_face_down_number_is_never_seen() {
    assert_all_true(&[
        "let card = game.at(8, 4); card.face_down && card.number == () && card.digit == ()",
        r#"move.removed.numbers == [()] && move.removed.digits == [()] && `${game.cards}` == "31, 20, 33, ?""#,
        "(game.at(8, 4).number ?? 5) == 5",
    ]);
}

#[test]
fn helpers_do_what_the_manual_says() {
    assert_all_true(&[
        "let a = [3, 1, 3]; [a.sum(), a.product(), a.min(), a.max(), a.len, a.count(3), sum(a)] == [7, 9, 1, 3, 3, 2, 7]",
        "let a = [3, 1, 3, 2]; a.sorted() == [1, 2, 3, 3] && a.reversed() == [2, 3, 1, 3] && a.distinct() == [3, 1, 2]",
        r#"c.owners.distinct() == ["red", ()] && c.digits.join("-") == "1-2-3" && "red" in c.owners"#,
        "let a = []; a.push(1); a += [2]; a[0] = 5; a + [3] == [5, 2, 3] && a.contains(2) && a != [] && [].sum() == 0",
        "abs(-3) == 3 && min(1, 2) == 1 && max(1, 2) == 2 && 3 in 1..=3 && 3 !in 1..3 && 2 ** 3 == 8 && -c.len == -3",
        r#"let text = "a" + 1; text += 2; text + true == "a12true" && `${c.digits} ${c[0]}` == "[1, 2, 3] 31""#,
        r#"let seen = #{ red: 1 }; seen.red += 1; seen["blue"] = 5; seen.red == 2 && "blue" in seen"#,
        "switch c.len { 1 | 2 => false, 3..6 => true, _ => false }",
        "let total = 0; for (digit, place) in c.digits { total += digit * place } for n in 1..=2 { total += n } total == 11",
        "[c, move.to] == [c, move.to] && c != game.cards && loop { break c.len } == 3",
        "let очки = 3; очки == 3",
        r##"/* fn /* fn */ */ let a = "fn \" {"; let b = `fn ${ if true { "}" } else { 1 } } fn`; a != #"fn " fn"#"##,
    ]);
}

#[test]
fn the_example_of_the_manual_works() {
    let (_, rest) = include_str!("../../../docs/hooks.md")
        .split_once("```rhai")
        .unwrap();
    let text = format!(
        "fn test(c, move, game) {{ spoils(move, game) }} {}",
        rest.split("```").next().unwrap()
    );
    let Argument::Game(game) = &views()[2] else {
        panic!("the game comes third")
    };
    let as_red = Argument::Game(GameView {
        seat: Seat(0),
        ..game.clone()
    });
    let [cards, played, _] = views();
    assert_eq!(
        call(&text, &[cards, played, as_red]).unwrap().value,
        Value::Number(3)
    );
}

#[test]
fn hooks_call_one_another_across_blocks() {
    let blocks = [
        "fn a(n) { b(n) + 1 } // fn c",
        "fn b(n) { n * 2 };\nfn own(n) { own(n) }",
    ]
    .map(|text| {
        let source = Source::new(text, text);
        Span::new(&source, 0..text.len())
    });
    let hooks = Hooks::compile(&blocks).unwrap();
    let outline: Vec<_> = hooks
        .signatures()
        .iter()
        .map(|hook| (hook.span.text(), hook.called_by_hook))
        .collect();
    assert_eq!(outline, [("a", false), ("b", true), ("own", false)]);
    assert_eq!(hooks.signatures()[0].parameters, ["n"]);
    assert_eq!(
        hooks.call(0, &[Argument::Number(4)]).unwrap().value,
        Value::Number(9)
    );
}

#[test]
fn lists_conditions_and_many_combinations_can_be_passed() {
    let arguments = [
        Argument::Numbers(vec![1, 2]),
        Argument::Truth(true),
        Argument::Combinations(vec![line(); 2]),
    ];
    let answer = call(
        "fn f(list, yes, all) { if yes { list.sum() + all.len + all[1].digits.sum() } }",
        &arguments,
    );
    assert_eq!(answer.unwrap().value, Value::Number(11));
}

#[test]
fn the_cache_and_the_thread_never_change_an_answer() {
    let text = format!(
        "{POINTS} fn a(c) {{ c.numbers.sum() }} fn b(c) {{ c[0].owner == () }} fn d(c) {{ #{{ points: 1, reason: `${{c}}` }} }}
         fn e(c) {{ if c.digits[0] == 1 {{ 0 }} else {{ for card in c {{ return card.number }} }} }}"
    );
    let hooks = compile(&text).unwrap();
    for hook in 0..5 {
        for case in (0..16).chain(0..16) {
            let owner = (case & 8 == 0).then_some(Seat(0));
            let cards = [Argument::Combination(vec![CardView {
                owner,
                ..card(300 + (case & 1), case >> 1 & 1, case & 4)
            }])];
            let fresh = std::thread::scope(|scope| {
                scope.spawn(|| hooks.call(hook, &cards)).join().unwrap()
            });
            assert_eq!(
                hooks.call(hook, &cards).unwrap(),
                fresh.unwrap(),
                "hook {hook}, case {case}"
            );
        }
    }
}

#[test]
fn a_thread_can_switch_between_many_games() {
    let games: Vec<_> = (0..20)
        .map(|n| compile(&format!("fn f() {{ {n} }}")).unwrap())
        .collect();
    for (n, hooks) in (0..).zip(&games) {
        assert_eq!(hooks.call(0, &[]).unwrap().value, Value::Number(n));
    }
}

#[test]
fn a_failed_call_does_not_harm_the_next() {
    let hooks =
        compile("fn f(n) { let a = 6; if n == 1 { loop {} } if n == 2 { f(n) } a / n }").unwrap();
    for (failing, next) in [(0, 3), (1, 6), (2, -1)] {
        assert!(hooks.call(0, &[Argument::Number(failing)]).is_err());
        assert_eq!(
            hooks.call(0, &[Argument::Number(next)]).unwrap().value,
            Value::Number(6 / next)
        );
    }
}

#[test]
fn a_reason_is_one_printable_line() {
    let answer = run(r#"#{ points: 1, reason: "a\x1b[2J\nred wins\r\u202e" }"#).unwrap();
    assert_eq!(
        answer.reason.unwrap(),
        "a\u{fffd}[2J red wins\u{fffd}\u{fffd}"
    );
}

const COMPOSED: &str = "мо\u{439}";
const DECOMPOSED: &str = "мои\u{306}";

#[test]
fn a_name_may_be_written_in_either_unicode_form() {
    for (defined, used) in [(COMPOSED, DECOMPOSED), (DECOMPOSED, COMPOSED)] {
        let hooks = compile(&format!(
            "fn f() {{ {used}(2) }}\nfn {defined}({defined}_n) {{ 6 / {used}_n }}"
        ))
        .unwrap();
        assert_eq!(hooks.find(COMPOSED), Some(1));
        let elsewhere =
            std::thread::scope(|scope| scope.spawn(|| hooks.call(0, &[])).join().unwrap());
        assert_eq!(elsewhere.unwrap().value, Value::Number(3));
        assert_eq!(
            hooks
                .call(1, &[Argument::Number(0)])
                .unwrap_err()
                .place()
                .unwrap()
                .text(),
            "/"
        );
    }
}

#[test]
fn hooks_whose_names_differ_only_in_form_stay_two() {
    let text = format!(
        "fn f() {{ 10 * {COMPOSED}() + {DECOMPOSED}() }} fn {DECOMPOSED}() {{ 1 }} fn {COMPOSED}() {{ 2 }}"
    );
    let hooks = compile(&text).unwrap();
    assert_eq!(hooks.call(0, &[]).unwrap().value, Value::Number(21));
    assert_eq!(
        [DECOMPOSED, COMPOSED].map(|name| hooks.find(name)),
        [Some(1), Some(2)]
    );
}
