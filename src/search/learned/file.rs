//! A model as a file: one line of JSON, and then its weights as little-endian 16-bit integers. A zero is
//! followed by how many zeros it stands for, since a model for a small board leaves most features unused.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::conv::ConvNet;
use super::{HIDDEN, Model, Nnue, SECOND};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    bestmove_weights: u32,
    subject: String,
    features: u16,
    move_features: u16,
    network: bool,
    #[serde(default)]
    convolutional: bool,
    crc32: u32,
    made_by: Vec<String>,
}

impl Model {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut numbers = [&self.weights[..], &self.move_weights].concat();
        if let Some(network) = &self.network {
            numbers.extend(network.biases.iter().chain(&network.outputs).chain(network.weights().as_flattened()));
            numbers.extend(network.rows().flatten());
        }
        numbers.extend(self.conv.iter().flat_map(|conv| conv.numbers()));
        let body: Vec<u8> = pack(&numbers).into_iter().flat_map(i16::to_le_bytes).collect();
        let header = Header {
            bestmove_weights: FORMAT,
            subject: self.name.clone(),
            features: self.weights.len() as u16,
            move_features: self.move_weights.len() as u16,
            network: self.network.is_some(),
            convolutional: self.conv.is_some(),
            crc32: crc32fast::hash(&body),
            made_by: self.made_by.clone(),
        };
        [serde_json::to_vec(&header).expect("it is plain data"), vec![b'\n'], body].concat()
    }

    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = std::fs::read(path).map_err(|fault| fault.to_string());
        bytes.and_then(|bytes| Self::from_bytes(&bytes)).map_err(|fault| format!("{}: {fault}", path.display()))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
        let header = parts.next().and_then(|line| serde_json::from_slice(line).ok());
        let (header, body): (Header, _) = header.zip(parts.next()).ok_or("it is not a file of weights")?;
        let (features, move_features) = (usize::from(header.features), usize::from(header.move_features));
        let network_length = if header.network { 2 * SECOND + (SECOND + features) * HIDDEN } else { 0 };
        let conv_length = if header.convolutional { ConvNet::length(features) } else { 0 };
        if header.bestmove_weights != FORMAT {
            return Err(format!("it has format {}, and this build reads {FORMAT}", header.bestmove_weights));
        }
        let numbers = unpack(body, features + move_features + network_length + conv_length);
        let numbers = numbers.filter(|_| crc32fast::hash(body) == header.crc32).ok_or("it is cut short or damaged")?;
        let (weights, rest) = numbers.split_at(features);
        let (move_weights, rest) = rest.split_at(move_features);
        let (network, conv) = rest.split_at(network_length);
        Ok(Self {
            name: header.subject,
            made_by: header.made_by,
            weights: weights.to_vec(),
            move_weights: move_weights.to_vec(),
            network: header.network.then(|| read_network(network)),
            conv: header.convolutional.then(|| ConvNet::from_numbers(features, conv)),
        })
    }
}

fn pack(numbers: &[i16]) -> Vec<i16> {
    let mut packed = Vec::new();
    for &number in numbers {
        match &mut packed[..] {
            [.., 0, zeros] if number == 0 && *zeros < i16::MAX => *zeros += 1,
            _ if number == 0 => packed.extend([0, 1]),
            _ => packed.push(number),
        }
    }
    packed
}

/// `None` unless the bytes stand for exactly `length` numbers.
fn unpack(bytes: &[u8], length: usize) -> Option<Vec<i16>> {
    let (mut numbers, mut filled) = (vec![0; length], 0);
    let mut packed = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes);
    while let Some(number) = packed.next() {
        *numbers.get_mut(filled)? = number;
        filled += if number == 0 { usize::try_from(packed.next()?).ok()? } else { 1 };
    }
    (filled == length).then_some(numbers)
}

fn read_network(numbers: &[i16]) -> Nnue {
    fn array<const N: usize>(numbers: &[i16]) -> [i16; N] {
        std::array::from_fn(|index| numbers[index])
    }
    let (biases, outputs, rows) = (array(numbers), array(&numbers[SECOND..]), &numbers[2 * SECOND..]);
    let weights = std::array::from_fn(|unit| array(&rows[HIDDEN * unit..]));
    Nnue::new(rows.chunks(HIDDEN).skip(SECOND).map(array), &weights, biases, outputs)
}
