//! Draws the cloud with its Voronoi cells, assignment lines, centres and centre trajectories.

use grappe_core::distance::euclidean;
use grappe_i18n::localize;
use grappe_scene::geometry::compute_voronoi_cell;
use grappe_scene::{Anchor, ColourToken, Glyph, Point, Rect, Scene, Stroke, Target, point};

use super::KMeans;
use super::steps::{Phase, State};
use crate::pictures::plot::Plot;
use crate::walkthrough::FrameContext;

/// Above this number of individuals, assignment lines and rings are omitted, since they would hide
/// the points.
const MAX_DETAILED_ROW_COUNT: usize = 1_500;

impl KMeans {
    pub(super) fn draw_cloud(&self, context: &FrameContext, scene: &mut Scene) {
        let starts: Vec<Point> =
            self.run.centres(0).rows().map(|centre| self.cloud.project_point(centre)).collect();
        let plot = self.cloud.draw_axes(scene, &starts, context.localizer);
        let (phase, current) = (self.get_phase(context.step), self.get_state(context.step));
        let before =
            if context.progress < 1.0 { self.get_state(context.step - 1) } else { current.clone() };
        let centre_count = if phase == Phase::Points {
            self.count_manual_centres()
        } else {
            self.get_class_count()
        };
        let interpolate_centre = |class: usize| {
            plot.to_screen(before.centres.row(class))
                .lerp(plot.to_screen(current.centres.row(class)), context.progress)
        };
        let centres: Vec<Point> = (0..centre_count).map(interpolate_centre).collect();

        if context.step > 1 && self.cloud.preserves_distances() {
            self.draw_voronoi_cells(scene, &plot, [&before, &current], context);
        }
        if self.get_prepared_data().get_row_count() <= MAX_DETAILED_ROW_COUNT {
            self.draw_assignment_lines(scene, &plot, &centres, [&before, &current], context);
        }
        plot.draw_colour_transition(
            scene,
            [&|row| before.get_class(row), &|row| current.get_class(row)],
            context.progress,
        );
        for (class, &centre) in centres.iter().enumerate() {
            let move_count = current.move_count
                + usize::from(matches!(phase, Phase::Transfer(..) | Phase::PassEnd(_)));
            let mut trajectory: Vec<Point> = (0..move_count)
                .map(|moves| plot.to_screen(self.run.centres(moves).row(class)))
                .collect();
            trajectory.dedup_by(|a, b| a.distance(*b) < 3.0);
            let ends = trajectory.iter().skip(1).chain([&centre]);
            scene.draw_lines(
                trajectory.iter().zip(ends).map(|(&from, &to)| [from, to]).collect(),
                ColourToken::Text.to_stroke(1.4).to_dashed(),
            );
            scene.draw_marks(
                trajectory,
                Glyph::from_class(Some(class)),
                4.5,
                ColourToken::Surface.to_paint(),
                ColourToken::Class(class).to_stroke(1.8),
            );
        }

        let focus = self.get_example_row(context);
        scene.draw_rings(
            focus.iter().map(|&row| plot.get_position(row)).collect(),
            plot.radius + 2.5,
            ColourToken::Text.with_alpha(context.progress).to_stroke(1.6),
        );
        let visited = focus.filter(|_| matches!(phase, Phase::Visit(..) | Phase::Transfer(..)));
        let mut occupied = match context
            .get_hovered_individual()
            .or(visited)
            .filter(|_| phase != Phase::Points)
        {
            // A transfer is decided before the centres move, so its distances are those of the
            // previous step.
            Some(individual) if visited == Some(individual) => {
                self.draw_distances(scene, &plot, &centres, individual, context.step - 1, context)
            }
            Some(individual) => {
                self.draw_distances(scene, &plot, &centres, individual, context.step, context)
            }
            None => Vec::new(),
        };
        self.draw_centres(scene, &centres, &current, context, &mut occupied);
        plot.draw_labels_and_targets(scene, context, focus.as_slice(), occupied);
        for (class, &centre) in centres.iter().enumerate() {
            scene.add_hit_point(
                centre,
                14.0,
                Target::Centre(class),
                self.cloud.preserves_distances(),
            );
        }
    }

