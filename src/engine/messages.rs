//! Reasons, explanations, rules and the terminal's words in the player's language, from the Fluent catalogues in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

use super::{Explanation, Hint, Reason};
use crate::analysis::{self, Fact};
use crate::common::text::{shorten, trim};
use crate::common::{Refusal, Spec};

/// A language that reasons are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// French.
    French,
    /// Esperanto.
    Esperanto,
    /// Spanish.
    Spanish,
    /// Japanese.
    Japanese,
    /// Chinese, in simplified characters.
    Chinese,
}

macro_rules! catalogue {
    ($language:ident, $tag:literal) => {
        (
            Language::$language,
            $tag,
            concat!(
                catalogue!($tag / "play"),
                catalogue!($tag / "coach"),
                catalogue!($tag / "rules"),
                catalogue!($tag / "text")
            ),
        )
    };
    ($tag:literal / $part:literal) => {
        include_str!(concat!("../../locales/", $tag, "/", $part, ".ftl"))
    };
}

const CATALOGUES: [(Language, &str, &str); 6] = [
    catalogue!(English, "en"),
    catalogue!(French, "fr"),
    catalogue!(Esperanto, "eo"),
    catalogue!(Spanish, "es"),
    catalogue!(Japanese, "ja"),
    catalogue!(Chinese, "zh"),
];

/// Of a longer line, only the first moves are named.
const LONGEST_NAMED_LINE: usize = 6;

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; CATALOGUES.len()]> = LazyLock::new(|| {
    CATALOGUES.map(|(_, tag, text)| {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        // Isolation marks are invisible in a browser, but not in a terminal or a test.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(text.to_owned()).expect("a well-formed catalogue");
        bundle.add_resource(resource).expect("no message twice");
        bundle
    })
});

impl Language {
    /// The best language for an `Accept-Language` header. English stands in for any other.
    pub fn negotiate(header: &str) -> Self {
        // The library goes by order alone, and a locale's name ends in its encoding.
        let weighed = |choice| {
            let (range, weight) = str::split_once(choice, ';').unwrap_or((choice, "q=1"));
            let weight: f32 = weight.split_once('=')?.1.trim().parse().ok().filter(|&weight| weight > 0.0)?;
            Some((range.trim().split('.').next()?, weight))
        };
        let mut choices: Vec<(&str, f32)> = header.split(',').filter_map(weighed).collect();
        choices.sort_by(|left, right| right.1.total_cmp(&left.1));
        let requested = convert_vec_str_to_langids_lossy(choices.iter().map(|choice| choice.0));
        let available = convert_vec_str_to_langids_lossy(CATALOGUES.map(|(_, tag, _)| tag));
        let best = negotiate_languages(&requested, &available, None, NegotiationStrategy::Filtering);
        let index = available.iter().position(|language| best.first() == Some(&language));
        index.map_or(Self::English, |index| CATALOGUES[index].0)
    }

    /// Says why the move `text` was refused. A game's own wording for a code comes before the common one.
    pub(crate) fn explain(self, game: &Spec, refusal: &Refusal, text: &str) -> Reason {
        let (text, cell) = (shorten(trim(text)), refusal.cell.map(|cell| cell.to_string()).unwrap_or_default());
        let kind = refusal.kind.unwrap_or_default();
        let facts = [("move", text.as_str()), ("example", game.example_moves[0]), ("cell", &cell), ("kind", kind)];
        let name = match refusal.code {
            "unreadable" if text.eq_ignore_ascii_case("pass") => "pass".to_owned(),
            "unreadable" if is_coordinates(&text) && game.example_moves[0].ends_with(char::is_numeric) => {
                "coordinates".to_owned()
            }
            code => format!("{}-{code}", game.id),
        };
        let own = self.find(&name, &facts);
        Reason { code: refusal.code.to_owned(), message: own.unwrap_or_else(|| self.say(refusal.code, &facts)) }
    }

    /// Puts an explanation into words.
    pub(crate) fn word(self, game: &Spec, found: &analysis::Explanation) -> Explanation {
        let Hint { message, cells } = self.phrase(game, "why", found);
        let addition = found.addition.as_ref().map(|addition| self.word(game, addition).message);
        Explanation { code: found.code.to_owned(), message: self.join(message, addition), cells }
    }

    /// The message of one `kind` for a code, with its facts filled in.
    pub(crate) fn phrase(self, game: &Spec, kind: &str, found: &analysis::Explanation) -> Hint {
        let facts: Vec<(&str, String)> = found.facts.iter().map(|(name, fact)| (*name, self.spell(fact))).collect();
        let facts: Vec<(&str, &str)> = facts.iter().map(|(name, fact)| (*name, fact.as_str())).collect();
        let message = self.say_in(game, &format!("{kind}-{}{}", found.code, found.variant), &facts);
        Hint { message, cells: found.cells.iter().map(ToString::to_string).collect() }
    }

    /// One sentence after another.
    pub(super) fn join(self, first: String, second: Option<String>) -> String {
        second.map_or_else(|| first.clone(), |second| self.say("sentences", &[("first", &first), ("second", &second)]))
    }

