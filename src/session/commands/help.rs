//! Every command, with what `help` says of it.

use super::{Command, bots, command_named, documents, expect, looking, playing, starting, workbench};
use crate::diagnostic::{Diagnostic, Result};
use crate::session::{Block, Session};

const fn command(
    name: &'static str,
    arguments: &'static str,
    run: fn(&mut Session, &str) -> Result<()>,
    summary: &'static str,
) -> Command {
    Command { name, arguments, summary, details: "", run }
}

impl Command {
    const fn details(self, details: &'static str) -> Self {
        Self { details, ..self }
    }
}

/// The command with which each part of the help begins.
const PARTS: [(&str, &str); 5] =
    [("play", "Playing"), ("new", "Games"), ("bot", "Opponents"), ("eval", "Inventing"), ("help", "Other")];

pub(in crate::session) const COMMANDS: [Command; 30] = [
    command("play", "MOVE, ...", playing::play_command, "Make moves. One move can be typed alone: e2-e3").details(
        "e2-e3 may also be typed as E2 E3, e2e3, e2xe3 or, by the printed numbers, 52-53.\n\
         A move with a name, such as `flip e4`, may be cut down to `e4` if no other fits.",
    ),
    command("moves", "[SQUARE]", looking::moves, "List the legal moves, or those of one square"),
    command("why", "MOVE", looking::why, "Say why a move is legal or not"),
    command("board", "", looking::board, "Show the position").details(
        "R12 is red's 12, B? is a face-down card of blue's, and 7 belongs to nobody.\n\
         An empty square is `:` if dark and `.` if light.\n\
         [ ] marks where the last move ended, and ( ) the other squares that it involved.",
    ),
    command("undo", "[N|all]", playing::undo, "Take back a move, with the bots' replies to it"),
    command("redo", "[N|all]", playing::redo, "Play again what was taken back"),
    command("history", "", looking::history, "List the moves so far"),
    command("score", "", looking::score, "Show scores and cards"),
    command("resign", "[SEAT]", playing::resign, "Give up"),
    command("new", "[GAME]", starting::new, "Start a game, or deal this one again").details(
        "GAME is a built-in name or a script's path, then any variants: mine.game+fast.\n\
         After it may come --seed N, --players N and --board TEXT.",
    ),
    command("games", "", looking::games, "List the built-in games"),
    command("variants", "[GAME]", looking::variants, "List a game's variants"),
    command("rules", "[NAME]", looking::rules, "Show the rules in play, or one rule as it is written"),
    command("save", "FILE", documents::save, "Save the game with its rules and history"),
    command("load", "FILE", starting::load, "Open a saved game"),
    command("resume", "[N|list]", starting::resume, "Bring back the last game played, or an earlier one"),
    command("bot", "[SEAT BOT]", bots::bot, "Give a seat to a bot: bot 2 easy").details(
        "SEAT is a number or a colour. `bot 2 off` gives the seat back to a person.\n\
         BOT is easy, normal, hard, random, greedy, mcts:PLAYOUTS or best:MILLISECONDS.",
    ),
    command("hint", "[BOT]", bots::hint, "Suggest a move"),
    command("auto", "[BOT] [N]", bots::auto, "Let bots make N moves, or finish the game")
        .details("Ctrl-C stops them and keeps the game."),
    command("eval", "EXPRESSION", workbench::eval, "Work something out: eval my cards on own half")
        .details("A definition or a change may be typed too, and takes effect at once:\n  change reach = queen"),
    command("position", "[BOARD]", starting::position, "Start from a position, or print this one").details(
        "BOARD is a list of cards, `R5 e4, B0? e8`, or `empty`, or every square by ranks\n\
         from the top: `B1 . . / . 7? . / . . R1`. Between { and } it may take several lines.",
    ),
    command("place", "CARD SQUARE", playing::place, "Lay a card on the board: place R5 e4"),
    command("remove", "SQUARE", playing::remove, "Take a card off the board"),
    command("reload", "", workbench::reload, "Read the script again and replay the game under it"),
    command("export", "FILE", documents::export, "Write the changes typed so far as a script"),
    command("expect", "CLAIM", expect::expect, "Check a claim about the position").details(expect::FORMS),
    command("record", "FILE", documents::record, "Write the game so far as a scenario"),
    command("picture", "FILE", documents::picture, "Draw the position as an SVG file"),
    command("help", "[COMMAND]", help, "List the commands, or say more of one"),
    command("quit", "", quit, "Leave"),
];

fn help(session: &mut Session, topic: &str) -> Result<()> {
    if !topic.is_empty() {
        let unknown = || Diagnostic::error(format!("there is no command `{topic}`"));
        let command =
            command_named(topic).ok_or_else(|| unknown().suggest(topic, COMMANDS.iter().map(|it| it.name)))?;
        session.host.show(Block::Heading(command.usage()));
        session.say(format!("{}\n{}", command.summary, command.details).trim_end());
        return Ok(());
    }
    let width = COMMANDS.iter().map(|command| command.usage().len()).max().unwrap_or(0);
    let parts = COMMANDS.chunk_by(|_, next| PARTS.iter().all(|&(first, _)| first != next.name));
    for (commands, (_, heading)) in parts.zip(PARTS) {
        session.host.show(Block::Heading(heading.to_owned()));
        let row = |command: &Command| (format!("{:width$}", command.usage()), command.summary.to_owned());
        session.host.show(Block::Rows(commands.iter().map(row).collect()));
    }
    session.say("A definition, such as `change reach = queen`, takes effect at once. Tab completes.");
    Ok(())
}

fn quit(session: &mut Session, _: &str) -> Result<()> {
    session.finished = true;
    Ok(())
}
