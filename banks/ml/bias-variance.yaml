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
          Fewer training points raise the variance. A larger validation set just measures the error
          better.
      - right: Add a penalty on large coefficients
    explanation: >-
      The fit has high variance, and a penalty on large coefficients trades a little bias for much
      less variance. Wild swings between points need large coefficients, which a ridge penalty
      discourages. A lower degree or more training data would also help.

  - id: bias-variance-average-of-four
    difficulty: hard
    tags: [bias-variance.decomposition]
    prompt: >-
      At one input the true mean is 10 and the noise variance is 2. Over training sets, a model's
      prediction there has mean 7 and variance 4. You average four such models, trained on
      independent data sets. What is the expected squared error on a new observation there?
    options:
      - wrong: "15"
        note: >-
          This is the error of one model. Averaging four independent ones cuts the variance from 4
          to 1.
      - right: "12"
      - wrong: "10"
        note: This leaves out the noise in the new observation, which no model can remove.
      - wrong: "6"
        note: This adds the bias, 3, without squaring it.
    explanation: >-
      Expected squared error is bias² + variance + noise = 9 + 1 + 2 = 12. Averaging four
      independent models divides the variance by 4. Their average still has mean 7, so the bias
      keeps its size of 3, and the noise is untouched.
