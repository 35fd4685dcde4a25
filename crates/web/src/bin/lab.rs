//! The module of `<grappe-lab>` and of its workers. Its exports are those of the library.

use grappe_web as _;

fn main() {}
