//! Tells the variant from the name of a rule, a tournament or a game.

/// The first that fits counts. A sign is a whole word, so that Caroline plays no caro. With a star, it may be
/// any part of the name, and its spaces may be left out.
const SIGNS: [(&[&str], &str); 7] = [
    (&["*caro overline"], "caro_overline"),
    (&["caro"], "caro"),
    (&["*free style", "*fast game", "*无禁", "*無禁"], "freestyle"),
    (&["*renju", "*连珠", "*連珠", "*有禁", "*рэндзю", "*рендзю"], "renju"),
    (RENJU_S_PEOPLE, "renju"),
    (&["standard"], "standard"),
    // Wherever swap2 is played without another rule's name, exactly five wins.
    (&["*swap 2"], "standard"),
];
/// Its federation, which also holds Gomoku's events, and those who made its opening rules. Soosõrv has many spellings.
const RENJU_S_PEOPLE: &[&str] =
    &["rif", "*yamaguchi", "*soosõrv", "*soosörv", "*soosorv", "*soosyrv", "*taraguchi", "*sakata", "*tarannikov"];
/// They stand between the names of two players, which may be those of rules too.
const VERSUS: [&str; 4] = [" vs ", " vs. ", " v ", " - "];

pub(super) fn variant_named(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let spaced = name.replace(|letter: char| !letter.is_alphanumeric(), " ");
    let is_in_name = |sign: &&str| match sign.strip_prefix('*') {
        Some(part) => spaced.contains(part) || spaced.contains(&part.replace(' ', "")),
        None => name.split(|letter: char| !letter.is_alphabetic()).any(|word| word == *sign),
    };
    let is_pairing = VERSUS.iter().any(|word| name.contains(word));
    let may_mislead = |signs: &[&str]| match signs {
        ["caro"] => is_pairing,
        _ => signs == RENJU_S_PEOPLE && (is_pairing || name.contains("gomoku")),
    };
    SIGNS.iter().find(|(signs, _)| !may_mislead(signs) && signs.iter().any(is_in_name)).map(|found| found.1)
}
