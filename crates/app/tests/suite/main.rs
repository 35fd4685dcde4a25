mod editing;
mod harness;
mod links;
mod methods;
mod running;
mod scripts;
mod walks;
mod wording;
