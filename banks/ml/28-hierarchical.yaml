topic: hierarchical
name: Hierarchical clustering
area: Unsupervised learning
aliases:
  - hierarchical clustering
  - agglomerative
  - divisive
  - dendrogram
  - linkage
  - hac
questions:
  - id: hierarchical-top-down-name
    kind: text
    difficulty: easy
    tags: [hierarchical.directions]
    prompt: >-
      One kind of hierarchical clustering starts with all points in a single cluster and splits it
      again and again. What is this top-down kind called?
    answer:
      - divisive
      - divisive clustering
      - divisive hierarchical clustering
      - divisive hierarchical
      - divisive analysis
      - divisive method
      - divisive approach
      - divisive algorithm
      - hierarchical divisive clustering
      - DIANA
      - divisive (top-down)
      - divisive hierarchical method
      - top-down divisive clustering
    explanation: >-
      Divisive clustering works from the top down, splitting one cluster at each step. Agglomerative
      clustering goes the other way, starting from single points and merging.

  - id: hierarchical-first-step-candidates
    difficulty: medium
    tags: [hierarchical.directions]
    prompt: >-
      With 8 points, how many candidates must an exhaustive search compare for the first merge of
      agglomerative clustering, and how many for the first two-way split of divisive clustering?
    options:
      - right: '28 merges and 127 splits'
      - wrong: '7 merges and 7 splits'
        note: That is the number of steps in a whole tree, not of candidates for one step.
      - wrong: '28 merges and 254 splits'
        note: This counts every split twice, once for each order of its two halves.
      - wrong: '56 merges and 254 splits'
        note: Both counts treat the order as mattering. Merging A with B is merging B with A.
    explanation: >-
      There are 8 × 7/2 = 28 pairs to merge, but 2⁷ − 1 = 127 ways to split into two non-empty
      groups. Merges grow quadratically with n and splits exponentially, which is why divisive
      methods rely on heuristics.

  - id: hierarchical-join-height
    difficulty: easy
    tags: [hierarchical.dendrogram]
    prompt: >-
      In a dendrogram drawn with its leaves along the bottom, what does the height at which two
      branches join show?
    options:
      - wrong: How many points the merged cluster holds
        note: Size is the number of leaves below the join. Two lone points can join very high.
      - right: How dissimilar the two clusters were when merged
      - wrong: How many merges have been made before that one
        note: Joins are not evenly spaced by step. Their heights are distances.
      - wrong: How similar the two clusters were when merged
        note: 'This is reversed: the most similar clusters join lowest.'
    explanation: >-
      The height of a join is the linkage distance between the two clusters when they were merged. A
      long stretch of height with no joins therefore suggests well-separated clusters, and a natural
      place to cut.

  - id: hierarchical-cut-the-tree
    kind: number
    difficulty: medium
    tags: [hierarchical.dendrogram]
    variables:
      h1: 1..2
      h2: 3..4
      h3: 5..7
      h4: 8..10
      h5: 11..14
      h6: 15..18
      h7: 20..25
      t: 4.5..19.5 step 1
    let:
      m: 2 + (1 if h3 < t else 0) + (1 if h4 < t else 0) + (1 if h5 < t else 0) + (1 if h6 < t else 0)
    where:
      - m != 4
    prompt: >-
      Agglomerative clustering of 8 points makes its merges at heights <<h1>>, <<h2>>, <<h3>>,
      <<h4>>, <<h5>>, <<h6>> and <<h7>>. How many clusters does a cut of the dendrogram at height
      <<t>> give, counting lone points?
    answer: '<<8 - m>>'
    explanation: >-
      Each merge below the cut removes one cluster, which leaves 8 − <<m>> = <<8 - m>>. The process
      starts with 8 single points, and the merges above height <<t>> are undone by the cut.

  - id: hierarchical-leaf-order
    difficulty: medium
    tags: [hierarchical.dendrogram]
    prompt: >-
      A dendrogram lists its leaves in the order P, Q, R, S. P and Q join at height 1, R and S at
      height 2, and the two pairs at height 9. Which leaf order could show the very same tree with
      no crossing branches?
    options:
      - wrong: R, P, Q, S
        note: This keeps P beside Q but splits the pair R and S.
      - wrong: P, R, Q, S
        note: This puts R between P and Q, so branches would cross.
      - wrong: Q, R, S, P
        note: This splits the pair P and Q, which join first.
      - right: S, R, P, Q
    explanation: >-
      The two branches at any join can be flipped, so any order that keeps P beside Q and R beside S
      is the same tree. It follows that being neighbours on the page, as Q and R were, says nothing
      about similarity.

  - id: hierarchical-formulas-by-threshold
    difficulty: medium
    tags: [hierarchical.linkage]
    prompt: |-
      For clusters P and Q and a point distance d, define

      F = the smallest r such that d(p, q) ≤ r for every p in P and q in Q

      G = the largest r such that d(p, q) ≥ r for every p in P and q in Q

      Which linkages are these?
    options:
      - wrong: F is single and G is complete
        note: >-
          The word "smallest" misleads: F must be at least every distance, so it equals the largest.
      - wrong: F is complete and G is average
        note: G cannot exceed any one distance, so it is their minimum, not their mean.
      - right: F is complete and G is single
      - wrong: F is average and G is single
        note: F must cover the farthest pair, which a mean does not.
    explanation: >-
      F is the largest cross-cluster distance, or complete linkage, and G is the smallest, or single
      linkage. The least upper bound of a finite set is its maximum, and the greatest lower bound is
      its minimum. So F ≥ G for any two clusters.

  - id: hierarchical-update-formula
    kind: multi
    difficulty: hard
    tags: [hierarchical.linkage]
    prompt: |-
      After clusters A and B merge, a program sets their distance to any other cluster C to

      ½·D(A, C) + ½·D(B, C) + γ·|D(A, C) − D(B, C)|

      Which statements about this rule are true?
    options:
      - wrong: With γ = 0 it gives Ward linkage
        note: Ward's update involves the cluster sizes and D(A, B) too.
      - right: With γ = −½ it gives single linkage
      - right: With γ = +½ it gives complete linkage
      - wrong: With γ = 0 it gives the mean over all cross-cluster pairs, whatever the sizes
        note: That mean weights D(A, C) and D(B, C) by the sizes of A and B, not equally.
      - wrong: With γ = −½ it can exceed both old distances
        note: It then equals the smaller of the two.
    explanation: >-
      Half the sum of two numbers, minus or plus half their gap, is their minimum or their maximum.
      So γ = −½ keeps the closest pair (single linkage) and γ = +½ the farthest (complete linkage).
      These are cases of the Lance–Williams update.

  - id: hierarchical-average-linkage
    difficulty: medium
    tags: [hierarchical.linkage]
    variables:
      a: 0..3
      b: 5..8
      d: 9..12
      c: 14..20
    let:
      m: (b - a + c - a + d - b + c - d) / 4
    where:
      - (b + c - a - d) / 2 != min(b - a, d - b, c - d)
      - m != min(b - a, d - b, c - d)
    prompt: >-
      On a line, cluster P is {<<a>>, <<d>>} and cluster Q is {<<b>>, <<c>>}. What is their distance
      under average linkage, using absolute differences?
    options:
      - right: '<<m>>'
      - wrong: '<<min(b - a, d - b, c - d)>>'
        note: This is the closest pair, which is single linkage.
      - wrong: '<<(b + c - a - d) / 2>>'
        note: This is the distance between the two means, which is centroid linkage.
      - wrong: '<<c - a>>'
        note: This is the farthest pair, which is complete linkage.
    explanation: >-
      Average linkage is the mean of all cross-cluster distances: (<<b - a>> + <<c - a>> + <<d - b>>
      + <<c - d>>)/4 = <<m>>. Because the clusters overlap, this differs from the distance between
      their centroids.

  - id: hierarchical-two-linkages-disagree
    difficulty: medium
    tags: [hierarchical.linkage]
    prompt: >-
      The numbers 0, 4, 9, 15 and 22 are clustered agglomeratively until two clusters remain. Which
      cluster holds 22 under single linkage, and which under complete linkage?
    options:
      - wrong: 'Single: {22}; complete: {15, 22}'
        note: >-
          Under complete linkage 15 joins 9, at distance 6, before it can join 22, at distance 7.
      - wrong: 'Single: {9, 15, 22}; complete: {22}'
        note: This swaps the linkages. Single linkage cuts at the widest gap, between 15 and 22.
      - right: 'Single: {22}; complete: {9, 15, 22}'
      - wrong: 'Single: {15, 22}; complete: {9, 15, 22}'
        note: Single linkage crosses the gap of 6 between 9 and 15 before the gap of 7.
    explanation: >-
      Single linkage chains across the gaps 4, 5 and 6 and leaves 22 alone, while complete linkage
      ends with {9, 15, 22}. Complete linkage merges {0, 4} at 4 and {9, 15} at 6. Then 22 is 13
      from {9, 15}, which beats the 15 between the two pairs.

  - id: hierarchical-ward-rule
    kind: card
    difficulty: easy
    tags: [hierarchical.linkage]
    prompt: Which two clusters does Ward linkage merge at each step?
    answer: The pair whose merger adds least to the total within-cluster sum of squares.
    explanation: >-
      Merging cannot lower the k-means objective, so Ward greedily takes the smallest rise. This
      favours compact clusters.

  - id: hierarchical-thin-bridge
    difficulty: medium
    tags: [hierarchical.linkage]
    prompt: >-
      Two round blobs are connected by a thin trail of closely spaced points. Which linkage is most
      likely to fuse the blobs early, while a few stray points elsewhere remain unmerged?
    options:
      - wrong: Average linkage
        note: A few trail points barely change the mean of all cross-cluster distances.
      - wrong: Complete linkage
        note: It looks at the farthest pair, which stays far apart despite the trail.
      - right: Single linkage
      - wrong: Ward linkage
        note: Fusing two large blobs adds a great deal to the sum of squares, so it comes late.
    explanation: >-
      Single linkage needs only one close pair to merge two clusters, so it creeps along the trail.
      This is called chaining. It lets the method follow long, curved shapes, but makes it sensitive
      to noise between clusters.

  - id: hierarchical-versus-flat
    kind: multi
    difficulty: easy
    tags: [hierarchical.tradeoffs]
    prompt: Which statements about standard hierarchical agglomerative clustering (HAC) are true?
    options:
      - wrong: Its running time grows linearly with the number of points
        note: It works with the distances between all pairs, whose number grows quadratically.
      - right: With no tied distances, repeated runs give the same tree
      - right: Its 3-cluster solution is nested within its 2-cluster one
      - wrong: A point can later leave a cluster that it joined early
        note: Merges are never undone, even when they turn out badly.
      - right: One run gives a clustering for every number of clusters
    explanation: >-
      One run of HAC gives nested clusterings for every k, with no random start. The price is that
      its greedy merges are final, and that working with all pairs of points takes at least
      quadratic time in general.

  - id: hierarchical-distance-table-size
    difficulty: medium
    tags: [hierarchical.tradeoffs]
    prompt: >-
      An agglomerative clustering program stores one distance per pair of points, and needs 0.4 GB
      for 10,000 points. About how much does it need for 100,000 points?
    options:
      - right: '40 GB'
      - wrong: '400 GB'
        note: This scales cubically, like the running time of the naive algorithm, not its memory.
      - wrong: '4 GB'
        note: This scales linearly, as the memory of k-means does.
      - wrong: '5 GB'
        note: This scales as n log n. The number of pairs grows as n².
    explanation: >-
      The number of pairs, n(n − 1)/2, grows quadratically, so 10 times the points need about 100
      times the memory. That is 40 GB. This cost is why large data sets are often sampled or
      pre-clustered first.

  - id: hierarchical-ward-prefers-small
    kind: number
    difficulty: hard
    tags: [hierarchical.linkage]
    prompt: >-
      Ward's method merges the two clusters whose union adds least to $\sum_C \sum_{x \in C} \|x -
      \mu_C\|^2$. On a line, cluster $P$ has 12 points with mean 0, cluster $Q$ has 4 points with
      mean 3, and cluster $R$ is a single point at 8. By how much does the next merge raise the sum?
    answer: '20'
    explanation: >-
      Merging clusters of sizes m and n adds mn/(m + n) times the squared distance between their
      means. That is 3 × 9 = 27 for P and Q, and 0.8 × 25 = 20 for Q and R. So Q joins the lone
      point, although P is nearer.

  - id: hierarchical-centroid-inversion
    kind: number
    difficulty: medium
    tags: [hierarchical.linkage, hierarchical.dendrogram]
    prompt: >-
      The points $(0, 0)$, $(10, 0)$ and $(5, 9)$ are clustered agglomeratively. The height of a
      merge is the Euclidean distance between the two clusters' means. What is the height of the
      second merge minus that of the first? Give one decimal.
    answer: '-1.0'
    tolerance: 0.05
    explanation: >-
      The first two points merge at height 10, as the other sides are √106 ≈ 10.3. Their mean (5, 0)
      is 9 from the third point, so the second merge is lower than the first. Centroid linkage can
      give such inversions.

  - id: hierarchical-monotone-dissimilarity
    kind: multi
    difficulty: hard
    tags: [hierarchical.linkage, hierarchical.dendrogram]
    prompt: >-
      Agglomerative clustering is run on dissimilarities $d(x, y) > 0$, and again on $g(d(x, y))$.
      There are no ties in either run. In which cases is the sequence of merges sure to be the same
      in both runs?
    options:
      - right: Complete linkage, with $g(d) = d^2$
      - wrong: Average linkage, with $g(d) = d^2$
        note: Distances 1 and 9 have a lower mean than 6 and 6, but a higher mean square.
      - right: Average linkage, with $g(d) = 3d + 1$
      - right: Single linkage, with $g(d) = \ln(1 + d)$
      - wrong: Complete linkage, with $g(d) = 1/d$
        note: This reverses the order, so the farthest pair merges first.
    explanation: >-
      A minimum or a maximum commutes with any increasing function, so single and complete linkage
      depend on ranks alone. A mean commutes with affine functions, but not with others.

  - id: hierarchical-ultrametric
    difficulty: hard
    tags: [hierarchical.dendrogram]
    prompt: >-
      In a dendrogram whose merge heights never decrease, let $u(x, y)$ be the height at which $x$
      and $y$ first share a cluster. For three leaves, $u(p, q) = 3$ and $u(q, r) = 7$. What is the
      full set of values that $u(p, r)$ can take?
    options:
      - wrong: Any value from 3 to 7
        note: If p joined r below 7, then q, which is with p from height 3, would too.
      - wrong: Any value from 7 to 10
        note: At height 7, r joins the cluster that holds both p and q.
      - wrong: Any value from 4 to 10
        note: That is the triangle inequality. Merge heights obey a stronger rule.
      - right: The single value 7
    explanation: >-
      From height 3 upwards p and q are in one cluster, so r joins both at the same moment. Among
      any three leaves, the two largest merge heights are equal. Such a distance is called an
      ultrametric.

  - id: hierarchical-minimax-path
    kind: number
    difficulty: medium
    tags: [hierarchical.linkage, hierarchical.dendrogram]
    prompt: >-
      Five items have the dissimilarities $d_{12} = 2$, $d_{13} = 9$, $d_{14} = 11$, $d_{15} = 14$,
      $d_{23} = 6$, $d_{24} = 10$, $d_{25} = 8$, $d_{34} = 3$, $d_{35} = 12$ and $d_{45} = 5$. They
      are clustered by single linkage, and separately by complete linkage. By how much is the last
      merge higher under complete linkage than under single linkage?
    answer: '8'
    explanation: >-
      Single linkage ends at the longest edge of the minimum spanning tree, whose edges are 2, 3, 5
      and 6. The last merge of complete linkage is always at the largest dissimilarity of all, 14.
      The difference is 14 − 6.

  - id: hierarchical-greedy-is-not-optimal
    kind: number
    difficulty: medium
    tags: [hierarchical.tradeoffs, hierarchical.linkage]
    prompt: >-
      The numbers 0, 4, 7 and 12 are clustered agglomeratively with complete linkage, until two
      clusters remain. The diameter of a cluster is its largest internal distance. By how much does
      the larger of the two diameters exceed the least that any split into two clusters could
      achieve?
    answer: '2'
    explanation: >-
      The closest pair, 4 and 7, merges first and is never undone, and 0 then joins it for a
      diameter of 7. The split {0, 4} and {7, 12} has a largest diameter of 5. Greedy merging does
      not optimise the final partition.

  - id: hierarchical-two-linkages-one-threshold
    difficulty: medium
    tags: [hierarchical.linkage]
    prompt: |-
      How many clusters does each linkage leave?

      ```python
      X = [[0], [2], [5], [9], [20]]
      for how in ["single", "complete"]:
          m = AgglomerativeClustering(
              None, linkage=how,
              distance_threshold=4.5)
          print(m.fit(X).n_clusters_,
                end=" ")
      ```
    options:
      - wrong: '`3 3`'
        note: Single linkage chains 0, 2, 5 and 9, since no gap between them exceeds 4.
      - wrong: '`2 4`'
        note: After 0 and 2 merge, complete linkage can still join 5 and 9, which are 4 apart.
      - right: '`2 3`'
      - wrong: '`3 4`'
        note: Both linkages go on merging while any linkage distance is below 4.5.
    explanation: >-
      Single linkage chains 0, 2, 5 and 9, while complete linkage stops at {0, 2} and {5, 9}. It
      will not add 5 to {0, 2}, as the farthest pair would be 5 apart. The point 20 stays alone in
      both.

  - id: hierarchical-count-at-a-cut
    kind: number
    difficulty: easy
    tags: [hierarchical.dendrogram]
    prompt: >-
      How many clusters result from cutting this dendrogram at a height of 3.5?

      ![A dendrogram of seven points, P to V, with a scale of heights](figures/dendrogram.png)
    answer: 4
    explanation: >-
      A horizontal line at 3.5 crosses four branches: {P, Q, R}, {S, T}, {U} and {V}. Merges below
      the cut are kept, and those above it are undone. U and V join only at 4.

  - id: hierarchical-distance-from-the-tree
    difficulty: hard
    tags: [hierarchical.dendrogram, hierarchical.linkage]
    prompt: >-
      This tree was built with single linkage. Which statements must be true of the original
      distances?

      ![A dendrogram of seven points, P to V, with a scale of heights](figures/dendrogram.png)
    options:
      - right: S and T are exactly 2 apart
      - right: Q and S are at least 6 apart
      - wrong: P and T are exactly 6 apart
        note: >-
          Only the closest pair across the two clusters need be 6 apart. Other pairs can be farther.
      - wrong: T and V are at most 8 apart
        note: Their clusters join at 8, which is a lower limit for this pair and not an upper one.
    explanation: >-
      Under single linkage, a merge's height is the smallest distance between the two clusters. It
      is exact for two single points, and otherwise a lower limit for each pair across the merge.

  - id: hierarchical-change-the-linkage
    kind: number
    difficulty: hard
    tags: [hierarchical.linkage, hierarchical.dendrogram]
    prompt: >-
      Four points lie on a line in the order P, Q, R, S, and this is their complete-linkage
      dendrogram. At what height would the last merge occur under single linkage?

      ![A dendrogram of four points, P to S, with a scale of
      heights](figures/complete-dendrogram.png)
    answer: 4
    explanation: >-
      The tree gives PQ = 2, RS = 3 and, as the farthest pair, PS = 9, so the gap QR is 9 − 2 − 3 =
      4. On a line, single linkage closes the gaps in order of size, so its last merge is at the
      widest gap.
