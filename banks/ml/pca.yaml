topic: pca
name: Principal component analysis
area: Unsupervised learning
aliases:
  - principal component analysis
  - principal components
  - dimensionality reduction
  - svd
questions:
  - id: pca-first-component
    difficulty: easy
    tags: [pca.max-variance, pca.projection]
    prompt: Which direction does PCA choose as the first principal component of a centred data set?
    options:
      - wrong: The one that best separates the class labels
        note: That is the aim of linear discriminant analysis. PCA does not use labels.
      - right: The one along which the data vary the most
      - wrong: The one along which the data vary the least
        note: That is the last component, the first to be dropped when reducing dimension.
      - wrong: The one most correlated with the target
        note: PCA does not use a target. Its first component may be useless for prediction.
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
        note: This is the share lost by keeping just the first component.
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
