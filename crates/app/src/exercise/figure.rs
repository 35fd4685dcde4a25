//! The figures of an exercise: tables of numbers, the point cloud, dendrograms and bar charts.

use std::rc::Rc;

use grappe_i18n::{Argument, Localizer, Message};
use grappe_scene::colouring::Colouring;
use grappe_scene::dendrogram::Dendrogram;
use grappe_scene::series::Series;
use grappe_scene::{Anchor, ColourToken, Glyph, Rect, Scene, point};

use crate::pictures::cloud::{CLOUD_PANEL, Cloud};
use crate::pictures::tree_panel::{TREE_PANEL, TreePanel};
use crate::walkthrough::{Cell, Emphasis, FrameContext, Panel, Row, TextTable};

#[derive(Clone)]
pub enum Figure {
    Grid(Grid),
    Cloud {
        cloud: Rc<Cloud>,
        labels: Option<Vec<u32>>,
        centres: Vec<Vec<f64>>,
    },
    /// A dendrogram of the first `merge_count` merges. Those in `highlighted` show their heights.
    Tree {
        tree: Rc<Dendrogram>,
        names: Vec<String>,
        scale: &'static str,
        merge_count: usize,
        highlighted: Vec<usize>,
        cut: Option<usize>,
    },
    /// A bar chart. `names` holds the message keys of the axis titles.
    Bars {
        first: usize,
        values: Vec<f64>,
        highlighted: usize,
        names: [&'static str; 2],
    },
}

#[derive(Clone)]
pub struct Grid {
    /// The name of the grid's panel.
    pub name: &'static str,
    pub title: Message,
    pub headers: Vec<Argument>,
    pub rows: Vec<(Argument, Vec<Option<f64>>)>,
    /// The `[row, column]` of each highlighted cell.
    pub highlighted: Vec<[usize; 2]>,
}

impl Grid {
    fn to_text_table(&self, localizer: &Localizer) -> TextTable {
        let create_row = |(row, (name, cells)): (usize, &(Argument, Vec<Option<f64>>))| {
            let create_cell = |(column, value): (usize, &Option<f64>)| Cell {
                emphasis: Emphasis::Winner.apply_if(self.highlighted.contains(&[row, column])),
                ..value.map(|value| localizer.format_number(value)).unwrap_or_default().into()
            };
            Row::new(
                localizer.format_argument(name),
                cells.iter().enumerate().map(create_cell),
                Emphasis::Plain,
            )
        };
        TextTable {
            headers: self.headers.iter().map(|name| localizer.format_argument(name)).collect(),
            rows: self.rows.iter().enumerate().map(create_row).collect(),
            footnote: String::new(),
        }
    }
}

impl Figure {
    pub fn get_name(&self) -> &'static str {
        match self {
            Self::Grid(grid) => grid.name,
            Self::Cloud { .. } => CLOUD_PANEL,
            Self::Tree { .. } => TREE_PANEL,
            Self::Bars { .. } => "bars",
        }
    }

    pub fn create_panel(&self, localizer: &Localizer) -> Panel {
        match self {
            Self::Grid(grid) => Panel::from_table(
                grid.name,
                localizer.format_message(&grid.title),
                grid.to_text_table(localizer),
            ),
            Self::Cloud { cloud, .. } => cloud.create_panel(String::new(), localizer),
            Self::Tree { tree, scale, .. } => tree.create_panel(scale, localizer),
            Self::Bars { names, .. } => {
                Panel::new(self.get_name(), localizer.get_text(names[1]), String::new())
            }
        }
    }

    pub fn draw(&self, context: &FrameContext, scene: &mut Scene) {
        let context = &context.with_progress(1.0);
        match self {
            Self::Grid(_) => {}
            Self::Cloud { cloud, labels, centres } => {
                let plot = cloud.draw_axes(scene, &[], context.localizer);
                let classes = labels.as_deref().map_or_else(
                    || Colouring::from_singletons(cloud.positions.len()),
                    Colouring::from_labels,
                );
                plot.draw_partition(scene, [&classes; 2], context);
                let mut occupied_rects = Vec::new();
                for (class, centre) in centres.iter().map(|it| plot.to_screen(it)).enumerate() {
                    scene.draw_marks(
                        vec![centre],
                        Glyph::from_class(Some(class)),
                        10.0,
                        ColourToken::Surface.with_alpha(0.8),
                        ColourToken::Class(class).to_stroke(2.0),
                    );
                    scene.draw_text(
                        centre,
                        (class + 1).to_string(),
                        ColourToken::Text.to_font(11.5).to_bold(),
                        Anchor::Middle,
                    );
                    occupied_rects.push(Rect::from_centre(centre, point(8.0, 8.0)));
                }
                plot.draw_labels_and_targets(
                    scene,
                    context,
                    &(0..cloud.positions.len()).collect::<Vec<_>>(),
                    occupied_rects,
                );
            }
            Self::Tree { tree, names, merge_count, highlighted, cut, .. } => {
                let plot = tree.draw_axes(scene, names, context.localizer);
                let classes = cut.map_or_else(
                    || Colouring::from_singletons(names.len()),
                    |k| tree.colour_cut(k),
                );
                plot.draw_branches(scene, &classes, &|merge| merge < *merge_count);
                // Merges are drawn from the root down, so that no stem crosses a height label.
                for &merge in highlighted.iter().rev() {
                    plot.highlight_merge(
                        scene,
                        merge,
                        ColourToken::Accent.to_stroke(2.2),
                        1.0,
                        context.localizer,
                    );
                }
                plot.draw_leaves(scene, &classes, &[], context);
                cut.iter().for_each(|&k| plot.draw_cut(scene, k, false, context));
            }
            Self::Bars { first, values, highlighted, names } => {
                let names = names.map(|key| context.localizer.get_text(key));
                Series {
                    first: *first,
                    values: values.clone(),
                    bars: Some(*highlighted),
                    names,
                    ..Series::default()
                }
                .draw(scene, context);
            }
        }
    }
}
