use grappe_app::job::run_bytes;
use grappe_app::lab::Action;

use crate::harness::{LabHarness, assert_contains_all, read_case};

#[test]
fn a_bad_file_names_its_cause_and_leaves_the_work_in_place() {
    let mut harness = LabHarness::from_link("method=tree&data=diets&step=7");
    let before = harness.capture_screen();
    harness.open_table("name,a\n\"open,1\nb,2\n");
    assert_contains_all(&harness.get_text("alert"), &["quotation mark", "line 2"]);
    assert!(harness.capture_screen() == before);
}

#[test]
fn more_classes_than_distinct_points_is_refused_with_an_offer() {
    let mut harness = LabHarness::from_link("k=4&step=3");
    let before = harness.capture_screen();
    harness.open_table(&read_case("k_above_distinct"));
    assert_contains_all(&harness.get_text("alert"), &["k = 4", "7 rows", "3 distinct points"]);
    assert!(harness.capture_screen() == before);
    harness.apply_first_suggestion();
    harness.perform_action(Action::Last, "");
    assert_contains_all(&harness.get_text("inertia"), &["within 0 "]);
}

#[test]
fn what_was_set_aside_is_named() {
    let notes = |name| LabHarness::with_table(&read_case(name), "").get_text("notes");
    assert_contains_all(&notes("constant_column"), &["rate"]);
    assert_contains_all(&notes("missing_values"), &["B (french)", "D (maths)", "G (sport)"]);
    assert_contains_all(
        &notes("id_and_year"),
        &["id looks like an identifier", "year looks like a year"],
    );
}

#[test]
fn a_reply_to_settings_that_have_changed_is_dropped() {
    let mut harness = LabHarness::from_link("method=tree&data=blobs&points=20");
    harness.lab.handle_action(Action::Pick, "points", "900");
    let (job_id, job) = (harness.lab.get_job_id().unwrap(), harness.lab.serialise_job().unwrap());
    harness.lab.handle_action(Action::Pick, "points", "800");
    harness.lab.finish_job(job_id, &run_bytes(&job, &mut |_| {}));
    assert_eq!(harness.lab.get_step_count(), 3 * 19);
    harness.run_jobs();
    assert_eq!(harness.lab.get_step_count(), 3 * 799);
}

#[test]
fn cancel_and_a_crashed_worker_both_go_back_to_what_was_shown() {
    let mut harness = LabHarness::from_link("method=tree&data=blobs&points=20&step=5");
    let link = harness.lab.get_link();
    harness.lab.handle_action(Action::Pick, "points", "900");
    harness.lab.handle_action(Action::Cancel, "", "");
    assert_eq!((harness.lab.get_job_id(), harness.lab.get_link()), (None, link.clone()));
    harness.lab.handle_action(Action::Pick, "points", "900");
    harness.lab.finish_job(harness.lab.get_job_id().unwrap(), &[]);
    assert_contains_all(&harness.get_text("alert"), &["stopped before its end"]);
    assert_eq!(harness.lab.get_link(), link);
}

#[test]
fn a_course_table_opens_with_the_settings_of_its_notes() {
    let link = |data: &str| {
        LabHarness::from_link(&format!("method=tree&data={data}")).lab.get_link().unwrap()
    };
    assert_contains_all(&link("diets"), &["scale=standard-sample", "k=3", "linkage=ward"]);
    assert_contains_all(&link("milk-alcohol"), &["scale=none", "linkage=average"]);
}

#[test]
fn another_language_keeps_the_step_and_the_columns() {
    let mut harness = LabHarness::from_link("method=tree&data=diets&columns=Animal|Sucres&step=5");
    let bar = harness.get_text("inertia");
    harness.perform_action(Action::Change, "lang=fr");
    assert_eq!((harness.lab.get_step(), harness.get_text("inertia")), (5, bar));
    assert_contains_all(&format!("{:?}", harness.draw_panel("points")), &["Animaux", "Sucres"]);
}

#[test]
fn a_film_plays_to_the_end_and_stops() {
    let mut harness = LabHarness::from_link("speed=8");
    harness.perform_action(Action::Play, "");
    (0..400).for_each(|_| _ = harness.lab.advance_time(0.016, false));
    assert_eq!(
        (harness.lab.get_step(), harness.lab.is_animated()),
        (harness.lab.get_step_count(), false)
    );
}
