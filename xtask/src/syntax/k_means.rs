//! Spherical k-means over sparse vectors.

/// The dimensions that are not zero, with their values. Of unit length.
pub type Sparse = Vec<(usize, f32)>;

const ROUNDS: usize = 10;

/// The group of each vector. They come commonest word first, and the common ones weigh more.
pub fn group(vectors: &[Sparse], groups: usize) -> Vec<usize> {
    let dimensions = vectors.iter().flatten().map(|entry| entry.0 + 1).max().unwrap_or(0);
    // The commonest words are the seeds.
    let mut members: Vec<usize> = (0..groups).collect();
    for _ in 0..ROUNDS {
        let centres = centres(vectors, &members, dimensions, groups);
        members = vectors.iter().map(|vector| nearest(vector, &centres, groups)).collect();
    }
    members
}

/// One row for each dimension, so that a sparse vector meets all the centres at once.
fn centres(vectors: &[Sparse], members: &[usize], dimensions: usize, groups: usize) -> Vec<f32> {
    let mut centres = vec![0.0; dimensions * groups];
    for (rank, (vector, group)) in vectors.iter().zip(members).enumerate() {
        let weight = 1.0 / (rank as f32 + 10.0);
        for (dimension, value) in vector {
            centres[dimension * groups + group] += weight * value;
        }
    }
    for group in 0..groups {
        let length = centres.iter().skip(group).step_by(groups).map(|x| x * x).sum::<f32>().sqrt();
        centres.iter_mut().skip(group).step_by(groups).for_each(|x| *x /= length.max(1e-9));
    }
    centres
}

fn nearest(vector: &Sparse, centres: &[f32], groups: usize) -> usize {
    let mut cosines = vec![0.0f32; groups];
    for (dimension, value) in vector {
        for (cosine, centre) in cosines.iter_mut().zip(&centres[dimension * groups..]) {
            *cosine += value * centre;
        }
    }
    (0..groups).max_by(|&a, &b| cosines[a].total_cmp(&cosines[b])).unwrap_or(0)
}
