//! The nearest-neighbour chain: it grows until it reaches a reciprocal pair, merges it, and
//! resumes.

mod explanation;

use grappe_core::tree::chain::{Chain, Search, follow};
use grappe_core::tree::{Centres, Pair, Tree, agglomerate, pair_cost};
use grappe_scene::dendrogram::Dendrogram;

use super::measure::Heights;
use super::prelude::*;
use crate::pictures::tree_panel::TREE_PANEL;

pub struct NeighbourChain {
    cloud: Cloud,
    chain: Chain,
    heights: Heights,
    dendrogram: Dendrogram,
    /// The chain's merges in the order in which they were made.
    chronological_tree: Tree,
    /// The tree that the textbook algorithm builds, and its dendrogram.
    textbook: (Tree, Dendrogram),
    phases: Vec<Phase>,
    is_coarse: bool,
    states: StepCache<State>,
}

/// The phase of a step. `Search` and `Merge` hold the index of their search.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Start,
    Search(usize),
    Merge(usize),
    /// Holds the index of the merge in the textbook tree that costs less than the previous merge.
    Inversion(usize),
    Comparison,
}

struct State {
    /// The number of completed searches.
    search_count: usize,
    /// The number of completed merges.
    merge_count: usize,
    /// The slots of the chain from its start, each with the cost of its incoming link.
    links: Vec<(usize, f64)>,
    colouring: Colouring,
    centres: Centres,
    /// The index of the tree node in each slot.
    nodes: Vec<usize>,
}

impl Method for NeighbourChain {
    const ENTRY: Entry = Entry {
        name: "chain",
        has_guess_prompts: true,
        example: &[(&DATA, "uniform"), (&POINTS, "14")],
        inputs: &[&DISTANCE, &LINKAGE],
        primary_controls: &[&SCALE, &DISTANCE, &LINKAGE],
        advanced_controls: &[&HEIGHTS, &PACE],
        ..DEFAULT_ENTRY
    };

    type Trace = (Chain, Tree);

    fn run(
        Input { prepared, settings, .. }: Input,
        progress: Progress,
    ) -> Result<Self::Trace, Diagnostic> {
        let (space, linkage) = (prepared.get_space(), settings.read(&LINKAGE));
        let chain = Chain::run(space, linkage, &mut |share| progress(share / 2.0));
        chain
            .and_then(|chain| {
                Ok((chain, agglomerate(space, linkage, &mut |share| progress(0.5 + share / 2.0))?))
            })
            .map_err(|error| prepared.describe_error(error))
    }

    fn open(
        (chain, textbook): Self::Trace,
        prepared: Rc<PreparedData>,
        settings: &Settings,
    ) -> Self {
        let heights = Heights::new(&prepared, settings);
        let mut phases = vec![Phase::Start];
        for (index, search) in chain.searches.iter().enumerate() {
            phases.extend(
                [Phase::Search(index)]
                    .into_iter()
                    .chain(search.closes.then_some(Phase::Merge(index))),
            );
        }
        phases.extend(
            (0..prepared.get_row_count() - 1)
                .find(|&merge| textbook.is_inversion(merge))
                .map(Phase::Inversion),
        );
        phases.push(Phase::Comparison);
        let chronological_tree = Tree::new(
            chain.places.iter().map(|&merge_index| chain.tree.merges()[merge_index]).collect(),
        );
        Self {
            cloud: Cloud::new(prepared, settings),
            dendrogram: heights.create_dendrogram(&chain.tree).with_zoom_settings(settings),
            chronological_tree: chronological_tree.unwrap_or_else(|_| chain.tree.clone()),
            textbook: (textbook.clone(), heights.create_dendrogram(&textbook)),
            is_coarse: settings.is_coarse(),
            states: StepCache::default(),
            chain,
            heights,
            phases,
        }
    }
}

impl NeighbourChain {
    fn get_state(&self, step: usize) -> Rc<State> {
        self.states.get_or_compute(step, || {
            let (searches, applied_count) = match self.phases[step] {
                Phase::Start => (0, 0),
                Phase::Search(index) => {
                    (index + 1, index + usize::from(!self.chain.searches[index].closes))
                }
                Phase::Merge(index) => (index + 1, index + 1),
                Phase::Inversion(_) | Phase::Comparison => {
                    (self.chain.searches.len(), self.chain.searches.len())
                }
            };
            let (points, n) = (&self.cloud.prepared.points, self.dendrogram.get_leaf_count());
            let (mut chain, mut costs, mut merges) = (Vec::new(), vec![0.0; n], 0);
            let (mut nodes, mut is_merged): (Vec<usize>, _) = ((0..n).collect(), vec![false; n]);
            for search in &self.chain.searches[..applied_count] {
                follow(&mut chain, search);
                costs[search.to] = search.cost;
                if search.closes {
                    let merge_index = self.chain.places[merges];
                    (nodes[search.from.min(search.to)], is_merged[merge_index]) =
                        (n + merge_index, true);
                    merges += 1;
                }
            }
            State {
                links: chain.into_iter().map(|slot| (slot, costs[slot])).collect(),
                colouring: self.dendrogram.create_colouring(&|merge| is_merged[merge], false),
                centres: Centres::after(
                    points,
                    &self.chronological_tree,
                    self.heights.linkage,
                    merges,
                ),
                search_count: searches,
                merge_count: merges,
                nodes,
            }
        })
    }

