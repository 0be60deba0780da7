topic: k-means
name: k-means
area: Unsupervised learning
aliases:
  - kmeans
  - k means
  - kmeans++
  - k-medoids
  - k-modes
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
    difficulty: medium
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
          This draws uniformly from the remaining points. Only the first centre is drawn uniformly.
      - wrong: "1.00"
        note: This takes the farthest point for certain. In k-means++ it is merely the likeliest.
      - right: "0.62"
    explanation: >-
      Each point is weighted by its squared distance to the nearest chosen centre, so 4 is drawn
      with probability 16/26 ≈ 0.62. The points 1, 4 and 7 are at distances 1, 4 and 3 from their
      nearest centres, which gives weights 1, 16 and 9.

  - id: k-means-input-and-output
    kind: card
    difficulty: easy
    tags: [k-means.purpose]
    prompt: What does k-means take as input, and what does it return?
    answer: >-
      It takes unlabelled numeric points and a number k. It returns k centroids and puts each point
      in exactly one cluster, that of its nearest centroid.
    explanation: >-
      It needs no labels, and the centroids can also assign new points, each to the nearest one.

  - id: k-means-colour-palette
    difficulty: medium
    tags: [k-means.purpose]
    prompt: >-
      To compress a photo of 10,000 pixels, you run k-means with k = 16 on their (R, G, B) values.
      What must be stored to draw the compressed photo?
    options:
      - wrong: '16 directions, and one projection per pixel'
        note: Directions and projections come from PCA. Centroids are points in colour space.
      - wrong: 16 directions, and the size of each cluster
        note: >-
          Centroids are colours, not directions, and cluster sizes do not say where each colour
          goes.
      - right: '16 colours, and one cluster index per pixel'
      - wrong: '16 colours, and the size of each cluster'
        note: The sizes do not say which pixel gets which colour.
    explanation: >-
      The 16 centroids form a palette, and each pixel keeps only the index of its nearest one. An
      index takes 4 bits in place of the usual 24 for a colour. This use of k-means is called vector
      quantisation.

  - id: k-means-next-centroid
    kind: number
    difficulty: medium
    tags: [k-means.lloyd-steps]
    variables:
      x1: 0..2
      x2: 3..5
      x3: 7..11
      x4: 13..16
      x5: 19..25
      c: 1..5
      d: 12..17
    let:
      mid: (c + d) / 2
      count: 3 if x3 > mid else 2
      total: x4 + x5 + (x3 if x3 > mid else 0)
      m: total / count
    where:
      - x3 != mid
      - m != d
    prompt: >-
      Lloyd's k-means algorithm starts from centroids <<c>> and <<d>> on the data <<x1>>, <<x2>>,
      <<x3>>, <<x4>>, <<x5>>. After the points are assigned and the centroids recomputed once, where
      is the centroid that began at <<d>>? Give two decimals.
    answer: '<<m:2>>'
    tolerance: 0.011
    explanation: >-
      It moves to the mean of the points nearest to it, <<total>>/<<count>> ≈ <<m:2>>. The boundary
      lies midway between the starting centroids, at <<mid>>, and <<count>> points lie above it. The
      old centroid is not counted in the mean.

  - id: k-means-wcss-two-clusters
    difficulty: medium
    tags: [k-means.inertia]
    variables:
      a: 0..4
      g: 1..4
      b: 20..30
      h: 1..2
    let:
      j: 2*g^2 + 14*h^2
    prompt: >-
      Points on a line are split into the clusters {<<a>>, <<a + 2*g>>} and {<<b>>, <<b + h>>, <<b +
      5*h>>}. What is the k-means inertia, or within-cluster sum of squares (WCSS)?
    options:
      - wrong: '<<j / 5>>'
        note: This averages over the five points. Inertia is a sum.
      - wrong: '<<2*g^2 + 17*h^2>>'
        note: This measures the second cluster from its middle point. The centroid is the mean.
      - wrong: '<<2*g + 6*h>>'
        note: This adds the distances without squaring them.
      - right: '<<j>>'
    explanation: >-
      Inertia adds up the squared distances to the cluster means, here <<2*g^2>> + <<14*h^2>> =
      <<j>>. The means are <<a + g>> and <<b + 2*h>>. The distances are <<g>> and <<g>> in the first
      cluster, and <<2*h>>, <<h>> and <<3*h>> in the second.

  - id: k-means-stuck-rectangle
    difficulty: medium
    tags: [k-means.local-optimum, k-means.lloyd-steps]
    prompt: >-
      Lloyd's k-means runs on the four points (0, 0), (0, 2), (6, 0) and (6, 2), from the centroids
      (3, 0) and (3, 2). What is the sum of squared distances to the centroids when it stops?
    options:
      - wrong: '40'
        note: That is the sum about the overall mean (3, 1). The two centroids do not merge.
      - wrong: '72'
        note: This is the total of the squared distances within each pair, not to the centroids.
      - wrong: '144'
        note: This squares the sum of the four distances. Each distance is squared first.
      - right: '36'
    explanation: >-
      The start is already a fixed point, with each point 3 from its centroid, so the sum is 4 × 9 =
      36. The bottom pair has mean (3, 0) and the top pair (3, 2), so nothing moves. Splitting left
      from right would give 4, but the algorithm never finds that from here.

  - id: k-means-elbow-from-inertias
    kind: number
    difficulty: easy
    tags: [k-means.elbow]
    variables:
      k: 2..4
      base: 60..100 step 5
      drop: 200..300 step 10
      tail: 3..6
    let:
      j6: base
      j5: j6 + tail
      j4: j5 + tail + 2
      j3: j4 + (drop if k > 3 else tail + 5)
      j2: j3 + (drop + 30 if k > 2 else tail + 9)
      j1: j2 + drop + 70
    prompt: >-
      For k = 1 to 6, the best k-means inertias are <<j1>>, <<j2>>, <<j3>>, <<j4>>, <<j5>> and
      <<j6>>. Which k does the elbow method suggest?
    answer: '<<k>>'
    explanation: >-
      The elbow is at k = <<k>>, the last k that brings a large drop in inertia. The successive
      drops are <<j1 - j2>>, <<j2 - j3>>, <<j3 - j4>>, <<j4 - j5>> and <<j5 - j6>>. Beyond the
      elbow, extra centroids merely subdivide groups that are already tight.

  - id: k-means-seeding-name
    kind: text
    difficulty: easy
    tags: [k-means.plus-plus]
    prompt: >-
      Which k-means initialisation draws each new centre from the data with probability proportional
      to its squared distance from the nearest centre chosen so far?
    answer:
      - k-means++
      - kmeans++
      - k-means ++
      - k-means plus plus
      - kmeans plus plus
      - k-means++ seeding
      - k-means++ initialisation
      - kmeans++ initialisation
      - k-means++ algorithm
      - k-means++ method
      - k-means++ init
      - D² sampling
      - kmeanspp
      - k++
    explanation: >-
      This is k-means++ seeding, which tends to spread the starting centres across the data. The
      first centre is drawn uniformly. The usual assign-and-update rounds then follow unchanged.

  - id: k-means-forced-on-segment
    difficulty: medium
    tags: [k-means.convex-cells]
    variables:
      x: -4..3
      y: -4..3
      u: 1..3
      v: [-2, -1, 1, 2]
    prompt: >-
      Euclidean k-means has converged with k = 3, with no ties in distance. The data points (<<x>>,
      <<y>>) and (<<x + 3*u>>, <<y + 3*v>>) are in the same cluster. Which of these other data
      points must be in that cluster too?
    options:
      - wrong: '(<<x>>, <<y + 3*v>>)'
        note: Sharing one coordinate with each member forces nothing. It is off the segment.
      - wrong: '(<<x + 4*u>>, <<y + 4*v>>)'
        note: >-
          It is on the same line but beyond the end of the segment, so a boundary can fall in
          between.
      - wrong: '(<<x + u>>, <<y + 2*v>>)'
        note: >-
          It is inside the rectangle that the two points span, but off the segment that joins them.
      - right: '(<<x + u>>, <<y + v>>)'
    explanation: >-
      Nearest-centroid regions are convex, so any point on the segment between two members is a
      member. The point (<<x + u>>, <<y + v>>) lies one third of the way along it. Any point off the
      segment can be cut away by a straight boundary with another cluster.

  - id: k-means-forced-in-triangle
    kind: multi
    difficulty: hard
    tags: [k-means.convex-cells]
    prompt: >-
      After Euclidean k-means converges on a large data set, with no point equally near two
      centroids, (0, 0), (6, 0) and (0, 6) share a cluster. Which of these points, if present in the
      data, are certain to belong to it?
    options:
      - right: '(1, 2)'
      - wrong: '(7, 0)'
        note: It is in line with two members but not between them.
      - wrong: '(−1, 1)'
        note: >-
          It is near (0, 0) but outside the triangle. A boundary along x = −0.5 would cut it off.
      - right: '(4, 2)'
      - wrong: '(4, 3)'
        note: >-
          Here x + y = 7, just outside the triangle. A boundary along x + y = 6.5 would cut it off.
    explanation: >-
      A k-means region is convex, so it contains the whole triangle spanned by three of its members.
      Here that is x ≥ 0, y ≥ 0 and x + y ≤ 6, edges included. A straight boundary can separate any
      outside point from the triangle, however near it is.

  - id: k-means-impossible-partition
    difficulty: hard
    tags: [k-means.convex-cells]
    prompt: >-
      The points A(0, 0), B(4, 0), C(4, 4), D(0, 4) and E(1, 1) are split by Euclidean distance to
      the nearer of two centres, with no ties. The centres may be anywhere. Which split is
      impossible?
    options:
      - right: '{A, B, C} and {D, E}'
      - wrong: '{A, B} and {C, D, E}'
        note: The line y = 0.5 makes this split, although E is near A.
      - wrong: '{A, B, E} and {C, D}'
        note: The line y = 2 makes this split.
      - wrong: '{A, E} and {B, C, D}'
        note: The line x + y = 3 makes this split.
    explanation: >-
      Two centres divide the plane with a straight line, so each side is convex. E lies on the
      segment from A to C, so it must join them whenever they are together. Each of the other splits
      is made by a line, and two centres mirrored in that line produce it.

  - id: k-means-hard-data
    kind: multi
    difficulty: medium
    tags: [k-means.limitations]
    prompt: >-
      Even with the right k and many restarts, Euclidean k-means on the raw coordinates tends to
      miss the natural groups in which of these data sets?
    options:
      - wrong: Three distant round blobs of equal spread
        note: This is the case that k-means handles best.
      - wrong: Two distant round blobs with negative coordinates
        note: Shifting the data changes no distance, so signs do not matter.
      - right: Two interlocking crescents
      - right: Two long, thin, parallel bands close together
      - right: A wide, populous blob beside a small, tight one
    explanation: >-
      k-means suits compact, roundish groups of similar spread. Its boundaries are straight and lie
      midway between centroids, so it cannot follow curves, and it often lowers its objective by
      cutting up a long or wide group.

  - id: k-means-one-wild-value
    difficulty: medium
    tags: [k-means.limitations]
    prompt: >-
      The data are 1, 2, 3, 11, 12, 13 and one faulty reading, 200. What does k-means with k = 2
      return, if it reaches its global optimum?
    options:
      - wrong: '{1, 2, 3} and {11, 12, 13}, with 200 as noise'
        note: There is no noise label in k-means. Every point joins a cluster.
      - wrong: '{1, 2, 3} and {11, 12, 13, 200}'
        note: The second centroid would be 59, and the reading 200 alone would cost 141².
      - right: '{1, 2, 3, 11, 12, 13} and {200}'
      - wrong: '{1, 2, 3, 11} and {12, 13, 200}'
        note: Nothing in k-means rewards balanced sizes. This costs over 23,000.
    explanation: >-
      Squared distances make the outlier so costly that it takes a centroid for itself. The two real
      groups are then merged, at a cost of 154. Keeping them apart and attaching 200 to the upper
      one costs over 26,000.

  - id: k-means-find-the-medoid
    kind: number
    difficulty: medium
    tags: [k-means.k-medoids]
    variables:
      a: 0..2
      b: 3..5
      c: 6..8
      d: 9..12
      f: 30..50 step 5
    let:
      cost: d + f - a - b
    prompt: >-
      In k-medoids with absolute difference as the dissimilarity, one cluster is {<<a>>, <<b>>,
      <<c>>, <<d>>, <<f>>}. With the best medoid, what is the total dissimilarity of the members to
      it? Give a whole number.
    answer: '<<cost>>'
    explanation: >-
      The best medoid is the middle point, <<c>>, with total <<c - a>> + <<c - b>> + 0 + <<d - c>> +
      <<f - c>> = <<cost>>. A medoid must be a member of the cluster, and on a line the median
      minimises the sum of absolute differences. The mean, <<mean(a, b, c, d, f)>>, is dragged
      towards the far point.

  - id: k-means-edit-distance-table
    difficulty: medium
    tags: [k-means.k-medoids]
    prompt: >-
      You have only a table of edit distances between DNA strings, with no feature vectors. Why can
      k-medoids cluster them when standard k-means cannot?
    options:
      - right: Its centres are actual items, so nothing has to be averaged
      - wrong: It first turns the table into Euclidean coordinates
        note: That is multidimensional scaling. The dissimilarities are used directly in k-medoids.
      - wrong: It works out the number of clusters from the table
        note: Like k-means, it is given k.
      - wrong: Its centres hold the commonest letter at each position
        note: >-
          That describes k-modes, which needs aligned attributes rather than a table of distances.
    explanation: >-
      A medoid is one of the items, so every distance that k-medoids needs is already in the table.
      It picks the member with the least total dissimilarity to the rest of its cluster. Standard
      k-means must average the members, and strings have no mean.

  - id: k-means-categorical-variant
    kind: text
    difficulty: easy
    tags: [k-means.k-modes]
    prompt: >-
      Which relative of k-means is designed for purely categorical data, giving each centre the most
      frequent value of every attribute?
    answer:
      - k-modes
      - kmodes
      - k-modes clustering
      - k-modes algorithm
      - k-modes method
      - k-mode
      - k-mode clustering
    explanation: >-
      The k-modes algorithm replaces means with modes, and squared distance with a count of
      mismatched attributes. Categories such as colours have no meaningful average, but they do have
      a most frequent value.

  - id: k-means-mismatch-cost
    difficulty: medium
    tags: [k-means.k-modes]
    prompt: >-
      A k-modes cluster holds five records: (red, S, wool), (red, M, silk), (blue, M, wool), (green,
      M, linen) and (red, L, wool). What is the total number of attribute mismatches between the
      records and the centre of the cluster?
    options:
      - wrong: '8'
        note: This uses the best actual record as the centre, as k-medoids would.
      - wrong: '9'
        note: This counts the matches. The cost counts the mismatches.
      - right: '6'
      - wrong: '5'
        note: >-
          This counts the records that differ from the centre, not the attributes on which they
          differ.
    explanation: >-
      The centre is (red, M, wool), and two records differ from it on each attribute, which makes 6
      mismatches. Each attribute takes its own most frequent value, so the centre need not be one of
      the records.

  - id: k-means-round-guarantees
    kind: multi
    difficulty: medium
    tags: [k-means.lloyd-steps, k-means.local-optimum]
    prompt: >-
      Lloyd's k-means runs on a finite data set, with no ties and no empty clusters. Which
      statements hold for every such run?
    options:
      - wrong: The final partition is the same from any start
        note: Different starts can end at different fixed points.
      - right: Recomputing the centroids never raises the inertia
      - right: Reassigning the points never raises the inertia
      - right: The assignments stop changing after finitely many rounds
      - wrong: No point's distance to its own centroid ever grows
        note: A centroid that moves towards most of its points can move away from others.
    explanation: >-
      Neither step can raise the inertia, and any change of assignment strictly lowers it. So no
      partition recurs, and as there are finitely many, the run must end. The guarantee is about the
      total: single points can lose out, and the end point depends on the start.

  - id: k-means-why-the-mean
    kind: card
    difficulty: medium
    tags: [k-means.inertia]
    prompt: >-
      Why does k-means move each centre to the mean of its cluster, and what would the best centre
      be under Manhattan distance?
    answer: >-
      The mean is the point that minimises the sum of squared Euclidean distances to the members.
      The sum of Manhattan distances is minimised by the coordinate-wise median, which gives
      k-medians.
    explanation: >-
      The update rule follows from the objective: setting the derivative of Σ‖x − c‖² to zero gives
      c as the mean.

  - id: k-means-move-after-convergence
    difficulty: medium
    tags: [k-means.local-optimum]
    prompt: >-
      Lloyd's algorithm has stopped on one-dimensional data with clusters $A = \{0, 8\}$ and $B =
      \{12, 13, 14\}$, as every point is strictly nearest to its own centroid. The objective is $J =
      \sum_k \sum_{x \in C_k} (x - \mu_k)^2$, where $\mu_k$ is the mean of cluster $C_k$. You
      nevertheless move the point 8 from $A$ to $B$, and then recompute both centroids. What is the
      resulting change $J_{\text{new}} - J_{\text{old}}$?
    options:
      - wrong: '2.75'
        note: That lets B's centroid move but not A's.
      - right: '−13.25'
      - wrong: '−7'
        note: That lets A's centroid move but not B's.
      - wrong: '9'
        note: That holds both centroids still.
    explanation: >-
      Removing a point at distance d from a cluster of n saves d²n/(n − 1), and adding one costs
      d²n/(n + 1). Here that saves 2 × 16 and costs ¾ × 25. So one move can improve on a fixed point
      of Lloyd's algorithm.

  - id: k-means-split-a-gaussian
    difficulty: hard
    tags: [k-means.inertia]
    prompt: >-
      Data in $\mathbb{R}^2$ comes from one Gaussian with mean 0 and covariance $\Sigma =
      \operatorname{diag}(4, 1)$, so it has no real clusters. With unlimited data, k-means reaches
      the global minimum of $W_k = \mathbb{E}[\min_{j \le k} \|x - \mu_j\|^2]$. For $k = 2$, the
      boundary between the cells is the line $x_1 = 0$. What share of the one-cluster inertia does
      the second centroid remove, that is, what is $1 - W_2/W_1$, to two decimals?
    options:
      - wrong: '0.80'
        note: That removes all the variance along the first axis.
      - right: '0.51'
      - wrong: '0.60'
        note: That treats the first coordinate as uniform, where a cut removes three quarters.
      - wrong: '0.64'
        note: That is the share along the first axis, but the second axis counts too.
    explanation: >-
      The centroids are the means of the halves, at x₁ = ±2√(2/π). The inertia removed is their
      squared distance from the overall mean, 8/π. The total is 4 + 1, so the share is 8/(5π) ≈
      0.51.

  - id: k-means-seeding-goes-wrong
    difficulty: hard
    tags: [k-means.plus-plus]
    prompt: >-
      Four points lie at the corners $(0, 0)$, $(0, 1)$, $(2, 0)$ and $(2, 1)$ of a rectangle.
      Standard k-means++ picks the first centre uniformly, and the second in one draw with
      probability proportional to $D(x)^2$, the squared distance to the first. Lloyd's algorithm
      then runs to convergence with $k = 2$. The whole procedure is run twice, independently, and
      the result with the lower inertia is kept. What is the probability that it is not the global
      optimum?
    options:
      - wrong: '0.11'
        note: That is for uniform seeding with two distinct points.
      - right: '0.01'
      - wrong: '0.04'
        note: That weights by distance rather than squared distance.
      - wrong: '0.16'
        note: >-
          That takes two seeds on one long side as the bad start, but they give the best split.
    explanation: >-
      Seeds on one short side split the rectangle into top and bottom, a fixed point with inertia 4
      rather than 1. Any other pair finds the optimum. The squared distances are 1, 4 and 5, so one
      run fails with chance 0.1 and both with 0.01.

  - id: k-means-medoid-against-mean
    kind: multi
    difficulty: hard
    tags: [k-means.k-medoids]
    prompt: >-
      A cluster holds points $x_1, \ldots, x_n \in \mathbb{R}^d$, not all equal, with mean $\mu$.
      For a centre $c$, let $J(c) = \sum_i \|x_i - c\|^2$. The medoid $m$ is a data point that
      minimises this same squared Euclidean cost among the data points. Let $z$ be a data point
      drawn uniformly at random, as a seeding step would draw it. Which of these statements hold for
      every such cluster, in every dimension?
    options:
      - right: J(m) ≤ 2J(μ)
      - right: The expected value of J(z) is exactly 2J(μ)
      - wrong: J(m) < 2J(μ) whenever n ≥ 3
        note: The corners of an equilateral triangle give equality.
      - right: No data point is nearer to μ than m is
      - wrong: In one dimension, m is a median of the points
        note: For 0, 1, 2, 3, 100 it is 3, the point nearest the mean.
    explanation: >-
      For any centre, J(c) = J(μ) + n‖c − μ‖². So the medoid is the point nearest the mean, and
      averaging over the data points gives 2J(μ). The best point is no worse than that average.

  - id: k-means-inertia-of-a-fit
    kind: number
    difficulty: medium
    tags: [k-means.inertia]
    prompt: |-
      What inertia does the best of these ten runs have?

      ```python
      X = [[0], [2], [10], [14]]
      m = KMeans(2, n_init=10).fit(X)
      print(round(m.inertia_))
      ```
    answer: 10
    explanation: >-
      The centroids are 1 and 12, and the squared distances to them sum to 1 + 1 + 4 + 4 = 10.
      Inertia is a sum and not a mean, so it grows with the number of points.

  - id: k-means-read-the-elbow
    kind: number
    difficulty: easy
    tags: [k-means.elbow]
    prompt: >-
      How many clusters does the elbow method suggest for this data?

      ![Inertia against the number of clusters, from 1 to 8](figures/elbow.png)
    answer: 4
    explanation: >-
      Inertia falls steeply up to k = 4 and only slowly after it. Further centroids merely split
      groups that are already compact. The lowest inertia is no guide, since the best achievable
      value keeps falling as k grows.
