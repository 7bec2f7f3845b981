//! The prompt: line editing, history and completion.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Behavior, CompletionType, Config, Context, Editor};

use super::autosave::home;
use super::obey::{obey, reported};
use crate::cli::messages::Prompt;
use crate::cli::{interrupt, output};
use crate::diagnostic::{Diagnostic, Error, Result, printable};
use crate::render::seat_style;
use crate::session::{Completions, FileKind, Joiner, Session};

const HISTORY_LINES: usize = 1_000;

struct Helper<'a>(Session<'a>);

impl rustyline::Helper for Helper<'_> {}
impl rustyline::highlight::Highlighter for Helper<'_> {}
impl rustyline::validate::Validator for Helper<'_> {}

impl rustyline::hint::Hinter for Helper<'_> {
    type Hint = String;
}

impl Completer for Helper<'_> {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let Completions {
            start,
            mut texts,
            or_file,
        } = self.0.complete(&line[..at], output::language());
        if let Some(kind) = or_file {
            // After an opening quote, spaces belong to the name and nothing is escaped.
            let quoted = format!("'{}", &line[start..at]);
            let files = FilenameCompleter::new()
                .complete_path(&quoted, quoted.len())
                .map(|(_, files)| files);
            let wants_script = kind == FileKind::Script;
            let fits = |name: &String| {
                !wants_script
                    || name.ends_with(".game")
                    || name.ends_with(std::path::MAIN_SEPARATOR)
            };
            texts.extend(
                files
                    .into_iter()
                    .flatten()
                    .map(|file| file.replacement)
                    .filter(fits),
            );
        }
        let pair = |text: &String| Pair {
            display: printable(text),
            replacement: printable(text),
        };
        Ok((start, texts.iter().map(pair).collect()))
    }
}

pub(super) fn converse(session: Session) -> Result<()> {
    let failed = |error: ReadlineError| {
        Error::new(Prompt::NoTerminal {
            cause: error.to_string(),
        })
    };
    // With the output sent to a file, the prompt still belongs on the terminal.
    let is_redirected = !std::io::IsTerminal::is_terminal(&std::io::stdout());
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .behavior(if is_redirected {
            Behavior::PreferTerm
        } else {
            Behavior::Stdio
        })
        .max_history_size(HISTORY_LINES)
        .map_err(failed)?
        .build();
    let mut editor: Editor<Helper, DefaultHistory> = Editor::with_config(config).map_err(failed)?;
    editor.set_helper(Some(Helper(session)));
    let mut history = home().map(|home| home.join("history"));
    // There is none at the first run.
    history
        .iter()
        .for_each(|path| _ = editor.load_history(path));
    let mut joiner = Joiner::default();
    while let Some(Helper(session)) = editor.helper().filter(|helper| !helper.0.is_finished()) {
        let text = match editor.readline(&prompt(session, &joiner)) {
            Ok(text) => text,
            Err(ReadlineError::Interrupted) => {
                joiner = Joiner::default();
                output::tell(Prompt::HowToLeave);
                continue;
            }
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                output::report(&Error::new(Prompt::NotUtf8));
                continue;
            }
            Err(error) => return Err(failed(error)),
        };
        _ = editor.add_history_entry(text.trim());
        let Some(Helper(session)) = editor.helper_mut() else {
            break;
        };
        interrupt::flag().store(false, Ordering::Relaxed);
        // Several lines arrive together when they are pasted.
        for line in text.split('\n') {
            if !reported(obey(session, &mut joiner, line)) || session.is_finished() {
                break;
            }
        }
        keep_history(&mut editor, &mut history);
    }
    Ok(())
}

/// Writes the new lines to the file, but never those that one person must keep from the next.
fn keep_history(editor: &mut Editor<Helper, DefaultHistory>, file: &mut Option<PathBuf>) {
    let Some(Helper(session)) = editor.helper() else {
        return;
    };
    if session.has_wiped() {
        _ = editor.clear_history();
        file.iter().for_each(|path| _ = editor.load_history(path));
    } else if !session.holds_secrets()
        && let Some(path) = &file
        && (path
            .parent()
            .is_some_and(|home| std::fs::create_dir_all(home).is_err())
            || editor.append_history(path).is_err())
    {
        output::warn(&Diagnostic::warning(Prompt::NoHistory {
            path: path.display().to_string(),
        }));
        *file = None;
    }
}

/// The prompt as plain text, and as it is shown.
fn prompt(session: &Session, joiner: &Joiner) -> (String, String) {
    let (name, style) = match session.to_move() {
        _ if joiner.is_waiting() => return ("... ".to_owned(), "... ".to_owned()),
        Some(seat) => (output::words(seat), seat_style(seat)),
        None => ("opennum".to_owned(), anstyle::Style::new().bold()),
    };
    let style = if output::has_colour() {
        style
    } else {
        anstyle::Style::new()
    };
    (format!("{name}> "), format!("{style}{name}>{style:#} "))
}
