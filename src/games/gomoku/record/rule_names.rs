//! Tells the variant from the name of a rule, a tournament or a game.

/// The first that fits counts. A sign is a whole word, so that Caroline plays no caro. With a star, it may be
/// any part of the name.
const SIGNS: [(&[&str], &str); 7] = [
    (&["*carooverline"], "caro_overline"),
    (&["caro"], "caro"),
    (&["*freestyle", "*fastgame", "*无禁", "*無禁"], "freestyle"),
    (&["*renju", "*连珠", "*連珠", "*有禁", "*рэндзю", "*рендзю", "rif"], "renju"),
    // Renju's opening rules. Soosõrv has many spellings.
    (&["*yamaguchi", "*soosõrv", "*soosörv", "*soosorv", "*soosyrv", "*taraguchi", "*sakata", "*tarannikov"], "renju"),
    (&["standard"], "standard"),
    // Wherever swap2 is played without another rule's name, exactly five wins.
    (&["*swap2"], "standard"),
];

pub(super) fn variant_named(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let joined = name.replace(|letter: char| !letter.is_alphanumeric(), "");
    let is_in_name = |sign: &&str| match sign.strip_prefix('*') {
        Some(part) => joined.contains(part),
        None => name.split(|letter: char| !letter.is_alphabetic()).any(|word| word == *sign),
    };
    SIGNS.iter().find(|(signs, _)| signs.iter().any(is_in_name)).map(|found| found.1)
}
