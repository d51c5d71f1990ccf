//! The flag that chooses the language.

use crate::engine::Language;

#[derive(clap::Args)]
pub(super) struct LanguageArgs {
    /// en, es, fr, eo, ja or zh [default: the locale's, or else en]
    #[arg(long, value_name = "LANGUAGE", value_parser = read_language)]
    lang: Option<Language>,
}

impl LanguageArgs {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(language_of_locale)
    }
}

fn read_language(text: &str) -> Result<Language, &'static str> {
    match Language::negotiate(text) {
        Language::English if !text.trim().to_lowercase().starts_with("en") => Err("use en, es, fr, eo, ja or zh"),
        language => Ok(language),
    }
}

fn language_of_locale() -> Language {
    let mut settings = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    settings.find(|locale| !locale.is_empty()).map(|locale| Language::negotiate(&locale)).unwrap_or_default()
}
