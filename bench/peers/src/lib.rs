//! Each peer, called as its own documentation shows, from the raw values to its result.

use kmeans_uni::KMeansBuilder;
use kodama::Method;
use linfa_linalg::eigh::{EigSort, Eigh};
use ndarray::{Array2, Axis};
use wasm_bindgen::prelude::*;

/// The heights of kodama's tree, in single precision, which is its fastest.
#[wasm_bindgen]
pub fn linkage(values: &[f32], width: usize, method: &str) -> Vec<f32> {
    let n = values.len() / width;
    let mut distances = Vec::with_capacity(n * (n - 1) / 2);
    for (i, a) in values.chunks_exact(width).enumerate() {
        let distance =
            |b: &[f32]| a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt();
        distances.extend(values[(i + 1) * width..].chunks_exact(width).map(distance));
    }
    let tree = kodama::linkage(&mut distances, n, method.parse::<Method>().unwrap());
    tree.steps().iter().map(|step| step.dissimilarity).collect()
}

/// The within sum of squares, and then the centres. No pass at all gives its k-means++ start.
#[wasm_bindgen]
pub fn kmeans(
    values: &[f64],
    width: usize,
    k: usize,
    passes: usize,
    starts: usize,
    seed: u32,
) -> Vec<f64> {
    let builder = KMeansBuilder::new(k)
        .iterations(passes)
        .attempts(starts)
        .tolerance(1e-300)
        .seed(seed.into());
    let model = builder.cpu_simd().euclidean().build().fit(values, width).unwrap();
    [&[model.inertia()], model.centroids()].concat()
}

/// The eigenvalues of a normed PCA, and then the coordinates of the rows.
#[wasm_bindgen]
pub fn pca(values: Vec<f64>, width: usize) -> Vec<f64> {
    let mut x = Array2::from_shape_vec((values.len() / width, width), values).unwrap();
    x -= &x.mean_axis(Axis(0)).unwrap();
    x /= &x.std_axis(Axis(0), 0.0);
    let (eigenvalues, axes) = (x.t().dot(&x) / x.nrows() as f64).eigh().unwrap().sort_eig_desc();
    [eigenvalues.as_slice().unwrap(), x.dot(&axes).as_standard_layout().as_slice().unwrap()]
        .concat()
}
