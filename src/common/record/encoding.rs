//! The encoding that a file names for itself.

/// So far a game's root may reach.
const MOST_BYTES: usize = 4_000;

/// SGF's `CA` in the root of the first game, or the `encoding` of an XML declaration.
pub(crate) fn encoding_label(file: &[u8]) -> Option<&[u8]> {
    let file = file[..file.len().min(MOST_BYTES)].trim_ascii_start();
    if let Some(rest) = file.strip_prefix(b"<?xml") {
        let mut parts = rest.split(|&byte| byte == b'>').next()?.split(|byte| b"\"'".contains(byte));
        return parts.find(|part| part.trim_ascii_end().ends_with(b"encoding=")).and_then(|_| parts.next());
    }
    let root = file.strip_prefix(b"(")?.trim_ascii_start().strip_prefix(b";")?;
    let properties = root.split(|&byte| byte == b']').map(<[u8]>::trim_ascii_start);
    let mut properties = properties.take_while(|text| !text.first().is_some_and(|sign| b";()".contains(sign)));
    let label = properties.find_map(|text| text.get(3..).filter(|_| text[..3].eq_ignore_ascii_case(b"CA[")))?;
    Some(label.trim_ascii()).filter(|label| !label.is_empty())
}
