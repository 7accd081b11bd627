//! The command line that follows `ssh HOST`.

use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand};

use super::history::HistoryFlags;
use super::tournaments::TournamentRequest;
use super::{game_id, number};
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::limits::count_refusal;
use crate::protocol::{Code, EntryCode, GameId, Measure, OtherSeat, plain_text};
use crate::rules::{Players, Size, Variant};
use crate::ui::Intent;

/// What the command line after `ssh HOST` asks for.
pub enum Request {
    Screen(Entry),
    Report(Query),
    /// A guest gives their code, having no key or password.
    Export(Option<Code>),
    Tournaments(TournamentRequest),
    Review {
        id: GameId,
        json: bool,
    },
    Turns {
        wait: bool,
        json: bool,
    },
    Inbox {
        clear: bool,
        json: bool,
    },
    Api,
    Web,
    Help,
}

/// Where a terminal session begins.
pub enum Entry {
    Lobby,
    With(Intent),
    Resume(Code),
    Invitation(EntryCode),
}

/// A command that only reads. A name comes as several words, since the client's shell has taken
/// its quotes off.
#[derive(Subcommand)]
pub enum Query {
    Leaderboard {
        #[arg(long, ignore_case = true)]
        by: Option<Measure>,
        #[arg(long, ignore_case = true)]
        lang: Option<Lang>,
        #[arg(long)]
        week: bool,
        #[arg(long)]
        json: bool,
    },
    Bots {
        #[arg(long)]
        json: bool,
    },
    Games {
        #[arg(long, value_name = "NAME", num_args = 1..)]
        player: Option<Vec<String>>,
        #[command(flatten)]
        flags: HistoryFlags,
        #[arg(long)]
        json: bool,
    },
    Game {
        #[arg(value_parser = game_id)]
        id: GameId,
        #[arg(long)]
        json: bool,
    },
    Define {
        word: String,
        #[arg(long, ignore_case = true)]
        lang: Option<Lang>,
        #[arg(long)]
        json: bool,
    },
    Player {
        #[arg(required = true)]
        name: Vec<String>,
        #[arg(long)]
        json: bool,
    },
}

#[derive(Parser)]
#[command(name = "ssh HOST", bin_name = "ssh HOST", no_binary_name = true)]
enum CommandLine {
    Play {
        #[command(flatten)]
        game: GameOptions,
        #[arg(long, requires = "bot")]
        rated: bool,
        #[arg(long, value_name = "N", value_parser = number::<Players>, conflicts_with = "rated")]
        here: Option<Players>,
        #[arg(long, value_name = "NAME,NAME", num_args = 1.., requires = "here")]
        names: Vec<String>,
    },
    Invite {
        #[command(flatten)]
        game: GameOptions,
        // A game between accounts is rated without it, and one with a bot cannot be.
        #[arg(long, conflicts_with = "bot")]
        rated: bool,
    },
    Turns {
        #[arg(long)]
        wait: bool,
        #[arg(long)]
        json: bool,
    },
    Inbox {
        #[arg(long)]
        clear: bool,
        #[arg(long)]
        json: bool,
    },
    Puzzle {
        #[arg(long, ignore_case = true)]
        lang: Option<Lang>,
    },
    Join(PastedCode),
    Watch {
        #[arg(value_parser = game_id)]
        id: GameId,
    },
    Review {
        #[arg(value_parser = game_id)]
        id: GameId,
        #[arg(long)]
        json: bool,
    },
    Resume(PastedCode),
    Enter(PastedCode),
    Export {
        code: Vec<String>,
    },
    Api,
    Web,
    #[command(flatten)]
    Query(Query),
    #[command(flatten)]
    Tournaments(TournamentRequest),
}

#[derive(Args)]
struct GameOptions {
    #[arg(long, ignore_case = true)]
    lang: Option<Lang>,
    #[arg(long, ignore_case = true, default_value_t)]
    variant: Variant,
    #[arg(long, value_parser = number::<Players>)]
    players: Option<Players>,
    #[arg(long, value_parser = number::<Size>, default_value = "5")]
    size: Size,
    #[arg(long, ignore_case = true)]
    bot: Option<Level>,
}

