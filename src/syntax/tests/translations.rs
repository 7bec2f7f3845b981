//! `"text" ru "текст"`.

use super::*;
use crate::diagnostic::Translated;
use crate::syntax::messages::{SyntaxAdvice, SyntaxFault};
use crate::syntax::tree::ExprKind;

fn both(original: &str, russian: &str) -> Translated {
    Translated {
        original: original.into(),
        translations: vec![("ru".into(), russian.into())],
    }
}

#[test]
fn every_text_can_be_translated() {
    let text = r#"game "a" ru "б" extends base  about "a" ru "б"  variant v "a" RU"б" { }
        let v = 1 "a" ru "б"  deck d "a" ru «б» { red: 1 }  counter c "a" ru "б"  pile p "a" # why
        ru # not
        "б"  turn m "a" ru "б"  pattern q "a" ru "б" { line of cards }  deal d "a" ru "б" { }  move m "a" ru "б" { }
        after turn t "a" ru "б" { }  end e "a" ru "б" { draw when true }  change v = 2 "a" ru "б""#;
    let script = parsed(text);
    let Item::About(about) = &script.items[0] else {
        panic!()
    };
    let mut texts = vec![
        script
            .header
            .as_ref()
            .unwrap()
            .title
            .map(|title| title.text.clone()),
        about.clone(),
    ];
    texts.extend(script.variants[0].description.clone());
    texts.extend(
        definitions(&script)
            .iter()
            .filter_map(|definition| definition.description.clone()),
    );
    assert_eq!(texts, vec![both("a", "б"); 14]);
}

#[test]
fn quoted_lines_are_joined_in_each_language() {
    let script = parsed(r#"variant v "a" "b" ru "в" "г" with w "c" ru "д" { }"#);
    assert_eq!(script.variants[0].description, Some(both("a b c", "в г д")));
}

#[test]
fn a_saying_takes_one_text_in_each_language_and_the_next_is_the_description() {
    let script = parsed(r#"let a = true saying "y" ru "да" otherwise "n" ru "нет" "d" ru "о""#);
    let definition = definitions(&script)[0];
    let ExprKind::Saying {
        yes, no: Some(no), ..
    } = &value(definition).kind
    else {
        panic!()
    };
    assert_eq!(
        [yes, no].map(|words| words.map(|name| name.text.clone())),
        [both("y", "да"), both("n", "нет")]
    );
    assert_eq!(definition.description, Some(both("d", "о")));
}

#[test]
fn a_name_of_two_letters_is_still_a_name() {
    let text = r#"let ru = 1 "d"  let a = ru "d"  let b = true saying "s" or ru "d"  let c = true saying "s" "d"
        move ru "d" { true saying "s" go ru to ru }  turn ru as en "d"  change ru = 1 + en "d"  pile en "d""#;
    let descriptions: Vec<_> = definitions(&parsed(text))
        .iter()
        .map(|it| it.description.clone())
        .collect();
    assert_eq!(
        descriptions,
        vec![Some(Translated::untranslated("d".to_owned())); 8]
    );
}

#[test]
fn slips() {
    let twice = |code: &str| SyntaxFault::LanguageTwice { code: code.into() };
    let unknown = |word: &str| SyntaxFault::NotALanguageCode { word: word.into() };
    let first = |code: &str| SyntaxFault::TranslationFirst { code: code.into() };
    for (text, fault) in [
        (r#"about "a" ru "б" de "c" RU "в""#, twice("RU")),
        (r#"let a = true saying "a" ru "б" ru "в""#, twice("ru")),
        (r#"game "a" rus "б""#, unknown("rus")),
        (r#"move m "a" ру "б" { }"#, unknown("ру")),
        ("about \"a\"\n  russian \"б\"", unknown("russian")),
        (r#"let a = true saying "a" deutsch "b""#, unknown("deutsch")),
        (r#"game ru "б""#, first("ru")),
        (r#"about en "a" ru "б""#, first("en")),
        (r#"move m ru "б" { }"#, first("ru")),
        (r#"let a = 1 de "b""#, first("de")),
        (r#"let a = true saying ru "б""#, first("ru")),
        (r#"variant v rus "б" { }"#, first("ru")),
    ] {
        assert_eq!(only_fault(text).title, fault.into(), "{text}");
    }
    for text in [
        r#"about "a" ru: "б""#,
        r#"about "a" ru б"#,
        r#"move m "a" ru { }"#,
    ] {
        assert_eq!(
            only_fault(text).hint,
            Some(SyntaxAdvice::TranslationForm { code: "ru".into() }.into()),
            "{text}"
        );
    }
}

#[test]
fn a_translation_does_not_make_two_rules_differ() {
    let script = parsed(
        r##"let a = b saying "x" otherwise "y" or ru
            let a = b saying "x" ru "#" de "z" otherwise "y" # "a" ru "b"
                    ru "\" ru \"" or ru  "d" ru "о"
            let a = b saying "x ru" otherwise "y" or ru"##,
    );
    let [plain, translated, other] = definitions(&script)[..] else {
        panic!()
    };
    assert_eq!(tokens(&plain.content), tokens(&translated.content));
    assert_ne!(tokens(&plain.content), tokens(&other.content));
    assert!(adds_a_translation(&plain.content, &translated.content));
    assert!(!adds_a_translation(&translated.content, &plain.content));
    assert!(!adds_a_translation(
        &translated.content,
        &translated.content
    ));
}
