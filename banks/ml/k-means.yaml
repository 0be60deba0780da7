topic: k-means
name: k-means
area: Unsupervised learning
aliases:
  - kmeans
  - k means
  - kmeans++
  - elbow
  - elbow method
  - inertia
  - wcss
questions:
  - id: k-means-at-convergence
    difficulty: easy
    tags: [k-means.local-optimum]
    prompt: >-
      Standard k-means (Lloyd's algorithm) has run until nothing changes, and no cluster is empty.
      What is guaranteed about the result?
    options:
      - wrong: Each centroid is one of the original data points
        note: That holds for k-medoids. A mean usually falls between the data points.
      - wrong: The inertia is the lowest possible for this k
        note: The run can stop at a poor solution, depending on where it started.
      - wrong: The clusters hold nearly equal numbers of points
        note: Nothing in k-means constrains the sizes of the clusters.
      - right: Each centroid is the mean of the points assigned to it
    explanation: >-
      At convergence each centroid is its cluster's mean, and each point belongs to its nearest
      centroid. Neither step can then improve the result, yet a different start may find a better
      one. That is why k-means is usually run several times.

  - id: k-means-lowest-inertia
    difficulty: easy
    tags: [k-means.elbow, k-means.inertia]
    prompt: >-
      Inertia is the sum of squared distances from points to their centroids. Why is picking the k
      with the lowest inertia a poor way to choose the number of clusters?
    options:
      - right: Its best value keeps falling as k grows
      - wrong: Its best value keeps rising as k grows
        note: An extra centroid can be placed without taking any point farther from its nearest one.
      - wrong: Its value needs the true class labels
        note: Inertia is computed from the points and centroids alone.
      - wrong: Its value is unaffected by the choice of k
        note: The total sum of squares is fixed, but the within-cluster part depends on k.
    explanation: >-
      Extra centroids keep lowering the best attainable inertia, which reaches 0 when every point
      has its own. The minimum therefore favours the largest k on offer. The elbow method looks
      instead for the k beyond which the gains become small.

  - id: k-means-one-iteration
    difficulty: medium
    tags: [k-means.lloyd-steps]
    prompt: >-
      You run k-means on the numbers 0, 2, 4, 8 and 15, with starting centroids 0 and 6. Where are
      the centroids after one assignment step and one update step?
    options:
      - wrong: 2 and 11.5
        note: >-
          The algorithm ends there, but it takes a second round for the point 4 to change cluster.
      - wrong: 1 and 8
        note: These are the medians of the two clusters. The update takes means.
      - right: 1 and 9
      - wrong: 0.67 and 8.25
        note: This averages in the old centroids as if they were extra data points.
    explanation: >-
      The clusters are {0, 2} and {4, 8, 15}, so the centroids move to their means, 1 and 9. The
      dividing point is 3, midway between the starting centroids. In the next round it moves to 5,
      and the point 4 changes sides.

  - id: k-means-third-seed
    difficulty: hard
    tags: [k-means.plus-plus]
    prompt: >-
      Standard k-means++ seeding, with one random draw per centre, runs on the numbers 0, 1, 4, 7
      and 10. Its first two centres are 0 and 10. What is the probability that the third centre is
      4, to two decimals?
    options:
      - wrong: "0.50"
        note: This weights the points by distance, 4/8. The weights are squared distances.
      - wrong: "0.33"
        note: >-
          This draws uniformly from the remaining points. Just the first centre is drawn uniformly.
      - wrong: "1.00"
        note: This takes the farthest point for certain. In k-means++ it is merely the likeliest.
      - right: "0.62"
    explanation: >-
      Each point is weighted by its squared distance to the nearest chosen centre, so 4 is drawn
      with probability 16/26 ≈ 0.62. The points 1, 4 and 7 are at distances 1, 4 and 3 from their
      nearest centres, which gives weights 1, 16 and 9.
