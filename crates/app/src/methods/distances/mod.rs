//! Fills the distance matrix cell by cell, and then derives summaries from it.

mod explanation;
mod matrix;

use grappe_core::neighbours::Neighbours;
use grappe_core::scaling::Scale;

use super::prelude::*;

/// The maximum number of individuals that the matrix displays.
const MAX_MATRIX_ROW_COUNT: usize = 10;

pub struct Distances {
    cloud: Cloud,
    neighbours: Neighbours,
    /// The raw cloud and the standardised cloud, or nothing if scaling cannot change a nearest
    /// neighbour.
    scalings: Vec<(Cloud, Neighbours)>,
    /// The row indices that the matrix displays.
    matrix_rows: Vec<usize>,
    phases: Vec<Phase>,
    is_coarse: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Start,
    /// Holds a column and a later row, as indices into `matrix_rows`.
    Cell(usize, usize),
    Closest,
    Farthest,
    Sums,
    Variance,
    Raw,
    Standard,
}

impl Method for Distances {
    const ENTRY: Entry = Entry {
        name: "distances",
        has_tab: true,
        example: &[(&DATA, "diets"), (&COLUMNS, "Animaux|Sucres"), (&SCALE, "none")],
        inputs: &[&DISTANCE],
        primary_controls: &[&SCALE, &DISTANCE, &PACE],
        ..DEFAULT_ENTRY
    };

    type Trace = (Neighbours, Vec<(PreparedData, Neighbours)>);

    fn run(
        Input { prepared, settings, .. }: Input,
        progress: Progress,
    ) -> Result<Self::Trace, Diagnostic> {
        let standard =
            if prepared.is_standardised { settings.read(&SCALE) } else { Scale::Standard };
        let scales = [Scale::None, standard].into_iter().filter(|_| prepared.points.width() > 1);
        let others: Vec<PreparedData> =
            scales.filter_map(|scale| prepared.with_scale(scale)).collect();
        let (count, mut done_count) = (1.0 + f64::from(!others.is_empty()), 0.0);
        let mut find_neighbours = |prepared: &PreparedData| {
            let neighbours = Neighbours::of(prepared.get_space(), &mut |share| {
                progress((done_count + share) / count)
            });
            done_count += 1.0;
            neighbours.map_err(|error| prepared.describe_error(error))
        };
        let current_neighbours = find_neighbours(prepared)?;
        let add_neighbours = |other: PreparedData| {
            let neighbours = if other.is_standardised == prepared.is_standardised {
                current_neighbours.clone()
            } else {
                find_neighbours(&other)?
            };
            Ok((other, neighbours))
        };
        let scalings = others.into_iter().map(add_neighbours).collect::<Result<_, Diagnostic>>()?;
        Ok((current_neighbours, scalings))
    }

    fn open(
        (neighbours, scalings): Self::Trace,
        prepared: Rc<PreparedData>,
        settings: &Settings,
    ) -> Self {
        // A large matrix displays the rows that later steps refer to, and then its first rows.
        let notable_rows = [
            neighbours.closest_pair(),
            neighbours.farthest_pair,
            [neighbours.most_central(), neighbours.most_isolated()],
        ];
        let mut matrix_rows = Vec::new();
        for row in notable_rows
            .into_iter()
            .flatten()
            .chain(0..prepared.get_row_count().min(MAX_MATRIX_ROW_COUNT))
        {
            if let Some(index) = matrix_rows
                .binary_search(&row)
                .err()
                .filter(|_| matrix_rows.len() < MAX_MATRIX_ROW_COUNT)
            {
                matrix_rows.insert(index, row);
            }
        }
        let mut phases = vec![Phase::Start];
        phases.extend(
            (1..matrix_rows.len())
                .flat_map(|row| (0..row).map(move |column| Phase::Cell(column, row))),
        );
        phases.extend([Phase::Closest, Phase::Farthest, Phase::Sums]);
        phases.extend(prepared.metric.is_euclidean.then_some(Phase::Variance));
        phases.extend([Phase::Raw, Phase::Standard].into_iter().filter(|_| scalings.len() == 2));
        let scalings = scalings
            .into_iter()
            .map(|(prepared, neighbours)| (Cloud::new(Rc::new(prepared), settings), neighbours))
            .collect();
        Self {
            cloud: Cloud::new(prepared, settings),
            neighbours,
            scalings,
            matrix_rows,
            phases,
            is_coarse: settings.is_coarse(),
        }
    }
}

impl Distances {
    fn has_masses(&self) -> bool {
        self.cloud.prepared.points.weights().iter().any(|&weight| weight != 1.0)
    }

    /// Returns the pair whose distance is explained, if any.
    fn get_current_pair(&self, context: &FrameContext) -> Option<[usize; 2]> {
        match (self.phases[context.step], context.hover) {
            (Phase::Raw | Phase::Standard, _) => None,
            (_, Some(Target::Pair(a, b))) => Some([a, b]),
            (Phase::Cell(column, row), _) => {
                Some([self.matrix_rows[column], self.matrix_rows[row]])
            }
            (Phase::Closest, _) => Some(self.neighbours.closest_pair()),
            (Phase::Farthest, _) => Some(self.neighbours.farthest_pair),
            _ => None,
        }
    }

    /// Returns the rows whose nearest neighbour changes with the scaling.
    fn list_changed_rows(&self) -> Vec<usize> {
        let [(_, raw), (_, standard)] = &self.scalings[..] else { return Vec::new() };
        (0..raw.nearest.len())
            .filter(|&row| raw.nearest[row].0 != standard.nearest[row].0)
            .collect()
    }

