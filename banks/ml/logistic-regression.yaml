topic: logistic-regression
name: Logistic regression
area: Regression and linear models
aliases:
  - logistic regression
  - logistic
  - logreg
  - logit
  - softmax
  - log loss
  - cross entropy
  - multiclass
  - ovo
questions:
  - id: logistic-regression-linear-score
    difficulty: easy
    tags: [logistic-regression.probability-output]
    prompt: In binary logistic regression, what does the linear score w·x + b represent?
    options:
      - wrong: The probability of the positive class
        note: The score can be any real number. It becomes a probability after the sigmoid.
      - wrong: The odds of the positive class
        note: The odds are the exponential of the score, and cannot be negative.
      - right: The log-odds of the positive class
      - wrong: The log-probability of the positive class
        note: >-
          A log-probability cannot exceed 0, but the score can. The score is ln p minus ln(1 − p).
    explanation: >-
      The linear score is the log-odds, ln(p/(1 − p)), where p is the probability of the positive
      class. The sigmoid inverts this to give p. A score of 0 means even odds, so p = 0.5.

  - id: logistic-regression-pairwise-models
    difficulty: medium
    tags: [logistic-regression.one-vs-one]
    prompt: >-
      You build a classifier for 7 classes out of binary logistic regressions, using the
      one-versus-one scheme. How many binary models do you train?
    options:
      - wrong: "7"
        note: One model per class is the one-versus-rest scheme.
      - wrong: "42"
        note: This counts each pair twice. One model serves both orders of a pair.
      - right: "21"
      - wrong: "28"
        note: This is 7 × 8/2, which also pairs each class with itself.
    explanation: >-
      One-versus-one trains a model for each unordered pair of classes: 7 × 6/2 = 21. Each model
      sees the examples of its two classes and no others. To classify a new example, all the models
      vote.

  - id: logistic-regression-softmax-share
    difficulty: medium
    tags: [logistic-regression.softmax-normalization, logistic-regression.softmax-regression]
    prompt: >-
      Softmax regression gives three classes the scores 0, ln 2 and ln 5. What probability does it
      assign to the class with score ln 2, to two decimals?
    options:
      - wrong: "0.30"
        note: This divides the raw score by the sum of the scores, without exponentiating.
      - wrong: "0.67"
        note: This is the sigmoid of ln 2, which takes no account of the third class.
      - wrong: "0.29"
        note: This is 2/7, which gives the score 0 no weight. In fact exp(0) = 1.
      - right: "0.25"
    explanation: >-
      Exponentiating the scores gives 1, 2 and 5, so the probability is 2/(1 + 2 + 5) = 0.25.
      Softmax depends on the differences between scores, so a score of 0 is nothing special: that
      class still gets 1/8.

  - id: logistic-regression-separable-data
    difficulty: hard
    tags: [logistic-regression.convexity, logistic-regression.log-loss]
    prompt: >-
      Logistic regression with no penalty is trained on two strictly linearly separable classes, by
      gradient descent on log loss with a small fixed step. In exact arithmetic, what happens as
      training goes on for ever?
    options:
      - wrong: The loss tends to 0 and ‖w‖ tends to a finite limit
        note: With finite weights no predicted probability reaches 1, so the loss stays above 0.
      - wrong: The weights freeze once all points are classified correctly
        note: That is the perceptron. Log loss has a non-zero gradient even on correct points.
      - right: The loss tends to 0 and ‖w‖ grows without bound
      - wrong: The loss settles in a local minimum above 0
        note: The loss is convex, and scaling up any separating weights lowers it further.
    explanation: >-
      On separable data, scaling up a separating model keeps lowering the log loss, so no finite
      minimiser exists. The predictions approach 0 and 1 as ‖w‖ grows. Convexity rules out bad local
      minima but does not promise that a minimum is reached. An L2 penalty keeps the weights finite.
