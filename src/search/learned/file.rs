//! A model as a file: one line of JSON, and then its weights as little-endian 16-bit integers.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{HIDDEN, Model, Network, SECOND};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    bestmove_weights: u32,
    subject: String,
    features: u16,
    move_features: u16,
    network: bool,
    crc32: u32,
    made_by: Vec<String>,
}

impl Model {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut numbers = [&self.weights[..], &self.move_weights].concat();
        if let Some(network) = &self.network {
            numbers.extend(network.biases.iter().chain(&network.outputs).chain(network.weights().as_flattened()));
            numbers.extend(network.rows.iter().flat_map(|row| row.0));
        }
        let body: Vec<u8> = numbers.into_iter().flat_map(i16::to_le_bytes).collect();
        let header = Header {
            bestmove_weights: FORMAT,
            subject: self.subject.clone(),
            features: self.weights.len() as u16,
            move_features: self.move_weights.len() as u16,
            network: self.network.is_some(),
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
        if header.bestmove_weights != FORMAT {
            return Err(format!("it has format {}, and this build reads {FORMAT}", header.bestmove_weights));
        } else if body.len() != 2 * (features + move_features + network_length) || crc32fast::hash(body) != header.crc32
        {
            return Err("it is cut short or damaged".to_owned());
        }
        let (weights, rest) = body.split_at(2 * features);
        let (move_weights, rest) = rest.split_at(2 * move_features);
        let numbers = |bytes: &[u8]| bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        Ok(Self {
            subject: header.subject,
            made_by: header.made_by,
            weights: numbers(weights),
            move_weights: numbers(move_weights),
            network: header.network.then(|| read_network(rest)),
        })
    }
}

fn read_network(bytes: &[u8]) -> Network {
    fn array<const N: usize>(bytes: &[u8]) -> [i16; N] {
        let pairs = &bytes.as_chunks().0[..N];
        std::array::from_fn(|index| i16::from_le_bytes(pairs[index]))
    }
    let (biases, outputs, rows) = (array(bytes), array(&bytes[2 * SECOND..]), &bytes[4 * SECOND..]);
    let weights = std::array::from_fn(|unit| array(&rows[2 * HIDDEN * unit..]));
    Network::new(rows.chunks(2 * HIDDEN).skip(SECOND).map(array), &weights, biases, outputs)
}