    fn get_search(&self, step: usize) -> Option<Search> {
        let (Phase::Search(index) | Phase::Merge(index)) = self.phases[step] else { return None };
        Some(self.chain.searches[index])
    }

    /// Returns the slots of the two classes that merged just before the inversion at `merge` and of
    /// the third class, and the centres before and after that earlier merge.
    fn get_inversion(&self, merge: usize) -> ([usize; 3], [Centres; 2]) {
        let (tree, points) = (&self.textbook.0, &self.cloud.prepared.points);
        let (first, second) = (tree.merges()[merge - 1], tree.merges()[merge]);
        let third = if second.a == first.a { second.b } else { second.a };
        (
            [first.a, first.b, third],
            [merge - 1, merge]
                .map(|merge_count| Centres::after(points, tree, self.heights.linkage, merge_count)),
        )
    }

    fn draw_cloud(&self, context: &FrameContext, scene: &mut Scene) {
        let plot = self.cloud.draw_axes(scene, &[], context.localizer);
        let (before, current) =
            (self.get_state(context.step.saturating_sub(1)), self.get_state(context.step));
        let gap = plot.radius + 3.0;
        if let Phase::Inversion(merge) = self.phases[context.step] {
            let classes = self.textbook.1.create_colouring(&|other| other < merge, false);
            plot.draw_partition(scene, [&classes; 2], context);
            let ([a, b, third], [old, new]) = self.get_inversion(merge);
            let (middle, third_position) =
                (plot.to_screen(&new.centre(a)), plot.to_screen(&new.centre(third)));
            for part in [a, b].map(|slot| plot.to_screen(&old.centre(slot))) {
                scene.draw_line(
                    third_position,
                    part,
                    ColourToken::Muted.to_stroke(1.4).to_dashed(),
                );
                scene.draw_line(
                    part,
                    part.lerp(middle, context.progress),
                    ColourToken::Muted.with_alpha(0.5).to_stroke(1.0),
                );
            }
            scene.draw_arrow(
                third_position,
                third_position.lerp(middle, context.progress),
                gap,
                ColourToken::Accent.to_stroke(2.4),
            );
            scene.draw_marks(
                vec![middle],
                Glyph::Diamond,
                5.5,
                ColourToken::Surface.to_paint(),
                ColourToken::Accent.to_stroke(2.0),
            );
            return plot.draw_labels_and_targets(scene, context, &[], Vec::new());
        }
        plot.draw_partition(scene, [&before.colouring, &current.colouring], context);
        let get_position = |slot: usize| plot.to_screen(&current.centres.centre(slot));
        let search = self
            .get_search(context.step)
            .filter(|_| matches!(self.phases[context.step], Phase::Search(_)));
        for pair in current.links.windows(2) {
            let is_new =
                search.is_some_and(|search| (search.from, search.to) == (pair[0].0, pair[1].0));
            let is_closing =
                search.is_some_and(|search| (search.to, search.from) == (pair[0].0, pair[1].0));
            let (from, to) = (get_position(pair[0].0), get_position(pair[1].0));
            let stroke = if is_new || is_closing {
                ColourToken::Accent.to_stroke(2.2)
            } else {
                ColourToken::Text.to_stroke(1.6)
            };
            scene.draw_arrow(
                from,
                from.lerp(to, if is_new { context.progress } else { 1.0 }),
                gap,
                stroke,
            );
            if is_closing {
                scene.draw_arrow(to, to.lerp(from, context.progress), gap, stroke);
            }
        }
        let n = self.dendrogram.get_leaf_count();
        let classes = current
            .links
            .iter()
            .filter(|link| current.nodes[link.0] >= n)
            .map(|link| get_position(link.0))
            .collect();
        scene.draw_marks(
            classes,
            Glyph::Diamond,
            4.5,
            ColourToken::Surface.to_paint(),
            ColourToken::Text.to_stroke(1.6),
        );
        let focus: Vec<usize> = search
            .iter()
            .flat_map(|search| [search.from, search.to])
            .filter(|&slot| current.nodes[slot] < n)
            .collect();
        plot.draw_labels_and_targets(scene, context, &focus, Vec::new());
    }

