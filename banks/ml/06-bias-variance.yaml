topic: bias-variance
name: Bias and variance
area: Learning foundations
aliases:
  - bias variance
  - bias variance tradeoff
  - overfitting
  - underfitting
  - generalization
  - generalisation
questions:
  - id: bias-variance-deeper-tree
    difficulty: easy
    tags: [bias-variance.tradeoff]
    prompt: >-
      You raise the depth limit of a regression tree from 2 to 20 and train on the same amount of
      noisy data. What typically happens to its bias and variance?
    options:
      - wrong: Bias rises and variance falls
        note: That is the effect of making a model simpler, for example by pruning.
      - wrong: Bias falls and variance falls
        note: >-
          Training error falls, but small leaves make the fit depend more on the particular sample.
      - right: Bias falls and variance rises
      - wrong: Bias rises and variance rises
        note: >-
          A deeper tree can follow the true function more closely, so its bias does not typically
          rise.
    explanation: >-
      A more flexible model typically has less bias and more variance. A deep tree can follow fine
      structure, but each leaf averages so few examples that a new training sample can change its
      predictions a lot.

  - id: bias-variance-both-errors-high
    difficulty: easy
    tags: [bias-variance.diagnosis]
    prompt: >-
      A classifier has 24% training error and 25% validation error. Another model reaches 5%
      validation error on the same data. What is the first one's main problem?
    options:
      - wrong: "High variance: it overfits the data"
        note: >-
          Overfitting shows as a training error far below the validation error. These two are close.
      - right: "High bias: it underfits the data"
      - wrong: "Label noise: the task allows no better"
        note: The other model reaches 5%, so most of this error is avoidable.
      - wrong: "Leakage: it has seen the validation data"
        note: >-
          Leakage makes validation results look too good. It does not explain a high training error.
    explanation: >-
      High error on both sets, with little gap between them, is the mark of underfitting. The model
      fails even on examples it was trained on. Try a more flexible model, better features or weaker
      regularisation.

  - id: bias-variance-tame-the-polynomial
    difficulty: medium
    tags: [bias-variance.remedies]
    prompt: >-
      A degree-12 polynomial fitted to 20 noisy points by least squares has tiny training error and
      huge validation error. Which step is most likely to cut the validation error?
    options:
      - wrong: Raise the degree from 12 to 15
        note: More flexibility lets the curve follow the noise even more closely.
      - wrong: Solve the fit to a tighter tolerance
        note: "Optimisation is not the trouble: the training error is already tiny."
      - wrong: Move five training points to validation
        note: >-
          Fewer training points raise the variance. A larger validation set merely measures the error
          better.
      - right: Add a penalty on large coefficients
    explanation: >-
      The fit has high variance, and a penalty on large coefficients trades a little bias for much
      less variance. Wild swings between points need large coefficients, which a ridge penalty
      discourages. A lower degree or more training data would also help.

  - id: bias-variance-average-of-four
    difficulty: medium
    tags: [bias-variance.decomposition]
    prompt: >-
      At one input the true mean is 10 and the noise variance is 2. Over training sets, a model's
      prediction there has mean 7 and variance 4. You average four such models, trained on
      independent data sets. What is the expected squared error on a new observation there?
    options:
      - wrong: '3'
        note: This adds the reduced variance and the noise, but drops the squared bias of 9.
      - right: "12"
      - wrong: "10"
        note: This leaves out the noise in the new observation, which no model can remove.
      - wrong: "6"
        note: This adds the bias, 3, without squaring it.
    explanation: >-
      Expected squared error is bias² + variance + noise = 9 + 1 + 2 = 12. Averaging four
      independent models divides the variance by 4. Their average still has mean 7, so the bias
      keeps its size of 3, and the noise is untouched.

  - id: bias-variance-three-terms
    kind: card
    difficulty: easy
    tags: [bias-variance.decomposition]
    prompt: >-
      Expected squared error at an input splits into three terms. What are they, and what does each
      measure?
    answer: >-
      Bias² is the squared gap between the average prediction and the true mean. Variance is how much
      the prediction changes from one training set to another. Irreducible noise is the variance of
      the target about its true mean.
    explanation: The expectation is over both the training set and the noise in the new target.

  - id: bias-variance-from-three-fits
    kind: number
    difficulty: medium
    tags: [bias-variance.decomposition]
    variables:
      a: 3..6
      b: 7..9
      c: 10..13
      truth: 4..12
      sd: [2, 3]
    let:
      m: (a + b + c) / 3
      spread: ((a - m)^2 + (b - m)^2 + (c - m)^2) / 3
      total: (m - truth)^2 + spread + sd^2
    where: [(a + b + c) % 3 == 0, abs(m - truth) >= 2]
    prompt: >-
      Depending on its training set, a model predicts <<a>>, <<b>> or <<c>> at an input, with equal
      probability. A new target there has mean <<truth>> and independent noise with standard
      deviation <<sd>>. What is the expected squared error, to one decimal?
    answer: <<total:1>>
    tolerance: 0.07
    explanation: >-
      Bias² + variance + noise is <<(m - truth)^2>> + <<spread:2>> + <<sd^2>>, or <<total:1>>. The
      mean prediction is <<m>>, so the bias is <<m - truth>>. The variance is the mean of the three
      squared gaps from <<m>>, and the noise term is <<sd>>².

  - id: bias-variance-best-shrinkage
    difficulty: hard
    tags: [bias-variance.tradeoff, bias-variance.decomposition]
    variables:
      mu: 2..5
      v: [2, 3, 5, 6, 8, 12]
    where: [v != mu^2]
    prompt: >-
      An estimator T is unbiased for a quantity whose true value is <<mu>>, and has variance <<v>>.
      Which constant c gives the estimator c·T the lowest mean squared error?
    options:
      - right: <<mu^2 / (mu^2 + v):3>>
      - wrong: <<1:3>>
        note: This has no bias, but a little shrinkage saves more variance than it adds in bias².
      - wrong: <<v / (mu^2 + v):3>>
        note: This is 1 − c, the share that should be shrunk away.
      - wrong: <<mu^2 / (mu^2 + 2 * v):3>>
        note: This differentiates the variance term but drops the factor 2 from the bias term.
    explanation: >-
      The error is <<mu^2>>(1 − c)² + <<v>>c², which is least at c = <<mu^2>>/(<<mu^2>> + <<v>>) =
      <<mu^2 / (mu^2 + v):3>>. The first term is bias² and the second is variance. The error falls
      from <<v>> at c = 1 to <<v * mu^2 / (mu^2 + v):2>>, so a biased estimator can beat an unbiased
      one.

  - id: bias-variance-neighbours-averaged
    kind: multi
    difficulty: hard
    tags: [bias-variance.tradeoff, bias-variance.decomposition]
    prompt: >-
      k-NN regression averages the k nearest targets. The training inputs are fixed, and each target
      has independent noise of variance σ². At one query point, what must happen when k goes from 2
      to 8?
    options:
      - right: The prediction's variance falls to a quarter
      - right: The irreducible error stays the same
      - wrong: The squared bias rises
        note: That is typical but not certain. If the true function is constant, the bias stays 0.
      - wrong: The expected squared error falls
        note: Farther neighbours can add more bias² than the variance that they save.
      - wrong: The prediction's standard deviation falls to a quarter
        note: It is σ/√k, so it halves.
    explanation: >-
      The prediction's variance is σ²/k, so it falls from σ²/2 to σ²/8, while the noise stays σ². The
      bias depends on the true function at the added neighbours, so neither it nor the total error
      has a guaranteed direction.

  - id: bias-variance-name-the-gap
    kind: text
    difficulty: easy
    tags: [bias-variance.diagnosis]
    prompt: >-
      A model has 1% error on its training set and 22% on held-out data from the same distribution.
      What is this failure called?
    answer: [overfitting, over-fitting, overfit, overfitted, overfits, high variance, overtraining, model overfitting, overfitting the training data, overfitting to the training data]
    explanation: >-
      A training error far below the held-out error is the mark of overfitting, or high variance. The
      model has fitted accidents of its sample that do not recur, so it generalises poorly.

  - id: bias-variance-read-the-learning-curve
    difficulty: medium
    tags: [bias-variance.diagnosis, bias-variance.remedies]
    prompt: |-
      A model's errors at three training-set sizes are below. A 5% error is known to be attainable. Which step is most promising?

      | Examples | Training | Validation |
      |---|---|---|
      | 1,000 | 12% | 21% |
      | 10,000 | 15% | 17% |
      | 100,000 | 16% | 16% |
    options:
      - right: Add richer input features
      - wrong: Collect more examples
        note: The curves have met. More data narrows the gap, and there is no gap left.
      - wrong: Strengthen the regularisation
        note: That trades variance for bias, and the bias is already the problem.
      - wrong: Average several bootstrap fits
        note: Bagging reduces variance, of which little remains at this size.
    explanation: >-
      The curves meet at 16%, far above the attainable 5%, so the remaining problem is bias. Training
      error rises with more data because a larger set is harder to fit. It takes better features or a
      more flexible model to lower the plateau.

  - id: bias-variance-what-cuts-variance
    kind: multi
    difficulty: easy
    tags: [bias-variance.remedies]
    prompt: A neural network overfits its training images. Which steps typically reduce that?
    options:
      - right: Adding shifted and mirrored copies of the images
      - right: Stopping when the validation loss turns upward
      - right: Raising the weight decay
      - wrong: Making an exact copy of every training image
        note: Exact copies add no information, and leave the average loss the same function.
      - wrong: Lowering the dropout rate to zero
        note: Dropout is a regulariser, so removing it lets the network fit noise more easily.
    explanation: >-
      Overfitting is reduced by more varied data or by limits on how closely the model can fit.
      Augmentation supplies the first, while early stopping and weight decay supply the second.

  - id: bias-variance-infinite-data
    difficulty: hard
    tags: [bias-variance.decomposition, bias-variance.diagnosis]
    prompt: >-
      The input x is equally likely to be −1, 0 or 1, and y = 3x² plus independent zero-mean noise of
      variance 1. You fit a line a + bx by least squares. As the training set grows without limit,
      what does the test mean squared error approach?
    options:
      - right: "3"
      - wrong: "1"
        note: This is the noise alone. More data removes variance, but a line still cannot bend.
      - wrong: "2"
        note: This is the average bias² alone. The noise in the test targets remains.
      - wrong: "7"
        note: This uses the line y = 0. The slope tends to 0, but the intercept tends to 2.
    explanation: >-
      Variance vanishes with unlimited data, leaving bias² + noise = 2 + 1 = 3. The true means are 3,
      0 and 3, so by symmetry the best line is flat at 2. Its squared misses are 1, 4 and 1, which
      average 2.

  - id: bias-variance-same-answer-every-time
    difficulty: medium
    tags: [bias-variance.decomposition]
    prompt: >-
      A regressor ignores its training data and predicts 7 for every input. The true function varies
      widely, and the targets are noisy. Which part of its expected squared error is zero?
    options:
      - right: The variance
      - wrong: The squared bias
        note: Its average prediction is 7, which misses the true function at most inputs.
      - wrong: The noise term
        note: The noise belongs to the targets, whichever model predicts them.
      - wrong: None of the three
        note: The errors vary from input to input, but variance is measured across training sets.
    explanation: >-
      Variance measures how a prediction changes across training sets, and this one does not change
      at all. It is the extreme of a rigid model: perfectly stable, with all its avoidable error in
      the bias.

  - id: bias-variance-two-error-curves
    kind: card
    difficulty: easy
    tags: [bias-variance.tradeoff]
    prompt: >-
      In the classical picture, how do training error and test error change as a model grows more
      flexible on a fixed data set, and why?
    answer: >-
      Training error keeps falling. Test error is U-shaped: it falls while the drop in bias²
      outweighs the rise in variance, and climbs after that.
    explanation: >-
      With far more parameters than examples, test error can fall again, which is called double
      descent.

  - id: bias-variance-optimism-gap
    kind: number
    difficulty: hard
    tags: [bias-variance.decomposition, bias-variance.diagnosis]
    prompt: >-
      Targets are $y = X\beta + \varepsilon$, where $X$ is a fixed $50 \times 10$ matrix of rank 10
      and the errors are independent, with mean 0 and variance $\sigma^2 = 5$. Least squares gives
      the fitted values $\hat{y}$. Fresh targets $y'$ are then drawn at the same $X$. What is the
      expected value of $\|y' - \hat{y}\|^2 / 50 - \|y - \hat{y}\|^2 / 50$? Give one decimal.
    answer: '2.0'
    tolerance: 0.05
    explanation: >-
      Training error averages σ²(1 − p/n) = 4, and the error on fresh targets averages σ²(1 + p/n) =
      6. The fit absorbs p dimensions of the noise. That lowers the training error and raises the
      fresh error by the same amount, so the gap is 2σ²p/n.

  - id: bias-variance-best-window
    kind: number
    difficulty: hard
    tags: [bias-variance.decomposition, bias-variance.tradeoff]
    prompt: >-
      Targets are $y_j = j^2 + \varepsilon_j$ at every integer input $j$, and the errors are
      independent, with mean 0 and variance 36. To estimate the true value at input 0, you average
      the $k = 2m + 1$ targets at $j = -m, \ldots, m$. Which odd $k$ gives the lowest mean squared
      error?
    answer: '5'
    explanation: >-
      The bias is m(m + 1)/3 and the variance is 36/k. For k = 1, 3, 5 and 7 the squared bias plus
      the variance is 36, 12.4, 11.2 and 21.1, and it grows after that.

  - id: bias-variance-drop-a-true-feature
    difficulty: hard
    tags: [bias-variance.tradeoff, bias-variance.remedies]
    prompt: >-
      The true model is $y = \beta x + \varepsilon$ with $\beta \ne 0$. The training inputs are
      fixed, with $\sum_i x_i^2 = 25$, and the errors are independent, with mean 0 and variance 4.
      Model 1 predicts $\hat{\beta} x$, with $\hat{\beta}$ from least squares. Model 0 predicts 0.
      At a test input $x \ne 0$, exactly when does Model 0 have the lower expected squared error?
    options:
      - right: When |β| < 0.4
      - wrong: When |β| < 0.16
        note: This compares |β| with the variance of the estimate. It is β² that must be smaller.
      - wrong: When |β| < 2
        note: This compares β with the noise in one target, and ignores how much data there is.
      - wrong: When |β| < 0.08
        note: The standard error is σ/√25, not σ/25.
    explanation: >-
      Model 0 pays the squared bias β²x², and Model 1 pays the variance (4/25)x². The wrong model
      therefore predicts better whenever |β| is below the standard error of its estimate, 0.4.

  - id: bias-variance-blend-two-estimators
    kind: number
    difficulty: medium
    tags: [bias-variance.decomposition, bias-variance.tradeoff]
    prompt: >-
      Two independent estimators target the same $\theta$. $T_1$ is unbiased and has variance 6.
      $T_2$ has bias 1 and variance 2. You use $T = w T_1 + (1 - w) T_2$, with the $w$ that
      minimises $E[(T - \theta)^2]$. What is that minimum? Give two decimals.
    answer: '2.00'
    tolerance: 0.005
    explanation: >-
      The error is 6w² + (1 + 2)(1 − w)², which is least at w = 1/3. Its value there is 2, below
      both 6 and 3. There is no cross term, as T₁ is unbiased and independent of T₂.

  - id: bias-variance-variance-helps-zero-one
    difficulty: hard
    tags: [bias-variance.decomposition]
    prompt: >-
      At an input $x$, $P(y = 1 \mid x) = 0.8$. Over training sets, a learner's estimate $\hat{p}$
      of this probability is Gaussian with mean 0.4, and the learner predicts 1 when $\hat{p} >
      0.5$. A change lowers the standard deviation of $\hat{p}$ from 0.1 to 0.02 and keeps its mean.
      What happens to $E[(\hat{p} - 0.8)^2]$ and to the expected misclassification rate at $x$?
    options:
      - right: Squared error falls; misclassification rises
      - wrong: Squared error rises; misclassification falls
        note: Squared error is squared bias plus variance, and the variance has fallen.
      - wrong: Squared error falls; misclassification falls
        note: >-
          The mean is on the wrong side of 0.5, so less spread means fewer lucky correct
          predictions.
      - wrong: Squared error rises; misclassification rises
        note: The bias is unchanged and the variance is lower, so the squared error is lower.
    explanation: >-
      With the mean on the wrong side of the threshold, variance is what sometimes makes the
      prediction right. The chance of predicting 1 falls from 16% to nearly 0, so the error rate
      rises from about 0.70 to 0.80. Bias and variance do not simply add under 0–1 loss.

  - id: bias-variance-variance-divisor
    kind: number
    difficulty: hard
    tags: [bias-variance.decomposition, bias-variance.tradeoff]
    prompt: >-
      $X_1, \ldots, X_8$ are independent Gaussians with unknown mean and variance $\sigma^2$. Let $S
      = \sum_i (X_i - \bar{X})^2$, so that $S / \sigma^2$ is $\chi^2$ with 7 degrees of freedom,
      which has mean 7 and variance 14. Which divisor $c$ gives $S / c$ the lowest mean squared
      error as an estimator of $\sigma^2$?
    answer: '9'
    explanation: >-
      In units of σ⁴ the error is 14/c² + (7/c − 1)² = 63/c² − 14/c + 1, which is least at c = 9.
      Dividing by n + 1 beats both the unbiased n − 1 and the maximum-likelihood n, by trading bias
      for variance.

  - id: bias-variance-terms-from-predictions
    difficulty: medium
    tags: [bias-variance.decomposition]
    prompt: |-
      Rows of `p` are fitted models, and columns are test inputs. What is printed?

      ```python
      p = np.array([[1, 4],
                    [3, 8]])
      truth = np.array([2, 4])
      bias = p.mean(axis=0) - truth
      print((bias**2).mean(),
            p.var(axis=0).mean())
      ```
    options:
      - wrong: '`1.0 2.5`'
        note: The biases 0 and 2 are squared before they are averaged.
      - right: '`2.0 2.5`'
      - wrong: '`2.0 5.0`'
        note: NumPy's variance divides by n, not by n − 1.
      - wrong: '`1.0 5.0`'
        note: The biases are squared before averaging, and NumPy's variance divides by n.
    explanation: >-
      The mean predictions are 2 and 6, so the squared biases are 0 and 4, and the variances across
      models are 1 and 4. Their averages, 2 and 2.5, add up to the mean squared error of 4.5.

  - id: bias-variance-four-targets
    difficulty: easy
    tags: [bias-variance.diagnosis, bias-variance.decomposition]
    prompt: >-
      Each dot is an estimate from a different training set, and the cross is the true value. Which
      estimator has high bias and low variance?

      ![Four targets, P to S, each with a cross at its centre and a group of
      dots](figures/targets.png)
    options:
      - wrong: Estimator P
        note: 'Its dots are scattered around the truth: low bias and high variance.'
      - right: Estimator Q
      - wrong: Estimator R
        note: 'Its dots are close together and on the truth: both are low.'
      - wrong: Estimator S
        note: 'Its dots are scattered and off centre: both are high.'
    explanation: >-
      Bias is how far the average estimate lies from the truth, and variance is how widely the
      estimates scatter. A tight group in the wrong place is consistently wrong, as an over-simple
      model tends to be.

  - id: bias-variance-next-step-from-curves
    difficulty: medium
    tags: [bias-variance.diagnosis, bias-variance.remedies]
    prompt: >-
      Given these learning curves, which step is most likely to lower the validation error?

      ![Training and validation error against the number of training
      examples](figures/learning-curve.png)
    options:
      - wrong: Weakening the regularisation
        note: >-
          That lets the model fit its training set still more closely, which is not what it lacks.
      - right: Collecting more examples
      - wrong: Adding polynomial features
        note: >-
          More capacity lowers the training error, which is already small, and tends to widen the
          gap.
      - wrong: Running the optimiser longer
        note: The small training error shows that optimisation is not the problem.
    explanation: >-
      Training error is low, validation error is far above it, and the gap is still closing: the
      model has high variance. More data or stronger regularisation treats that. With high bias, the
      two curves would meet at a high error.

  - id: bias-variance-curves-that-cross
    difficulty: medium
    tags: [bias-variance.tradeoff]
    prompt: >-
      Two models are trained on growing samples from one source. Compared with Q, what does model P
      most likely have?

      ![Validation error of models P and Q against the number of training
      examples](figures/two-learning-curves.png)
    options:
      - wrong: Lower bias and higher variance
        note: Such a model does worse on small samples and better on large ones, as Q does.
      - wrong: Lower bias and lower variance
        note: P would then do better at every sample size.
      - right: Higher bias and lower variance
      - wrong: Higher bias and higher variance
        note: P would then do worse at every sample size.
    explanation: >-
      P wins on small samples, where variance dominates, but levels off at a higher error, which
      more data cannot remove. That is the mark of the simpler model. Which model is better depends
      on how much data there is.
