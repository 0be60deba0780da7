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
    difficulty: medium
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
    difficulty: medium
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

  - id: lda-useless-feature-helps
    kind: number
    difficulty: hard
    tags: [lda.fisher-criterion, lda.assumptions]
    prompt: >-
      Two Gaussian classes have the means $\mu_0 = (0, 0)$ and $\mu_1 = (1, 0)$. They share a
      covariance matrix with unit variances and correlation 0.8, so $x_2$ has the same distribution
      in both. LDA with these true parameters scores a point by $w_1 x_1 + w_2 x_2$ plus a constant.
      What is $w_2 / w_1$? Give two decimals.
    answer: '-0.80'
    tolerance: 0.005
    explanation: >-
      The weights are Σ⁻¹(μ₁ − μ₀), which is proportional to (1, −0.8). The second feature is
      useless alone, but it reveals part of the noise in the first, which the score subtracts.

  - id: lda-bayes-error
    kind: number
    difficulty: medium
    tags: [lda.assumptions, lda.fisher-criterion]
    prompt: >-
      Two equally likely Gaussian classes have the means $(0, 0)$ and $(6, 4)$. They share a
      diagonal covariance matrix with the variances 4 and 1. With $\Phi$ the standard normal
      distribution function, the error rate of the best possible classifier is $\Phi(-z)$. What is
      $z$? Give two decimals.
    answer: '2.50'
    tolerance: 0.005
    explanation: >-
      The Mahalanobis distance between the means is √(36/4 + 16/1) = 5. After whitening, the
      boundary lies halfway between them, 2.5 standard deviations from each mean.

  - id: lda-collinear-means
    kind: number
    difficulty: hard
    tags: [lda.goal, lda.fisher-criterion]
    prompt: >-
      Four equally large classes in $\mathbb{R}^3$ have the means $(1, 0, 2)$, $(2, 2, 3)$, $(4, 6,
      5)$ and $(0, -2, 1)$. The within-class scatter $S_W$ is invertible, and the between-class
      scatter is $S_B = \sum_k n_k (\mu_k - \mu)(\mu_k - \mu)^\top$, where $\mu$ is the overall
      mean. How many non-zero eigenvalues does $S_W^{-1} S_B$ have?
    answer: '1'
    explanation: >-
      All four means lie on one line, (1, 0, 2) + t(1, 2, 1), so the between-class scatter has rank
      1. The familiar count of one less than the number of classes is an upper bound. The line need
      not pass through the origin, as the means are centred.

  - id: lda-affine-invariance
    kind: multi
    difficulty: hard
    tags: [lda.assumptions, lda.qda]
    prompt: >-
      Every training and test input $x$ is replaced by $Ax + b$, for an invertible matrix $A$, and a
      classifier is refitted. All covariance estimates are invertible and unregularised. Which
      classifiers are sure to make the same predictions as before?
    options:
      - wrong: Nearest class mean, by Euclidean distance
        note: Stretching one axis changes which mean is nearest.
      - right: QDA
      - right: LDA
      - wrong: LDA on the first principal component
        note: The direction of greatest variance changes when the axes are rescaled.
      - wrong: Gaussian naive Bayes
        note: Its diagonal covariances depend on the axes, so a rotation changes the model.
    explanation: >-
      Full covariance estimates transform with the data, so Mahalanobis distances are unchanged. In
      QDA every log-determinant shifts by the same constant, which cancels between classes.

  - id: lda-prior-squeezes-a-class
    kind: number
    difficulty: hard
    tags: [lda.assumptions]
    prompt: >-
      One-dimensional LDA has three classes with the means −2, 0 and 2, and a shared variance of 1.
      The middle class has the prior $\pi$, and each outer class has $(1 - \pi)/2$. Below what value
      of $\pi$ is the middle class never predicted, at any $x$? Give three decimals.
    answer: '0.063'
    tolerance: 0.001
    explanation: >-
      The middle class does best against its stronger rival at x = 0, where it needs π > e⁻²(1 −
      π)/2. That gives π > 1/(1 + 2e²) ≈ 0.063. With a smaller prior it loses even at its own mean.

  - id: lda-qda-shapes
    difficulty: hard
    tags: [lda.qda]
    prompt: >-
      Two equally likely Gaussian classes in the plane are both centred on the origin. Their
      covariance matrices are diagonal, with the variances $(4, 1)$ in one class and $(1, 4)$ in the
      other. With these true parameters, what is the QDA decision boundary?
    options:
      - wrong: The two axes, x₁ = 0 and x₂ = 0
        note: Along each axis, the class that is wide in that direction wins clearly.
      - wrong: The hyperbola x₁² − x₂² = ln 4
        note: The determinants are equal, so no constant is left in the equation.
      - wrong: The circle x₁² + x₂² = 4 ln 2
        note: A closed boundary needs one class to be wider in every direction.
      - right: The two lines x₂ = x₁ and x₂ = −x₁
    explanation: >-
      The determinants are equal, so the boundary is x₁²/4 + x₂² = x₁² + x₂²/4, or x₁² = x₂². A
      quadratic boundary can be a pair of crossing lines.

  - id: lda-total-scatter
    difficulty: hard
    tags: [lda.fisher-criterion]
    prompt: >-
      For two classes, Fisher's criterion is $J(w) = (w^\top S_B w)/(w^\top S_W w)$, with the
      between-class scatter $S_B$ and an invertible within-class scatter $S_W$. The total scatter is
      $S_T = S_B + S_W$, and the largest value of $J$ is 3. What is the largest value of $(w^\top
      S_B w)/(w^\top S_T w)$, and where is it reached?
    options:
      - right: 3/4, along Fisher's direction
      - wrong: 1/3, along the difference of the means
        note: >-
          The difference of the means ignores the shape of the classes, and the ratio is J/(1 + J).
      - wrong: 1/4, along the first principal component
        note: One quarter is the within-class share along Fisher's direction.
      - wrong: 3/4, along the first principal component
        note: >-
          That direction maximises the total scatter for its length, not the share that is between
          classes.
    explanation: >-
      Dividing through by the within-class term turns the new ratio into J/(1 + J), which rises with
      J. It therefore has the same maximiser, and the value 3/4.

  - id: lda-far-points-move-lda
    kind: multi
    difficulty: medium
    tags: [lda.assumptions]
    prompt: >-
      On a line, class 0 has training points at −3 and −1, and class 1 has points at 1 and 3. The
      point at 3 is then moved to 11, still in class 1. LDA, with equal priors and a pooled
      variance, is refitted, and so is a hard-margin SVM. Which statements are true after the move?
    options:
      - right: The LDA threshold is at 2
      - right: LDA misclassifies a training point
      - wrong: The SVM margin gets wider
        note: The nearest points, −1 and 1, have not moved.
      - right: The SVM threshold is at 0
      - wrong: The larger pooled variance moves the LDA threshold back to 1
        note: With equal priors, the threshold is the midpoint of the means whatever the variance.
    explanation: >-
      LDA cuts midway between the class means, now −2 and 6, which puts the point at 1 on the wrong
      side. Every point affects a mean, even one far on the correct side. The SVM depends on its
      support vectors alone.

  - id: lda-shape-of-the-projection
    difficulty: easy
    tags: [lda.goal]
    prompt: |-
      `X` has 120 rows and 10 columns, and `y` has 4 classes. What is the shape of the projection?

      ```python
      lda = LinearDiscriminantAnalysis()
      print(lda.fit_transform(X, y).shape)
      ```
    options:
      - wrong: '`(120, 10)`'
        note: PCA would keep all ten by default, but LDA is limited by the number of classes.
      - wrong: '`(120, 1)`'
        note: A single direction is the limit for two classes.
      - wrong: '`(120, 4)`'
        note: Four class means span only three dimensions around their centre.
      - right: '`(120, 3)`'
    explanation: >-
      LDA finds at most one direction fewer than there are classes, so four classes give three. The
      between-class scatter has no higher rank than that.

  - id: lda-direction-on-the-plot
    difficulty: medium
    tags: [lda.fisher-criterion]
    prompt: >-
      The two classes have the same covariance. Along which direction should the points be projected
      to maximise Fisher's criterion?

      ![Two clouds of points, and a fan of four arrows, P to S](figures/two-classes.png)
    options:
      - wrong: Direction P
        note: >-
          It joins the means, but the classes spread so widely along it that their projections
          overlap.
      - wrong: Direction Q
        note: >-
          That is the direction of greatest spread within each class, which the criterion penalises.
      - wrong: Direction R
        note: The two means have nearly the same height, so their projections would almost coincide.
      - right: Direction S
    explanation: >-
      Fisher's direction is Σ⁻¹(μ₁ − μ₂), which turns the line between the means towards the
      direction in which the classes are thin. Along S the means are closer than along P, but the
      spread within each class is far smaller.

  - id: lda-regions-from-densities
    difficulty: easy
    tags: [lda.qda]
    prompt: >-
      QDA has fitted these densities to two equally common classes. Which inputs does it assign to
      class Q?

      ![Two bell curves, P and Q, over the same axis](figures/class-densities.png)
    options:
      - right: x = −4
      - wrong: x = 0
        note: P's density is about three times Q's here.
      - wrong: x = 1
        note: This is Q's mean, but P's density is still the higher one.
      - right: x = 4
    explanation: >-
      With equal priors, the class with the higher density wins, and the wider class Q wins in both
      tails. Unequal variances give two boundary points. LDA, with one shared variance, would give a
      single threshold.