    fn draw_tree(&self, context: &FrameContext, scene: &mut Scene) {
        let (tree, current) = (&self.dendrogram, self.get_state(context.step));
        let newest = matches!(self.phases[context.step], Phase::Merge(_))
            .then(|| self.chain.places[current.merge_count - 1]);
        let mut is_drawn = vec![false; tree.get_leaf_count()];
        self.chain.places[..current.merge_count]
            .iter()
            .for_each(|&merge_index| is_drawn[merge_index] = Some(merge_index) != newest);
        let get_axis_maximum = |merges: usize| {
            tree.get_axis_maximum(
                self.chain.places[..merges].iter().max().map_or(0, |last| last + 1),
            )
        };
        let middle =
            self.get_search(context.step).map_or(0.0, |search| tree.positions[search.from].x);
        let focus = point(
            middle,
            get_axis_maximum(self.get_state(context.step.saturating_sub(1)).merge_count),
        )
        .lerp(point(middle, get_axis_maximum(current.merge_count)), context.progress);
        let plot =
            tree.draw_axes_around(scene, &self.cloud.prepared.names, focus, context.localizer);
        plot.draw_branches(scene, &current.colouring, &|merge| is_drawn[merge]);
        let label_bounds = newest.and_then(|merge| {
            plot.highlight_merge(
                scene,
                merge,
                ColourToken::Accent.to_stroke(3.0),
                context.progress,
                context.localizer,
            )
        });
        plot.draw_class_names(
            scene,
            &tree.list_roots(&|merge| is_drawn[merge] || Some(merge) == newest),
            label_bounds.into_iter().collect(),
        );
        plot.draw_leaves(
            scene,
            &current.colouring,
            &current.links.iter().map(|link| current.nodes[link.0]).collect::<Vec<_>>(),
            context,
        );
    }
}

impl Walkthrough for NeighbourChain {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn stops_at(&self, step: usize) -> bool {
        !(self.is_coarse && matches!(self.phases[step], Phase::Search(_)))
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        Some(ScriptSpec::Chain(self.heights.linkage, self.heights.ward_scale))
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let (localizer, tree) = (
            context.localizer,
            self.dendrogram.create_panel(self.heights.get_scale_name(), context.localizer),
        );
        let middle = match self.phases[context.step] {
            Phase::Inversion(_) | Phase::Comparison => {
                Panel::new("textbook", localizer.get_text("panel-textbook"), String::new())
                    .with_width(tree.width)
            }
            _ => Panel::from_table(
                "chain",
                localizer.get_text("panel-chain"),
                self.create_chain_table(context),
            )
            .with_width(0.65),
        };
        vec![self.cloud.create_panel(String::new(), localizer).with_width(1.2), middle, tree]
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        match panel {
            CLOUD_PANEL => self.draw_cloud(context, scene),
            TREE_PANEL => self.draw_tree(context, scene),
            _ => {
                let tree = &self.textbook.1;
                let plot = tree.draw_axes(scene, &self.cloud.prepared.names, context.localizer);
                plot.draw_tree(scene, &tree.colour_cut(1), context);
                if let Phase::Inversion(merge) = self.phases[context.step] {
                    plot.highlight_merge(
                        scene,
                        merge,
                        ColourToken::Accent.to_stroke(3.0),
                        1.0,
                        context.localizer,
                    );
                }
            }
        }
    }

    fn get_guess_prompt(&self, step: usize) -> Option<GuessPrompt<'_>> {
        let (Phase::Search(index), state) = (*self.phases.get(step + 1)?, self.get_state(step))
        else {
            return None;
        };
        let slots = self.chronological_tree.slots_after(state.merge_count);
        let labels = slots.iter().map(|&slot| slot as u32).collect();
        let get_name = move |row: usize| {
            self.dendrogram.get_node_name(state.nodes[slots[row]], &self.cloud.prepared.names)
        };
        let question =
            message!("guess-neighbour", name = get_name(self.chain.searches[index].from));
        Some(GuessPrompt {
            question,
            input: guess_prompt::Input::Pick {
                cloud: &self.cloud,
                labels,
                max_count: 1,
                name: Box::new(get_name),
            },
            hidden_panel: "",
        })
    }

    fn check_guess(&self, step: usize, guess: &Guess) -> Option<GuessResult> {
        let (Search { from: a, to, cost: min_cost, .. }, state) =
            (self.get_search(step + 1)?, self.get_state(step));
        let (b, prepared) = (*guess.picks.first()?, &self.cloud.prepared);
        if a == b {
            return Some(GuessResult::new(false, message!("verdict-itself")));
        }
        let cost = pair_cost(
            prepared.get_space(),
            &self.chronological_tree,
            self.heights.linkage,
            state.merge_count,
            [a, b],
        );
        let names =
            [a, b].map(|slot| self.dendrogram.get_node_name(state.nodes[slot], &prepared.names));
        Some(self.heights.check_pair(names, Pair { a, b, cost }, Pair { a, b: to, cost: min_cost }))
    }

    fn handle_gesture(&self, gesture: &Gesture, _: &FrameContext) -> Option<Change> {
        self.dendrogram.handle_gesture(gesture, false)
    }
}
