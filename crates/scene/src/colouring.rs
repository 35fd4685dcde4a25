//! The display of a partition: the colour and the convex hull of each class.

use std::cell::OnceCell;

use grappe_core::agreement::class_sizes;
use grappe_i18n::localize;

use crate::geometry::compute_convex_hull;
use crate::text_table::{Emphasis, Row, TextTable};
use crate::{FrameContext, Point, Target};

/// The maximum number of classes of two or more for which hulls are drawn.
const MAX_HULL_COUNT: usize = 400;
/// The maximum numbers of members and of classes in a text table.
const MAX_LISTED_MEMBER_COUNT: usize = 24;
const MAX_LISTED_CLASS_COUNT: usize = 100;

pub struct Colouring {
    pub labels: Vec<u32>,
    /// The colour index of each class. A singleton may have none.
    colours: Vec<Option<usize>>,
    pub sizes: Vec<usize>,
    /// The cache of `get_hulls`.
    hulls: OnceCell<Vec<(u32, Vec<Point>)>>,
}

impl Colouring {
    /// Returns the key of a class's name, the FNV-1a hash of `members`. Stored labs hold these keys.
    pub fn compute_class_key(members: &[usize]) -> String {
        let hash = members
            .iter()
            .fold(0x811c_9dc5_u32, |hash, &it| (hash ^ it as u32).wrapping_mul(0x0100_0193));
        format!("{hash:x}")
    }

    /// `colour` takes an individual's index, and must be constant within a class.
    pub fn new(labels: Vec<u32>, colour: &dyn Fn(usize) -> Option<usize>) -> Self {
        let sizes = class_sizes(&labels);
        let mut colours = vec![None; sizes.len()];
        labels
            .iter()
            .enumerate()
            .for_each(|(individual, &class)| colours[class as usize] = colour(individual));
        Self { labels, colours, sizes, hulls: OnceCell::new() }
    }

    /// Gives class `j` colour `j`.
    pub fn from_labels(labels: &[u32]) -> Self {
        Self::new(labels.to_vec(), &|individual| Some(labels[individual] as usize))
    }

    /// Creates `count` singletons without a colour.
    pub fn from_singletons(count: usize) -> Self {
        Self::new((0..count as u32).collect(), &|_| None)
    }

    pub fn get_colour(&self, individual: usize) -> Option<usize> {
        self.colours[self.labels[individual] as usize]
    }

    pub fn get_class_colour(&self, class: usize) -> Option<usize> {
        self.colours.get(class).copied().flatten()
    }

    /// Returns the class under the pointer.
    pub fn get_hovered_class(&self, context: &FrameContext) -> Option<u32> {
        match context.hover? {
            Target::Individual(member) | Target::Class(member) => self.labels.get(member).copied(),
            _ => None,
        }
    }

    /// Returns the convex hull of each class of two or more, or none if there are more than
    /// `MAX_HULL_COUNT`. The result is cached, so `positions` must be the same at each call.
    pub fn get_hulls(&self, positions: &[Point]) -> &[(u32, Vec<Point>)] {
        self.hulls.get_or_init(|| {
            let classes: Vec<(u32, Vec<usize>)> =
                (0..).zip(self.list_members()).filter(|(_, members)| members.len() > 1).collect();
            if classes.len() > MAX_HULL_COUNT {
                return Vec::new();
            }
            let compute_hull = |members: &[usize]| {
                compute_convex_hull(members.iter().map(|&it| positions[it]).collect())
            };
            classes.iter().map(|(class, members)| (*class, compute_hull(members))).collect()
        })
    }

    pub fn list_members(&self) -> Vec<Vec<usize>> {
        let mut members = vec![Vec::new(); self.sizes.len()];
        self.labels
            .iter()
            .enumerate()
            .for_each(|(individual, &class)| members[class as usize].push(individual));
        members
    }

    /// Lists the classes with their sizes and members. `noun` is the key of a class's title.
    pub fn to_text_table(&self, noun: &str, names: &[String], context: &FrameContext) -> TextTable {
        let row = |(class, members): (usize, Vec<usize>)| {
            let listed =
                members.iter().take(MAX_LISTED_MEMBER_COUNT).map(|&member| names[member].as_str());
            let emphasis = if self.get_hovered_class(context) == Some(class as u32) {
                Emphasis::Pointed
            } else {
                Emphasis::Plain
            };
            Some(Row {
                detail: listed
                    .chain((members.len() > MAX_LISTED_MEMBER_COUNT).then_some("…"))
                    .collect::<Vec<_>>()
                    .join(", "),
                swatch: self.colours[class],
                target: Some(Target::Class(*members.first()?)),
                ..Row::new(
                    localize!(context.localizer, noun, class = class + 1),
                    [context.localizer.format_number(members.len() as f64)],
                    emphasis,
                )
            })
        };
        let rows = self
            .list_members()
            .into_iter()
            .enumerate()
            .filter_map(row)
            .take(MAX_LISTED_CLASS_COUNT)
            .collect();
        let footnote = (self.sizes.len() > MAX_LISTED_CLASS_COUNT).then(|| {
            localize!(
                context.localizer,
                "listing-first",
                shown = MAX_LISTED_CLASS_COUNT,
                count = self.sizes.len()
            )
        });
        TextTable {
            footnote: footnote.unwrap_or_default(),
            ..TextTable::new(&["column-class", "column-size"], rows, context.localizer)
        }
    }
}
