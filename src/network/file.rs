//! A model as a file: one line of JSON, and then its weights as little-endian 16-bit integers. A zero is
//! followed by how many zeros it stands for, since a model for a small board leaves most features unused.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::conv::ConvNet;
use super::{CHANNELS, Linear, Model, Nnue, PolicyMlp};

const FORMAT: u32 = 2;
/// Format 1 names no width, since its NNUEs all have this one, and its convolutional networks [`CHANNELS`].
const FIRST_FORMAT_WIDTH: usize = 64;
pub(crate) const LARGEST_WIDTH: usize = 1024;

/// A model with its name and origin, as a file holds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights {
    /// That of its [`ModelSpec`](super::ModelSpec).
    pub name: String,
    /// The commands that made it.
    pub made_by: Vec<String>,
    pub model: Model,
}

#[derive(Serialize, Deserialize)]
struct Header {
    bestmove_weights: u32,
    subject: String,
    features: u16,
    move_features: u16,
    network: bool,
    #[serde(default)]
    convolutional: bool,
    width: Option<usize>,
    #[serde(default)]
    policy_network: bool,
    crc32: u32,
    made_by: Vec<String>,
}

/// Whether a network can have this width.
pub(crate) fn is_valid_width(width: usize) -> bool {
    (CHANNELS..=LARGEST_WIDTH).contains(&width) && width.is_multiple_of(CHANNELS)
}

impl Weights {
    fn body(&self) -> Vec<u8> {
        let Linear { values, policy } = self.model.linear();
        let numbers = match &self.model {
            Model::Linear(_) => [&values[..], policy].concat(),
            Model::Nnue(_, network, mlp) => {
                let mlp = mlp.as_ref().map(PolicyMlp::numbers).unwrap_or_default();
                [&values[..], policy, &network.numbers(), &mlp].concat()
            }
            Model::Conv(net) => [vec![0; net.features()], net.numbers()].concat(),
        };
        pack(&numbers).into_iter().flat_map(i16::to_le_bytes).collect()
    }

    /// Tells its model from others.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&self.body())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = self.body();
        let header = Header {
            bestmove_weights: FORMAT,
            subject: self.name.clone(),
            features: self.model.features() as u16,
            move_features: self.model.linear().policy.len() as u16,
            network: matches!(self.model, Model::Nnue(..)),
            convolutional: matches!(self.model, Model::Conv(_)),
            width: Some(self.model.width()),
            policy_network: self.model.policy().mlp.is_some(),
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
        if !(1..=FORMAT).contains(&header.bestmove_weights) {
            return Err(format!("it has format {}, and this build reads up to {FORMAT}", header.bestmove_weights));
        }
        let (features, move_features) = (usize::from(header.features), usize::from(header.move_features));
        let width = header.width.unwrap_or(if header.convolutional { CHANNELS } else { FIRST_FORMAT_WIDTH });
        let network_length = match (header.convolutional, header.network) {
            (false, false) => 0,
            _ if !is_valid_width(width) => return Err(format!("no network has a width of {width}")),
            (true, _) => ConvNet::length(features, width),
            (false, true) => Nnue::length(features, width),
        };
        let mlp_length = if header.policy_network { PolicyMlp::length(move_features) } else { 0 };
        let numbers = unpack(body, features + move_features + network_length + mlp_length);
        let numbers = numbers.filter(|_| crc32fast::hash(body) == header.crc32).ok_or("it is cut short or damaged")?;
        let (values, rest) = numbers.split_at(features);
        let (policy, rest) = rest.split_at(move_features);
        let (network, mlp) = rest.split_at(network_length);
        let mlp = header.policy_network.then(|| PolicyMlp::from_numbers(mlp));
        let linear = Linear { values: values.to_vec(), policy: policy.to_vec() };
        let model = match (header.convolutional, header.network) {
            (false, false) => Model::Linear(linear),
            (true, _) => Model::Conv(ConvNet::from_numbers(features, width, network)),
            (false, true) => Model::Nnue(linear, Nnue::from_numbers(width, network), mlp),
        };
        Ok(Self { name: header.subject, made_by: header.made_by, model })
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