    pub(crate) fn spell(self, fact: &Fact) -> String {
        let counting = |name: &str, count: usize, moves: &str| {
            let facts = FluentArgs::from_iter([("count", FluentValue::from(count)), ("moves", moves.into())]);
            self.format(name, &facts).unwrap_or_else(|| name.to_owned())
        };
        match fact {
            Fact::Text(text) => text.clone(),
            Fact::Word(word) => self.say(&format!("word-{word}"), &[]),
            Fact::Count(unit, count) => counting(&format!("count-{unit}"), *count, ""),
            Fact::Tally(own, other) => self.say("tally", &[("own", &own.to_string()), ("other", &other.to_string())]),
            Fact::Line(moves) if moves.len() <= LONGEST_NAMED_LINE => moves.join(" "),
            Fact::Line(moves) => counting("long-line", moves.len() - 2, &moves[..2].join(" ")),
        }
    }

    /// A game's own wording comes before the common one.
    pub(super) fn say_in(self, game: &Spec, name: &str, facts: &[(&str, &str)]) -> String {
        self.find(&format!("{}-{name}", game.id), facts).unwrap_or_else(|| self.say(name, facts))
    }

    /// The message of this name, or the name if there is none.
    pub(crate) fn say(self, name: &str, facts: &[(&str, &str)]) -> String {
        self.find(name, facts).unwrap_or_else(|| name.to_owned())
    }

    pub(crate) fn find(self, name: &str, facts: &[(&str, &str)]) -> Option<String> {
        self.format(name, &FluentArgs::from_iter(facts.iter().copied()))
    }

    fn format(self, name: &str, facts: &FluentArgs<'_>) -> Option<String> {
        let bundle = &BUNDLES[self as usize];
        Some(bundle.format_pattern(bundle.get_message(name)?.value()?, Some(facts), &mut Vec::new()).into_owned())
    }
}

/// Whether a move is numbers alone, as in `7,7`.
fn is_coordinates(text: &str) -> bool {
    text.contains(char::is_numeric) && text.chars().all(|letter| letter.is_numeric() || ",;:-()[] ".contains(letter))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::common::Cell;
    use crate::engine::registry::GAMES;

    #[test]
    fn no_catalogue_lacks_a_message() {
        for game in GAMES {
            for &code in Refusal::COMMON.iter().chain(game.spec.refusals) {
                let refusal = Refusal::new(code).at(Cell::at(0, 1));
                let messages = CATALOGUES.map(|(language, ..)| language.explain(game.spec, &refusal, "a1").message);
                for (index, message) in messages.iter().enumerate() {
                    assert!(
                        message.ends_with(['.', '。']) && !message.contains('{'),
                        "{} {code}: {message}",
                        game.spec.id
                    );
                    assert!(!messages[..index].contains(message), "{code} is not translated");
                }
            }
        }
    }

    #[test]
    fn every_explanation_has_words() {
        for Spec { id, merits, faults, .. } in GAMES.iter().map(|game| game.spec) {
            let has_words = |name: String| {
                [format!("{id}-{name}"), name].iter().any(|name| Language::English.find(name, &[]).is_some())
            };
            for code in faults.iter().chain(&analysis::FAULTS) {
                assert!(has_words(format!("why-{code}")), "{id} {code}");
            }
            for code in merits.iter().chain(&analysis::MERITS) {
                assert!(has_words(format!("why-{code}")), "{id} {code}");
            }
        }
    }

    #[test]
    fn every_ending_has_words() {
        for ending in GAMES.iter().flat_map(|game| game.spec.endings) {
            assert!(Language::English.find(&format!("ending-{ending}"), &[]).is_some(), "{ending}");
        }
    }

    #[test]
    fn catalogues_have_the_same_messages_with_the_same_facts() {
        let outline = |text: &'static str| {
            let mut messages: Vec<(&str, BTreeSet<&str>)> = Vec::new();
            for line in text.lines().filter(|line| !line.starts_with('#')) {
                messages.extend(line.split_once(" =").map(|(name, _)| (name, BTreeSet::new())));
                let facts = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
                messages.last_mut().into_iter().for_each(|message| message.1.extend(facts.clone()));
            }
            messages
        };
        let outlines = CATALOGUES.map(|(.., text)| outline(text));
        outlines.iter().for_each(|other| assert_eq!(other, &outlines[0]));
    }

    #[test]
    fn the_heaviest_known_language_wins() {
        for (header, language) in [
            ("fr-CA", Language::French),
            ("de, EO;q=0.8, en;q=0.5", Language::Esperanto),
            ("fr;q=0.2, en", Language::English),
            ("fr;q=0", Language::English),
            ("en-GB,fr", Language::English),
            ("*", Language::English),
            ("zh-Hant-TW, en;q=0.9", Language::Chinese),
            ("pt-BR, es-419;q=0.8", Language::Spanish),
            ("ja_JP.UTF-8", Language::Japanese),
        ] {
            assert_eq!(Language::negotiate(header), language, "{header}");
        }
    }
}