    fn draw_voronoi_cells(
        &self,
        scene: &mut Scene,
        plot: &Plot,
        [before, current]: [&State; 2],
        context: &FrameContext,
    ) {
        let open_classes = self.run.open_classes(current.move_count);
        let interpolate_site = |&class: &u32| {
            plot.to_screen(before.sites.row(class as usize))
                .lerp(plot.to_screen(current.sites.row(class as usize)), context.progress)
        };
        let sites: Vec<Point> = open_classes.iter().map(interpolate_site).collect();
        let alpha = if context.step == 2 { context.progress } else { 1.0 };
        for (&class, &site) in open_classes.iter().zip(&sites) {
            let fill = ColourToken::Class(class as usize).with_alpha(0.08 * alpha);
            scene.draw_polygon(
                compute_voronoi_cell(site, &sites, plot.viewport.screen),
                fill,
                ColourToken::Surface.with_alpha(alpha).to_stroke(2.5),
            );
        }
    }

    /// Draws a line from each individual to its centre. After the first pass, individuals that
    /// changed class are emphasised.
    fn draw_assignment_lines(
        &self,
        scene: &mut Scene,
        plot: &Plot,
        centres: &[Point],
        [before, current]: [&State; 2],
        context: &FrameContext,
    ) {
        let changed = if current.move_count > 0 { &current.changed_rows[..] } else { &[] };
        let mut lines = vec![[Vec::new(), Vec::new()]; self.get_class_count()];
        for (individual, class) in (0..self.get_prepared_data().get_row_count())
            .filter_map(|row| Some((row, current.get_class(row)?)))
        {
            let from = plot.get_position(individual);
            let origin = before.get_class(individual).map_or(from, |old| centres[old]);
            let bold =
                changed.contains(&individual) || context.hover == Some(Target::Centre(class));
            lines[class][usize::from(bold)]
                .push([from, origin.lerp(centres[class], context.progress)]);
        }
        for (class, [faint, bold]) in lines.into_iter().enumerate() {
            scene.draw_lines(faint, ColourToken::Class(class).with_alpha(0.2).to_stroke(1.0));
            scene.draw_lines(bold, ColourToken::Class(class).with_alpha(0.7).to_stroke(1.0));
        }
        let is_new =
            |individual: &usize| before.get_class(*individual) != current.get_class(*individual);
        plot.draw_rings(scene, changed.iter().copied().filter(|row| !is_new(row)), 1.0);
        plot.draw_rings(scene, changed.iter().copied().filter(is_new), context.progress);
    }

    fn draw_centres(
        &self,
        scene: &mut Scene,
        centres: &[Point],
        current: &State,
        context: &FrameContext,
        occupied: &mut Vec<Rect>,
    ) {
        for (class, &centre) in centres.iter().enumerate() {
            let appearing = context.step == 1 && class >= self.count_manual_centres();
            let radius = 10.5 * if appearing { context.progress } else { 1.0 };
            let glyph = Glyph::from_class(Some(class));
            let is_empty =
                current.partition.as_ref().is_some_and(|partition| partition.0.sizes[class] == 0);
            if is_empty {
                scene.draw_marks(
                    vec![centre],
                    glyph,
                    radius,
                    ColourToken::Surface.to_paint(),
                    ColourToken::Class(class).to_stroke(2.0).to_dashed(),
                );
                let label = localize!(context.localizer, "kmeans-empty-label", class = class + 1);
                occupied.push(scene.draw_badge(
                    centre + point(0.0, 24.0),
                    &label,
                    ColourToken::Accent.to_font(12.0).to_bold(),
                ));
            } else {
                scene.draw_marks(
                    vec![centre],
                    glyph,
                    radius,
                    ColourToken::Class(class).to_paint(),
                    ColourToken::Text.to_stroke(2.0),
                );
            }
            if radius > 9.0 {
                let token = if is_empty { ColourToken::Text } else { ColourToken::Surface };
                scene.draw_text(
                    centre,
                    (class + 1).to_string(),
                    token.to_font(11.5).to_bold(),
                    Anchor::Middle,
                );
            }
            occupied.push(Rect::from_centre(centre, point(17.0, 17.0)));
        }
    }

