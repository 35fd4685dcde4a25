//! The views that all factor analyses share: eigenvalues, factor map and quality of representation.

use grappe_core::criteria::elbow;
use grappe_core::factors::Placed;
use grappe_core::pca::PrincipalAxes;
use grappe_scene::series::Series;

use super::prelude::*;
use crate::pictures::plot::Plot;

/// The maximum number of axes in the scree plot.
const MAX_AXIS_COUNT: usize = 20;
/// The maximum number of rows in a table.
const MAX_ROW_COUNT: usize = 60;
/// A point whose cos² is below this value is drawn hollow.
pub const MIN_QUALITY: f64 = 0.5;

/// A cloud on a factor plane.
pub struct FactorMap {
    pub cloud: Cloud,
    /// The name and the projection of each supplementary row.
    pub supplementary_rows: Vec<(String, Placed)>,
    /// The number of dimensions. The mean eigenvalue is the total inertia divided by this number.
    dimension_count: usize,
}

pub fn check_axes(prepared: &PreparedData) -> Result<&PrincipalAxes, Diagnostic> {
    Ok(prepared.axes.as_ref().filter(|axes| !axes.axes.is_empty()).ok_or(message!("no-inertia"))?)
}

impl FactorMap {
    pub fn new(prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let varying = prepared.points.width() - prepared.points.constant_columns().len();
        let is_pca = settings.analysis() == crate::factors::Analysis::Pca;
        let dimensions =
            if is_pca { varying } else { prepared.axes.as_ref().map_or(1, |axes| axes.axes.len()) };
        let supplementary_rows = prepared.project_supplementary_rows();
        Self {
            cloud: Cloud::new(prepared, settings),
            supplementary_rows,
            dimension_count: dimensions,
        }
    }

    pub fn get_supplementary_positions(&self) -> Vec<Point> {
        self.supplementary_rows
            .iter()
            .map(|(_, projection)| self.get_position(projection))
            .collect()
    }

    /// Draws the supplementary rows in a neutral colour, and returns the bounds of their labels.
    pub fn draw_supplementary_rows(&self, scene: &mut Scene, plot: &Plot) -> Vec<Rect> {
        if self.supplementary_rows.is_empty() {
            return Vec::new();
        }
        let labels: Vec<(&str, Point)> = self
            .supplementary_rows
            .iter()
            .map(|(name, projection)| {
                (name.as_str(), plot.viewport.to_screen(self.get_position(projection)))
            })
            .collect();
        scene.draw_rings(
            labels.iter().map(|label| label.1).collect(),
            5.0,
            ColourToken::Muted.to_stroke(1.8),
        );
        scene.draw_labels(&labels, ColourToken::Muted.to_font(11.5).to_bold())
    }

    pub fn get_axes(&self) -> &PrincipalAxes {
        self.cloud
            .prepared
            .axes
            .as_ref()
            .unwrap_or_else(|| unreachable!("the prepared data of a factor method has axes"))
    }

    pub fn project_individual(&self, individual: usize) -> Placed {
        let points = &self.cloud.prepared.points;
        self.get_axes()
            .place(points.row(individual), points.weights()[individual] / points.total_weight())
    }

    pub fn get_position(&self, projection: &Placed) -> Point {
        point(
            projection.coordinate(self.cloud.plane[0]),
            projection.coordinate(self.cloud.plane[1]),
        )
    }

    /// Returns the cos² of `projection` on the displayed plane.
    pub fn compute_quality(&self, projection: &Placed) -> f64 {
        self.cloud.plane.iter().map(|&axis| projection.cos2(axis)).sum()
    }

    pub fn create_eigenvalue_panel(&self, retained_count: usize, localizer: &Localizer) -> Panel {
        let (axes, mut sum) = (self.get_axes(), 0.0);
        let create_row = |(axis, &value): (usize, &f64)| {
            sum += axes.share(axis);
            let cells = [
                localizer.format_number(value),
                localizer.format_fixed_percent(axes.share(axis), 2),
                localizer.format_fixed_percent(sum, 2),
            ];
            Row::new(
                (axis + 1).to_string(),
                cells,
                Emphasis::Pointed.apply_if(axis < retained_count),
            )
            .with_target(Target::Item(axis + 1))
        };
        let rows =
            axes.eigenvalues.iter().enumerate().take(MAX_ROW_COUNT).map(create_row).collect();
        let text_table = TextTable::new(
            &["column-axis", "column-eigenvalue", "column-share", "column-cumulative"],
            rows,
            localizer,
        );
        Panel::from_table(
            "numbers",
            localizer.get_text("panel-eigenvalues"),
            text_table.with_footnote(localizer.get_text("inertia-convention")),
        )
    }