impl GameOptions {
    /// The seats beyond those of the people here go to the bot, or else stay open for friends. The
    /// error is the id of a message.
    fn at_one_device(self, people: Players, words: &[String]) -> Result<Intent, &'static str> {
        let list = words.join(" ");
        let names = list.split_terminator(',').map(|name| name.trim_matches([' ', '\'', '"']));
        let names = Vec::from_iter(names.map(str::to_owned));
        let Self { lang, variant, players, size, bot } = self;
        let least = people.get() + usize::from(bot.is_some());
        let seats = players.map_or(least, Players::get);
        if seats < least || seats > Players::MOST {
            return Err("shell-here-seats");
        }
        if names.len() > people.get() {
            return Err("shell-here-names");
        }
        let others = vec![bot.map_or(OtherSeat::Friend, OtherSeat::Bot); seats - people.get()];
        Ok(Intent::PlayHere { lang, variant, size, people, names, others })
    }
}

/// A code as it was pasted, with its spaces or with the whole line around it.
#[derive(Args)]
struct PastedCode {
    #[arg(required = true, trailing_var_arg = true, value_name = "CODE")]
    words: Vec<String>,
}

impl PastedCode {
    fn code(&self) -> Code {
        Code::find(&self.words.join(" "))
    }
}

/// Every command and flag, for the test that they are documented.
#[cfg(feature = "internals")]
pub fn names() -> Vec<String> {
    fn names_in(command: &clap::Command) -> Vec<String> {
        let flags =
            command.get_arguments().filter_map(|flag| Some(format!("--{}", flag.get_long()?)));
        let below = command
            .get_subcommands()
            .flat_map(|command| [vec![command.get_name().to_owned()], names_in(command)].concat());
        flags.chain(below).collect()
    }
    names_in(&<CommandLine as clap::CommandFactory>::command())
}

