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
    difficulty: medium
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
    difficulty: hard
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
    difficulty: hard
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
    difficulty: hard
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
