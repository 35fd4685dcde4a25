//! The module behind `grappe-api.js`. `www/api/grappe-api.d.ts` describes what it exports.

mod choosing;
mod data;
mod describe;
mod factors;
mod kmeans;
mod options;
mod partitions;
mod reply;
mod segmentation;
mod table;
mod tree;

fn main() {}
