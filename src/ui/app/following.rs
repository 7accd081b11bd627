//! Keeping the screens in step with a world that changes by itself.

use super::{App, Intent, Layer, Stale};
use crate::protocol::{Command, TournamentCommand};
use crate::ui::screen::{Effect, Effects, Role};
use crate::ui::{choices, screens};

impl App {
    /// Reacts to a change in the world that was not the player's doing.
    pub fn refresh(&mut self) {
        self.stale = Stale::Whole;
        if let Some(effects) = self.guard.release(self.world.now) {
            self.notice = None;
            self.apply(effects, self.stack.len());
            self.follow_world();
        }
        let before = self.focus;
        self.follow_world();
        if self.focus != before {
            self.guard.note_interruption(before.0, self.focus.0, self.world.now);
        }
    }

    pub(super) fn follow_world(&mut self) {
        self.admit_player();
        self.world.count_series();
        let mut level = 0;
        while let Some(Layer { screen, .. }) = self.stack.get_mut(level) {
            let mut out = Effects::default();
            let cues = screen.presenter().map(|presenter| presenter.follow(&self.world));
            screen.refresh(&self.world, &mut out);
            // What the presenter says comes last, so that the screen cannot clear it away.
            choices::follow_cues(cues.unwrap_or_default(), &mut out);
            level += 1;
            self.apply(out, level);
        }
        let mut out = Effects::default();
        self.follow_agenda(&mut out);
        self.follow_intent(&mut out);
        self.apply(out, 0);
        let table_needed = self.stack.iter().any(|layer| layer.screen.role() == Role::Table);
        if std::mem::replace(&mut self.seen.table_needed, table_needed) && !table_needed {
            // Ahead of the rest, which may open another game.
            self.commands.push_front((Command::Close, None));
        }
        let tournament_needed =
            self.stack.iter().any(|layer| layer.screen.role() == Role::Tournament)
                || (table_needed && self.seen.tournament_needed);
        if std::mem::replace(&mut self.seen.tournament_needed, tournament_needed)
            && !tournament_needed
        {
            self.commands.push_front((TournamentCommand::Close.into(), None));
        }
        self.keep_codes_in_sight();
        self.focus = (self.letters(), self.screen_changes);
    }

    /// Puts the lobby in the place of the welcome screen.
    pub(super) fn admit_player(&mut self) {
        if let Some(me) = &self.world.me {
            self.world.lang = me.settings.interface;
            if !std::mem::replace(&mut self.seen.player, true) {
                self.stack[0] = self.layer(Box::new(screens::Lobby::new(&self.world)));
                let own_tournament = self.world.agenda.current_tournament.map(Intent::Tournament);
                self.intent = self.intent.take().or(own_tournament);
            }
        }
    }

    fn follow_agenda(&mut self, out: &mut Effects) {
        let (world, seen) = (&self.world, &mut self.seen);
        let seeking = world.agenda.seeking.is_some();
        let began = !std::mem::replace(&mut seen.seeking, seeking);
        if seeking && (began || self.stack.len() == 1) {
            out.add(Effect::Home);
            out.push(screens::Queue::default());
        }
        let announced = world.announcement.as_ref().map(|announcement| announcement.until);
        if std::mem::replace(&mut seen.announced, announced) != announced {
            out.add(Effect::ClearNotice);
        }
        let live_game = world.agenda.live_game;
        if std::mem::replace(&mut seen.live_game, live_game) != live_game
            && let Some(id) = live_game
        {
            self.intent = None;
            seen.summoned = true;
            out.add(Effect::ClearNotice);
            out.add(Effect::Bell);
            out.send(Command::Open(id));
        }
        choices::follow_cues(seen.cancellations.follow(world), out);
        let sees_tournament =
            self.stack.last().is_some_and(|top| top.screen.role() == Role::Tournament);
        choices::follow_cues(seen.calls.news(world, sees_tournament || self.intent.is_some()), out);
    }
}
