topic: pca
name: Principal component analysis
area: Unsupervised learning
aliases:
  - principal component analysis
  - principal components
  - dimensionality reduction
  - svd
  - kernel pca
  - kpca
questions:
  - id: pca-first-component
    difficulty: easy
    tags: [pca.max-variance, pca.projection]
    prompt: Which direction does PCA choose as the first principal component of a centred data set?
    options:
      - wrong: The one that best separates the class labels
        note: That is the aim of linear discriminant analysis. PCA does not use labels.
      - right: The one along which the data vary the most
      - wrong: The one that best predicts the target from the data
        note: PCA takes no notice of a target.
      - wrong: The one along which the data vary the least
        note: That is the last component, the first to be discarded.
    explanation: >-
      The first principal component is the direction in which the projected data have the greatest
      variance. It is the covariance matrix's eigenvector with the largest eigenvalue. Each later
      component takes the most variance left while staying perpendicular to the earlier ones.

  - id: pca-singular-values
    difficulty: medium
    tags: [pca.explained-variance, pca.svd]
    prompt: >-
      A centred data matrix with four features has singular values 6, 3, 2 and 1. What share of the
      total variance does the first principal component explain?
    options:
      - wrong: "50%"
        note: >-
          This is 6/12, using the singular values directly. Variances are proportional to their
          squares.
      - right: "72%"
      - wrong: "28%"
        note: This is the share lost by keeping only the first component.
      - wrong: "90%"
        note: This is the share explained by the first two components together.
    explanation: >-
      Variances are proportional to squared singular values, so the share is 36/(36 + 9 + 4 + 1) =
      72%. Each eigenvalue of the sample covariance matrix is a squared singular value divided by n
      − 1, and that divisor cancels in the ratio.

  - id: pca-change-of-units
    difficulty: medium
    tags: [pca.preprocessing]
    prompt: >-
      You run PCA on centred but unscaled height (standard deviation 0.1 m) and weight (standard
      deviation 12 kg). You then convert height to millimetres and run it again. What happens to the
      first component?
    options:
      - right: It turns from near the weight axis to near the height axis
      - wrong: It turns from near the height axis to near the weight axis
        note: >-
          This is backwards: a smaller unit makes the height values, and their variance, larger.
      - wrong: It stays near the weight axis, as the correlation is the same
        note: Unscaled PCA works on covariances, which change with the units, not on correlations.
      - wrong: It turns to lie at 45°, weighting both features equally
        note: >-
          That happens when two correlated features are standardised. Here the spreads are 100 and
          12.
    explanation: >-
      Unscaled PCA favours the feature with the largest variance, and the change of units hands that
      role to height. Its variance jumps from 0.01 to 10,000, while that of weight stays at 144.
      Standardising the features first removes this dependence on units.

  - id: pca-component-score
    difficulty: hard
    tags: [pca.eigenvectors, pca.projection]
    prompt: >-
      Centred 2-D data have Var(x₁) = 5, Var(x₂) = 2 and Cov(x₁, x₂) = 2. Ignoring sign, what is the
      score of the point (3, 4) on the unit-length first principal component, with no whitening?
    options:
      - wrong: "√5"
        note: This is the score on the second component, which lies along (1, −2).
      - wrong: "10"
        note: This is the dot product with (2, 1), which has not been scaled to unit length.
      - right: "2√5"
      - wrong: "3"
        note: >-
          This projects on x₁, the feature with more variance. The covariance tilts the component
          off that axis.
    explanation: >-
      The first component is (2, 1)/√5, so the score is (2 × 3 + 4)/√5 = 2√5. The covariance matrix
      has trace 7 and determinant 6, so its eigenvalues are 6 and 1. For the eigenvalue 6, the
      equation 5a + 2b = 6a gives the direction (a, b) = (2, 1).

  - id: pca-what-is-minimised
    kind: card
    difficulty: easy
    tags: [pca.projection, pca.max-variance]
    prompt: >-
      PCA can be described as finding the k-dimensional subspace with the least error. What error is
      that, and how does it relate to variance?
    answer: >-
      It is the sum of squared perpendicular distances from the centred points to the subspace, or
      reconstruction error. Minimising it is the same as maximising the variance of the projections.
    explanation: By Pythagoras, the variance kept and the variance lost add up to a fixed total.

  - id: pca-score-properties
    kind: multi
    difficulty: medium
    tags: [pca.max-variance, pca.projection]
    prompt: >-
      A data set is centred and transformed by PCA, keeping all the components and without
      whitening. Which statements about the new features hold in general?
    options:
      - wrong: Each of them has a variance of 1
        note: >-
          Their variances are the eigenvalues. Rescaling them to 1 is whitening, a separate step.
      - right: Their variances have the same sum as before
      - wrong: They are statistically independent
        note: Zero correlation implies independence for jointly Gaussian data, but not in general.
      - right: They are uncorrelated with one another
      - right: Distances between points are unchanged
    explanation: >-
      Full PCA is a rotation, possibly with a reflection, onto axes along which the covariance
      matrix is diagonal. It preserves distances and total variance, and removes correlation.
      Dimensionality reduction happens when components are then dropped.

  - id: pca-top-eigenvalue
    kind: number
    difficulty: medium
    tags: [pca.eigenvectors]
    variables:
      a: 5..9
      d: 2..4
      b: [-3, -2, 2, 3]
    let:
      t: a + d
      det: a*d - b^2
      top: (t + sqrt(t^2 - 4*det)) / 2
    prompt: >-
      Two features have variances <<a>> and <<d>>, and covariance <<b>>. What is the variance of the
      data along the first principal component, to two decimals?
    answer: '<<top:2>>'
    tolerance: 0.02
    explanation: >-
      It is the larger eigenvalue of the covariance matrix, here <<top:2>>. The matrix has trace
      <<t>> and determinant <<det>>, so the eigenvalues solve λ² − <<t>>λ + <<det>> = 0. The larger
      root is (<<t>> + √<<t^2 - 4*det>>)/2.

  - id: pca-factor-with-directions
    difficulty: easy
    tags: [pca.svd]
    prompt: >-
      A centred data matrix X has one row per sample and one column per feature. Its singular value
      decomposition is X = UΣVᵀ. Where are the principal directions in feature space?
    options:
      - wrong: In the columns of U
        note: Each has one entry per sample. They are the scores, scaled to unit length.
      - wrong: On the diagonal of U
        note: >-
          U has one row for each sample, so its entries say nothing about directions in feature
          space.
      - right: In the columns of V
      - wrong: On the diagonal of Σ
        note: The singular values measure the spread along each direction.
    explanation: >-
      The columns of V are the principal directions, because XᵀX = V(ΣᵀΣ)Vᵀ makes them eigenvectors
      of the covariance. The scores of the samples on those directions are XV = UΣ.

  - id: pca-few-samples
    difficulty: medium
    tags: [pca.svd, pca.eigenvectors]
    variables:
      n: 20..80 step 5
      d: [256, 400, 784]
    prompt: >-
      PCA is run on <<n>> images of <<d>> pixels each, after subtracting the mean image. At most how
      many components can have non-zero variance?
    options:
      - wrong: '<<n>>'
        note: This bounds the rank before centring. Subtracting the mean removes one dimension.
      - wrong: '<<d - n>>'
        note: This is close to the number of directions with zero variance.
      - wrong: '<<d>>'
        note: The covariance matrix has this many eigenvalues, but most of them are zero.
      - right: '<<n - 1>>'
    explanation: >-
      The centred data matrix has rank at most <<n>> − 1 = <<n - 1>>. Its <<n>> rows sum to zero, so
      one is determined by the others. In the same way, two points span only a line and three a
      plane, in any number of dimensions.

  - id: pca-forgot-to-centre
    difficulty: medium
    tags: [pca.preprocessing, pca.svd]
    prompt: >-
      Points form a thin cloud centred at (100, 100), stretched a few units along the direction (1,
      −1). You take the SVD of the raw data matrix, one row per point, without centring it. Roughly
      where does the top right singular vector point?
    options:
      - right: Along (1, 1)
      - wrong: Along (1, −1)
        note: That is the result after centring. The SVD does not subtract the mean for you.
      - wrong: Along (0, 1)
        note: 'Nothing favours the second feature: both have the same mean and spread.'
      - wrong: Along (1, 0)
        note: >-
          This lies halfway between the mean and the stretch, but the mean outweighs the stretch by
          far.
    explanation: >-
      Without centring, the top direction maximises the mean squared projection, which the large
      mean dominates. It therefore points from the origin to the cloud, along (1, 1). The true first
      principal component, (1, −1), is perpendicular to that.

  - id: pca-share-of-two
    kind: number
    difficulty: easy
    tags: [pca.explained-variance]
    variables:
      a: 9..15
      b: 5..8
      c: 3..4
      d: 1..2
    let:
      t: a + b + c + d
      p: 100 * (a + b) / t
    prompt: >-
      A covariance matrix has eigenvalues <<c>>, <<a>>, <<d>> and <<b>>. What percentage of the
      total variance do the first two principal components explain together, to one decimal?
    answer: '<<p:1>>%'
    tolerance: 0.11
    explanation: >-
      The first two components have the two largest eigenvalues, so they explain (<<a>> +
      <<b>>)/<<t>> ≈ <<p:1>>%. Each eigenvalue is the variance along its component, and their sum is
      the total variance.

  - id: pca-eigenvalue-plot
    kind: text
    difficulty: easy
    tags: [pca.explained-variance]
    prompt: >-
      What is the name of the plot of PCA eigenvalues in decreasing order, used to decide how many
      components to keep?
    answer:
      - scree plot
      - scree
      - scree graph
      - scree diagram
      - scree chart
      - scree curve
      - scree test
      - Cattell's scree plot
      - elbow plot
      - elbow curve
      - elbow graph
      - eigenspectrum
      - eigenvalue spectrum
    explanation: >-
      A scree plot shows the variance of each component, from largest to smallest. A common rule
      keeps the components before the curve flattens out, like rubble at the foot of a cliff.

  - id: pca-already-uncorrelated
    difficulty: medium
    tags: [pca.diagonal-covariance]
    prompt: >-
      Three centred features x₁, x₂ and x₃ are uncorrelated, with variances 4, 9 and 1. Up to sign,
      what are the PCA scores of a point, in order and without whitening?
    options:
      - wrong: '(9x₂, 4x₁, x₃)'
        note: The eigenvalues describe the spread of the scores. They do not multiply them.
      - wrong: '(x₂/3, x₁/2, x₃)'
        note: Dividing by the standard deviations is whitening, a separate step.
      - wrong: '(x₃, x₁, x₂)'
        note: This sorts by increasing variance. The largest comes first.
      - right: '(x₂, x₁, x₃)'
    explanation: >-
      With a diagonal covariance matrix, the components are the original axes, sorted by variance.
      The order is 9, 4, 1, so x₂ comes first. PCA does not rescale the axes.

  - id: pca-identity-covariance
    kind: multi
    difficulty: hard
    tags: [pca.diagonal-covariance, pca.preprocessing]
    prompt: >-
      Four features have zero sample correlation with one another, and different variances. You
      standardise each to variance 1 and then run PCA. Which statements are true?
    options:
      - wrong: The first component must be the feature that varied most
        note: Standardising has erased the differences in variance.
      - right: Any orthonormal basis is a valid set of components
      - wrong: The first component must weight all four features equally
        note: That direction has variance 1, but so does every other.
      - right: Each component explains 25% of the variance
    explanation: >-
      After standardising, the covariance matrix is the identity, so every direction has variance 1.
      Every unit vector is then an eigenvector. PCA has no direction to prefer and nothing to
      compress.

  - id: pca-kernel-recipe
    kind: card
    difficulty: easy
    tags: [pca.kernel-pca]
    prompt: What are the main steps of kernel PCA (KPCA)?
    answer: >-
      Compute the kernel value for every pair of training points, centre that matrix in feature
      space, and take its leading eigenvectors. A point is then projected through its kernel values
      with the training points.
    explanation: >-
      This is ordinary PCA in the kernel's feature space, so the components can be nonlinear in the
      inputs.

  - id: pca-kernel-facts
    kind: multi
    difficulty: hard
    tags: [pca.kernel-pca]
    prompt: Kernel PCA is fitted to 200 distinct points with 5 features. Which statements are true?
    options:
      - right: With an RBF kernel it can give more than 5 components
      - right: With the kernel x·z it gives the ordinary PCA scores, up to sign
      - wrong: With an RBF kernel each component is a straight direction in the input space
        note: >-
          Components are directions in feature space, which are generally nonlinear in the inputs.
      - wrong: Centring the inputs makes it needless to centre an RBF kernel matrix
        note: >-
          A nonlinear map of centred inputs is not centred. Shifting the inputs does not even change
          an RBF kernel.
      - right: It decomposes a 200 × 200 matrix
    explanation: >-
      Kernel PCA decomposes the centred matrix of kernel values between samples, so its size is set
      by the samples. A rich feature space can give up to 199 components here. The kernel x·z leaves
      the features as they are, which recovers ordinary PCA.

  - id: pca-back-to-inputs
    kind: text
    difficulty: easy
    tags: [pca.pre-image]
    prompt: >-
      After denoising with kernel PCA, you need an input whose feature-space image matches the
      projected point as closely as possible. What is this problem called?
    answer:
      - pre-image problem
      - pre-image
      - preimage problem
      - preimage
      - pre-image reconstruction
      - pre-image estimation
      - pre-image approximation
      - pre-image reconstruction problem
      - kernel pre-image problem
      - kernel PCA pre-image problem
      - pre-imaging
      - approximate pre-image
      - finding the pre-image
      - reconstruction pre-image
    explanation: >-
      Finding an input that maps to a given feature-space point is the pre-image problem. It is
      usually solved approximately, by numerical optimisation or by learning a map back to the
      inputs.

  - id: pca-no-exact-way-back
    difficulty: medium
    tags: [pca.pre-image, pca.kernel-pca]
    prompt: >-
      Why is there usually no input that maps exactly to a point reconstructed from a few RBF kernel
      PCA components?
    options:
      - wrong: The RBF feature space has fewer dimensions than the input
        note: It has infinitely many dimensions.
      - right: Most points in feature space are not the image of any input
      - wrong: The kernel components are not orthogonal in feature space
        note: They are orthogonal, just as in ordinary PCA.
      - wrong: The RBF feature map sends many inputs to the same image
        note: The RBF map is one-to-one. The difficulty is existence, not uniqueness.
    explanation: >-
      The images of inputs fill only a thin, curved part of feature space, and a projection usually
      falls off it. The reconstruction is a linear combination of images, which need not itself be
      an image. One settles for an input whose image is close.

  - id: pca-signal-in-last
    difficulty: medium
    tags: [pca.max-variance]
    prompt: >-
      Two equally large classes have the same distribution on x₁, with variance 100. On x₂,
      uncorrelated with x₁, one class lies near −1 and the other near +1. You keep one principal
      component of the unscaled data and train a linear classifier. What should you expect?
    options:
      - right: Accuracy near chance, as the component follows x₁
      - wrong: Accuracy near 75%, as the component blends both
        note: >-
          The features are uncorrelated and their variances differ, so the component is one of the
          axes.
      - wrong: Accuracy near 99%, as that much variance is kept
        note: The share of variance kept is not a share of class information.
      - wrong: Accuracy near 100%, as the component follows x₂
        note: A supervised method such as LDA would choose x₂. PCA follows the variance.
    explanation: >-
      PCA keeps x₁ for its variance and discards x₂, the feature that separates the classes. It
      never looks at labels, so retaining about 99% of the variance says nothing about retaining the
      signal.

  - id: pca-test-set-transform
    difficulty: medium
    tags: [pca.preprocessing, pca.projection]
    prompt: >-
      You fit PCA on a training set and train a classifier on the scores. How should the test points
      be transformed?
    options:
      - wrong: Subtract the test mean and project on the training components
        note: >-
          This shifts the coordinates, and makes each prediction depend on the other test points.
      - wrong: Subtract the test mean and project on components fitted to the test set
        note: New components can be rotated, flipped or reordered, so the features no longer match.
      - wrong: Subtract nothing and project on the training components
        note: Every score is then offset by the projection of the training mean.
      - right: Subtract the training mean and project on the training components
    explanation: >-
      Test points must pass through the very transform that was learned in training: the same mean
      and the same components. Otherwise a coordinate no longer means what the classifier learned
      that it means.

  - id: pca-one-noisy-feature
    difficulty: hard
    tags: [pca.eigenvectors]
    prompt: >-
      Each of $d = 9$ features is $x_j = s + \varepsilon_j$, where the shared signal $s$ has
      variance 1 and the noises are independent of it and of each other. Eight of the noises have
      variance 1, and the ninth has variance $v$. PCA is run on the exact covariance matrix, without
      standardising. As $v$ grows, the first component turns towards $x_9$. At what $v$ does the
      loading of $x_9$ equal twice the loading of each other feature?
    options:
      - right: '6'
      - wrong: '3'
        note: That doubles the variance of the feature, not its loading.
      - wrong: '2'
        note: >-
          The shared signal holds the loadings together, so doubling the noise is not enough.
      - wrong: '4'
        note: That doubles the noise's standard deviation, but loadings do not scale with it.
    explanation: >-
      Try the vector with eight 1s and a 2, whose entries sum to 10. The covariance maps each 1 to
      10 + 1, so the eigenvalue is 11. It maps the 2 to 10 + 2v, which must be 22, so v = 6.

  - id: pca-adding-a-feature
    kind: multi
    difficulty: hard
    tags: [pca.eigenvectors]
    prompt: >-
      A centred data set has $d \ge 3$ features, and its covariance matrix has eigenvalues
      $\lambda_1 \ge \cdots \ge \lambda_d > 0$. One more centred feature, with variance $v > 0$, is
      measured on the same rows. It may be correlated with the others in any way. The enlarged
      covariance matrix has eigenvalues $\mu_1 \ge \cdots \ge \mu_{d+1}$, and no feature is
      rescaled. Which of these statements hold in every such case?
    options:
      - wrong: If v < λ₁, then μ₁ = λ₁
        note: Any correlation with the first component raises the top eigenvalue.
      - wrong: The first component's share of the variance does not rise
        note: A new feature of huge variance takes that share close to 1.
      - right: 'μ₂ ≤ λ₁'
      - right: 'μ₁ ≤ λ₁ + v'
      - right: The smallest eigenvalue does not rise
    explanation: >-
      The old matrix is a principal submatrix of the new one, so their eigenvalues interlace: μ₁ ≥
      λ₁ ≥ μ₂ ≥ ⋯. A unit combination has standard deviation at most a√λ₁ + b√v, with a² + b² = 1.
      By Cauchy–Schwarz, its variance is at most λ₁ + v.

  - id: pca-slope-between-regressions
    difficulty: hard
    tags: [pca.max-variance]
    prompt: >-
      Centred data has Var(x) = 4. The least-squares slope of y on x is 0.5, and that of x on y is
      2/7. What is the slope dy/dx of the first principal axis of the unscaled data?
    options:
      - wrong: '1.32'
        note: That is the ratio of the standard deviations.
      - wrong: '1.75'
        note: That is the ratio of the variances.
      - wrong: '0.5'
        note: That minimises vertical errors, but PCA minimises perpendicular ones.
      - right: '2'
    explanation: >-
      The first slope gives Cov = 2, and the second then gives Var(y) = 7. The covariance matrix has
      eigenvalues 8 and 3. For the larger, 4 + 2m = 8 gives the slope m = 2.

  - id: pca-shape-of-the-components
    difficulty: easy
    tags: [pca.projection]
    prompt: |-
      `X` has 100 rows and 6 columns. Which two shapes does PCA give?

      ```python
      pca = PCA(n_components=2)
      Z = pca.fit_transform(X)
      print(Z.shape, pca.components_.shape)
      ```
    options:
      - wrong: '`(100, 2) (2, 2)`'
        note: Each component is a direction in the original space, so it has six entries.
      - wrong: '`(100, 6) (2, 2)`'
        note: It is the data that shrink to two columns, while each component has six entries.
      - right: '`(100, 2) (2, 6)`'
      - wrong: '`(100, 6) (2, 6)`'
        note: The transformed data keep one score for each component.
    explanation: >-
      Each row gets two scores, and each of the two components is a direction with six entries. The
      scores are the centred data times the transpose of `components_`.

  - id: pca-ratio-on-a-line
    difficulty: medium
    tags: [pca.explained-variance]
    prompt: |-
      What shares of the variance does this print?

      ```python
      t = np.arange(5)
      X = np.column_stack([t, 2 * t + 7])
      pca = PCA().fit(X)
      r = pca.explained_variance_ratio_
      print(r.round(2))
      ```
    options:
      - wrong: '`[0.8 0.2]`'
        note: Those are the shares of the two original columns, before any rotation.
      - right: '`[1. 0.]`'
      - wrong: '`[0.67 0.33]`'
        note: Those are the shares of the columns' standard deviations.
      - wrong: '`[0.5 0.5]`'
        note: Equal shares need uncorrelated columns of equal variance.
    explanation: >-
      The points lie on one straight line, so the first component captures all their variance. The
      offset of 7 makes no difference, because PCA centres the data.

  - id: pca-components-from-scree
    kind: number
    difficulty: medium
    tags: [pca.explained-variance]
    prompt: >-
      These are all the eigenvalues of a covariance matrix. How many principal components are needed
      to keep at least 85% of the variance?

      ![A bar chart of six eigenvalues in falling order](figures/scree.png)
    answer: 4
    explanation: >-
      The eigenvalues sum to 20, and the running totals 8, 13, 16 and 18 first pass 85% at the
      fourth. Three components keep 80%, and four keep 90%.

  - id: pca-second-component-arrow
    difficulty: easy
    tags: [pca.max-variance, pca.eigenvectors]
    prompt: >-
      Which arrow shows the second principal component of this data?

      ![A cloud of points with four arrows, P to S, from its centre](figures/cloud.png)
    options:
      - wrong: Arrow P
        note: It follows the greatest spread, so it is the first component.
      - wrong: Arrow Q
        note: It is about 45° from the long axis, but components are perpendicular to each other.
      - right: Arrow R
      - wrong: Arrow S
        note: >-
          It mixes the long and short axes, so scores along it would correlate with the first
          component's.
    explanation: >-
      The first component follows the cloud's long axis, and the second is perpendicular to it. In
      two dimensions that leaves the direction of least variance.
