//! Reasons and the terminal's words in the player's language, from the Fluent catalogues in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

use super::{Explanation, Reason};
use crate::analysis;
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

const CATALOGUES: [(Language, &str, &str); 6] = [
    (Language::English, "en", include_str!("../../locales/en.ftl")),
    (Language::French, "fr", include_str!("../../locales/fr.ftl")),
    (Language::Esperanto, "eo", include_str!("../../locales/eo.ftl")),
    (Language::Spanish, "es", include_str!("../../locales/es.ftl")),
    (Language::Japanese, "ja", include_str!("../../locales/ja.ftl")),
    (Language::Chinese, "zh", include_str!("../../locales/zh.ftl")),
];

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

    /// Puts an explanation into words. Here too a game's own wording comes first.
    pub(crate) fn word(self, game: &Spec, found: &analysis::Explanation) -> Explanation {
        let facts: Vec<(&str, &str)> = found.facts.iter().map(|(name, fact)| (*name, fact.as_str())).collect();
        let name = format!("why-{}{}", found.code, found.variant);
        let message = self.find(&format!("{}-{name}", game.id), &facts).unwrap_or_else(|| self.say(&name, &facts));
        Explanation {
            code: found.code.to_owned(),
            message,
            cells: found.cells.iter().map(ToString::to_string).collect(),
        }
    }

    /// The message of this name, or the name if there is none.
    pub(crate) fn say(self, name: &str, facts: &[(&str, &str)]) -> String {
        self.find(name, facts).unwrap_or_else(|| name.to_owned())
    }

    pub(crate) fn find(self, name: &str, facts: &[(&str, &str)]) -> Option<String> {
        let (bundle, arguments) = (&BUNDLES[self as usize], FluentArgs::from_iter(facts.iter().copied()));
        Some(bundle.format_pattern(bundle.get_message(name)?.value()?, Some(&arguments), &mut Vec::new()).into_owned())
    }
}

/// Whether a move is numbers alone, as in `7,7`.
fn is_coordinates(text: &str) -> bool {
    text.contains(char::is_numeric) && text.chars().all(|letter| letter.is_numeric() || ",;:-()[] ".contains(letter))
}

#[cfg(test)]
mod tests {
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
        for code in GAMES.iter().flat_map(|game| game.spec.explanations).chain(&analysis::Explanation::COMMON) {
            assert!(Language::English.find(&format!("why-{code}"), &[]).is_some(), "{code}");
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
        let outline = |line: &'static str| {
            let (name, message) = line.split_once(" =")?;
            let mut facts: Vec<&str> = message.split('$').skip(1).filter_map(|rest| rest.split(' ').next()).collect();
            facts.sort_unstable();
            Some((name, facts))
        };
        let outlines = CATALOGUES.map(|(.., text)| text.lines().filter_map(outline).collect::<Vec<_>>());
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
