//! Ways in which a stranger's hook could hang, fill the memory, crash or reach outside.

use super::super::limits::*;
use super::super::messages::HookSlip;
use super::*;

/// Tests run on threads with 2 MB of stack, as do the threads of a simulation.
fn assert_past(limit: Limit, result: Result<Answer, Error>) {
    let error = result.expect_err("a refusal");
    let fault = &error.diagnostics[0];
    assert_eq!(fault.title, limit.refusal().title);
    assert!(fault.past_limit && !fault.labels.is_empty(), "{error}");
}

fn assert_refused_when_loading(bodies: &[&str]) {
    for body in bodies {
        assert!(compile(&format!("fn f(a) {{ {body} }}")).is_err(), "{body}");
    }
}

#[test]
fn nothing_reaches_files_the_clock_or_the_terminal() {
    assert_refused_when_loading(&[
        "import \"x\" as x; 1",
        "sleep(9)",
        "timestamp()",
        "print(1)",
        "debug(1)",
        "exit(1)",
    ]);
}

#[test]
fn text_cannot_be_run_and_functions_have_no_pointers() {
    assert_refused_when_loading(&[
        "eval(\"1\")",
        "Fn(\"f\")",
        "a.call(1)",
        "call(a)",
        "a.curry(1)",
        "let g = f; 1",
    ]);
    assert_refused_when_loading(&[
        "f!(1)",
        "this",
        "`${eval(\"1\")}`",
        "loop { break sleep(9) }",
        "a[sleep(9)].len",
    ]);
}

#[test]
fn no_callback_can_hide_its_steps() {
    assert_refused_when_loading(&["a.map(|x| x)", "a.map(\"f\")", "let g = || 1; 1"]);
}

#[test]
fn a_limit_cannot_be_swallowed() {
    assert_refused_when_loading(&[
        "try { loop {} } catch {} 1",
        "a.sort(\"f\")",
        "a.dedup(\"f\")",
    ]);
    assert_past(
        TEXT_BYTES,
        run("let a = [1000000]; for i in 0..11 { a += a } `${a}`; 1"),
    );
}

#[test]
fn padding_is_not_offered() {
    assert_refused_when_loading(&[
        "\"a\".pad(10, \"\")",
        "a.pad(1000000000, 0)",
        "blob(1000000000)",
    ]);
}

#[test]
fn constants_are_not_folded_when_loading() {
    let doublings: String = (1..40)
        .map(|n| format!("const a{n} = [a{0}, a{0}];", n - 1))
        .collect();
    let hooks = compile(&format!("fn f() {{ const a0 = 1; {doublings} 1 }}")).unwrap();
    assert_past(ITEMS, hooks.call(0, &[]).map_err(Error::from));
}

#[test]
fn statements_outside_hooks_never_run() {
    for text in [
        "loop {} fn f() { 1 }",
        "fn f() { 1 } loop {}",
        "const a = 1; fn f() { 1 }",
    ] {
        assert_eq!(
            compile(text).unwrap_err().diagnostics[0].title,
            HookSlip::OutsideAHook.into()
        );
    }
}

#[test]
fn endless_work_runs_out_of_fuel() {
    for body in [
        "loop {}",
        "while true {}",
        "do {} until false",
        "for i in 0..9223372036854775807 {}",
    ] {
        assert_past(FUEL, run(body));
    }
    assert_past(
        FUEL,
        call(
            "fn f() { g(60) } fn g(n) { if n == 0 { 1 } else { g(n - 1) + g(n - 1) } }",
            &[],
        ),
    );
}

#[test]
fn large_data_costs_fuel_by_its_size() {
    let list = "let a = [1]; for i in 0..14 { a += a }";
    for work in [
        "let b = a;",
        "a.sorted();",
        "a.distinct();",
        "a == a;",
        "a[0] = 1;",
        "[[[[[[[[a]]]]]]]];",
    ] {
        assert_past(FUEL, run(&format!("{list} loop {{ {work} }}")));
    }
    assert_past(
        FUEL,
        run("let a = []; for i in 0..900 { a.push([i]) } loop { a.distinct(); }"),
    );
    for length in [99, 9_000] {
        assert_past(
            FUEL,
            run(&format!("loop {{ \"{}\" - \"a\"; }}", "a".repeat(length))),
        );
    }
    let cases: String = (1..600).map(|n| format!("{n}00..{n}99=>1,")).collect();
    assert_past(FUEL, run(&format!("loop {{ switch 0 {{ {cases} }} }}")));
}