    pub fn create_scree_series(&self, retained_count: usize, localizer: &Localizer) -> Series {
        Series {
            first: 1,
            values: self.get_axes().eigenvalues.iter().copied().take(MAX_AXIS_COUNT).collect(),
            bars: Some(retained_count),
            level: Some((
                self.get_axes().total() / self.dimension_count as f64,
                localizer.get_text("mean-eigenvalue"),
            )),
            names: [localizer.get_text("column-axis"), localizer.get_text("column-eigenvalue")],
            ..Series::default()
        }
    }

    pub fn count_kaiser_axes(&self) -> usize {
        self.get_axes().above_mean(self.dimension_count)
    }

    pub fn explain_axis_count(&self, localizer: &Localizer) -> Explanation {
        let axes = self.get_axes();
        let rules = localize!(
            localizer,
            "factors-rules",
            kaiser = self.count_kaiser_axes(),
            elbow = elbow(&axes.eigenvalues).max(1),
            enough = axes.reaching(0.8)
        );
        let title = localize!(
            localizer,
            "factors-eigenvalues-title",
            count = axes.axes.len(),
            share = localizer.format_fixed_percent(axes.share(0) + axes.share(1), 2)
        );
        Explanation::new(title, localizer.get_text("factors-eigenvalues"))
            .with_sentences([rules])
            .with_formula(formula!(
                "{λ_1}/{∑ λ} = #/# = !",
                axes.eigenvalues[0],
                axes.total(),
                Argument::from_fixed_share(axes.share(0), 2)
            ))
    }

    /// Creates the table of the coordinates, cos² and contributions of `items` on the plane.
    /// Supplementary points have no contribution.
    pub fn create_quality_panel(
        &self,
        title: String,
        items: &mut dyn Iterator<Item = (&str, Placed, Target)>,
        context: &FrameContext,
    ) -> Panel {
        let (localizer, [a, b]) = (context.localizer, self.cloud.plane);
        let create_row = |(name, projection, target): (&str, Placed, Target)| {
            let format_contribution = |axis| {
                if projection.mass > 0.0 {
                    localizer.format_percent(projection.contribution(axis, self.get_axes()))
                } else {
                    "–".to_owned()
                }
            };
            let cells = [
                localizer.format_number(projection.coordinate(a)),
                localizer.format_number(projection.coordinate(b)),
                localizer.format_fixed(projection.cos2(a), 3),
                localizer.format_fixed(projection.cos2(b), 3),
                format_contribution(a),
                format_contribution(b),
            ];
            Row::new(
                name.to_owned(),
                cells,
                Emphasis::Pointed.apply_if(context.hover == Some(target)),
            )
            .with_target(target)
        };
        let rows: Vec<Row> = items.take(MAX_ROW_COUNT).map(create_row).collect();
        let footnote = items
            .next()
            .map(|_| localize!(localizer, "factors-first-rows", count = MAX_ROW_COUNT))
            .unwrap_or_default();
        let format_headers =
            |key: &str| [a, b].map(|axis| localize!(localizer, key, axis = axis + 1));
        let headers = [localizer.get_text("column-name")]
            .into_iter()
            .chain(
                [
                    format_headers("column-coordinate"),
                    format_headers("column-cos2"),
                    format_headers("column-contribution"),
                ]
                .concat(),
            )
            .collect();
        Panel::from_table("numbers", title, TextTable { headers, rows, footnote })
    }

    pub fn create_individuals_panel(&self, context: &FrameContext) -> Panel {
        let names = self.cloud.prepared.names.iter().enumerate();
        self.create_quality_panel(
            context.localizer.get_text("panel-individuals"),
            &mut names.map(|(row, name)| {
                (name.as_str(), self.project_individual(row), Target::Individual(row))
            }),
            context,
        )
    }

