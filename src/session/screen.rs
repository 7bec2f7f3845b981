//! Several people at one screen: what one of them may see is wiped before the next one looks.

use super::messages::Reply;
use super::table::Step;
use super::{Block, Session, Table, view};
use crate::diagnostic::Result;
use crate::model::Seat;

/// After a wipe, at most so many of the last steps are told again.
const RETOLD: usize = 6;

#[derive(Clone, Copy, Default)]
pub(super) struct Screen {
    /// The person who typed the command that is being obeyed.
    typist: Option<Seat>,
    /// The typist has seen or typed something that the others may not.
    holds_secrets: bool,
    /// It has been wiped, and shows only what everyone sees.
    is_covered: bool,
}

impl Session<'_> {
    /// Whether the lines that were typed since the last wipe must be kept from the other people.
    pub fn holds_secrets(&self) -> bool {
        self.screen.get().holds_secrets
    }

    /// Whether the last command passed the keyboard on, and wiped the screen.
    pub fn has_wiped(&self) -> bool {
        self.screen.get().is_covered
    }

    /// Notes who is typing. True if the position has yet to be shown to them.
    pub(super) fn take_keyboard(&self) -> bool {
        let is_shared = |table: &&Table| self.host.has_screen() && table.people().count() > 1;
        let table = self.table.as_ref().filter(is_shared);
        let typist = table.and_then(Table::viewer);
        let has_secrets = |(table, seat): (&Table, Seat)| {
            table.game().rules().timing.seals || table.game().has_own_sight(table.state(), seat)
        };
        let screen = Screen {
            typist,
            holds_secrets: table.zip(typist).is_some_and(has_secrets),
            is_covered: false,
        };
        self.screen.replace(screen).is_covered
    }

    pub(super) fn show_position(&self) -> Result<()> {
        self.show_position_after(None)
    }

    /// Tells the news and shows the position, to the next person only once they ask for it.
    pub(super) fn show_position_after(&self, news: Option<Reply>) -> Result<()> {
        let table = self.table()?;
        let show = |block| self.host.show(block);
        let Some((next, has_own_sight)) = self.next_at_keyboard(table) else {
            news.into_iter().for_each(|news| self.say(news));
            view::position(table).into_iter().for_each(show);
            return Ok(());
        };
        self.screen.set(Screen {
            is_covered: true,
            ..Screen::default()
        });
        show(Block::Wipe);
        match news {
            Some(news) => self.say(news),
            None => {
                let by_others = table.steps().iter().rev().take(RETOLD);
                let missed = by_others.take_while(|step| step.seat != next).count();
                table.retell(
                    table.steps().len().saturating_sub(missed.max(1)),
                    |index, step, report, _| show(view::step(table, index, step, report)),
                )?;
            }
        }
        if has_own_sight {
            view::open_table(table).into_iter().for_each(show);
            self.say(Reply::TakeKeyboard { seat: next });
        } else {
            view::position(table).into_iter().for_each(show);
        }
        Ok(())
    }

    /// The person who takes over, if either has a secret from the other, and whether they have
    /// cards of their own to look at.
    fn next_at_keyboard(&self, table: &Table) -> Option<(Seat, bool)> {
        let screen = self.screen.get();
        let typist = screen.typist?;
        let next = table.viewer().filter(|&next| next != typist)?;
        let has_own_sight = table.game().has_own_sight(table.state(), next);
        let mut steps = table
            .steps()
            .iter()
            .rev()
            .take_while(|step| step.seat != next);
        let typed_a_secret = steps.any(|step: &Step| step.seat == typist && step.is_secret());
        (screen.holds_secrets || typed_a_secret || has_own_sight).then_some((next, has_own_sight))
    }
}
