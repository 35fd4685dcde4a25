use grappe_core::random::Random;
use grappe_core::shapes::Shape;
use strum::VariantNames;

#[test]
fn generator_gives_the_published_pcg32_sequence() {
    let mut random = Random::new(42);
    for expected in [0xa15c_02b7_u32, 0x7b47_f409, 0xba1d_3330] {
        assert_eq!((random.uniform() * 2_f64.powi(32)) as u32, expected);
    }
}

#[test]
fn normal_draws_have_mean_0_and_variance_1() {
    let mut random = Random::new(1);
    let draws: Vec<f64> = (0..40_000).map(|_| random.normal()).collect();
    let moment = |power| draws.iter().map(|x| x.powi(power)).sum::<f64>() / draws.len() as f64;
    assert!(moment(1).abs() < 0.02 && (moment(2) - 1.0).abs() < 0.03);
}

#[test]
fn a_shape_is_determined_by_its_seed() {
    for name in Shape::VARIANTS {
        let generate = |seed| name.parse::<Shape>().unwrap().generate(50, seed).unwrap();
        assert_eq!(generate(1).count(), 50);
        assert_eq!(generate(1), generate(1));
        assert_ne!(generate(1), generate(2));
    }
}
