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
    difficulty: hard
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
    difficulty: medium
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
