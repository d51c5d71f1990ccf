//! Reasons and the terminal's words in the player's language, from the Fluent catalogues in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Reason;
use crate::game::text::{shorten, trim};
use crate::game::{Refusal, Spec};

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
}

const CATALOGUES: [(Language, &str, &str); 3] = [
    (Language::English, "en", include_str!("../../locales/en.ftl")),
    (Language::French, "fr", include_str!("../../locales/fr.ftl")),
    (Language::Esperanto, "eo", include_str!("../../locales/eo.ftl")),
];

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 3]> = LazyLock::new(|| {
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
        let mut best = (Self::English, 0.0);
        for choice in header.split(',') {
            let (range, weight) = choice.split_once(';').unwrap_or((choice, "q=1"));
            let weight: f32 = weight.split_once('=').and_then(|(_, weight)| weight.trim().parse().ok()).unwrap_or(0.0);
            let primary = range.trim().split(['-', '_', '.']).next().unwrap_or_default();
            let known = CATALOGUES.iter().find(|(_, tag, _)| tag.eq_ignore_ascii_case(primary));
            if let Some(&(language, ..)) = known.filter(|_| weight > best.1) {
                best = (language, weight);
            }
        }
        best.0
    }

    /// Says why the move `text` was refused. A game's own wording for a code comes before the common one.
    pub(crate) fn explain(self, game: &Spec, refusal: &Refusal, text: &str) -> Reason {
        let (text, cell) = (shorten(trim(text)), refusal.cell.map(|cell| cell.to_string()).unwrap_or_default());
        let facts = [("move", text.as_str()), ("example", game.example_moves[0]), ("cell", &cell)];
        let own = self.find(&format!("{}-{}", game.id, refusal.code), &facts);
        Reason { code: refusal.code.to_owned(), message: own.unwrap_or_else(|| self.say(refusal.code, &facts)) }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::registry::GAMES;
    use crate::game::Cell;

    #[test]
    fn no_catalogue_lacks_a_message() {
        for game in GAMES {
            for &code in Refusal::COMMON.iter().chain(game.spec.refusals) {
                let refusal = Refusal::new(code).at(Cell::at(0, 1));
                let [en, fr, eo] = CATALOGUES.map(|(language, ..)| language.explain(game.spec, &refusal, "a1").message);
                for message in [&en, &fr, &eo] {
                    assert!(message.ends_with('.') && !message.contains('{'), "{} {code}: {message}", game.spec.id);
                }
                assert!(en != fr && fr != eo && eo != en, "{code} is not translated");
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
    fn catalogues_have_the_same_messages() {
        let [en, fr, eo] = CATALOGUES
            .map(|(.., text)| text.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect::<Vec<_>>());
        assert_eq!((&en, &en), (&fr, &eo));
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
        ] {
            assert_eq!(Language::negotiate(header), language, "{header}");
        }
    }
}
