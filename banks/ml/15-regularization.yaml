topic: regularization
name: Regularisation
area: Regression and linear models
aliases:
  - regularisation
  - ridge
  - lasso
  - elastic net
  - l1
  - l2
questions:
  - id: regularization-ridge-penalty
    difficulty: easy
    tags: [regularization.ridge]
    prompt: What does ridge regression add to the squared-error loss, multiplied by λ?
    options:
      - wrong: The sum of the absolute weights
        note: That is the L1 penalty of the lasso.
      - wrong: The count of non-zero weights
        note: That is the L0 penalty of best-subset selection.
      - wrong: The square of the summed weights
        note: Large weights of opposite sign would cancel and go unpunished.
      - right: The sum of the squared weights
    explanation: >-
      Ridge adds the L2 penalty λΣw², which shrinks the weights towards zero. It accepts some bias
      in return for lower variance. The intercept is normally left out of the sum.

  - id: regularization-one-feature-ridge
    difficulty: medium
    tags: [regularization.ridge]
    variables:
      sxx: 10..30 step 5
      sxy: 24..72 step 6
      lam: [2, 4, 5, 10]
    where:
      - abs((sxy - lam) / sxx - sxy / (sxx + lam)) > 0.04
      - abs((sxy - lam) / sxx - sxy / (sxx + 2 * lam)) > 0.04
    prompt: >-
      You fit ŷ = wx by minimising Σ(y − wx)² + λw² with λ = <<lam>>. The data has Σx² = <<sxx>> and
      Σxy = <<sxy>>. What is w, to two decimals?
    options:
      - right: <<sxy / (sxx + lam):2>>
      - wrong: <<(sxy - lam) / sxx:2>>
        note: Subtracting from the numerator is how an L1 penalty acts.
      - wrong: <<sxy / sxx:2>>
        note: This is the least-squares weight, with no penalty.
      - wrong: <<(sxy + lam) / sxx:2>>
        note: The penalty adds λ to Σx² in the denominator, not to the numerator.
    explanation: >-
      Setting the derivative to zero gives w = Σxy/(Σx² + λ) = <<sxy>>/<<sxx + lam>> =
      <<sxy / (sxx + lam):2>>. The penalty enlarges the denominator, so w shrinks in proportion but
      does not reach zero.

  - id: regularization-infinite-penalty
    difficulty: medium
    tags: [regularization.ridge]
    prompt: >-
      Ridge regression leaves the intercept unpenalised. As λ grows without bound, what do its
      predictions approach?
    options:
      - wrong: The ordinary least-squares predictions
        note: That is the limit as λ falls to zero.
      - wrong: The median training target
        note: The median is the best constant for absolute error. The loss here is squared.
      - wrong: Zero, whatever the input is
        note: The weights go to zero, but the intercept is free.
      - right: The mean training target
    explanation: >-
      A huge penalty drives every weight to zero, leaving the intercept to fit the mean target. The
      mean is the constant with the least squared error. This is the extreme of underfitting.

  - id: regularization-along-the-ridge-path
    kind: multi
    difficulty: hard
    tags: [regularization.ridge]
    prompt: >-
      Ridge regression is refitted on the same data, with several correlated features, as λ
      increases. Which statements are guaranteed?
    options:
      - wrong: The error on a held-out test set never rises
        note: Test error often falls at first, but rises once the model underfits.
      - right: The training sum of squared errors never falls
      - wrong: The size of each single weight never rises
        note: With correlated features, one weight can grow or change sign as the others shrink.
      - right: The Euclidean norm of the weights never rises
    explanation: >-
      A larger λ trades training fit for a smaller overall weight norm. That holds for the norm and
      not for each weight, since correlated features can take over each other's work. Test error is
      typically U-shaped in λ.

  - id: regularization-condition-number
    difficulty: medium
    tags: [regularization.ridge-conditioning]
    variables:
      big: 40..200 step 20
      small: [0.2, 0.5, 1]
      lam: 2..5
    prompt: >-
      XᵀX has largest eigenvalue <<big>> and smallest eigenvalue <<small>>. Ridge solves a system
      with the matrix XᵀX + λI. For λ = <<lam>>, what is its condition number (largest over smallest
      eigenvalue), to one decimal?
    options:
      - wrong: <<(big + lam) / lam:1>>
        note: This treats the smallest eigenvalue of XᵀX as zero.
      - right: <<(big + lam) / (small + lam):1>>
      - wrong: <<big / small:1>>
        note: >-
          That is the value before the penalty. Adding λI shifts the eigenvalues rather than scaling
          them.
      - wrong: <<(big + lam) / small:1>>
        note: This adds λ to the largest eigenvalue alone. It is added to every one.
    explanation: >-
      Adding λI raises every eigenvalue by λ, so the ratio is <<big + lam>>/<<small + lam>> =
      <<(big + lam) / (small + lam):1>>. It was <<big / small>> before. The shift matters most to
      the smallest eigenvalue, which is why ridge steadies the solution.

  - id: regularization-why-ridge-is-solvable
    kind: card
    difficulty: medium
    tags: [regularization.ridge-conditioning]
    prompt: >-
      Why does ridge regression with λ > 0 have a unique solution even when there are more features
      than rows?
    answer: >-
      XᵀX has no negative eigenvalues, and adding λI raises each one by λ. So XᵀX + λI is positive
      definite and invertible, giving w = (XᵀX + λI)⁻¹Xᵀy.
    explanation: The penalty curves the objective in the directions where the data leaves it flat.

  - id: regularization-which-direction-shrinks
    difficulty: hard
    tags: [regularization.ridge-conditioning, regularization.ridge]
    prompt: >-
      XᵀX has eigenvalues 9 and 1. Along the corresponding eigenvectors, the least-squares weight
      vector has components (4, 4). What are they for the ridge solution (XᵀX + 3I)⁻¹Xᵀy?
    options:
      - wrong: (1, 3)
        note: This is reversed. The direction with the larger eigenvalue is shrunk less.
      - right: (3, 1)
      - wrong: (1/3, 1)
        note: >-
          This divides the least-squares components by 12 and 4. It is Xᵀy, here (36, 4), that is
          divided.
      - wrong: (1, 1)
        note: Dividing both by 1 + λ is right when XᵀX is the identity.
    explanation: >-
      Ridge multiplies each component by d/(d + λ), where d is its eigenvalue: 4 × 9/12 = 3 and 4 ×
      1/4 = 1. Directions in which the data varies little are the least well estimated, and are
      shrunk the most.

  - id: regularization-name-the-sparse-one
    kind: text
    difficulty: easy
    tags: [regularization.lasso]
    prompt: >-
      Which regression method penalises the sum of the absolute values of its weights, and nothing
      else? Give its usual name.
    answer:
      - lasso
      - lasso regression
      - lasso regularization
      - least absolute shrinkage and selection operator
      - L1
      - L1 regularization
      - L1 regression
      - L1-regularized regression
      - lasso method
      - L1 lasso
      - lasso (L1)
      - L1-regularised least squares
      - L1 penalty
      - lasso penalty
      - L1-penalised regression
      - L1-regularised linear regression
    explanation: >-
      The lasso adds the L1 penalty λΣ|w| to the squared error. It can set weights exactly to zero,
      so it selects features as it fits.

  - id: regularization-why-l1-gives-zeros
    kind: card
    difficulty: medium
    tags: [regularization.lasso]
    prompt: >-
      Why does an L1 penalty set some weights exactly to zero, when a squared L2 penalty usually
      does not?
    answer: >-
      The pull of λ|w| stays at λ however small w gets, so it can hold a weak feature's weight at
      zero. The pull of λw² is 2λw, which fades away as w nears zero.
    explanation: >-
      In pictures, the L1 constraint region has corners on the axes, where the loss contours often
      first touch it.

  - id: regularization-soft-threshold
    difficulty: medium
    tags: [regularization.lasso]
    variables:
      a: -8..-4 step 0.5
      b: [0.4, 0.6, 0.8]
      lam: [1, 1.5, 2]
    prompt: >-
      The features are orthonormal (XᵀX = I), and the least-squares weights are (<<a>>, <<b>>).
      Which weights minimise ½‖y − Xw‖² + λ‖w‖₁ for λ = <<lam>>, to one decimal?
    options:
      - wrong: (<<a:1>>, <<0:1>>)
        note: This drops the small weight but does not shrink the other, as subset selection would.
      - wrong: (<<a + lam:1>>, <<b - lam:1>>)
        note: Shrinkage stops at zero. It does not carry a weight across to the other sign.
      - right: (<<a + lam:1>>, <<0:1>>)
      - wrong: (<<a / (1 + lam):1>>, <<b / (1 + lam):1>>)
        note: Dividing by 1 + λ is what the ridge penalty ½λ‖w‖² does.
    explanation: >-
      With orthonormal features, the lasso moves each weight λ towards zero and stops there. So
      <<a>> becomes <<a + lam:1>>, while <<b>> is smaller than <<lam>> and becomes 0. This is called
      soft thresholding.

  - id: regularization-lasso-switch-off
    kind: number
    difficulty: hard
    tags: [regularization.lasso]
    variables:
      a: 1..3
      b: 2..5
      c: 4..8
    let:
      sxy: a + 2 * b + 3 * c
    prompt: >-
      You fit ŷ = wx, with no intercept, to the (x, y) points (1, <<a>>), (2, <<b>>) and (3, <<c>>)
      by minimising Σ(y − wx)² + λ|w|. What is the smallest λ that makes w exactly 0? Give a whole
      number.
    answer: <<2 * sxy>>
    explanation: >-
      The weight stays at 0 once λ matches the loss's slope there, 2|Σxy| = <<2 * sxy>>. Here Σxy =
      <<a>> + <<2 * b>> + <<3 * c>> = <<sxy>>. For a smaller λ, the solution is w = (<<2 * sxy>> −
      λ)/28.

  - id: regularization-name-the-blend
    kind: text
    difficulty: easy
    tags: [regularization.elastic-net]
    prompt: Which regularised regression method combines an L1 penalty with a squared L2 penalty?
    answer:
      - elastic net
      - elasticnet
      - elastic net regression
      - elasticnet regression
      - elastic net regularization
      - enet
    explanation: >-
      The elastic net mixes the lasso and ridge penalties. The L1 part can zero weights, and the L2
      part keeps the solution stable when features are correlated.

  - id: regularization-mixed-penalty
    kind: number
    difficulty: medium
    tags: [regularization.elastic-net]
    variables:
      lam: [2, 3, 5]
      alpha: [0.2, 0.4, 0.6, 0.8]
      a: 1..4
      b: -5..-2
    let:
      l1: a - b
      l2: a^2 + b^2
      pen: lam * (alpha * l1 + (1 - alpha) * l2)
    prompt: >-
      An elastic net uses the penalty λ(α‖w‖₁ + (1 − α)‖w‖₂²), with no factor of ½. For λ = <<lam>>,
      α = <<alpha>> and w = (<<a>>, <<b>>, 0), what is the penalty, to one decimal?
    answer: <<pen:1>>
    tolerance: 0.05
    explanation: >-
      The penalty is <<lam>> × (<<alpha>> × <<l1>> + <<1 - alpha>> × <<l2>>) = <<pen:1>>. The L1
      norm is <<a>> + <<-b>> = <<l1>>, and the squared L2 norm is <<a^2>> + <<b^2>> = <<l2>>.
      Setting α = 1 would give the lasso, and α = 0 ridge.

  - id: regularization-identical-columns
    kind: multi
    difficulty: medium
    tags: [regularization.elastic-net, regularization.lasso, regularization.ridge]
    prompt: >-
      Two feature columns are exact copies, and together they receive a non-zero total weight. With
      squared loss and positive penalty strengths, which objectives force the two weights to be
      equal at every optimum?
    options:
      - right: Elastic net with both of its penalties active
      - wrong: Least squares with no penalty
        note: The loss depends only on the sum of the two weights.
      - right: Ridge
      - wrong: Lasso
        note: Every same-sign split of the total has the same L1 norm, so all such splits tie.
    explanation: >-
      Any squared L2 term forces an equal split, since w₁² + w₂² is smallest at w₁ = w₂ for a fixed
      sum. The L1 term is indifferent among same-sign splits. This is why the elastic net tends to
      keep correlated features together.

  - id: regularization-penalty-as-prior
    difficulty: easy
    tags: [regularization.priors, regularization.lasso]
    prompt: >-
      With Gaussian noise, a penalised regression can be read as a maximum a posteriori estimate.
      Which independent prior on each weight gives the lasso?
    options:
      - right: A Laplace prior centred on zero
      - wrong: A Cauchy prior centred on zero
        note: Its negative log grows like ln(1 + w²), not like |w|.
      - wrong: A flat prior over all real values
        note: A flat prior adds no penalty and gives ordinary least squares.
      - wrong: A Gaussian prior centred on zero
        note: Its negative log is quadratic in w, which gives ridge.
    explanation: >-
      The penalty is the negative log of the prior, and a Laplace density is proportional to
      exp(−|w|/b). Its negative log is |w|/b plus a constant, so a narrower prior means a stronger
      L1 penalty.

  - id: regularization-choose-lambda
    difficulty: easy
    tags: [regularization.choosing-lambda]
    prompt: How should the penalty strength λ of a ridge or lasso model be chosen?
    options:
      - wrong: By the lowest error on the training set
        note: Training error is lowest with no penalty at all.
      - wrong: By the lowest penalised training loss
        note: The penalty term is non-negative, so this too prefers λ = 0.
      - wrong: By the lowest error on the final test set
        note: The test score would then be an optimistic estimate.
      - right: By the lowest cross-validated error
    explanation: >-
      The best λ is the one that predicts unseen data best, which cross-validation estimates.
      Training error favours no penalty, and the test set must be kept for the final assessment.

  - id: regularization-what-regularising-buys
    kind: card
    difficulty: easy
    tags: [regularization.choosing-lambda]
    prompt: >-
      What typically happens to a model's bias and variance as its regularisation strength grows?
    answer: >-
      Bias rises and variance falls. A moderate penalty can lower the test error, while too strong a
      one underfits.
    explanation: >-
      Shrunken weights respond less to the training sample, both to its noise and to its signal.

  - id: regularization-ridge-as-extra-rows
    difficulty: hard
    tags: [regularization.ridge]
    prompt: >-
      Ridge regression minimises $\|y - Xw\|^2 + 9 \|w\|^2$, where $X$ has $d$ columns and there is
      no intercept. You have a routine for ordinary least squares and nothing else. Which rows,
      appended to the data, make it return the ridge solution for any $X$ and $y$?
    options:
      - right: The d rows of 3I, each with target 0
      - wrong: One row of all 9s, with target 1
        note: This pulls the sum of the weights towards 1/9, and leaves their differences free.
      - wrong: The d rows of 9I, each with target 0
        note: Residuals are squared, so this gives a penalty of 81‖w‖².
      - wrong: One row of all 3s, with target 0
        note: This penalises the square of the sum of the weights, not the sum of their squares.
    explanation: >-
      Row j of 3I has the residual −3wⱼ, so the new rows add 9‖w‖² to the squared error. Ridge acts
      like extra observations which say that each weight is 0.

  - id: regularization-input-noise
    kind: number
    difficulty: hard
    tags: [regularization.ridge]
    prompt: >-
      A linear model $\hat{y} = wx$ is trained on $n = 20$ rows with $\sum_i x_i^2 = 30$ and $\sum_i
      x_i y_i = 70$. Each time a row is used, fresh noise $\xi_i$ with mean 0 and standard deviation
      0.5 is added to its input. Which $w$ minimises $E[\sum_i (y_i - w(x_i + \xi_i))^2]$? Give two
      decimals.
    answer: '2.00'
    tolerance: 0.005
    explanation: >-
      The expectation is the clean squared error plus nσ²w², which is ridge with λ = 20 × 0.25 = 5.
      So w = 70/(30 + 5). Noise on the inputs of a linear model acts as an L2 penalty.

  - id: regularization-lasso-second-entry
    kind: number
    difficulty: hard
    tags: [regularization.lasso]
    prompt: >-
      The lasso minimises $\frac{1}{2} \|y - w_1 x_1 - w_2 x_2\|^2 + \lambda (|w_1| + |w_2|)$. The
      columns have unit length, with $x_1^\top x_2 = 0.5$, $x_1^\top y = 10$ and $x_2^\top y = 7$.
      As $\lambda$ falls from a large value, $w_1$ is the first to leave 0. Below what $\lambda$
      does $w_2$ become non-zero too?
    answer: '4'
    tolerance: 0.01
    explanation: >-
      While it is alone, w₁ = 10 − λ, and w₂ stays at 0 as long as its product with the residual is
      at most λ. That product is 7 − 0.5(10 − λ), which reaches λ at λ = 4. Orthogonal columns would
      give 7.

  - id: regularization-elastic-net-closed-form
    kind: number
    difficulty: hard
    tags: [regularization.elastic-net]
    prompt: >-
      The features are orthonormal, so $X^\top X = I$. An elastic net minimises $\frac{1}{2} \|y -
      Xw\|^2 + \lambda_1 \|w\|_1 + \frac{1}{2} \lambda_2 \|w\|^2$. It turns the least-squares
      weights 8 and −5 into 2 and −1. What does it make of a least-squares weight of 14?
    answer: '4'
    tolerance: 0.01
    explanation: >-
      Each weight is moved towards 0 by λ₁, and then divided by 1 + λ₂. The equations 8 − λ₁ = 2(1 +
      λ₂) and 5 − λ₁ = 1 + λ₂ give λ₁ = 2 and λ₂ = 2. So 14 becomes (14 − 2)/3.

  - id: regularization-ridge-on-twin-columns
    difficulty: medium
    tags: [regularization.ridge]
    prompt: |-
      `Ridge` minimises ‖y − Xw‖² + α‖w‖². Which weights are printed?

      ```python
      X = [[1, 1], [2, 2]]
      y = [3, 6]
      m = Ridge(alpha=5,
                fit_intercept=False)
      print(m.fit(X, y).coef_.round(2))
      ```
    options:
      - wrong: '`[3. 0.]`'
        note: That fits exactly, but ridge both shrinks the weight and shares it out.
      - wrong: '`[1.5 1.5]`'
        note: That fits exactly, and is the limit as the penalty goes to zero.
      - wrong: '`[2. 0.]`'
        note: It predicts the same as the right answer, with twice the penalty.
      - right: '`[1. 1.]`'
    explanation: >-
      By symmetry both weights equal some w, and minimising 5(3 − 2w)² + 10w² gives w = 1. Ridge
      shares weight equally between identical columns, because that makes the sum of squares
      smallest.

  - id: regularization-lasso-on-a-design
    difficulty: hard
    tags: [regularization.lasso]
    prompt: |-
      `Lasso` minimises ‖y − Xw‖²/(2n) + α‖w‖₁. What does this print?

      ```python
      X = np.array([[1, 1], [1, -1],
                    [-1, 1], [-1, -1]])
      y = X @ [3, 0.5]
      m = Lasso(alpha=1).fit(X, y)
      print(m.coef_.round(2))
      ```
    options:
      - right: '`[2. 0.]`'
      - wrong: '`[1.5 0.25]`'
        note: Shrinking both by the same factor is what ridge does.
      - wrong: '`[2.75 0.25]`'
        note: That subtracts α/n, which would be right if the error were not divided by n.
      - wrong: '`[3. 0.]`'
        note: The lasso also shrinks the weights that it keeps.
    explanation: >-
      The columns are orthogonal with a mean square of 1, so each least-squares weight moves α
      towards zero and stops there. So 3 becomes 2, and 0.5 becomes 0. This is soft thresholding.

  - id: regularization-read-the-lasso-path
    kind: number
    difficulty: easy
    tags: [regularization.lasso]
    prompt: >-
      These are the coefficient paths of a lasso fit with five features. How many features does the
      model use at λ = 2?

      ![Five coefficients, P to T, plotted against the penalty](figures/lasso-path.png)
    answer: 3
    explanation: >-
      At λ = 2 the coefficients of R and S have reached exactly zero, which leaves P, Q and T. The
      L1 penalty removes features one by one as it grows. Ridge would shrink all five but keep them
      in the model.
