//! A module for `#[serde(with = "grappe_bulk")]`. In a binary format, it encodes a list of `f64` as
//! one block of native-endian bytes, so the page decodes a worker's reply with one copy instead of
//! one call per number.

#![no_std]

extern crate alloc;

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Serialises `numbers` as bytes, or as a sequence if the format is human-readable.
pub fn serialize<S: Serializer>(numbers: &[f64], serializer: S) -> Result<S::Ok, S::Error> {
    match serializer.is_human_readable() {
        true => numbers.serialize(serializer),
        false => serializer.serialize_bytes(bytemuck::cast_slice(numbers)),
    }
}

/// Deserialises the numbers that [`serialize`] wrote.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<f64>, D::Error> {
    match deserializer.is_human_readable() {
        true => Vec::deserialize(deserializer),
        false => <&[u8]>::deserialize(deserializer).map(bytemuck::pod_collect_to_vec),
    }
}
