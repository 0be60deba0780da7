topic: clustering
name: Clustering
area: Unsupervised learning
aliases:
  - clusters
  - cluster analysis
  - silhouette
  - segmentation
questions:
  - id: clustering-which-task
    difficulty: easy
    tags: [clustering.goal]
    prompt: Which of these jobs is a clustering problem?
    options:
      - wrong: Forecasting what each customer will spend, from past totals
        note: A numeric target makes this regression.
      - right: Finding customer segments in unlabelled sales data
      - wrong: Sorting loans into two risk groups, using recorded defaults
        note: >-
          The output is groups, but they are learned from labelled outcomes. That is classification.
      - wrong: Routing emails to folders, learning from past filing
        note: The folders are known labels, so this is classification.
    explanation: >-
      Clustering finds groups of similar items when no groups have been given in advance. Customer
      segmentation is the classic case. The other three jobs have a known target to learn from,
      which makes them supervised.

  - id: clustering-swapped-ids
    difficulty: medium
    tags: [clustering.goal]
    prompt: >-
      Two clustering runs on the same six points return the cluster numbers (0, 0, 1, 1, 2, 2) and
      (2, 2, 0, 0, 1, 1). How do the results compare?
    options:
      - wrong: They agree on none of the groups
        note: >-
          No number matches, but the numbers are merely names. The members of the groups all match.
      - right: They are exactly the same clustering
      - wrong: They share one of their three groups
        note: All three groups appear in both runs, under different numbers.
      - wrong: They cannot be compared without true labels
        note: Two partitions can be compared directly, by which pairs of points share a cluster.
    explanation: >-
      Cluster numbers are arbitrary names, so these two runs found the same partition. Both pair
      points 1 and 2, points 3 and 4, and points 5 and 6. This is why clusterings are compared by
      which points they put together, not by accuracy on the raw numbers.

  - id: clustering-unscaled-income
    difficulty: medium
    tags: [clustering.goal, clustering.distance]
    prompt: >-
      Customers are clustered by Euclidean distance on raw age (18 to 80 years) and raw income
      (20,000 to 200,000 a year), both well spread over their ranges. What will the clusters mostly
      look like?
    options:
      - wrong: Age bands, each with a mix of incomes
        note: The feature with the smaller numerical spread has less influence, not more.
      - wrong: Groups with similar income-to-age ratios
        note: >-
          Ratios describe direction, which cosine distance compares. Euclidean distance compares
          differences.
      - wrong: Groups shaped equally by age and income
        note: Euclidean distance adds raw squared differences. It does not equalise the features.
      - right: Income bands, each with a mix of ages
    explanation: >-
      Income differences are thousands of times larger than age differences, so income dominates the
      distance. A gap of 60 years counts no more than a gap of 60 in income. Standardise the
      features if both should matter.

  - id: clustering-name-the-families
    kind: card
    difficulty: easy
    tags: [clustering.families]
    prompt: >-
      How do partitional, hierarchical and density-based clustering differ? Give one algorithm of
      each family.
    answer: >-
      Partitional methods optimise one flat split into k groups (k-means). Hierarchical methods
      build a tree of nested groups (agglomerative clustering). Density-based methods join up
      crowded regions and leave sparse points out (DBSCAN).
    explanation: >-
      The families differ in what they take a cluster to be: a part of one split, a branch of a
      tree, or a crowded region.

  - id: clustering-needs-the-count
    kind: multi
    difficulty: easy
    tags: [clustering.families]
    prompt: >-
      Which of these methods, in their standard form, must be told the number of groups before they
      can be fitted?
    options:
      - wrong: DBSCAN
        note: >-
          It takes a radius and a minimum count of neighbours. The number of clusters is an output.
      - right: A Gaussian mixture fitted by EM
      - right: k-means
      - wrong: Building an agglomerative tree
        note: The whole tree is built first. The number is chosen later, by where it is cut.
      - right: PAM (partitioning around medoids)
    explanation: >-
      Methods that optimise a fixed set of centres or components need their number at the start.
      Density-based methods derive the number from the data and their density settings, and a
      hierarchy holds a clustering for every number at once.

  - id: clustering-graded-membership
    kind: text
    difficulty: easy
    tags: [clustering.hard-vs-soft]
    prompt: >-
      For one song, a clustering method reports 0.6 for cluster A, 0.3 for cluster B and 0.1 for
      cluster C, rather than naming one cluster. What is this kind of clustering called?
    answer:
      - soft clustering
      - soft
      - fuzzy clustering
      - fuzzy
      - probabilistic clustering
      - probabilistic
      - soft assignment
      - soft membership
      - soft or fuzzy clustering
      - fuzzy or soft clustering
      - soft (fuzzy) clustering
      - soft/fuzzy
      - soft/fuzzy clustering
      - soft cluster assignment
      - mixed membership
      - fuzzy c-means
    explanation: >-
      Soft (or fuzzy) clustering gives each item a degree of membership in every cluster. Hard
      clustering names exactly one cluster per item. Gaussian mixtures and fuzzy c-means are soft
      methods.

  - id: clustering-hardening-loses
    difficulty: medium
    tags: [clustering.hard-vs-soft]
    prompt: >-
      Point P has memberships (0.51, 0.49) in two clusters, and point Q has (0.99, 0.01). Each is
      then assigned outright to the cluster of its larger membership. What information is lost?
    options:
      - wrong: That P is an outlier, far from both clusters
        note: >-
          Memberships are relative. P may sit in a crowded overlap, and a remote point can score
          0.99.
      - wrong: That P and Q prefer different clusters
        note: Both have their larger membership in the first cluster.
      - right: That P was a much closer call than Q
      - wrong: That the first cluster has more points
        note: The memberships of two points do not reveal the sizes of the clusters.
    explanation: >-
      Both points get the same hard label, which hides that P was nearly a toss-up. Graded
      memberships show which points lie between clusters, so they can be reviewed or given less
      weight.

  - id: clustering-silhouette-on-a-line
    kind: number
    difficulty: medium
    tags: [clustering.silhouette]
    variables:
      p: 1..4
      r: [6, 8]
      u: 10..14
      t: 20..30 step 2
    let:
      a: r / 2
      b: u + 1 - p
      s: (b - a) / b
    prompt: >-
      Points on a line form three clusters: {0, <<p>>, <<r>>}, {<<u>>, <<u + 2>>} and {<<t>>, <<t +
      4>>}. What is the silhouette coefficient of the point <<p>>, to two decimals?
    answer: '<<s:2>>'
    tolerance: 0.011
    explanation: >-
      The silhouette is (b − a)/max(a, b) = (<<b>> − <<a>>)/<<b>> ≈ <<s:2>>. Here a = (<<p>> + <<r -
      p>>)/2 is the mean distance to the other members of its own cluster. The mean distances to the
      other two clusters are <<b>> and <<t + 2 - p>>, and b is the smaller of them.

  - id: clustering-negative-silhouette
    difficulty: easy
    tags: [clustering.silhouette]
    prompt: >-
      After clustering, one point has a silhouette coefficient of −0.4. What does that say about it?
    options:
      - wrong: It sits deep inside a tight, well-separated cluster
        note: That gives a coefficient close to +1. Higher is better.
      - wrong: It is about equally near to its own cluster and to the next one
        note: That gives a coefficient close to 0.
      - wrong: It lies 0.4 standard deviations below its centroid
        note: The silhouette compares mean distances to clusters. It is not a z-score.
      - right: On average it is nearer to another cluster than to its own
    explanation: >-
      A negative silhouette means that the point is closer, on average, to some other cluster than
      to its own. The coefficient is (b − a)/max(a, b), where a is its mean distance within its
      cluster and b that to the nearest other one. It runs from −1 to 1.

  - id: clustering-silhouette-on-rings
    difficulty: medium
    tags: [clustering.silhouette]
    prompt: >-
      Data form two thin, evenly filled concentric rings of radii 2 and 3. Clustering R returns the
      two rings. Clustering H cuts the picture into left and right halves. Using Euclidean distance,
      how do their mean silhouettes compare?
    options:
      - wrong: R scores higher, as it matches the true groups
        note: The silhouette never sees the true groups, only the distances and the assignments.
      - wrong: They tie, as both have exactly two clusters
        note: >-
          The score depends on the distances within and between clusters, not only on their number.
      - right: H scores higher, as the halves are more compact
      - wrong: R scores higher, as a gap separates the rings
        note: >-
          The silhouette uses mean distances, not gaps. Points on one ring can be a whole diameter
          apart.
    explanation: >-
      The silhouette rewards compact groups, so it prefers the halves to the true rings. An outer
      point is on average farther from its own ring than from the inner one, so R scores near 0. An
      internal index carries its own idea of what a cluster is.

  - id: clustering-rand-index
    difficulty: medium
    tags: [clustering.external-validation]
    prompt: >-
      Five points have true groups {A, B, C} and {D, E}. A clustering returns {A, B} and {C, D, E}.
      The Rand index is the share of pairs of points on which the two agree, either as together or
      as apart. What is it here?
    options:
      - wrong: '0.40'
        note: This is the share of pairs on which the partitions disagree.
      - wrong: '0.20'
        note: >-
          This counts only the two pairs that are together in both. Pairs that are apart in both
          agree too.
      - right: '0.60'
      - wrong: '0.50'
        note: >-
          This is the share of the four pairs that truly belong together which the clustering keeps
          together.
    explanation: >-
      The partitions agree on 6 of the 10 pairs, so the Rand index is 0.6. AB and DE are together in
      both, and AD, AE, BD and BE are apart in both. They disagree on the four pairs that involve C.

  - id: clustering-pairwise-scatter
    kind: number
    difficulty: hard
    tags: [clustering.goal]
    prompt: >-
      A cluster $C$ holds 5 points in $\mathbb{R}^d$. You are not given their coordinates, but the
      squared Euclidean distances of its 10 unordered pairs add up to 120. What is $\sum_{x \in C}
      \|x - \mu\|^2$, where $\mu$ is the mean of the cluster?
    answer: '24'
    explanation: >-
      The squared distances over unordered pairs add up to n times the scatter about the mean. So
      the scatter is 120/5. This identity lets k-means be scored, and kernelised, from distances
      alone.

  - id: clustering-chance-rand-index
    kind: number
    difficulty: hard
    tags: [clustering.goal]
    prompt: >-
      A reference labelling puts 12 points into 4 groups of 3. A useless clustering assigns each
      point to one of 4 clusters, uniformly and independently. The Rand index is the share of the
      $\binom{12}{2}$ pairs on which the two agree, either as together or as apart. What is its
      expected value? Give two decimals.
    answer: '0.66'
    tolerance: 0.006
    explanation: >-
      Of the 66 pairs, 12 belong together and agree with probability 1/4, and 54 belong apart and
      agree with probability 3/4. That gives 43.5/66 ≈ 0.66. Chance scores well because most pairs
      are apart, which is why the index is usually adjusted.

  - id: clustering-singletons-score-well
    kind: multi
    difficulty: hard
    tags: [clustering.goal]
    prompt: >-
      A data set has $n$ points in 3 equally large classes $Y$, with $n > 3$. A clustering $C$ puts
      every point in a cluster of its own. Purity is the share of points that belong to the
      commonest class of their cluster, $H$ is entropy and $I$ is mutual information. Which
      statements are true?
    options:
      - right: $I(Y; C) / H(C)$ tends to 0 as n grows
      - right: $I(Y; C)$ is as large as for the perfect clustering
      - right: Its purity is 1
      - wrong: $H(C \mid Y) = 0$
        note: Knowing the class leaves n/3 equally likely clusters.
      - wrong: Its Rand index is 1
        note: Every pair from one class is wrongly kept apart.
    explanation: >-
      Each cluster fixes the class, so purity is 1 and the mutual information reaches its maximum
      H(Y) = log 3. Neither measure punishes splitting. Dividing by H(C) = log n does.

  - id: clustering-laplacian-null-space
    kind: number
    difficulty: hard
    tags: [clustering.families]
    prompt: >-
      Spectral clustering builds an undirected graph on 9 points. Its edges, all of weight 1, are
      1–2, 2–3, 1–3, 4–5, 5–6 and 7–8. With adjacency matrix $W$ and the diagonal matrix of degrees
      $D$, the Laplacian is $L = D - W$. What is the rank of $L$?
    answer: '5'
    explanation: >-
      The null space of L has one dimension for each connected component, and the lone point 9 is a
      component too. Since fᵀLf sums (fᵢ − fⱼ)² over the edges, Lf = 0 exactly when f is constant on
      each of the 4 components. The rank is 9 − 4.

  - id: clustering-silhouette-invariance
    kind: multi
    difficulty: hard
    tags: [clustering.silhouette]
    prompt: >-
      For point $i$, let $a_i$ be its mean dissimilarity to the rest of its cluster and $b_i$ its
      smallest mean dissimilarity to another cluster. Its silhouette is $s_i = (b_i - a_i) /
      \max(a_i, b_i)$. The clusters are held fixed, and each has at least two points. Which
      statements hold for every data set?
    options:
      - wrong: Adding 3 to all dissimilarities leaves every silhouette unchanged
        note: The numerator stays and the denominator grows, so values move towards 0.
      - right: Multiplying all dissimilarities by 3 leaves every silhouette unchanged
      - right: Adding 3 to all dissimilarities keeps the sign of every silhouette
      - wrong: Squaring all dissimilarities keeps the sign of every silhouette
        note: Distances 1 and 9 have a lower mean than 6 and 6, but a higher mean square.
    explanation: >-
      A common factor cancels, and a common shift leaves b − a as it was while enlarging the
      denominator. Squaring does not commute with averaging, so it can reverse the order of a and b.

  - id: clustering-fuzzy-membership
    kind: number
    difficulty: hard
    tags: [clustering.hard-vs-soft]
    prompt: >-
      With the centres fixed, fuzzy c-means gives a point the memberships $u_1, u_2, u_3 \ge 0$ that
      minimise $\sum_k u_k^2 d_k^2$ subject to $\sum_k u_k = 1$, where $d_k$ is its distance to
      centre $k$. A point has the distances 1, 2 and 2. What is $u_1$? Give two decimals.
    answer: '0.67'
    tolerance: 0.006
    explanation: >-
      A Lagrange multiplier makes each membership proportional to 1/d². The weights 1, 1/4 and 1/4
      normalise to 2/3, 1/6 and 1/6.

  - id: clustering-soft-objective-linear
    difficulty: hard
    tags: [clustering.hard-vs-soft]
    prompt: >-
      To soften k-means, you let each point $x_i$ have memberships $u_{ik} \ge 0$ with $\sum_k
      u_{ik} = 1$, and minimise $J = \sum_i \sum_k u_{ik} \|x_i - \mu_k\|^2$ over both the
      memberships and the centres. How does the global minimum of $J$ compare with that of ordinary
      k-means with as many centres?
    options:
      - right: It is equal, as some hard assignment is optimal
      - wrong: It is higher, as distant centres now contribute
        note: Hard assignments are still allowed, so the minimum cannot rise.
      - wrong: It is lower whenever the clusters overlap
        note: Moving membership to a farther centre cannot reduce a point's cost.
      - wrong: It is 0, as any point is a blend of the centres
        note: J averages the squared distances. It is not the distance to an average of centres.
    explanation: >-
      J is linear in each point's memberships, so it is least with all the weight on the nearest
      centre. Soft clusters need something more, such as an entropy term or an exponent above 1 on
      the memberships.

  - id: clustering-unit-vectors
    kind: number
    difficulty: medium
    tags: [clustering.goal]
    prompt: >-
      Documents are represented by vectors scaled to unit length. A method joins two documents when
      their cosine similarity is at least 0.82. It is to be rewritten to join them when their
      Euclidean distance is at most $r$. Which $r$ joins exactly the same pairs? Give two decimals.
    answer: '0.60'
    tolerance: 0.005
    explanation: >-
      For unit vectors, the squared distance is 2 − 2 cos θ. So r² = 2 − 1.64 = 0.36. On the unit
      sphere the two measures put all pairs in the same order.

  - id: clustering-renamed-clusters
    difficulty: easy
    tags: [clustering.goal]
    prompt: |-
      Which two scores does scikit-learn give this clustering?

      ```python
      truth = [0, 0, 1, 1]
      found = [1, 1, 0, 0]
      print(
          accuracy_score(truth, found),
          adjusted_rand_score(truth, found))
      ```
    options:
      - wrong: '`1.0 -1.0`'
        note: No label matches, and yet the two partitions are the same.
      - wrong: '`1.0 1.0`'
        note: Accuracy compares the numbers as they are, and none of them matches.
      - right: '`0.0 1.0`'
      - wrong: '`0.0 -1.0`'
        note: >-
          The Rand index looks at which points share a cluster, and not at the clusters' numbers.
    explanation: >-
      The partitions are identical but their numbers are swapped, so accuracy is 0 and the adjusted
      Rand index is 1. Cluster numbers are arbitrary, which makes plain accuracy the wrong measure.

  - id: clustering-read-the-silhouettes
    difficulty: easy
    tags: [clustering.silhouette]
    prompt: >-
      In which cluster are some points nearer, on average, to the members of another cluster than to
      those of their own?

      ![A silhouette plot of four clusters, P to S](figures/silhouettes.png)
    options:
      - wrong: Cluster P
        note: Its values are the highest, so its points are well placed.
      - wrong: Cluster Q
        note: Its values are low but positive, so each point is still nearer to its own cluster.
      - right: Cluster R
      - wrong: Cluster S
        note: It is the smallest cluster, but all its values are positive.
    explanation: >-
      A silhouette is negative when a point's mean distance to its own cluster exceeds that to the
      nearest other one. Only R has bars to the left of zero. Those points may be in the wrong
      cluster.
