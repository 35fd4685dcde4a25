use grappe_app::lab::Action;
use grappe_scene::{Point, Shape, point};

use crate::harness::{LabHarness, assert_contains_all};

const TABLE: &str = "name,x,y\nA,0,0\nB,1,0\nC,9,7\nD,10,8\n";

/// Where the individuals are, before they have classes.
fn places(harness: &mut LabHarness) -> Vec<Point> {
    let marks = harness.draw_panel("points").into_iter().find_map(|shape| match shape {
        Shape::Marks { points, .. } => Some(points),
        _ => None,
    });
    marks.unwrap()
}

#[test]
fn a_dragged_point_follows_the_pointer_and_the_others_hold_still_until_it_is_dropped() {
    let mut harness = LabHarness::with_table(TABLE, "");
    let (before, picture) = (places(&mut harness), harness.capture_screen());
    let to = point(200.0, 100.0);
    harness.lab.handle_pointer_down("points", before[0], 0.0);
    harness.lab.handle_pointer_move("points", to, &harness.localizer);
    let during = places(&mut harness);
    assert!(during[0].distance(to) < 1.0);
    assert_eq!(during[1..], before[1..]);
    harness.lab.handle_pointer_up(&harness.localizer);
    // Two standardised variables have an inertia of 2.
    assert_contains_all(&harness.get_text("inertia"), &["total 2 ="]);
    harness.perform_action(Action::Undo, "");
    assert!(harness.capture_screen() == picture);
}

#[test]
fn points_are_added_painted_and_removed_and_each_gesture_is_undone_whole() {
    let mut harness = LabHarness::with_table(TABLE, "scale=none");
    harness.drag_pointer("points", &[point(200.0, 60.0)]);
    assert_eq!(places(&mut harness).len(), 5);
    harness.perform_action(Action::Tool, "erase");
    let all = places(&mut harness);
    harness.drag_pointer("points", &all[2..4]);
    assert_eq!(places(&mut harness).len(), 3);
    harness.perform_action(Action::Tool, "paint");
    harness
        .drag_pointer("points", &[point(100.0, 150.0), point(170.0, 150.0), point(245.0, 150.0)]);
    assert_eq!(places(&mut harness).len(), 3 + 11);
    for count in [3, 5, 4] {
        harness.perform_action(Action::Undo, "");
        assert_eq!(places(&mut harness).len(), count);
    }
}

#[test]
fn centres_are_placed_by_hand_one_click_each() {
    let mut harness = LabHarness::with_table(TABLE, "method=kmeans&scale=none&k=2&start=hand");
    let all = places(&mut harness);
    harness.drag_pointer("points", &all[..1]);
    assert_contains_all(&harness.get_text("explanation"), &["centre 2 of 2"]);
    harness.drag_pointer("points", &all[3..]);
    assert_contains_all(&harness.get_text("explanation"), &["by hand", "( 0 , 0 )", "( 10 , 8 )"]);
}

#[test]
fn edits_to_a_built_in_table_travel_in_its_link() {
    let mut harness = LabHarness::from_link("data=ruspini&step=3");
    harness.drag_pointer("points", &[point(60.0, 30.0)]);
    let link = harness.lab.get_link().unwrap();
    assert_contains_all(&link, &["edits=a:"]);
    assert!(LabHarness::from_link(&link).capture_screen() == harness.capture_screen());
}

#[test]
fn dragging_the_cut_changes_the_number_of_classes() {
    let mut harness = LabHarness::from_link("method=tree&data=USArrests&step=last");
    harness.drag_pointer("tree", &[point(200.0, 200.0), point(200.0, 100.0)]);
    assert_contains_all(&harness.get_text("explanation"), &["2 classes", "19 and 31"]);
}
