topic: anomaly-detection
name: Anomaly detection
area: Unsupervised learning
aliases:
  - anomaly detection
  - anomaly
  - anomalies
  - outlier detection
  - novelty detection
  - one-class svm
  - ocsvm
questions:
  - id: anomaly-detection-no-faults-recorded
    difficulty: easy
    tags: [anomaly-detection.one-class-svm]
    prompt: >-
      A factory has months of sensor readings from healthy machines and none from faulty ones. Which
      model can be trained on these to flag unusual readings?
    options:
      - right: A one-class SVM
      - wrong: A soft-margin binary SVM
        note: It needs examples of both classes to place a margin between them.
      - wrong: A Gini tree
        note: With a single class the root is already pure, so it makes no split.
      - wrong: Logistic regression
        note: With one label in the data, it simply learns to predict that label everywhere.
    explanation: >-
      A one-class SVM learns a boundary around normal data, so it needs no examples of faults. New
      readings outside the boundary are flagged. Ordinary classifiers need examples from both sides.

  - id: anomaly-detection-separated-from-what
    kind: text
    difficulty: easy
    tags: [anomaly-detection.one-class-svm]
    prompt: >-
      Schölkopf's one-class SVM (OCSVM) has no negative class. In the kernel's feature space, its
      maximum-margin hyperplane separates the training data from what?
    answer:
      - the origin
      - zero
      - 0
      - zero vector
      - origin of the feature space
      - origin of feature space
      - feature space origin
      - origin point
      - zero point
      - coordinate origin
      - origin of the kernel space
      - from the origin
      - origin in feature space
      - origin in the feature space
    explanation: >-
      The one-class SVM separates the data from the origin of the feature space. With an RBF kernel,
      an input far from all the training points has kernel values near 0, so it scores like the
      origin and is flagged.

  - id: anomaly-detection-nu-counts
    difficulty: medium
    tags: [anomaly-detection.nu]
    variables:
      n: 200..1000 step 100
      nu: [0.02, 0.04, 0.05, 0.1, 0.2]
    let:
      m: n * nu
    prompt: >-
      A one-class SVM is trained on <<n>> points with ν = <<nu>>. At the exact optimum, what minimum
      does ν guarantee for the number of training points on or inside the boundary, and for the
      number of support vectors?
    options:
      - wrong: '<<m>> on or inside, <<n - m>> support vectors'
        note: This reads ν as the share to enclose. It limits the share left outside.
      - right: '<<n - m>> on or inside, <<m>> support vectors'
      - wrong: '<<n - m>> on or inside, <<n - m>> support vectors'
        note: Points strictly inside have zero dual weight, so they are not support vectors.
      - wrong: '<<n>> on or inside, <<m>> support vectors'
        note: 'The boundary is soft: it may leave up to a share ν of the training points outside.'
    explanation: >-
      ν is an upper bound on the share of training points left outside and a lower bound on the
      share of support vectors. Here νn = <<m>>, so at least <<n>> − <<m>> = <<n - m>> points are on
      or inside. The dual weights sum to 1 and are capped at 1/(νn), and every point outside sits at
      the cap.

  - id: anomaly-detection-infer-nu
    difficulty: medium
    tags: [anomaly-detection.nu]
    prompt: >-
      A one-class SVM, solved exactly on 500 points, has 60 support vectors. Of these, 40 lie
      strictly outside its boundary and 20 lie on it. Which value of ν could have been used?
    options:
      - right: '0.10'
      - wrong: '0.20'
        note: >-
          This is (60 + 40)/500, which counts the outliers twice. It would need at least 100 support
          vectors.
      - wrong: '0.92'
        note: This is the share not outside. It would need at least 460 support vectors.
      - wrong: '0.04'
        note: This is the share on the boundary. It would allow at most 20 outliers.
    explanation: >-
      ν lies between the share of outliers, 40/500 = 0.08, and the share of support vectors, 60/500
      = 0.12. Of the values offered, only 0.10 is in that range.

  - id: anomaly-detection-flag-by-density
    kind: card
    difficulty: easy
    tags: [anomaly-detection.density-threshold]
    prompt: How do you turn a Gaussian mixture, fitted to normal data, into an anomaly detector?
    answer: >-
      Compute the mixture density at each new point, and flag the point if the density is below a
      threshold. A common threshold is a low percentile of the densities of normal data.
    explanation: The threshold trades missed anomalies against false alarms.

  - id: anomaly-detection-confident-but-remote
    difficulty: medium
    tags: [anomaly-detection.density-threshold]
    prompt: >-
      An equal-weight mixture has components N(0, 1) and N(10, 1). The density rule flags a point if
      its mixture density is below 0.001. The posterior rule flags it if no component has a
      posterior probability above 0.9. Which of them flag x = 30?
    options:
      - wrong: Both of the two rules
        note: >-
          Both densities are tiny, but the second is e²⁵⁰ times the first, so its posterior is
          almost 1.
      - wrong: Neither of the two rules
        note: >-
          A confident posterior does not imply a high density. The density here is practically 0.
      - wrong: The posterior rule alone
        note: >-
          The point is 20 standard deviations from the nearer mean, so its density is far below
          0.001.
      - right: The density rule alone
    explanation: >-
      The density at 30 is tiny, yet the nearer component takes almost all the posterior
      probability, so only the density rule fires. Posteriors compare the components with each other
      and sum to 1 even where both fit terribly. Anomaly scores should use the density.

  - id: anomaly-detection-alert-precision
    kind: number
    difficulty: medium
    tags: [anomaly-detection.density-threshold, anomaly-detection.evaluation]
    variables:
      fpr: [2, 3, 5]
      tpr: [70, 80, 90]
      n: [4000, 5000, 8000]
      a: [20, 30, 40, 50]
    let:
      tp: a * tpr / 100
      fp: n * fpr / 100
      p: 100 * tp / (tp + fp)
    prompt: >-
      A detector's density threshold flags <<fpr>>% of normal items and <<tpr>>% of anomalies. A
      batch holds <<n>> normal items and <<a>> anomalies. What percentage of its alerts do you
      expect to be real anomalies, to one decimal?
    answer: '<<p:1>>%'
    tolerance: 0.11
    explanation: >-
      There are <<tp>> true alerts and <<fp>> false ones, so the share is <<tp>>/<<tp + fp>> ≈
      <<p:1>>%. Normal items are so much more common that a small false-alarm rate still produces
      most of the alerts.

  - id: anomaly-detection-novelty-or-outlier
    kind: card
    difficulty: easy
    tags: [anomaly-detection.settings]
    prompt: >-
      In the usage of scikit-learn and many textbooks, how does novelty detection differ from
      outlier detection?
    answer: >-
      Novelty detection trains on clean, normal data and judges new points against it. Outlier
      detection looks for the anomalies within a data set that is already contaminated.
    explanation: The difference lies in whether the training data can be trusted to be normal.

  - id: anomaly-detection-isolation-depth
    difficulty: easy
    tags: [anomaly-detection.isolation-forest]
    prompt: >-
      An isolation forest splits the data on random features at random thresholds. What marks a
      point as an anomaly?
    options:
      - wrong: The trees disagree about its class label
        note: The trees are grown without labels and predict no class.
      - wrong: It lands in a leaf with many other points
        note: Sharing a leaf with many points makes it typical.
      - wrong: It takes many splits to cut it off from the rest
        note: That describes a point deep inside a crowd, which is normal.
      - right: It is cut off after very few splits
    explanation: >-
      Anomalies are few and far from the rest, so random splits cut them off quickly. A short
      average path from root to leaf therefore gives a high anomaly score. No labels are needed.

  - id: anomaly-detection-joint-not-marginal
    difficulty: medium
    tags: [anomaly-detection.density-threshold, anomaly-detection.mahalanobis]
    prompt: >-
      Two standardised features follow a joint Gaussian with correlation 0.9. Which of these points
      has the lowest density, and so is the most anomalous?
    options:
      - right: '(1, −1)'
      - wrong: '(−2.5, −2.5)'
        note: >-
          It is the farthest in Euclidean terms, but its squared Mahalanobis distance is about 6.6.
      - wrong: '(0, 1)'
        note: It is a little off the trend, with a squared Mahalanobis distance of about 5.3.
      - wrong: '(2, 2)'
        note: >-
          It is far from the mean but follows the trend. Its squared Mahalanobis distance is about
          4.2.
    explanation: >-
      The point (1, −1) breaks the strong positive correlation, although each of its values is
      ordinary. Its squared Mahalanobis distance, (x² − 1.8xy + y²)/0.19, is 20. The other three
      points score less than 7.

  - id: anomaly-detection-mahalanobis-correlated
    kind: number
    difficulty: hard
    tags: [anomaly-detection.density-threshold]
    prompt: >-
      Normal readings follow a Gaussian with mean $\mu = (0, 0)$, unit variances and correlation
      $\rho = 0.8$. A detector scores a reading by $D^2(x) = (x - \mu)^\top \Sigma^{-1} (x - \mu)$,
      where $\Sigma$ is the covariance matrix. The readings $u = (1, -1)$ and $v = (t, t)$, with $t
      > 0$, have exactly the same score. What is $t$? Give one decimal.
    answer: '3.0'
    tolerance: 0.05
    explanation: >-
      The variance is 1.8 along (1, 1) and 0.2 along (1, −1), so the scores are 2t²/1.8 and 2/0.2.
      Equating them gives t² = 9. A reading that follows the correlation can lie three times as far
      out before it looks as odd.

  - id: anomaly-detection-density-cut-off
    kind: number
    difficulty: hard
    tags: [anomaly-detection.density-threshold]
    prompt: >-
      Readings follow a known Gaussian in $\mathbb{R}^2$ with density $p(x)$. A detector flags $x$
      when $p(x) < c$, with $c$ set to flag exactly 4% of them. A fault then doubles the covariance
      matrix of the readings and keeps their mean. The detector keeps its old $p$ and $c$. What
      fraction of the readings does it flag now? Give two decimals.
    answer: '0.20'
    tolerance: 0.004
    explanation: >-
      The squared Mahalanobis distance D² is χ² with 2 degrees of freedom, so P(D² > s) = exp(−s/2).
      The detector flags D² > s, where exp(−s/2) = 0.04. The fault doubles D², so the fraction
      becomes exp(−s/4) = √0.04 = 0.20.

  - id: anomaly-detection-typical-shell
    difficulty: hard
    tags: [anomaly-detection.density-threshold]
    prompt: >-
      Normal data follow $N(0, I)$ in $\mathbb{R}^{400}$. Detector 1 flags $x$ when its density is
      below the 1st percentile of the densities of normal data. Detector 2 flags $x$ when $\|x\|$
      lies outside the central 99% of the norms of normal data. A dead sensor reports the zero
      vector. Which detectors flag it?
    options:
      - wrong: Both of the detectors
        note: A density threshold flags large norms, and never small ones.
      - wrong: Detector 1 alone
        note: The origin has the highest density of all, so no density threshold flags it.
      - wrong: Neither of the detectors
        note: Normal norms lie close to √400 = 20, so a norm of 0 is far outside their range.
      - right: Detector 2 alone
    explanation: >-
      The origin has the highest density, yet nearly all the data lie in a thin shell of radius
      about 20. In high dimensions, a point of high density need not be a typical one.

  - id: anomaly-detection-change-of-variable
    difficulty: hard
    tags: [anomaly-detection.density-threshold]
    prompt: >-
      A positive measurement $X$ has density $p(x) = e^{-x}$. One team flags the 5% of cases with
      the lowest density of $X$. Another records $Z = \ln X$ and flags the 5% of cases with the
      lowest density of $Z$. Both use exact densities. Which cases does the second team flag?
    options:
      - wrong: The same cases as the first team, as ln is increasing
        note: >-
          An increasing map keeps the order of values, but the Jacobian changes the order of
          densities.
      - wrong: Those with very small X, and no others
        note: The density of Z is x·exp(−x), which tends to 0 for large x too.
      - right: Those with very small X, and those with very large X
      - wrong: Those with X close to 1, and no others
        note: The density of Z peaks at X = 1, so these are flagged last.
    explanation: >-
      The density of Z at z = ln x is x·exp(−x), which is low at both ends. The first team flags
      large X alone, and treats X near 0 as the most normal of all. A density threshold depends on
      how the data are represented.

  - id: anomaly-detection-masked-outlier
    kind: number
    difficulty: hard
    tags: [anomaly-detection.density-threshold]
    prompt: >-
      A rule flags $x_i$ when $|x_i - \bar{x}| / s > 3$. The mean $\bar{x}$ and the standard
      deviation $s$, with $s^2 = \sum_i (x_i - \bar{x})^2 / (n - 1)$, come from the same $n$ values,
      including $x_i$. What is the smallest $n$ for which the rule can ever flag a value?
    answer: '11'
    explanation: >-
      No score can exceed (n − 1)/√n, which is 2.85 for n = 10 and 3.02 for n = 11. The extreme case
      is n − 1 equal values and one other. However wild that value is, it inflates s in proportion
      and so masks itself.

  - id: anomaly-detection-dual-weights
    kind: number
    difficulty: hard
    tags: [anomaly-detection.one-class-svm, anomaly-detection.nu]
    prompt: >-
      A one-class SVM on $n = 200$ points has the dual constraints $0 \le \alpha_i \le 1/(\nu n)$
      and $\sum_i \alpha_i = 1$, with $\nu = 0.1$. Its score is $f(x) = \sum_i \alpha_i K(x_i, x) -
      \rho$. At the optimum, 14 training points have $f < 0$, 10 have $f = 0$ and the rest have $f >
      0$. What is the mean of $\alpha_i$ over the 10 points with $f = 0$? Give three decimals.
    answer: '0.030'
    tolerance: 0.0005
    explanation: >-
      Points outside sit at the cap of 1/20 and points strictly inside have weight 0. The 14 outside
      therefore take 0.7 of the total, which leaves 0.3 for the 10 on the boundary.

  - id: anomaly-detection-nu-equal-to-one
    difficulty: medium
    tags: [anomaly-detection.one-class-svm, anomaly-detection.nu]
    prompt: >-
      A one-class SVM with a Gaussian kernel $K$ minimises $\frac{1}{2} \sum_{i,j} \alpha_i \alpha_j
      K(x_i, x_j)$ subject to $0 \le \alpha_i \le 1/(\nu n)$ and $\sum_i \alpha_i = 1$. It ranks a
      new point by $g(x) = \sum_i \alpha_i K(x_i, x)$. With $\nu = 1$, which score gives the same
      ranking?
    options:
      - wrong: The distance to the nearest training point
        note: Every training point has the same weight, so all of them contribute to g.
      - wrong: The distance to the mean of the training inputs
        note: >-
          It is the mean in feature space that counts, and g can have several peaks among the
          inputs.
      - wrong: The distance to the convex hull of the training points
        note: That is 0 throughout the hull, where g rises and falls with the density of points.
      - right: A kernel density estimate with the same bandwidth
    explanation: >-
      With ν = 1 the constraints leave one feasible solution, in which every weight is 1/n. Then g
      is the mean of the kernels centred on the training points, which is a Parzen density estimate
      up to a constant.

  - id: anomaly-detection-expected-isolation
    kind: number
    difficulty: hard
    tags: [anomaly-detection.isolation-forest]
    prompt: >-
      An isolation tree is grown on the values 0, 1, 2 and 10. Each node with more than one value
      draws a threshold uniformly between its own smallest and largest value, and splits there. What
      is the expected number of splits on the path that isolates the value 10? Give two decimals.
    answer: '1.21'
    tolerance: 0.006
    explanation: >-
      The first cut isolates 10 with probability 0.8, and otherwise leaves it with {2} or with {1,
      2}, each with probability 0.1. With {2} one more split is needed. With {1, 2} the expected
      number is 1 + 1/9. The total is 1 + 0.1 + 0.1 × 10/9 ≈ 1.21.

  - id: anomaly-detection-reconstruction-blind-spot
    kind: multi
    difficulty: medium
    tags: [anomaly-detection.density-threshold]
    prompt: >-
      A detector fits PCA to normal data, keeps the top $k$ unit eigenvectors as the columns of $U$,
      and scores $x$ by $\|(x - \mu) - U U^\top (x - \mu)\|^2$. Here $\mu$ is the mean, $u_1$ is the
      first eigenvector and $u_d$ is a discarded one. Which readings get a score of exactly 0?
    options:
      - wrong: $\mu + u_1 + u_d$
        note: The part along the discarded direction is lost, for a score of 1.
      - wrong: $\mu + 0.01 u_d$
        note: This offset is orthogonal to the kept directions, so all of it is error.
      - right: $\mu + 1000 u_1$
      - right: $\mu$
    explanation: >-
      Anything in the kept subspace is rebuilt exactly, however far it lies from the data.
      Reconstruction error therefore misses extreme values along the main directions, which need a
      score of their own.

  - id: anomaly-detection-many-sensors
    kind: number
    difficulty: medium
    tags: [anomaly-detection.density-threshold]
    prompt: >-
      A machine has 50 independent sensors, and an alarm rings if any of them passes its own
      threshold. Each threshold is passed with the same probability $q$ in normal running. Which $q$
      gives a 40% chance of a false alarm at each check? Give four decimals.
    answer: '0.0102'
    tolerance: 0.00006
    explanation: >-
      No alarm rings with probability (1 − q)⁵⁰, which must be 0.6. So q = 1 − 0.6^(1/50) ≈ 0.0102.
      Thresholds that look strict one at a time give frequent false alarms together.

  - id: anomaly-detection-outlier-hides-itself
    kind: number
    difficulty: medium
    tags: [anomaly-detection.density-threshold]
    prompt: |-
      What is the largest z-score that this prints?

      ```python
      x = np.array([5, 5, 5, 5, 1005])
      z = (x - x.mean()) / x.std()
      print(z.max())
      ```
    answer: 2
    explanation: >-
      The outlier drags the mean to 205 and the standard deviation to 400, so its own z-score is
      only 800/400 = 2. Among n values this z-score cannot exceed √(n − 1), so a rule of "z above 3"
      could never fire here. The median and its absolute deviation resist this masking.

  - id: anomaly-detection-share-flagged
    difficulty: easy
    tags: [anomaly-detection.density-threshold]
    prompt: |-
      The data are clean draws from one Gaussian. How many rows are flagged?

      ```python
      rng = np.random.default_rng(0)
      X = rng.normal(size=(200, 2))
      m = IsolationForest(
          contamination=0.1)
      print((m.fit_predict(X) == -1).sum())
      ```
    options:
      - wrong: '`2`'
        note: That would be a contamination of 0.01.
      - wrong: '`0`'
        note: >-
          The threshold is set to flag the stated share, whether or not any row is truly anomalous.
      - wrong: '`10`'
        note: The share is 10%, but there are 200 rows.
      - right: '`20`'
    explanation: >-
      `contamination` places the threshold so that this share of the training rows is flagged: 10%
      of 200. It is an assumption that you supply, and not something that the model discovers.

  - id: anomaly-detection-lowest-density-point
    difficulty: medium
    tags: [anomaly-detection.density-threshold]
    prompt: >-
      A Gaussian with a full covariance matrix is fitted to the small points. Which new point does
      it rate as most anomalous?

      ![A cloud of small points and four larger named ones, P to S](figures/outliers.png)
    options:
      - wrong: Point P
        note: It is far from the mean, but in the direction in which the data vary most.
      - right: Point Q
      - wrong: Point R
        note: It is far out, but close to the cloud's long axis, where large distances are expected.
      - wrong: Point S
        note: It is off the long axis, but only about half as far as Q.
    explanation: >-
      Density depends on Mahalanobis distance, and Q lies far out in the direction in which the data
      hardly vary. Each of its coordinates is ordinary alone. It is the combination that breaks the
      correlation.