    /// Explains the hovered individual, or else the one with the lowest cos².
    pub fn explain_individuals(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared, qualities) =
            (context.localizer, &self.cloud.prepared, self.compute_row_qualities());
        let row = context
            .get_hovered_individual()
            .unwrap_or_else(|| grappe_core::distance::first_least(qualities.iter().copied()));
        let (projection, [a, b]) = (self.project_individual(row), self.cloud.plane);
        let sentence = localize!(
            localizer,
            "factors-individuals",
            name = &prepared.names[row],
            count = qualities.iter().filter(|&&quality| quality < MIN_QUALITY).count()
        );
        let position = self.get_position(&projection);
        Explanation::new(
            localize!(
                localizer,
                "factors-plane-title",
                a = a + 1,
                b = b + 1,
                share = localizer
                    .format_fixed_percent(self.get_axes().share(a) + self.get_axes().share(b), 2)
            ),
            sentence,
        )
        .with_formula(formula!(
            "cos^2 = {F_#^2 + F_#^2}/{d^2 (x, g)} = {#^2 + #^2}/# = !",
            a + 1,
            b + 1,
            position.x.abs(),
            position.y.abs(),
            projection.squared_length,
            qualities[row]
        ))
    }

    /// Returns the cos² of each row on the plane. A point at the origin is represented exactly, and
    /// gets 1.
    fn compute_row_qualities(&self) -> Vec<f64> {
        let rows = self
            .cloud
            .prepared
            .points
            .rows()
            .map(|row| grappe_core::distance::squared_distance(row, &self.get_axes().origin));
        rows.zip(&self.cloud.positions)
            .map(|(length, position)| {
                if length > 1e-24 * self.get_axes().total() {
                    position.dot(*position) / length
                } else {
                    1.0
                }
            })
            .collect()
    }

    /// Draws the axes through the origin, and the individuals. Those below `MIN_QUALITY` are
    /// hollow.
    pub fn draw_map<'a>(
        &'a self,
        scene: &mut Scene,
        extra_positions: &[Point],
        localizer: &Localizer,
    ) -> Plot<'a> {
        let plot = self.cloud.draw_axes(scene, extra_positions, localizer);
        let (origin, screen, qualities) = (
            plot.viewport.to_screen(Point::default()),
            plot.viewport.screen,
            self.compute_row_qualities(),
        );
        scene.draw_lines(
            vec![
                [point(screen.min.x, origin.y), point(screen.max.x, origin.y)],
                [point(origin.x, screen.min.y), point(origin.x, screen.max.y)],
            ],
            ColourToken::Muted.with_alpha(0.6).to_stroke(1.0),
        );
        plot.draw_marks(scene, 1.0, &|row| (qualities[row] >= MIN_QUALITY).then_some(Some(0)));
        let poor_rows = (0..qualities.len())
            .filter(|&row| qualities[row] < MIN_QUALITY)
            .step_by(qualities.len() / 5_000 + 1);
        scene.draw_rings(
            poor_rows.map(|row| plot.get_position(row)).collect(),
            plot.radius - 0.5,
            ColourToken::Class(0).with_alpha(0.6).to_stroke(1.2),
        );
        plot
    }

    /// Draws labelled marks for `items`, which are not individuals, and returns the bounds of the
    /// labels.
    pub fn draw_labelled_marks(
        &self,
        scene: &mut Scene,
        plot: &Plot,
        items: &[(&str, Point)],
        class: usize,
        context: &FrameContext,
    ) -> Vec<Rect> {
        let labels: Vec<(&str, Point)> = items
            .iter()
            .map(|&(name, position)| (name, plot.viewport.to_screen(position * context.progress)))
            .collect();
        scene.draw_marks(
            labels.iter().map(|label| label.1).collect(),
            Glyph::from_class(Some(class)),
            5.0,
            ColourToken::Class(class).to_paint(),
            Stroke::NONE,
        );
        scene.draw_labels(&labels, ColourToken::Class(class).to_font(11.5).to_bold())
    }
}
