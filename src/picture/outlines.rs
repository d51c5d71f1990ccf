//! The shapes that the playground draws too.

const OUTLINES: &str = include_str!("../../web/styles/outlines.js");

macro_rules! animals {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../web/animals/", $name, ".svg")))),*] };
}
const ANIMALS: [(&str, &str); 8] = animals!("rat" "cat" "dog" "wolf" "panther" "tiger" "lion" "elephant");

pub(super) fn outline(name: &str, attributes: &str) -> String {
    let constant = OUTLINES.split_once(&format!("const {name} =")).and_then(|(_, rest)| rest.split('"').nth(1));
    format!(r#"<path d="{}" {attributes}/>"#, constant.expect("outlines.js has each outline"))
}

/// An animal's head, 64 wide around (0, 0).
pub(super) fn animal(kind: &str) -> String {
    let file = ANIMALS.iter().find(|animal| animal.0 == kind).expect("each animal has a file").1;
    let shapes: String = file.lines().filter(|line| !line.contains("svg")).map(str::trim).collect();
    format!(r#"<g stroke-linecap="round" stroke-linejoin="round">{shapes}</g>"#)
}