    fn draw_distances(&self, context: &FrameContext, scene: &mut Scene) {
        let (plot, prepared) =
            (self.cloud.draw_axes(scene, &[], context.localizer), &self.cloud.prepared);
        let mut focus: Vec<usize> = self.get_current_pair(context).into_iter().flatten().collect();
        let list_drawn_rows =
            || (0..prepared.get_row_count()).step_by(prepared.get_row_count() / 300 + 1);
        let draw_fan = |scene: &mut Scene, from: Point, stroke| {
            list_drawn_rows().for_each(|row| {
                plot.draw_distance_path(
                    scene,
                    [from, plot.get_position(row)],
                    context.progress,
                    stroke,
                )
            })
        };
        match self.phases[context.step] {
            _ if !focus.is_empty() => {}
            Phase::Sums => {
                focus = context.get_hovered_individual().map_or(
                    vec![self.neighbours.most_central(), self.neighbours.most_isolated()],
                    |row| vec![row],
                );
                for (&row, paint) in focus
                    .iter()
                    .zip([ColourToken::Accent.with_alpha(0.7), ColourToken::Muted.with_alpha(0.45)])
                    .rev()
                {
                    draw_fan(scene, plot.get_position(row), paint.to_stroke(1.2));
                }
            }
            Phase::Variance => {
                let centre = plot.to_screen(&prepared.points.mean());
                draw_fan(scene, centre, ColourToken::Accent.with_alpha(0.7).to_stroke(1.2));
                scene.draw_marks(
                    vec![centre],
                    Glyph::Diamond,
                    6.0,
                    ColourToken::Surface.to_paint(),
                    ColourToken::Accent.to_stroke(2.0),
                );
            }
            _ => {}
        }
        let mut label_bounds = Vec::new();
        if let Some([a, b]) = self.get_current_pair(context) {
            let ends = [b, a].map(|row| plot.get_position(row));
            plot.draw_distance_path(
                scene,
                ends,
                context.progress,
                ColourToken::Accent.to_stroke(2.4),
            );
            let (text, font) = (
                context.localizer.format_number(prepared.get_space().between(a, b)),
                ColourToken::Accent.with_alpha(context.progress).to_font(12.0).to_bold(),
            );
            label_bounds.extend(
                (ends[0].distance(ends[1]) > 70.0)
                    .then(|| scene.draw_badge(ends[0].lerp(ends[1], 0.5), &text, font)),
            );
        }
        plot.draw_marks(scene, 1.0, &|_| Some(None));
        plot.draw_rings(scene, focus.iter().copied(), 1.0);
        plot.draw_labels_and_targets(scene, context, &focus, label_bounds);
    }

    /// Animates the cloud from raw to standardised coordinates, with an arrow to each nearest
    /// neighbour.
    fn draw_scaling(&self, context: &FrameContext, scene: &mut Scene) {
        let share =
            if self.phases[context.step] == Phase::Standard { context.progress } else { 0.0 };
        let (plot, get_position) = Cloud::draw_transition(
            [&self.scalings[0].0, &self.scalings[1].0],
            share,
            scene,
            context.localizer,
        );
        let (changed, arrow_progress) = (self.list_changed_rows(), (2.0 * share - 1.0).max(0.0));
        for row in (0..self.cloud.prepared.get_row_count())
            .filter(|_| self.cloud.prepared.get_row_count() <= 400)
        {
            let [old, new] = [0, 1].map(|side| get_position(self.scalings[side].1.nearest[row].0));
            let stroke = if changed.contains(&row) && arrow_progress > 0.0 {
                ColourToken::Accent.to_stroke(2.0)
            } else {
                ColourToken::Muted.with_alpha(0.8).to_stroke(1.2)
            };
            scene.draw_arrow(
                get_position(row),
                old.lerp(new, arrow_progress),
                plot.radius + 2.0,
                stroke,
            );
        }
        plot.draw_marks_at(scene, 1.0, &get_position, &|_| Some(None));
        scene.draw_rings(
            changed.iter().take(400).map(|&row| get_position(row)).collect(),
            plot.radius + 4.0,
            ColourToken::Accent.with_alpha(arrow_progress).to_stroke(1.8),
        );
        if share == 0.0 || share == 1.0 {
            plot.draw_labels_and_targets(scene, context, &[], Vec::new());
        }
    }
}

impl Walkthrough for Distances {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn stops_at(&self, step: usize) -> bool {
        !matches!(self.phases[step], Phase::Cell(column, row) if self.is_coarse && column + 1 < row)
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        Some(ScriptSpec::Distances)
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let localizer = context.localizer;
        // A different panel name disables the editing tools, since points are edited on their own
        // scale only.
        let create_scaled_panel = |side: usize| Panel {
            name: "scaling",
            ..self.scalings[side]
                .0
                .create_panel(localizer.get_text("distances-hint-arrows"), localizer)
        };
        match self.phases[context.step] {
            Phase::Raw => vec![create_scaled_panel(0), self.create_neighbours_panel(context)],
            Phase::Standard => vec![create_scaled_panel(1), self.create_neighbours_panel(context)],
            _ => vec![
                self.cloud.create_panel(String::new(), localizer),
                self.create_matrix_panel(context),
            ],
        }
    }

    fn draw_panel(&self, _: &str, context: &FrameContext, scene: &mut Scene) {
        match self.phases[context.step] {
            Phase::Raw | Phase::Standard => self.draw_scaling(context, scene),
            _ => self.draw_distances(context, scene),
        }
    }
}