/// The error is text that is safe to print.
pub fn parse(command: &[u8], most_bytes: usize, lang: Lang) -> Result<Request, String> {
    if command.len() > most_bytes {
        count_refusal("line_bytes");
        return Err(t!(lang, "shell-too-long", most = most_bytes));
    }
    // Errors quote the line, so nothing that a terminal would obey may stay in it.
    let command = plain_text(&String::from_utf8_lossy(command), most_bytes);
    let words =
        Vec::from_iter(command.split_whitespace().map(|word| word.trim_matches(['\'', '"'])));
    if words.is_empty() {
        return Ok(Request::Screen(Entry::Lobby));
    }
    let screen = |intent| Request::Screen(Entry::With(intent));
    // The whole line of an invitation may have been pasted after the host.
    let pasted_join = words.iter().rposition(|&word| word == "join").filter(|_| words[0] == "ssh");
    match CommandLine::try_parse_from(&words[pasted_join.unwrap_or(0)..]) {
        Ok(CommandLine::Invite {
            game: GameOptions { players: None | Some(Players::TWO), bot: Some(_), .. },
            ..
        }) => Err(t!(lang, "shell-invite-bot")),
        Ok(CommandLine::Invite {
            game: GameOptions { lang, variant, players, size, bot }, ..
        }) => {
            let players = players.unwrap_or(Players::TWO);
            Ok(screen(Intent::Invite { lang, variant, size, players, bot }))
        }
        Ok(CommandLine::Inbox { clear, json }) => Ok(Request::Inbox { clear, json }),
        Ok(CommandLine::Turns { wait, json }) => Ok(Request::Turns { wait, json }),
        Ok(CommandLine::Play { game, here: Some(people), names, .. }) => {
            game.at_one_device(people, &names).map(screen).map_err(|id| t!(lang, id))
        }
        Ok(CommandLine::Play {
            game: GameOptions { lang, variant, players, size, bot },
            rated,
            ..
        }) => {
            let players = players.unwrap_or(Players::TWO);
            Ok(screen(Intent::Play { lang, variant, size, players, bot, rated }))
        }
        Ok(CommandLine::Puzzle { lang }) => Ok(screen(Intent::Train(lang))),
        Ok(CommandLine::Join(pasted)) => Ok(screen(Intent::Join(pasted.code()))),
        Ok(CommandLine::Review { id, json }) => Ok(Request::Review { id, json }),
        Ok(CommandLine::Watch { id }) => Ok(screen(Intent::Watch(id))),
        Ok(CommandLine::Resume(pasted)) => Ok(Request::Screen(Entry::Resume(pasted.code()))),
        Ok(CommandLine::Enter(PastedCode { words })) => {
            Ok(Request::Screen(Entry::Invitation(EntryCode::find(&words.join(" ")))))
        }
        Ok(CommandLine::Export { code }) => {
            Ok(Request::Export((!code.is_empty()).then(|| Code::find(&code.join(" ")))))
        }
        Ok(CommandLine::Web) => Ok(Request::Web),
        Ok(CommandLine::Api) => Ok(Request::Api),
        Ok(CommandLine::Tournaments(request)) => Ok(Request::Tournaments(request)),
        Ok(CommandLine::Query(query)) => Ok(Request::Report(query)),
        Err(error) if error.kind() == ErrorKind::DisplayHelp => Ok(Request::Help),
        Err(error) => Err(error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;

    #[test]
    fn a_code_may_come_with_spaces_or_in_a_pasted_line() {
        for line in [
            "join abcde fghjk",
            "join ssh -t -p 2222 host join ABCDEFGHJK",
            "ssh -t host join ABCDEFGHJK",
        ] {
            let Ok(Request::Screen(Entry::With(Intent::Join(code)))) =
                parse(line.as_bytes(), 4096, Lang::En)
            else {
                panic!("{line}")
            };
            assert_eq!(code.reveal(), "ABCDEFGHJK");
        }
    }

    #[test]
    fn the_seats_beyond_those_at_the_keyboard_go_to_the_bot_or_to_friends() {
        let others = |line: &str| match parse(line.as_bytes(), 4096, Lang::En)? {
            Request::Screen(Entry::With(Intent::PlayHere { others, .. })) => Ok(others),
            _ => Err("another request".to_owned()),
        };
        let bot = OtherSeat::Bot(Level::Novice);
        assert_eq!(others("play --here 3"), Ok(vec![]));
        assert_eq!(others("play --here 2 --bot novice"), Ok(vec![bot]));
        assert_eq!(others("play --here 2 --players 4 --bot novice"), Ok(vec![bot; 2]));
        assert_eq!(others("play --here 2 --players 3"), Ok(vec![OtherSeat::Friend]));
        for (line, cause) in [
            ("play --here 1", "--here"),
            ("play --here 3 --players 2", "--players"),
            ("play --here 4 --bot novice", "bot"),
            ("play --here 2 --names a1,b2,c3", "--names"),
            ("play --here 2 --bot novice --rated", "--rated"),
            ("play --names a1,b2", "--here"),
        ] {
            assert!(others(line).unwrap_err().contains(cause), "{line}");
        }
    }

    #[test]
    fn the_names_at_a_keyboard_may_have_spaces_with_or_without_quotes() {
        for list in ["Mum,Aunt Ira", "'Mum, Aunt Ira'", "Mum,\"Aunt Ira\""] {
            let line = format!("play --names {list} --here 2");
            let Ok(Request::Screen(Entry::With(Intent::PlayHere { names, .. }))) =
                parse(line.as_bytes(), 4096, Lang::En)
            else {
                panic!("{line}")
            };
            assert_eq!(names, ["Mum", "Aunt Ira"]);
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn no_command_line_panics_or_gets_a_control_character_echoed(
            command in "(play|game|player|join|leaderboard|)\
                        ( --lang| --size| --by|) .{0,20}\x1b\\[2J\u{202e}",
        ) {
            if let Err(complaint) = parse(command.as_bytes(), 4096, Lang::En) {
                let is_safe = |c| c == '\n' || crate::protocol::is_visible(c);
                prop_assert!(complaint.chars().all(is_safe));
            }
        }
    }
}
