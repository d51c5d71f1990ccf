//! Unpacks what lz-string's `compressToEncodedURIComponent` wrote. The crates for this set no bound on their output,
//! which grows with the square of the input.

use std::ops::Range;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
/// The codes before the first phrase: a letter of 8 bits, one of 16, and the end.
const CONTROL_CODES: usize = 3;

/// `None` if the text is damaged or cut short, or unpacks to more than `most` UTF-16 units.
pub(super) fn decompress(text: &str, most: usize) -> Option<String> {
    let digits = text.bytes().map_while(|byte| DIGITS.iter().position(|&digit| digit == byte));
    let mut bits = digits.flat_map(|digit| (0..6).rev().map(move |bit| digit >> bit & 1));
    let mut read = |width: u32| (0..width).try_fold(0, |value, bit| Some(value | bits.next()? << bit));
    // A phrase is a place in the output so far.
    let (mut output, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut previous: Option<Range<usize>> = None;
    while output.len() <= most {
        let start = output.len();
        match read((CONTROL_CODES + phrases.len()).ilog2() + 1)? {
            code @ (0 | 1) => {
                output.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return String::from_utf16(&output).ok(),
            // The phrase that is about to be defined.
            code if code == CONTROL_CODES + phrases.len() => {
                output.extend_from_within(previous.clone()?);
                output.push(output[start]);
            }
            code => output.extend_from_within(phrases.get(code - CONTROL_CODES)?.clone()),
        }
        phrases.extend(previous.replace(start..output.len()).map(|previous| previous.start..previous.end + 1));
    }
    None
}
