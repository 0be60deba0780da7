topic: lda
name: Linear discriminant analysis
area: Classifiers, ensembles and graphical models
aliases:
  - linear discriminant analysis
  - discriminant analysis
  - qda
  - fisher
questions:
  - id: lda-what-it-seeks
    difficulty: easy
    tags: [lda.goal]
    prompt: >-
      Which direction does linear discriminant analysis choose when it projects two classes onto a
      line?
    options:
      - right: The one that best separates the classes, relative to their spread
      - wrong: The one along which each class is most widely spread out
        note: Spread within a class causes overlap, so LDA tries to keep it small.
      - wrong: The one with the widest gap between the closest opposite points
        note: That is the hard-margin SVM. LDA uses class means and scatter, not extreme points.
      - wrong: The one along which the pooled data have the most variance
        note: That is PCA, which ignores the labels.
    explanation: >-
      LDA looks for a projection in which the class means are far apart and each class is compact.
      It needs labels to do so, and the result serves both to reduce dimension and to classify.

  - id: lda-how-many-directions
    difficulty: medium
    tags: [lda.goal]
    variables:
      k: 4..9
      d: 12..40 step 4
    where:
      - d != k * (k - 1) / 2
    prompt: >-
      You apply Fisher's LDA to 5,000 examples with <<d>> features and <<k>> classes. At most how
      many discriminant directions with non-zero class separation can it find?
    options:
      - wrong: <<d>>
        note: PCA can give that many. LDA is also limited by the number of classes.
      - right: <<k - 1>>
      - wrong: <<k>>
        note: >-
          The deviations of the class means from the overall mean are linearly dependent, which
          costs one.
      - wrong: <<k * (k - 1) / 2>>
        note: >-
          That counts pairs of classes, but the differences between their means are not independent.
    explanation: >-
      The limit is min(classes − 1, features) = <<k - 1>>. The <<k>> class means lie in a flat
      subspace of at most <<k - 1>> dimensions, and that bounds the rank of the between-class
      scatter matrix.

  - id: lda-model-assumptions
    kind: multi
    difficulty: easy
    tags: [lda.assumptions]
    prompt: Which assumptions does the probabilistic model behind the LDA classifier make?
    options:
      - right: All classes have the same covariance matrix
      - right: Each class has a multivariate Gaussian distribution
      - wrong: The features are uncorrelated within each class
        note: >-
          The covariance matrix may have off-diagonal terms. Naive Bayes is the model that drops
          them.
      - wrong: All classes have the same prior probability
        note: Priors may differ. They shift the boundary without bending it.
    explanation: >-
      LDA models the classes as Gaussians with their own means and one shared covariance matrix.
      Features may be correlated, and classes may be of different sizes.

  - id: lda-why-linear
    kind: card
    difficulty: medium
    tags: [lda.assumptions]
    prompt: >-
      Gaussian log-densities are quadratic in x. Why, then, is the boundary between two classes in
      LDA linear?
    answer: >-
      Both classes use the same covariance Σ, so the term xᵀΣ⁻¹x is the same in both log-densities
      and cancels. What remains of the log-odds is linear in x.
    explanation: >-
      The weight vector of that linear function is Σ⁻¹ times the difference between the class means.

  - id: lda-threshold-with-priors
    kind: number
    difficulty: hard
    tags: [lda.assumptions]
    variables:
      m0: 0..4
      gap: [2, 4, 5]
      var: [2, 3, 4]
      r: [2, 3, 4]
    let:
      m1: m0 + gap
      mid: m0 + gap / 2
      t: mid + var * ln(r) / gap
    prompt: >-
      In one-dimensional LDA, class A has mean <<m0>>, class B has mean <<m1>>, and the shared
      variance is <<var>>. The prior of A is <<r>> times that of B. At what x are the two posteriors
      equal? Give two decimals.
    answer: <<t:2>>
    tolerance: 0.02
    explanation: >-
      The threshold is the midpoint plus σ²·ln(prior ratio)/(gap between means): <<mid>> + <<var>> ×
      (ln <<r>>)/<<gap>> ≈ <<t:2>>. This comes from equating prior × density for the two classes and
      taking logs. It moves towards the rarer class, B, so the commoner class gets more of the line.

  - id: lda-fisher-score
    difficulty: medium
    tags: [lda.fisher-criterion]
    variables:
      m1: 1..5
      gap: 3..8
      s1: 2..6
      s2: 2..6
    where:
      - gap != s1 + s2
      - abs((s1 + s2) / gap^2 - gap / (s1 + s2)) > 0.02
      - abs((s1 + s2) / gap^2 - gap^2 / (s1^2 + s2^2)) > 0.02
      - abs(gap / (s1 + s2) - gap^2 / (s1^2 + s2^2)) > 0.02
      - gap^2 != s1 + s2
      - s1 != s2
    prompt: >-
      Projected onto a direction, two classes have means <<m1>> and <<m1 + gap>>, and within-class
      scatters (sums of squared deviations) of <<s1>> and <<s2>>. What is Fisher's criterion, in its
      standard two-class form with no class-size factor?
    options:
      - right: <<gap^2 / (s1 + s2):2>>
      - wrong: <<(s1 + s2) / gap^2:2>>
        note: This is upside down. The criterion rewards separation and penalises scatter.
      - wrong: <<gap / (s1 + s2):2>>
        note: >-
          The gap between the means must be squared, or the score would depend on the length of w.
      - wrong: <<gap^2 / (s1^2 + s2^2):2>>
        note: The scatters are already sums of squares, and are not squared again.
    explanation: >-
      The criterion is the squared gap between the means over the total scatter:
      <<gap^2>>/<<s1 + s2>> ≈ <<gap^2 / (s1 + s2):2>>. LDA picks the direction that makes this ratio
      largest.

  - id: lda-best-direction
    difficulty: hard
    tags: [lda.fisher-criterion]
    prompt: >-
      Two classes have means (1, 1) and (5, 3). Their within-class scatter matrix is diagonal, with
      8 for the first feature and 1 for the second. Which vector points along Fisher's discriminant
      direction?
    options:
      - wrong: (16, 1)
        note: >-
          This multiplies the difference of the means by the scatter matrix instead of its inverse.
      - right: (1, 4)
      - wrong: (4, −1)
        note: This runs along the decision boundary, at right angles to the projection direction.
      - wrong: (2, 1)
        note: >-
          This is the line between the means, which ignores the large scatter of the first feature.
    explanation: >-
      The direction is the inverse scatter matrix times the difference of the means: (4/8, 2/1), a
      multiple of (1, 4). The means differ more in the first feature, but it is so noisy that the
      second gets more weight.

  - id: lda-name-the-relative
    kind: text
    difficulty: easy
    tags: [lda.qda]
    prompt: >-
      Which classifier do you get from LDA by letting each Gaussian class have its own full
      covariance matrix?
    answer:
      - quadratic discriminant analysis
      - QDA
      - quadratic discriminant
      - quadratic
      - quadratic classifier
      - quadratic discriminant classifier
      - quadratic DA
      - QDA classifier
      - quadratic discriminant analysis classifier
      - quadratic Gaussian classifier
      - quadratic discriminant analysis (QDA)
      - QDA (quadratic discriminant analysis)
    explanation: >-
      Separate covariance matrices give quadratic discriminant analysis, or QDA. Its boundaries can
      be ellipses, parabolas or hyperbolas, at the cost of many more parameters.

  - id: lda-same-mean-different-spread
    difficulty: hard
    tags: [lda.qda]
    prompt: >-
      Two equally likely Gaussian classes in the plane are both centred on the origin. One has
      covariance I and the other 4I. With these true parameters, what shape is the QDA decision
      boundary?
    options:
      - right: A circle with its centre at the origin
      - wrong: A straight line through the origin
        note: The classes look the same in every direction, so no line can favour either one.
      - wrong: A hyperbola centred on the origin
        note: That needs one class to be wider along one axis and narrower along the other.
      - wrong: There is none, as the means coincide
        note: Equal means defeat LDA, but QDA can also use the difference in spread.
    explanation: >-
      Both densities depend only on the distance from the origin, so they are equal on a circle. The
      tight class wins inside and the wide one outside. Setting exp(−r²/2) = ¼·exp(−r²/8) gives r ≈
      1.92.

  - id: lda-few-examples
    difficulty: medium
    tags: [lda.qda, lda.assumptions]
    prompt: >-
      With 30 features and 40 examples in each of three classes, LDA beats QDA on test data,
      although the true class covariances differ a little. What is the likeliest reason?
    options:
      - right: QDA's covariance estimates have high variance
      - wrong: QDA cannot model correlated features
        note: It fits a full covariance matrix per class, correlations included.
      - wrong: QDA's curved boundaries give it a higher bias
        note: QDA contains LDA as a special case, so its bias is the lower of the two.
      - wrong: QDA is designed for two classes at a time
        note: It scores any number of classes and picks the best, as LDA does.
    explanation: >-
      QDA must estimate 465 covariance entries per class from only 40 examples, so it overfits. LDA
      pools all 120 examples into one matrix, accepting a little bias for much less variance.

  - id: lda-singular-scatter
    kind: card
    difficulty: medium
    tags: [lda.fisher-criterion]
    prompt: >-
      Why does plain Fisher LDA break down with more features than training examples, and what is a
      standard remedy?
    answer: >-
      The within-class scatter matrix is then singular, so the inverse that LDA needs does not
      exist. Shrink the matrix towards a multiple of the identity, or reduce the dimension first
      with PCA.
    explanation: >-
      With n examples and K classes the matrix has rank at most n − K, however many features there
      are.

  - id: lda-against-pca
    kind: multi
    difficulty: easy
    tags: [lda.goal]
    prompt: Which statements are true of LDA but not of PCA?
    options:
      - right: It gives a classification rule as well as a projection
      - wrong: Its new features are linear in the original ones
        note: That is true of both methods.
      - right: It needs class labels to be fitted
      - wrong: It can reduce the number of dimensions
        note: Both methods can do this.
    explanation: >-
      LDA is supervised and doubles as a classifier, while PCA never sees the labels. Both project
      linearly onto fewer dimensions, but PCA may discard a low-variance direction that separates
      the classes.