    /// Draws lines from `individual` to `centres`, labelled with the true distances at `step`.
    /// Returns the bounds of the labels.
    fn draw_distances(
        &self,
        scene: &mut Scene,
        plot: &Plot,
        centres: &[Point],
        individual: usize,
        step: usize,
        context: &FrameContext,
    ) -> Vec<Rect> {
        let from = plot.get_position(individual);
        let distances = self.compute_centre_distances(individual, step);
        let nearest = distances.iter().map(|entry| entry.1).fold(f64::INFINITY, f64::min);
        let get_colour = |distance: f64| {
            if distance == nearest { ColourToken::Accent } else { ColourToken::Muted }
        };
        for &(class, distance) in &distances {
            let stroke: Stroke =
                get_colour(distance).to_stroke(if distance == nearest { 2.2 } else { 1.2 });
            scene.draw_line(
                from,
                centres[class],
                if distance == nearest { stroke } else { stroke.to_dashed() },
            );
        }
        let mut label_bounds: Vec<Rect> = Vec::new();
        let mut occupied: Vec<Rect> = centres
            .iter()
            .chain([&from])
            .map(|&position| Rect::from_centre(position, point(22.0, 22.0)))
            .collect();
        for &(class, distance) in &distances {
            let (text, font) = (
                context.localizer.format_number(distance),
                get_colour(distance).to_font(12.0).to_bold(),
            );
            let size = scene.measure_text(&text, font) + point(8.0, 4.0);
            let on_line = [0.5, 0.7, 0.3].map(|share| from.lerp(centres[class], share));
            let near_centre =
                [point(0.0, -24.0), point(0.0, 24.0), point(size.x / 2.0 + 14.0, 0.0)]
                    .map(|offset| centres[class] + offset);
            let is_free = |position: &Point| {
                !occupied.iter().any(|rect| rect.overlaps_rect(Rect::from_centre(*position, size)))
            };
            if let Some(position) = on_line.into_iter().chain(near_centre).find(is_free) {
                label_bounds.push(scene.draw_badge(position, &text, font));
                occupied.extend(label_bounds.last());
            }
        }
        label_bounds
    }

    /// Returns the class index and the distance from `individual` of each centre that can still
    /// receive points.
    pub(super) fn compute_centre_distances(
        &self,
        individual: usize,
        step: usize,
    ) -> Vec<(usize, f64)> {
        let (state, point) =
            (self.get_state(step), self.get_prepared_data().points.row(individual));
        let distance =
            |class: u32| (class as usize, euclidean(point, state.centres.row(class as usize)));
        self.run.open_classes(state.move_count).into_iter().map(distance).collect()
    }

    /// Returns the row whose assignment is explained: the visited row, or else the hovered row, or
    /// else one that changes class.
    pub(super) fn get_example_row(&self, context: &FrameContext) -> Option<usize> {
        let changed = &self.get_state(context.step).changed_rows;
        match self.get_phase(context.step) {
            Phase::Visit(..) | Phase::Transfer(..) => changed.last().copied(),
            Phase::Assign(_) => {
                let is_not_initial_centre =
                    |row: &&usize| !self.run.start.drawn_rows().contains(row);
                context
                    .get_hovered_individual()
                    .or(changed.iter().find(is_not_initial_centre).copied())
                    .or(Some(0))
            }
            _ => None,
        }
    }
}
