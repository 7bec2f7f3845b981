use super::*;

const HIDING: &str = "game \"T\"\nboard 2 x 2\npile stock\npile hand for each player, seen by owner\n\
    deal d { put 1 face down on a2  put 2 on a1  add 1..3 to stock  each player adds 1..3 to my hand }\n\
    let points = 1\nmove wait { do score points }\nend late { draw when turn_number > 9 }\n";

fn reads(rule: &str) -> Vec<String> {
    game(&format!("{HIDING}{rule}"))
        .rules()
        .secret_reads()
        .iter()
        .map(|span| span.one_line())
        .collect()
}

#[test]
fn a_guarded_read_is_no_leak() {
    let guarded = [
        "pick open cards if picked > 1",
        "pick cards if picked on open cards and picked > 1",
        "pick cards if picked > 1 if picked on open cards",
        "pick cards if picked on hidden cards or picked > 1",
        "pick cards if not (picked on hidden cards) if picked > 1 do score picked",
        "pick cards if (if picked on open cards then picked else 0) > 1",
        "pick open cards if any (north of picked) on open cards and number of (north of picked) > 1",
        "if b1 on open cards and number of b1 > 1",
        "if no hidden cards and total(cards) > 1",
        "if some c in cards: c on open cards and c > 1",
        "if total(my hand) > count(stock)",
        "flip hidden cards face up do score card",
        "do if a2 on open cards { score number of a2 }",
    ];
    for rule in guarded {
        assert_eq!(reads(&format!("move m {{ {rule} }}")), [""; 0], "{rule}");
    }
}

#[test]
fn a_leak_is_told_at_the_read() {
    let leaks = [
        (
            "pick cards if file of picked > 0 and picked > 1",
            "picked > 1",
        ),
        (
            "pick cards if picked on open cards or picked > 1",
            "picked > 1",
        ),
        (
            "pick cards if a1 on open cards and picked > 1",
            "picked > 1",
        ),
        ("if any open cards and total(cards) > 1", "total(cards) > 1"),
        ("if someone(total(my hand) > 1)", "total(my hand) > 1"),
        ("pick numbered 1", "numbered 1"),
    ];
    for (rule, read) in leaks {
        assert_told(
            &format!("{HIDING}move m {{ {rule} }}"),
            &[("Reveals", read)],
        );
    }
}

#[test]
fn effects_and_endings_read_secrets_too() {
    let cases = [
        (
            "before turn peek { score number of a2 }",
            "score number of a2",
        ),
        (
            "after turn peek { score top of stock }",
            "score top of stock",
        ),
        (
            "after turn peek { score total(my hand) }",
            "score total(my hand)",
        ),
        ("after turn peek { remove numbered 1 }", "numbered 1"),
        (
            "after turn peek { remove 2 from stock }",
            "remove 2 from stock",
        ),
        (
            "after turn peek { for each c in cards { if c > 1 { again } } }",
            "c > 1",
        ),
        (
            "after turn peek { for each c in open cards { swap c, a2  score c } }",
            "score c",
        ),
        (
            "after turn peek { if a1 on open cards { swap a1, a2  score number of a1 } }",
            "score number of a1",
        ),
        ("move m { pick cards do score picked }", "score picked"),
        (
            "move m { if 2 in my hand }\nafter turn peek { if can m { score 1 } }",
            "can m",
        ),
        (
            "end peek { win when larger(number of a2, 0) }",
            "larger(number of a2, 0)",
        ),
        (
            "change points = number of a2",
            "change points = number of a2",
        ),
    ];
    for (rule, read) in cases {
        let found = reads(rule);
        assert!(
            found.last().is_some_and(|last| last.contains(read)),
            "{rule}: {found:?}"
        );
    }
}