#[test]
fn assignments_cannot_pass_the_size_limits() {
    assert_past(
        ITEMS,
        run(
            "let b = [1]; for i in 0..13 { b += b } let a = [[0, 0, 0]]; for j in 0..3 { a[0][j] = b } a.len",
        ),
    );
    assert_past(DATA_DEPTH, run("let a = [[0]]; loop { a[0][0] = a }"));
    assert_past(DATA_DEPTH, run("let m = #{}; loop { m[\"k\"] = m }"));
    assert_past(
        FUEL,
        run("let m = #{}; for i in 0..1000000 { m[`${i}`] = i } 1"),
    );
    assert_past(ITEMS, run("let a = [1]; loop { a += a }"));
    assert_past(TEXT_BYTES, run("let a = \"a\"; loop { a += a }"));
    assert_past(
        TEXT_BYTES,
        run("let a = \"a\"; loop { a = c.digits.join(a) }"),
    );
}

#[test]
fn copies_held_at_once_are_bounded_by_fuel() {
    let copies = "let b = a;".repeat(200);
    for seed in ["1", "#{ points: 1 }", "[]"] {
        let text = format!(
            "fn f() {{ let a = [{seed}]; for i in 0..13 {{ a += a }} g(a) }} fn g(a) {{ {copies} g(a) }}"
        );
        assert_past(FUEL, call(&text, &[]));
    }
}

#[test]
fn deep_calls_never_overflow_the_stack() {
    let nested = |calls: usize| {
        let sum = format!("g(n - 1){}", " + 0".repeat(180));
        call(
            &format!(
                "fn f() {{ g({}) }} fn g(n) {{ if n == 0 {{ 7 }} else {{ {sum} }} }}",
                calls - 2
            ),
            &[],
        )
    };
    assert_eq!(nested(CALLS.most).unwrap().value, Value::Number(7));
    assert_past(CALLS, nested(CALLS.most + 1));
}

#[test]
fn deep_text_never_overflows_the_stack() {
    for opening in [
        "(",
        "[",
        "{",
        "!",
        "- ",
        "1+",
        "2**",
        "abs(",
        "#{a:",
        "`${",
        "if true {} else ",
    ] {
        assert_past(NESTING, run(&format!("{}1", opening.repeat(500))));
    }
    for link in [".len", "[0]", ".abs()", "[0].len", "?.len", ".abs()[0]"] {
        assert_past(NESTING, run(&format!("c{}", link.repeat(1_000))));
    }
}

#[test]
fn nested_cases_are_checked_once() {
    let body = format!(
        "{} typo {}",
        "switch 1 { 1 | 2 | 3 | 4 => ".repeat(25),
        "}".repeat(25)
    );
    assert_eq!(
        run(&body).unwrap_err().diagnostics[0].title,
        HookSlip::UnknownVariable {
            name: "typo".into()
        }
        .into()
    );
    assert_eq!(run(&body).unwrap_err().diagnostics.len(), 1);
}

#[test]
fn the_size_of_hooks_is_bounded() {
    assert_past(HOOK_BYTES, run(&"1;".repeat(5_000)));
    assert_past(
        HOOKS,
        call(
            &(0..1_001)
                .map(|n| format!("fn f{n}() {{ 1 }}"))
                .collect::<String>(),
            &[],
        ),
    );
    let long = |n| format!("fn f{n}() {{ {} }}", "1;".repeat(4_000));
    assert_past(
        TOTAL_BYTES,
        call(&(0..30).map(long).collect::<String>(), &[]),
    );
    assert_past(
        VARIABLES,
        run(&(0..300)
            .map(|n| format!("let a{n} = 1;"))
            .collect::<String>()),
    );
    assert_past(
        REASON,
        run(&format!(
            "#{{ points: 1, reason: \"{}\" }}",
            "я".repeat(501)
        )),
    );
    assert_eq!(
        run(&"x;".repeat(4_000)).unwrap_err().diagnostics.len(),
        FAULTS.most + 1
    );
}

#[test]
fn extreme_numbers_never_panic() {
    let extremes = [
        "0",
        "-1",
        "2",
        "64",
        "9223372036854775807",
        "(-9223372036854775807 - 1)",
    ];
    let forms = [
        "A / B",
        "A % B",
        "A ** B",
        "A << B",
        "A >> B",
        "A * B",
        "abs(A) - B",
        "[A, B].sum()",
        "c[A]",
        "n[A]",
    ];
    let slices = [
        "n[A..B]",
        "n[A..=B]",
        "t[A..B]",
        "t[A..=B]",
        "t[A]",
        "n[A..B] = 1",
        "t[A..=B] = t",
        "n <<= A",
        "n >>= A",
    ];
    for form in forms
        .iter()
        .chain(&slices)
        .chain(&["for i in A..=B { return 1 }", "switch 1 { A..=B => 1 }"])
    {
        for (a, b) in extremes.iter().flat_map(|a| extremes.map(|b| (a, b))) {
            let body = format!(
                "let n = 5; let t = \"ёж\"; {}; 1",
                form.replace('A', a).replace('B', b)
            );
            let outcome =
                std::panic::catch_unwind(|| run(&body).map_err(|error| error.to_string()));
            assert!(outcome.is_ok(), "{body}");
        }
    }
}
