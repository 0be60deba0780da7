topic: dbscan
name: DBSCAN
area: Unsupervised learning
aliases:
  - density clustering
  - density-based clustering
questions:
  - id: dbscan-what-is-a-cluster
    difficulty: easy
    tags: [dbscan.idea]
    prompt: What counts as one cluster in DBSCAN?
    options:
      - wrong: A set of points that all lie within ε of one another
        note: Only the links in a chain must be within ε. The ends can be far apart.
      - wrong: All the points nearest to one learned centre
        note: That is a k-means cluster. DBSCAN has no centres.
      - wrong: The points best explained by one Gaussian
        note: That is a mixture component. DBSCAN fits no distribution.
      - right: A connected region in which the points are densely packed
    explanation: >-
      DBSCAN is density-based: a cluster is a connected crowded region, bounded by sparser space. It
      grows outwards from any point with enough neighbours, so it can take any shape.

  - id: dbscan-three-point-types
    kind: card
    difficulty: easy
    tags: [dbscan.point-types]
    prompt: Define the three types of point in DBSCAN, given the radius ε and the count MinPts.
    answer: >-
      A core point has at least MinPts points within ε, usually counting itself. A border point is
      not core but lies within ε of a core point. Any other point is noise.
    explanation: Clusters grow through core points, stop at border points and leave noise out.

  - id: dbscan-count-core-points
    kind: number
    difficulty: medium
    tags: [dbscan.point-types]
    variables:
      eps: 2..3
      a: 0..1
      b: 2..3
      c: 4..6
      d: 7..8
      f: 13..14
      g: 15..16
      h: 17..19
    let:
      na: 1 + (b - a <= eps) + (c - a <= eps)
      nb: 1 + (b - a <= eps) + (c - b <= eps)
      nc: 1 + (c - a <= eps) + (c - b <= eps) + (d - c <= eps)
      nd: 1 + (d - c <= eps)
      nf: 1 + (g - f <= eps) + (h - f <= eps)
      ng: 1 + (g - f <= eps) + (h - g <= eps)
      nh: 1 + (h - f <= eps) + (h - g <= eps)
      core: (na >= 3) + (nb >= 3) + (nc >= 3) + (nf >= 3) + (ng >= 3) + (nh >= 3)
    where:
      - core >= 1
    prompt: >-
      DBSCAN runs on the numbers <<a>>, <<b>>, <<c>>, <<d>>, <<f>>, <<g>> and <<h>> with ε = <<eps>>
      and MinPts = 3. A neighbourhood includes the point itself and points at distance exactly ε.
      How many core points are there?
    answer: '<<core>>'
    explanation: >-
      A core point needs two other points within <<eps>> of it, and the number that qualify is
      <<core>>. From left to right, the neighbourhoods hold <<na>>, <<nb>>, <<nc>>, <<nd>>, <<nf>>,
      <<ng>> and <<nh>> points, counting the point itself.

  - id: dbscan-near-a-border-point
    difficulty: medium
    tags: [dbscan.point-types]
    prompt: >-
      In DBSCAN with MinPts = 5, point P has only one other point, Q, within ε. Q is a border point
      of a cluster. What is P?
    options:
      - wrong: A core point of Q's cluster
        note: Its neighbourhood holds two points, well short of five.
      - right: A noise point
      - wrong: A cluster of its own
        note: Every cluster must contain a core point.
      - wrong: A border point of Q's cluster
        note: A border point needs a core point within ε, and Q is not core.
    explanation: >-
      P is noise, because it is not core and has no core point within ε. Membership spreads from
      core points alone, so a cluster stops growing at its border points.

  - id: dbscan-over-k-means
    kind: multi
    difficulty: easy
    tags: [dbscan.vs-k-means]
    prompt: What can DBSCAN do that standard k-means cannot?
    options:
      - wrong: Give each point a probability for each cluster
        note: Its assignments are hard. Mixture models give probabilities.
      - right: Arrive at the number of clusters by itself
      - right: Recover a ring that surrounds another cluster
      - right: Leave isolated points out of every cluster
      - wrong: Give the same result however each feature is scaled
        note: Neighbourhoods are defined by distance, so rescaling one feature changes them.
    explanation: >-
      DBSCAN follows density, so it finds its own number of clusters, of any shape, and sets sparse
      points aside. It still relies on a distance and two settings, so scaling and tuning matter.

  - id: dbscan-mixed-densities
    difficulty: medium
    tags: [dbscan.vs-k-means, dbscan.parameters]
    prompt: >-
      A data set has two tight clusters, 1 unit apart, and one diffuse cluster whose points are
      about 3 units from their neighbours. Why does DBSCAN struggle to recover all three?
    options:
      - right: No single radius ε suits all three clusters
      - wrong: Its random start traps it in a local optimum
        note: It optimises no objective, and its core points do not depend on where it starts.
      - wrong: The diffuse cluster drags the centroids away
        note: DBSCAN has no centroids.
      - wrong: It favours clusters with equal numbers of points
        note: DBSCAN places no constraint on the sizes of clusters.
    explanation: >-
      One global ε cannot suit clusters of very different densities. Below 1, it turns the diffuse
      cluster into noise; at 3 or more, it fuses the tight pair. OPTICS and HDBSCAN address this by
      considering many radii.

  - id: dbscan-grow-the-radius
    kind: multi
    difficulty: hard
    tags: [dbscan.parameters, dbscan.point-types]
    prompt: >-
      You rerun DBSCAN on the same data with a larger ε and the same MinPts. Which statements are
      guaranteed?
    options:
      - wrong: Every border point is still a border point
        note: It may gain enough neighbours to become core.
      - wrong: The number of clusters does not fall
        note: A larger radius can bridge the gap between two clusters.
      - right: Every core point is still a core point
      - wrong: The number of clusters does not rise
        note: Points that were noise can become dense enough to form a new cluster.
      - right: The number of noise points does not rise
    explanation: >-
      Neighbourhoods can only gain points as ε grows, so core points stay core and clustered points
      stay clustered. The number of clusters can move either way, since old clusters merge while new
      ones form out of noise.

  - id: dbscan-shuffled-rows
    difficulty: medium
    tags: [dbscan.idea, dbscan.point-types]
    prompt: >-
      Standard DBSCAN is run twice with the same settings, with the rows shuffled in between. Apart
      from the numbering of the clusters, what can differ?
    options:
      - wrong: Which points qualify as core points
        note: That depends on counts within ε, which the order does not affect.
      - wrong: How many clusters are found in the data
        note: The clusters are the connected groups of core points, whatever the order.
      - wrong: Which points are labelled as noise
        note: >-
          A point is noise if no core point lies within ε. An early noise label is revised when a
          cluster reaches it.
      - right: Which cluster some border points join
    explanation: >-
      A border point within ε of core points from two clusters goes to whichever cluster reaches it
      first. Everything else follows from the distances alone: which points are core, how they
      connect, and which points are noise.

  - id: dbscan-shared-neighbour
    difficulty: hard
    tags: [dbscan.idea]
    prompt: >-
      DBSCAN runs on 0, 1, 2, 4, 8, 12, 14, 15 and 16 with ε = 4 and MinPts = 4. A neighbourhood
      includes the point itself and points at distance exactly ε. What does it find?
    options:
      - wrong: One cluster and no noise
        note: No gap exceeds ε, but a chain must run through core points, and 8 is not one.
      - wrong: One cluster, with 8 as noise
        note: The point 8 is within ε of the core points 4 and 12, so it is not noise.
      - wrong: Two clusters, with 8 as noise
        note: The point 8 is within ε of the core points 4 and 12, so it is a border point.
      - right: Two clusters and no noise
    explanation: >-
      There are two clusters, because the point 8 that links them is a border point and cannot pass
      membership on. Its neighbourhood is {4, 8, 12}, one short of MinPts. The other eight points
      are core, and 8 joins one of their two groups.

  - id: dbscan-choose-the-radius
    kind: card
    difficulty: easy
    tags: [dbscan.parameters]
    prompt: How is a k-distance plot used to choose ε for DBSCAN?
    answer: >-
      Plot every point's distance to its k-th nearest neighbour in sorted order, with k about
      MinPts. Set ε near the knee, where the curve starts to climb steeply.
    explanation: >-
      Points inside clusters have small, similar k-distances, while those of noise points are much
      larger.

  - id: dbscan-raise-minpts
    difficulty: medium
    tags: [dbscan.parameters]
    prompt: >-
      DBSCAN is absorbing sparse background points into its clusters. Which pair of changes both
      make its density requirement stricter?
    options:
      - wrong: Raise ε and lower MinPts
        note: Both changes loosen the requirement, so more background is absorbed.
      - right: Lower ε and raise MinPts
      - wrong: Lower ε and lower MinPts
        note: A smaller radius is stricter, but a lower MinPts works against it.
      - wrong: Raise ε and raise MinPts
        note: A higher MinPts is stricter, but a larger radius makes it easier to reach.
    explanation: >-
      A core point needs MinPts points within ε, so asking for more points in a smaller radius is
      stricter. Fewer points then qualify as core, and more of the background is labelled as noise.

  - id: dbscan-smallest-radius
    kind: number
    difficulty: medium
    tags: [dbscan.point-types, dbscan.idea]
    prompt: >-
      DBSCAN runs on the numbers 0, 1, 3, 7, 12, 14 and 15 with MinPts = 3. The neighbourhood $N(p)
      = \{q : |p - q| \le \varepsilon\}$ includes $p$, and $p$ is core when $|N(p)| \ge 3$. What is
      the smallest $\varepsilon$ for which all seven points form a single cluster?
    answer: '5'
    explanation: >-
      The gap from 7 to 12 must be bridged, which needs ε ≥ 5. At ε = 5 every point is core, as 7
      then has the neighbours 3 and 12, and the chain is unbroken. At ε = 4 there is no noise, but
      there are two clusters.

  - id: dbscan-reachability-relations
    kind: multi
    difficulty: hard
    tags: [dbscan.point-types, dbscan.idea]
    prompt: >-
      In DBSCAN, $q$ is directly reachable from $p$ if $p$ is core and $d(p, q) \le \varepsilon$. It
      is reachable from $p$ if a chain of such steps leads from $p$ to $q$. Two points are connected
      if both are reachable from some one point. Which statements hold for every data set?
    options:
      - right: Connectedness is symmetric
      - right: Reachability is transitive
      - right: Among core points, reachability is symmetric
      - wrong: Connectedness is transitive
        note: A border point can be connected to core points of two different clusters.
      - wrong: Reachability is symmetric
        note: A border point is reachable from a core point, but nothing is reachable from it.
    explanation: >-
      Every step of a chain starts at a core point, so chains can be joined, and those between core
      points can be reversed. Border points break the symmetry. One that touches two clusters is
      connected to both without connecting them.

  - id: dbscan-two-min-points
    kind: multi
    difficulty: hard
    tags: [dbscan.idea, dbscan.point-types]
    prompt: >-
      DBSCAN runs with radius $\varepsilon$ and MinPts = 2, where a point counts as its own
      neighbour and neighbours are at distance at most $\varepsilon$. Separately, a dendrogram of
      the same data is cut so as to keep every merge at height at most $\varepsilon$. Which
      statements hold for every data set?
    options:
      - right: Its clusters are the single-linkage clusters of two or more points
      - wrong: Its clusters can depend on the order of the rows
        note: That needs a border point within reach of two clusters.
      - right: DBSCAN finds no border points
      - wrong: Its clusters are the complete-linkage clusters of two or more points
        note: Complete linkage bounds a cluster's diameter by ε, and DBSCAN follows chains.
      - wrong: DBSCAN finds no noise points
        note: A point with no other within ε is noise.
    explanation: >-
      With MinPts = 2, any point that has a neighbour is core, so clusters are the connected
      components of the ε-graph. Those are the single-linkage clusters at height ε, with the lone
      points called noise.

  - id: dbscan-add-a-point
    kind: multi
    difficulty: hard
    tags: [dbscan.idea, dbscan.point-types]
    prompt: >-
      One new point is added to a data set, and DBSCAN is rerun with the same $\varepsilon$ and with
      MinPts = 4. Which of these can happen?
    options:
      - wrong: A former border point becomes noise
        note: Its core neighbour is still core, and still within ε.
      - wrong: Two core points that shared a cluster are separated
        note: The chain of core points between them is still there.
      - right: The number of clusters rises
      - right: Two clusters merge into one
      - right: A former noise point becomes a core point
    explanation: >-
      Adding a point can enlarge neighbourhoods but never shrink them, so core points and their
      links survive. A noise point that was one neighbour short can turn core and found a cluster,
      and a new core point can bridge two.

  - id: dbscan-core-in-uniform-noise
    kind: number
    difficulty: hard
    tags: [dbscan.point-types]
    prompt: >-
      Background points in the plane follow a Poisson process of intensity $\lambda$, so the count
      in a region of area $S$ is Poisson with mean $\lambda S$. DBSCAN uses MinPts = 4, counting the
      point itself, and a radius with $\lambda \pi \varepsilon^2 = 2$. What is the probability that
      a typical background point is a core point? Give two decimals.
    answer: '0.32'
    tolerance: 0.006
    explanation: >-
      The point needs at least 3 others within ε, and their number is Poisson with mean 2. The
      probability is 1 − e⁻²(1 + 2 + 2) ≈ 0.32. Purely random clutter can therefore produce many
      small clusters.

  - id: dbscan-radius-in-ten-dimensions
    kind: number
    difficulty: medium
    tags: [dbscan.idea]
    prompt: >-
      Points are spread uniformly over a large region of $\mathbb{R}^{10}$. With radius
      $\varepsilon$, a point far from the edges has on average 5 other points in its DBSCAN
      neighbourhood. What is the average with radius $1.5\varepsilon$? Round to a whole number.
    answer: '288'
    tolerance: 0.6
    explanation: >-
      The volume of a ball grows as the tenth power of its radius, so the count is 5 × 1.5¹⁰ ≈ 288.
      In high dimensions a small change in ε takes DBSCAN from nearly all noise to one large
      cluster.

  - id: dbscan-duplicate-every-row
    kind: multi
    difficulty: hard
    tags: [dbscan.point-types]
    prompt: >-
      DBSCAN is run with radius $\varepsilon$ and MinPts = 5, where a neighbourhood includes the
      point itself. By mistake, every row is then stored twice. With the same $\varepsilon$, which
      values of MinPts on the doubled data are sure to make exactly the same locations core as
      before?
    options:
      - right: '10'
      - wrong: '8'
        note: A location that had 4 points in its neighbourhood now has 8, and turns core.
      - wrong: '11'
        note: A location that had exactly 5 now has 10, and stops being core.
      - wrong: '5'
        note: A location that had 3 or 4 points in its neighbourhood now has 6 or 8, and turns core.
      - right: '9'
    explanation: >-
      Every count doubles, the point's own included, so a count of 4 becomes 8 and a count of 5
      becomes 10. Any threshold above 8 and at most 10 separates them as before.

  - id: dbscan-invariant-maps
    kind: multi
    difficulty: medium
    tags: [dbscan.vs-k-means, dbscan.idea]
    prompt: >-
      Euclidean DBSCAN is run on points in the plane. Which changes are sure to leave its core
      points and its noise points the same?
    options:
      - right: Rotating all the points by 30°, with the same ε
      - right: Doubling all coordinates, with 2ε in place of ε
      - right: Using squared distances, with ε² in place of ε
      - wrong: Standardising each feature, with the same ε
        note: Rescaling the axes changes which pairs are within ε.
      - wrong: Doubling all coordinates, with 4 times the MinPts
        note: Neighbourhoods get emptier and the demand rises, so core points are lost.
    explanation: >-
      DBSCAN uses distances solely to ask which pairs are within ε. Any change that keeps all those
      answers, and MinPts, keeps the result.

  - id: dbscan-mutual-reachability
    kind: number
    difficulty: hard
    tags: [dbscan.idea, dbscan.point-types]
    prompt: >-
      DBSCAN runs on the numbers 0, 1, 2, 6, 9 and 20 with MinPts = 4, counting the point itself and
      points at exactly the radius. What is the smallest radius at which 2 and 9 are both core
      points of one cluster?
    answer: '8'
    explanation: >-
      The point 9 needs three others, and its nearest are 6, 2 and 1, so it turns core at radius 8.
      The point 2 is core from radius 4, and the two are 7 apart. No smaller radius will do,
      although 9 is a border point of that cluster from radius 5.

  - id: dbscan-labels-on-a-line
    difficulty: medium
    tags: [dbscan.point-types]
    prompt: |-
      Which labels does scikit-learn assign?

      ```python
      x = np.array([0, 1, 2, 6, 7, 20])
      m = DBSCAN(eps=1.5, min_samples=3)
      print(m.fit_predict(x[:, None]))
      ```
    options:
      - wrong: '`[-1 0 -1 -1 -1 -1]`'
        note: The points 0 and 2 are within reach of a core point, so they join its cluster.
      - wrong: '`[0 0 0 1 1 -1]`'
        note: The points 6 and 7 have two points each in reach, so neither is a core point.
      - wrong: '`[0 0 0 1 1 2]`'
        note: DBSCAN does not force every point into a cluster.
      - right: '`[0 0 0 -1 -1 -1]`'
    explanation: >-
      Only the point 1 has three points within 1.5, itself included, and its neighbours 0 and 2 join
      it as border points. The other three are noise, which is labelled −1.

  - id: dbscan-noise-on-the-grid
    kind: number
    difficulty: medium
    tags: [dbscan.point-types]
    prompt: >-
      DBSCAN runs on these points with Euclidean distance, ε = 1.2 and minPts = 3, counting the
      point itself. How many points are noise?

      ![Twelve points at whole-number positions on a grid](figures/grid-points.png)
    answer: 4
    explanation: >-
      The points (1, 4), (4, 3), (5, 1) and (6, 1) are neither core points nor within reach of one.
      Diagonal neighbours are 1.41 apart, which is beyond ε. The row of three is a cluster, as its
      middle point is a core point.

  - id: dbscan-bridge-on-the-grid
    difficulty: medium
    tags: [dbscan.idea, dbscan.point-types]
    prompt: >-
      Take a Euclidean radius of 1.5, and call a point core if it has at least two others within
      that radius. What does DBSCAN find here?

      ![Twelve points at whole-number positions on a grid](figures/grid-points.png)
    options:
      - wrong: Two clusters and three noise points
        note: The point (4, 3) is itself a core point, so it joins the groups on either side of it.
      - wrong: One cluster and four noise points
        note: >-
          Only (1, 4) and the pair at (5, 1) and (6, 1) are beyond the reach of every core point.
      - wrong: Two clusters and four noise points
        note: >-
          That would hold if diagonal neighbours were out of reach, but they are only 1.41 apart.
      - right: One cluster and three noise points
    explanation: >-
      Diagonal neighbours are within reach, so (3, 2), (4, 3) and (5, 4) are core points that chain
      the two groups into one. The pair at the bottom right have one neighbour each, and (1, 4) has
      none, so those three are noise.
